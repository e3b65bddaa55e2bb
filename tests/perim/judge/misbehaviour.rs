//! `perim check` on itself, and on programs that misbehave.

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Home, PERIM, Ran, eventually, scale};

/// Judges a shell script, with the judge held to 100 MiB. `$0` in the script is perim.
fn check(home: &Home, module: &str, flags: &[&str], script: &str) -> Value {
    let args = [&["--json", "check", module], flags, &["--", "sh", "-c", script, PERIM]].concat();
    let ran = Ran::of(&mut home.capped_at(100, &args, 120), b"");
    let data = ran.objects().pop().unwrap_or_else(|| panic!("{ran:?}"))["data"].take();
    assert_eq!(ran.code, Some(i32::from(data["verdict"] != "pass")), "{ran:?}");
    data
}

fn classic_modules() -> Vec<&'static str> {
    let registry = perim::Registry::builtin();
    registry
        .modules()
        .filter(|module| module.classic().is_some())
        .map(|module| module.name())
        .collect()
}

fn assert_gone(home: &Home) {
    for pid in fs::read_to_string(home.path("pids")).unwrap().lines() {
        let state = || Ran::of(&mut home.command_of("ps", &["-o", "stat=", "-p", pid]), b"").out;
        eventually(
            || state().trim().is_empty() || state().contains('Z'),
            || format!("{pid} lives"),
        );
    }
}

#[test]
fn the_reference_passes_its_own_judge() {
    let (home, cases) = (Home::new(), scale(25, 100));
    assert_eq!(classic_modules().len(), 9);
    for module in classic_modules() {
        let plain = format!("\"$0\" batch {module}");
        let windows = format!("{plain} --lang pt-BR | sed 's/$/  \r/'");
        let chatty = format!("echo 'Bem-vindo!'; {plain} | sed 's/^/Resposta: /'; echo Tchau");
        for (strict, script) in [(None, &plain), (Some("--strict"), &windows), (None, &chatty)] {
            let count = cases.to_string();
            let flags: Vec<_> = ["--cases", &count].into_iter().chain(strict).collect();
            assert_eq!(
                check(&home, module, &flags, script),
                json!({"verdict": "pass", "cases": cases})
            );
        }
        assert_eq!(check(&home, module, &["--strict"], &chatty)["verdict"], "wrong");
    }
}

#[test]
fn echoing_or_printing_nothing_is_wrong() {
    for module in classic_modules() {
        for script in ["cat", "true"] {
            assert_eq!(
                check(&Home::new(), module, &[], script)["verdict"],
                "wrong",
                "{module}: {script}"
            );
        }
    }
}

#[test]
fn printing_every_answer_is_wrong() {
    let home = Home::new();
    let colours =
        "for c in Red Orange Yellow Green Blue Indigo Violet Black; do echo \"$c $rgb\"; done";
    for (module, script) in [
        ("matrix", "\"$0\" batch matrix | sed 's/^[yn].*/yes no/'"),
        (
            "matrix",
            "\"$0\" batch matrix | while read a; read b; do echo yes; echo no; echo $b; done",
        ),
        ("palette", &format!("\"$0\" batch palette | while read name rgb; do {colours}; done")),
        ("fatlascou", "while read n; do seq 0 16 | \"$0\" batch fatlascou; done"),
        ("digits", "\"$0\" batch digits | while read a; do seq 0 999; echo $a; done"),
    ] {
        assert_eq!(
            check(&home, module, &["--cases", "20"], script)["verdict"],
            "wrong",
            "{script}"
        );
    }
}

#[test]
fn a_hang_is_a_timeout_and_its_children_go_too() {
    let home = Home::new();
    let data = check(&home, "digits", &["--timeout", "0.3"], "sleep 600 & echo $! >> pids; wait");
    assert_eq!(data["verdict"], "timeout");
    assert_gone(&home);
}

#[test]
fn a_child_left_behind_is_stopped_and_does_not_spoil_a_pass() {
    let home = Home::new();
    let script = "sleep 600 & echo $! >> pids; \"$0\" batch digits";
    assert_eq!(check(&home, "digits", &["--cases", "4"], script)["verdict"], "pass");
    assert_gone(&home);
}

#[cfg(target_os = "linux")]
#[test]
fn so_is_a_child_that_leaves_its_process_group() {
    let home = Home::new();
    let script = "setsid -f sh -c 'sleep 600 & echo $! >> pids; echo; wait' | read started; \"$0\" batch digits";
    assert_eq!(check(&home, "digits", &["--cases", "2"], script)["verdict"], "pass");
    assert_gone(&home);
}

