//! `perim check` on itself, and on programs that misbehave.

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::support::{Home, PERIM, Ran, Sleeper, eventually, scale};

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
            let data = check(&home, module, &flags, script);
            assert_eq!((&data["verdict"], &data["cases"]), (&json!("pass"), &json!(cases)));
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
    let sleeper = Sleeper::new();
    let script = format!("{} & wait", sleeper.0);
    assert_eq!(check(&Home::new(), "digits", &["--timeout", "0.3"], &script)["verdict"], "timeout");
    sleeper.assert_gone();
}

#[test]
fn a_child_left_behind_is_stopped_and_does_not_spoil_a_pass() {
    let sleeper = Sleeper::new();
    let script = format!("{} & \"$0\" batch digits && kill -0 $!", sleeper.0);
    let flags = ["--cases", "4", "--strict"];
    assert_eq!(check(&Home::new(), "digits", &flags, &script)["verdict"], "pass");
    sleeper.assert_gone();
}

#[test]
fn no_program_outlives_a_judge_that_is_interrupted_or_killed() {
    for signal in ["INT", "KILL"] {
        let (home, sleeper) = (Home::new(), Sleeper::new());
        let script = format!("read number; {} & wait", sleeper.0);
        let args = ["check", "digits", "--timeout", "600", "--", "sh", "-c", &script];
        let judge = home.command(&args).stderr(Stdio::piped()).spawn().unwrap();
        eventually(|| sleeper.is_running(), || "no start".into());
        home.signal(signal, judge.id());
        let ran = Ran::wait(judge);
        if signal == "INT" {
            ran.fails(130, "interrupted");
        }
        sleeper.assert_gone();
    }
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
    let args = ["check", "heap", "--strict", "--", "sh", "late.sh", PERIM];
    home.write("late.sh", "\"$1\" batch heap; printf 'bye\\033[2J\\377\\n'");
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
    let right = "\"$1\" batch digits";
    for (name, script) in
        [("Zoë Lima", right), ("=1+1", "echo =2+2"), ("bia", "exit 1"), (".hidden", "")]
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
        PERIM,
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
