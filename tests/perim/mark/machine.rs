//! A fault of the machine is never a student's, and a verdict is kept only for the same machine.

use std::os::unix::fs::{PermissionsExt, symlink};

use super::*;

const MARK: &str = "sum.toml class --gradebook grades.csv";
const JAVA_SUM: &str = "public class Q1 { public static void main(String[] words) {
    java.util.Scanner in = new java.util.Scanner(System.in);
    System.out.println(in.nextInt() + in.nextInt()); } }";

fn installed(home: &Home, tool: &str) -> String {
    let script = format!("command -v {tool}");
    Ran::of(&mut home.command_of("sh", &["-c", &script]), b"").ok().trim().to_owned()
}

fn stand_in(home: &Home, tool: &str, script: &str) {
    let name = format!("bin/{tool}");
    home.write(&name, format!("#!/bin/sh\n{script}\n"));
    fs::set_permissions(home.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
}

fn path_with_stand_ins(home: &Home) -> String {
    format!("{}:{}", home.path("bin").display(), std::env::var("PATH").unwrap())
}

/// The exit code and `data`, with one variable set.
fn mark_with(home: &Home, (name, value): (&str, &str), arguments: &str) -> (i32, Value) {
    let mut command = home.command(&["--json", "-e", &format!("mark {arguments} --cases 4")]);
    let ran = Ran::of(command.env(name, value), b"");
    let [mut reply] = ran.objects().try_into().expect("one object for one command");
    assert_eq!(reply["error"].is_object(), ran.code == Some(3));
    (ran.code.unwrap(), reply["data"].take())
}

fn class_with_java() -> Option<Home> {
    let home = small_class().filter(|_| has("javac", "marking Java"))?;
    fs::remove_file(home.path("class/Bia_102_assignsubmission_file_/q1.c")).unwrap();
    home.write("class/Bia_102_assignsubmission_file_/Q1.java", JAVA_SUM);
    Some(home)
}

#[test]
fn a_missing_compiler_holds_only_those_whose_grade_may_depend_on_it() {
    let Some(home) = small_class() else { return };
    fs::create_dir(home.path("bin")).unwrap();
    for tool in ["gcc", "as", "ld", "sh"] {
        symlink(installed(&home, tool), home.path("bin").join(tool)).unwrap();
    }
    for student in ["Ana Conceição_101", "Bia_102", "=Caio_103"] {
        home.write(&format!("class/{student}_assignsubmission_file_/a.cpp"), "int main() {}");
    }
    let mut command = home.command(&["-e", &format!("mark {MARK} --cases 16")]);
    Ran::of(command.env("PATH", home.path("bin")), b"").fails(3, "g++");
    // Bia's C earns most of the marks, but her C++ might earn them all.
    assert_eq!(column(&home, 3), ["100.00", "", ""]);
}

#[test]
fn a_javac_that_is_a_stub_leaves_the_work_pending_until_it_is_mended() {
    let Some(home) = class_with_java() else { return };
    let path = path_with_stand_ins(&home);
    for exit in [1, 0] {
        stand_in(&home, "javac", &format!("echo no runtime >&2; exit {exit}"));
        let (code, data) = mark_with(&home, ("PATH", &path), MARK);
        assert_eq!((code, flags(&data)), (3, json!([null, "broken-compiler"])));
        let bia = &data["students"][1];
        assert_eq!(bia["pending"], true);
        let cause = if exit == 1 { "no runtime" } else { "javac does not work" };
        assert!(bia["review"][0]["message"].as_str().unwrap().contains(cause), "{bia}");
        assert_eq!(column(&home, 3), ["100.00", "", ""]);
    }
    fs::remove_file(home.path("bin/javac")).unwrap();
    let (code, data) = mark_with(&home, ("PATH", &path), MARK);
    assert_eq!((code, [&data["judged"], &data["reused"]]), (0, [&json!(1), &json!(1)]));
    assert_eq!(column(&home, 3), ["100.00", "100.00", ""]);
}

#[test]
fn the_tutors_java_options_change_no_grade() {
    let Some(home) = class_with_java() else { return };
    for flag in ["", "--unconfined"] {
        let options = ("JAVA_TOOL_OPTIONS", "-XX:+UseG1GC");
        let (code, data) = mark_with(&home, options, &format!("sum.toml class {flag}"));
        assert_eq!((code, &data["students"][1]["grade"]), (0, &json!(10.0)), "{flag}");
    }
}

#[test]
fn another_compiler_memory_limit_or_sandbox_judges_again() {
    let Some(home) = course().filter(|_| has("python3", "a second language")) else { return };
    home.write("class/ana.c", c(SUM));
    home.write("class/bia.py", "print(sum(map(int, input().split())))");
    home.write("sum.py", home.read("class/bia.py"));
    home.write("py.toml", text(&home, "sum.toml").replace("sum.c", "sum.py"));
    let (gcc, path) = (installed(&home, "gcc"), path_with_stand_ins(&home));
    let install = |version: u32| {
        let script = format!("[ \"$1\" = --version ] && exec echo {version}\nexec {gcc} \"$@\"");
        stand_in(&home, "gcc", &script);
    };
    let run = |arguments: &str| mark_with(&home, ("PATH", &path), arguments).1;
    let judged = || ["py.toml class", "sum.toml class"].map(|it| run(it)["judged"].take());
    install(12);
    assert_eq!(judged(), [2, 2]);
    assert_eq!(judged(), [0, 0]);
    // Where the solution is in C, the answers may have changed too.
    install(13);
    assert_eq!(judged(), [1, 2]);
    assert_eq!(run("py.toml class --memory 300")["judged"], 2);
    assert_eq!(run("py.toml class --unconfined")["judged"], 2);
}

#[test]
fn json_names_the_walls_that_held() {
    let Some(home) = small_class() else { return };
    let walls = mark(&home, MARK)["sandbox"].take();
    assert!(["files", "network"].iter().all(|it| walls.as_array().unwrap().contains(&json!(it))));
    assert_eq!(mark(&home, &format!("{MARK} --unconfined"))["sandbox"], json!([]));
}