#[test]
fn ctrl_c_stops_the_judge_and_the_programs() {
    let home = Home::new();
    let args = [
        "check",
        "digits",
        "--timeout",
        "600",
        "--",
        "sh",
        "-c",
        "sleep 600 & echo $! >> pids; wait",
    ];
    let judge = home.command(&args).stderr(Stdio::piped()).spawn().unwrap();
    eventually(
        || fs::read(home.path("pids")).is_ok_and(|pids| !pids.is_empty()),
        || "no start".into(),
    );
    Ran::of(&mut home.command_of("sh", &["-c", &format!("kill -INT {}", judge.id())]), b"").ok();
    Ran::wait(judge).fails(130, "interrupted");
    assert_gone(&home);
}

#[test]
fn not_even_a_killed_judge_leaves_a_program_running() {
    let home = Home::new();
    let script = "read number; sleep 600 & echo $! >> pids; wait";
    let args = ["check", "digits", "--cases", "1", "--timeout", "600", "--", "sh", "-c", script];
    let mut judge = home.command(&args).spawn().unwrap();
    eventually(
        || fs::read(home.path("pids")).is_ok_and(|pids| !pids.is_empty()),
        || "no start".into(),
    );
    judge.kill().unwrap();
    judge.wait().unwrap();
    assert_gone(&home);
}

#[test]
fn a_flood_meets_the_output_limit_and_a_crash_shows_its_message() {
    let home = Home::new();
    for script in ["yes", "yes >&2", "cat /dev/zero"] {
        assert_eq!(check(&home, "digits", &[], script)["verdict"], "output-limit", "{script}");
    }
    let data = check(&home, "digits", &[], "echo oops >&2; exit 4");
    assert_eq!((&data["verdict"], &data["stderr"]), (&json!("crash"), &json!("oops\n")));
    let late = "\"$0\" batch digits; echo oops >&2; exit 1";
    assert_eq!(check(&home, "digits", &[], late)["verdict"], "crash");
    home.run(&["check", "digits", "--", "./absent"]).fails(3, "could not be started");
}

#[test]
fn the_report_shows_a_late_difference_escaped_with_commands_that_repeat_it() {
    let home = Home::new();
    let args = ["check", "heap", "--strict", "--", "sh", "late.sh"];
    home.write("late.sh", format!("'{PERIM}' batch heap; printf 'bye\\033[2J\\377\\n'"));
    let page = home.run(&args).out;
    assert!(
        page.contains("> bye\\u{1b}[2J\u{fffd}")
            && page.contains("perim check heap --strict -- sh late.sh"),
        "{page}"
    );
    let data = home.run(&[&["--json"], &args[..]].concat()).objects()[0]["data"].take();
    let replayed =
        home.command_of("sh", &["-c", data["replay"].as_str().unwrap()]).output().unwrap();
    assert_eq!(String::from_utf8_lossy(&replayed.stdout), data["actual"].as_str().unwrap());
    assert_eq!(data["input"].as_str().unwrap().lines().count(), 3, "not the smallest: {data}");
}

#[test]
fn a_class_is_marked_past_broken_submissions() {
    use std::os::unix::fs::PermissionsExt;
    let home = Home::new();
    let right = format!("'{PERIM}' batch digits");
    for (name, script) in
        [("Zoë Lima", &*right), ("=1+1", "echo =2+2"), ("bia", "exit 1"), (".hidden", "")]
    {
        let path = format!("class/{name}/run");
        home.write(&path, format!("#!/bin/sh\n{script}\n"));
        fs::set_permissions(home.path(&path), fs::Permissions::from_mode(0o755)).unwrap();
    }
    home.write("class/caio/notes.txt", "");
    let ran = home.run(&[
        "check",
        "digits",
        "--cases",
        "5",
        "--each",
        "class",
        "--report",
        "marks.csv",
        "--",
        "{}/run",
    ]);
    assert!(ran.code == Some(1) && ran.out.contains("1 of 4 passed"), "{ran:?}");
    let mut sheet = csv::Reader::from_path(home.path("marks.csv")).unwrap();
    let rows: Vec<_> = sheet.records().map(Result::unwrap).collect();
    let marks: Vec<_> = rows.iter().map(|row| (&row[0], &row[1])).collect();
    assert_eq!(
        marks,
        [("'=1+1", "wrong"), ("bia", "crash"), ("caio", "not-started"), ("Zoë Lima", "pass")]
    );
    assert_eq!(&rows[0][5], "'=2+2");
    home.run(&["check", "digits", "--each", "class", "--", "sh"]).fails(2, "{}");
}
