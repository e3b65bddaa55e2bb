//! One student's program never changes another's grade, or stops the class.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::{C, PYTHON, SUM, data, shown};
use crate::support::{Home, PERIM, Ran, announce};

const MARK: [&str; 7] = ["--json", "mark", "sum.toml", "class", "--cases", "8", "--no-save"];

/// Every third is wrong on negatives, and every fourth writes Python. No two sources are the same.
fn enrol(home: &Home, count: usize) {
    for number in 0..count {
        let sum = if number % 3 == 0 { "abs(a) + abs(b)" } else { "a + b" };
        let (file, source) = match number % 4 {
            0 => ("py", format!("a, b = map(int, input().split())\nprint({sum}) # {number}")),
            _ => ("c", format!("{} // {number}", SUM.replace("a + b", sum))),
        };
        home.write(&format!("class/student {number:02}/main.{file}"), source);
    }
}

/// Each student's grade and verdict.
fn results(marks: &Value) -> BTreeMap<String, (Value, Value)> {
    let result = |student: &Value| {
        let name = student["name"].as_str().unwrap().to_owned();
        (name, (student["grade"].clone(), student["questions"][0]["verdict"].clone()))
    };
    marks["students"].as_array().unwrap().iter().map(result).collect()
}

#[test]
fn four_hostile_programs_in_a_class_of_30_change_nobodys_grade() {
    let Some(home) = PYTHON.course() else { return };
    enrol(&home, 26);
    let mut expected = results(&data(&mut home.command(&MARK)));
    for (number, (_, verdict)) in expected.values().enumerate() {
        assert_eq!(verdict, if number % 3 == 0 { "wrong" } else { "pass" });
    }

    let neighbour = shown(&home, "class/student 23/main.c");
    let meddling = ["read", "truncate", "delete"].map(|verb| format!("{verb} {neighbour}"));
    // They are spread through the class, so that each runs beside honest programs.
    for (name, orders, verdict) in [
        ("student 02 hog", &["memory 700".to_owned()][..], "memory-limit"),
        ("student 08 filler", &["files 100".to_owned()], "disk-limit"),
        ("student 14 forker", &["processes 300".to_owned()], "crash"),
        ("student 20 meddler", &meddling, "wrong"),
    ] {
        C.hand_in(&home, &format!("class/{name}"), orders);
        expected.insert(name.to_owned(), (json!(0.0), json!(verdict)));
    }
    let ran = home.run(&[&MARK[..], &["--feedback", "feedback"]].concat());
    assert_eq!((ran.code, results(&ran.objects()[0]["data"])), (Some(0), expected));
    let told = String::from_utf8(home.read("feedback/student 20 meddler.txt")).unwrap();
    assert!(!told.contains("worked"), "{told}");
}

/// Marks the class with a temporary folder of this size. `None` where one cannot be mounted.
fn mark_on_a_disk_of(mib: usize, home: &Home) -> Option<Ran> {
    std::fs::create_dir_all(home.path("small")).unwrap();
    let mount = format!("mount -t tmpfs -o size={mib}m tmpfs \"$TMPDIR\" && exec \"$@\"");
    let run = |words: &[&str]| {
        let args = [&["-Urm", "sh", "-c", &mount, "sh"], words].concat();
        Ran::of(home.command_of("unshare", &args).env("TMPDIR", home.path("small")), b"")
    };
    if run(&["true"]).code != Some(0) {
        announce("skipped a small disk: this machine lets no user mount one");
        return None;
    }
    Some(run(&[&[PERIM], &MARK[..6]].concat()))
}

#[test]
fn on_a_small_disk_a_filler_waits_and_the_rest_are_marked() {
    let Some(home) = PYTHON.course() else { return };
    enrol(&home, 6);
    let honest = results(&data(&mut home.command(&MARK)));
    C.hand_in(&home, "class/student 02 filler", &["file 100"]);

    // The disk is full before the limit is passed, so nothing is proved against the student.
    let Some(cramped) = mark_on_a_disk_of(20, &home) else { return };
    let marks = cramped.objects()[0]["data"].take();
    assert_eq!(
        (cramped.code, &marks["students"][3]["pending"]),
        (Some(3), &json!(true)),
        "{marks:#}"
    );
    let mut found = results(&marks);
    found.remove("student 02 filler");
    assert_eq!(found, honest);

    let roomy = mark_on_a_disk_of(100, &home).unwrap();
    let marks = roomy.objects()[0]["data"].take();
    let mut found = results(&marks);
    assert_eq!(found.remove("student 02 filler"), Some((json!(0.0), json!("disk-limit"))));
    assert_eq!((roomy.code, found, &marks["judged"]), (Some(0), honest, &json!(1)));
}
