//! Kills, signals and failing disks.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::Stdio;
use std::time::Instant;

use perim_api::Dice;

use crate::support::{Home, PERIM, Ran, announce, scale};

/// The campaign, its backup and its lock.
const LASTING_FILES: usize = 3;

fn files_in_data_folder(home: &Home) -> usize {
    fs::read_dir(home.path("data")).unwrap().count()
}

#[test]
fn a_kill_at_any_moment_leaves_the_old_campaign_or_the_new_one() {
    let home = Home::after("heap push 0; maze new");
    let start = |job: i64| {
        let commands = format!("heap pop; heap push {job}; maze new");
        home.command(&["-e", &commands]).stdout(Stdio::null()).spawn().unwrap()
    };
    let (mut dice, mut current) = (Dice::new(1, "kills"), 0);
    let (mut kills, mut kept_old, mut mid_write, mut whole_run) = (0, 0, 0, None);
    while kills < scale(150, 10_000) {
        let (mut child, started) = (start(current + 1), Instant::now());
        // Kills are spread over the time that a whole run takes, which is measured now and then.
        if let Some(duration) = whole_run.filter(|_| dice.chance(90)) {
            std::thread::sleep(duration * dice.below(1_000) as u32 / 1_000);
            child.kill().unwrap();
        } else {
            child.wait().unwrap();
            whole_run = Some(started.elapsed());
        }
        let was_killed = child.wait().unwrap().code().is_none();
        let jobs = home.jobs();
        assert!(
            jobs == [current + 1] || was_killed && jobs == [current],
            "{jobs:?} after {current}"
        );
        assert!(files_in_data_folder(&home) <= LASTING_FILES + 1);
        kills += usize::from(was_killed);
        kept_old += usize::from(jobs == [current]);
        mid_write += usize::from(fs::remove_file(home.path("data/.save.bin.perim-tmp")).is_ok());
        current = jobs[0];
    }
    announce(&format!(
        "{kills} kills: {kept_old} kept the old campaign, {mid_write} came in mid-write"
    ));
}

#[test]
fn a_temporary_file_left_by_a_kill_is_cleared_by_the_next_save() {
    let home = Home::after("heap push 1");
    home.write("data/.save.bin.perim-tmp", "half a save");
    home.exec("heap push 2").ok();
    assert_eq!((home.jobs(), files_in_data_folder(&home)), (vec![1, 2], LASTING_FILES));
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[test]
fn a_failure_or_a_kill_at_each_step_of_a_write_keeps_the_old_campaign() {
    let home = Home::after("heap push 1");
    let (before, source) = (home.save(), crate::support::project("tests/fixtures/failing_disk.c"));
    let build = ["-shared", "-fPIC", "-o", "disk.so", source.to_str().unwrap(), "-ldl"];
    Ran::of(&mut home.command_of("cc", &build), b"").ok();
    let push = |step, format| {
        let mut command = home.command(&["heap", "push", "2", format]);
        Ran::of(command.env("LD_PRELOAD", home.path("disk.so")).env("FAILING_STEP", step), b"")
    };
    for step in ["create", "write", "sync", "rename"] {
        assert_eq!(push(step, "--color=never").fails(3, "no space left").out, "", "{step}");
        let replies = push(step, "--json").objects();
        assert!(replies.len() == 1 && replies[0]["error"]["code"] == "save-failed", "{replies:?}");
        assert_eq!((home.save(), files_in_data_folder(&home)), (before.clone(), LASTING_FILES));
    }
    push("none", "--json").ok();
    assert_eq!(home.jobs(), [1, 2]);

    let run = |step, args: &[&str]| {
        Ran::of(
            home.command(args).env("LD_PRELOAD", home.path("disk.so")).env("FAILING_STEP", step),
            b"",
        )
    };
    let lost = run("sync", &["--json", "-e", "heap peek; heap push 3; heap peek"]).objects();
    assert_eq!(Vec::from_iter(lost.iter().map(|reply| &reply["ok"])), [true, false, false]);

    let before = home.save();
    assert_eq!(run("die", &["heap", "push", "3"]).code, None);
    let half_written = home.read("data/.save.bin.perim-tmp");
    assert!(
        half_written.starts_with(b"PERIMSAV")
            && half_written.len() < before.len()
            && home.save() == before
    );

    let unlocked =
        run("flock", &["-e", "heap push 3; save a; heap push 4"]).fails(0, "not safe to share");
    assert_eq!((unlocked.err.lines().count(), home.jobs()), (1, vec![1, 2, 3, 4]));
}

#[test]
fn a_limit_on_file_size_is_a_full_disk_not_a_crash() {
    let home = Home::after("heap push 1");
    let args = ["-c", "ulimit -f 1; exec \"$0\"", PERIM];
    let script = format!("heap push {}\n", "123456 ".repeat(1_000));
    Ran::of(&mut home.command_of("sh", &args), script.as_bytes()).fails(3, "no space left");
    assert_eq!(home.jobs(), [1]);
}

#[test]
fn an_interrupted_script_keeps_every_command_that_it_answered() {
    for (signal, code) in [("INT", 130), ("TERM", 143)] {
        let home = Home::new();
        home.write("s.txt", "heap push 1\n".repeat(200_000));
        let mut child =
            home.command(&["--script", "s.txt"]).stdout(Stdio::piped()).spawn().unwrap();
        let (mut output, mut replies) =
            (BufReader::new(child.stdout.take().unwrap()), String::new());
        // Nobody reads on, so the script cannot finish before the signal comes.
        output.read_line(&mut replies).unwrap();
        home.signal(signal, child.id());
        output.read_to_string(&mut replies).unwrap();
        assert_eq!(child.wait().unwrap().code(), Some(code));
        assert!(replies.lines().count() < 200_000);
        assert_eq!(home.jobs().len(), replies.lines().count());
    }
}
