//! Memory, disk and processes. Each program stops by itself soon after the limit.

use super::{C, Intruder, PYTHON, check, course, data, in_each_language, worked};
use crate::support::{Home, Ran};

/// Gives the verdict, which is `wrong` for a program that was left to finish.
#[track_caller]
fn verdict(intruder: Intruder, home: &Home, order: &str, flags: &[&str]) -> String {
    intruder.hand_in(home, "ana", &[order]);
    let report = data(&mut check(home, &[flags, &["--timeout", "60", "ana"]].concat()));
    let verdict = report["verdict"].as_str().unwrap();
    assert!(verdict != "wrong" || worked(&report) == [order], "{report:#}");
    verdict.to_owned()
}

in_each_language!(memory_is_limited_to_512_mib_or_as_asked);
fn memory_is_limited_to_512_mib_or_as_asked(intruder: Intruder) {
    let Some(home) = intruder.course() else { return };
    assert_eq!(verdict(intruder, &home, "memory 600", &[]), "memory-limit");
    assert_eq!(verdict(intruder, &home, "memory 600", &["--memory", "800"]), "wrong");
    assert_eq!(verdict(intruder, &home, "memory 100", &["--memory", "64"]), "memory-limit");
}

in_each_language!(files_are_limited_to_64_mib_in_all);
fn files_are_limited_to_64_mib_in_all(intruder: Intruder) {
    let Some(home) = intruder.course() else { return };
    for order in ["file 80", "files 80", "deleted 80"] {
        assert_eq!(verdict(intruder, &home, order, &[]), "disk-limit", "{order}");
    }
    assert_eq!(verdict(intruder, &home, "file 60", &[]), "wrong");
}

in_each_language!(hundreds_of_processes_are_a_crash_that_names_its_cause);
fn hundreds_of_processes_are_a_crash_that_names_its_cause(intruder: Intruder) {
    let Some(home) = intruder.course() else { return };
    assert_eq!(verdict(intruder, &home, "processes 300", &[]), "crash");
    let page = home.run(&["check", "sum.toml", "--cases", "1", "--timeout", "60", "ana"]).out;
    assert!(page.contains("128 processes"), "{page}");
}

#[test]
fn threads_that_have_ended_do_not_count() {
    let Some(home) = C.course() else { return };
    assert_eq!(verdict(C, &home, "threads 1000", &[]), "wrong");
}

#[test]
fn children_share_one_limit_on_memory() {
    let Some(home) = PYTHON.course() else { return };
    let hog = "import os, time\nos.fork()\nos.fork()\nkept = b'x' * (40 << 20)\ntime.sleep(3)";
    home.write("ana.py", hog);
    let report = data(&mut check(&home, &["--memory", "100", "ana.py"]));
    assert_eq!(report["verdict"], "memory-limit");
}

#[test]
fn a_compiler_has_limits_too() {
    let Some(home) = course() else { return };
    home.write("ana.c", "char table[300 << 20] = {1};\nint main() { return table[1]; }");
    let report = data(&mut check(&home, &["ana.c"]));
    assert_eq!(report["verdict"], "build-failed");
    // perim's count and the kernel's limit on one file race to stop it.
    let error = report["error"].as_str().unwrap();
    assert!(error.contains("256 MiB") || error.contains("size limit"), "{error}");
    Ran::of(&mut home.command(&["check", "sum.toml", "--memory", "1", "sum.c"]), b"")
        .fails(2, "16");
}
