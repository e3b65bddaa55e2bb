//! The judge beside `oj test` of online-judge-tools, and beside itself with no sandbox.

use std::fs;

use crate::measure::{Folder, PERIM, compare, project, timed};

/// A language, its program, how `oj` gets it built and run, and the rounds that it is worth.
const PROGRAMS: [(&str, &str, &str, &str, usize); 3] = [
    ("C", "right.c", "gcc -w \"$0\" -o right", "./right", 41),
    ("Python", "right.py", "cp \"$0\" .", "python3 right.py", 7),
    ("Java", "Right.java", "javac -d . \"$0\"", "java Right", 5),
];

pub fn run() {
    let folder = Folder::new();
    let homework = |name: &str| project(&format!("bench/homework/{name}"));
    let exercise = homework("exercise.toml");
    let check = |args: &[&str]| folder.time(&[&[PERIM, "check", &exercise], args].concat(), None);

    // A stand-in student keeps each case that the judge sends, with its answer, for `oj` to replay.
    fs::create_dir(folder.path("test")).unwrap();
    folder.time(&["gcc", &homework("right.c"), "-o", "right"], None);
    let keep =
        "case=$(mktemp test/XXXXXX); rm $case; head -n 1 | tee $case.in | ./right | tee $case.out";
    check(&["--unconfined", "--", "sh", "-c", keep]);
    assert_eq!(fs::read_dir(folder.path("test")).unwrap().count(), 200);

    for (language, file, build, run, rounds) in PROGRAMS {
        let (source, script) = (homework(file), format!("{build} && oj test -j 2 -c '{run}'"));
        let judged = || check(&[&source]);
        let oj = || folder.time(&["sh", "-c", &script, &source], None);
        compare(&format!("check / oj, {language}"), rounds.min(5), judged, oj);
        let unconfined = || check(&["--unconfined", &source]);
        compare(&format!("check / with no sandbox, {language}"), rounds, judged, unconfined);
    }
    let mut failing = folder.command(&[PERIM, "check", &exercise, &homework("wrong.py")]);
    compare(
        "a failing program / a passing one, Python",
        7,
        || timed(|| assert_eq!(failing.output().unwrap().status.code(), Some(1))),
        || check(&[&homework("right.py")]),
    );

    let digits = project("tests/homework/digits/right-prompts.c");
    // With no solution to run, and a quick program, the sandbox weighs the most.
    let built_in =
        |args: &[&str]| folder.time(&[&[PERIM, "check", "digits", &digits], args].concat(), None);
    compare(
        "check digits / with no sandbox, C",
        41,
        || built_in(&[]),
        || built_in(&["--unconfined"]),
    );
    folder.time(&["gcc", "-w", &digits, "-o", "digits"], None);
    let peak =
        folder.peak_mib(&[PERIM, "check", "digits", "--cases", "10000", "--", "./digits"], None);
    println!("  {:<44}{peak:>8.1} MiB", "peak memory, 10,000 cases");
}
