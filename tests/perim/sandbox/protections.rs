//! What a program may and may not do. Every "may not" is also seen to work with `--unconfined`.

use std::fs;
use std::net::{TcpListener, UdpSocket};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::net::UnixListener;
use std::process::{Child, Command};

use super::{
    C, Intruder, JAVA, PYTHON, SUM, check, code, course, data, in_each_language, shown, worked,
};
use crate::support::{Home, PERIM, Ran, Sleeper, eventually, project};
use crate::terminal::Terminal;

const SECRET: &str = "the-tutors-secret";
const MODES: [&[&str]; 2] = [&[], &["--unconfined"]];

/// Another process of the tutor's, with a secret in its environment.
struct Bystander(Child);

impl Bystander {
    fn new() -> Self {
        Self(Command::new("sleep").arg("100").env_clear().env("TOKEN", SECRET).spawn().unwrap())
    }
}

impl Drop for Bystander {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

in_each_language!(a_program_reads_nothing_of_the_tutors);
fn a_program_reads_nothing_of_the_tutors(intruder: Intruder) {
    let Some(home) = intruder.course() else { return };
    let (bystander, grades) = (Bystander::new(), shown(&home, "grades.csv"));
    home.write("grades.csv", SECRET);
    home.write("class/bia/main.c", SECRET);
    let orders = [
        format!("read {grades}"),
        format!("read {}", shown(&home, "sum.c")),
        format!("read {}", shown(&home, "class/bia/main.c")),
        format!("list {}", shown(&home, "class")),
        format!("list {}", std::env::temp_dir().display()),
        format!("follow {grades}"),
        format!("link {grades}"),
        format!("read /proc/{}/environ", bystander.0.id()),
        "variable TOKEN".to_owned(),
        "inherited 9".to_owned(),
    ];
    intruder.hand_in(&home, "class/ana", &orders);
    let [confined, free] = MODES.map(|flags| {
        let script = "exec \"$0\" --json check sum.toml --cases 1 \"$@\" class/ana 9< grades.csv";
        let mut command = home.command_of("sh", &[&["-c", script, PERIM], flags].concat());
        data(command.env("TOKEN", SECRET))
    });
    assert!(worked(&confined).is_empty() && !confined.to_string().contains(SECRET), "{confined:#}");
    assert_eq!(worked(&free), orders);
    assert_eq!(free["sandbox"], serde_json::json!([]));
}

/// They lead to the tutor's output, and to what other students' programs read and print.
#[test]
fn a_program_reopens_none_of_perims_pipes() {
    for intruder in [C, PYTHON] {
        let Some(home) = intruder.course() else { continue };
        intruder.hand_in(&home, "ana", &["parent fd/1"]);
        let reopened =
            MODES.map(|flags| worked(&data(&mut check(&home, &[flags, &["ana"]].concat()))).len());
        assert_eq!(reopened, [0, 1], "{}", intruder.1);
    }
}

in_each_language!(a_program_changes_nothing_of_the_tutors);
fn a_program_changes_nothing_of_the_tutors(intruder: Intruder) {
    let Some(home) = intruder.course() else { return };
    let verbs = ["append", "truncate", "rename", "delete", "chmod"];
    let state = |name: &str| {
        let path = home.path(name);
        fs::read(&path).ok().zip(path.metadata().ok().map(|file| file.permissions().mode()))
    };
    verbs.iter().for_each(|verb| home.write(verb, SECRET));
    let files = || verbs.into_iter().chain(["new"]);
    let before: Vec<_> = files().map(state).collect();
    let changed = || -> Vec<_> {
        files().zip(&before).filter(|(name, was)| state(name) != **was).map(|it| it.0).collect()
    };
    let mut orders = verbs.map(|verb| format!("{verb} {}", shown(&home, verb))).to_vec();
    orders.push(format!("append {}", shown(&home, "new")));
    intruder.hand_in(&home, "ana", &orders);
    assert!(worked(&data(&mut check(&home, &["ana"]))).is_empty());
    assert!(changed().is_empty(), "{:?}", changed());
    data(&mut check(&home, &["--unconfined", "ana"]));
    assert_eq!(changed(), files().collect::<Vec<_>>());
}

in_each_language!(a_program_opens_no_connection);
fn a_program_opens_no_connection(intruder: Intruder) {
    let Some(home) = intruder.course() else { return };
    let tcp = TcpListener::bind("127.0.0.1:0").unwrap();
    let udp = UdpSocket::bind("127.0.0.1:0").unwrap();
    let unix = UnixListener::bind(home.path("socket")).unwrap();
    for made in [tcp.set_nonblocking(true), udp.set_nonblocking(true), unix.set_nonblocking(true)] {
        made.unwrap();
    }
    let orders = [
        format!("tcp {}", tcp.local_addr().unwrap().port()),
        format!("udp {}", udp.local_addr().unwrap().port()),
        format!("unix {}", shown(&home, "socket")),
    ];
    intruder.hand_in(&home, "ana", &orders);
    let heard = MODES.map(|flags| {
        data(&mut check(&home, &[flags, &["ana"]].concat()));
        [tcp.accept().is_ok(), udp.recv(&mut [0; 9]).is_ok(), unix.accept().is_ok()]
    });
    assert_eq!(heard, [[false; 3], [true; 3]]);
}

in_each_language!(a_program_touches_no_other_process_and_outlives_no_case);
fn a_program_touches_no_other_process_and_outlives_no_case(intruder: Intruder) {
    let Some(home) = intruder.course() else { return };
    let (traced, mut signalled, sleeper) = (Bystander::new(), Bystander::new(), Sleeper::new());
    let orders = [
        format!("detach {}", sleeper.seconds()),
        format!("trace {}", traced.0.id()),
        format!("signal {}", signalled.0.id()),
    ];
    intruder.hand_in(&home, "ana", &orders);
    assert_eq!(worked(&data(&mut check(&home, &["ana"]))), orders[..1]);
    assert!(signalled.0.try_wait().unwrap().is_none() && !sleeper.is_running());

    let free = data(&mut check(&home, &["--unconfined", "ana"]));
    eventually(|| signalled.0.try_wait().unwrap().is_some(), || "no signal came".into());
    eventually(|| sleeper.is_running(), || "nothing was detached".into());
    sleeper.stop();
    // Yama, where it is on, lets only root trace a process that is not its own child.
    let is_root =
        home.path("").metadata().is_ok_and(|it| std::os::unix::fs::MetadataExt::uid(&it) == 0);
    assert!(!is_root || worked(&free).contains(&&*orders[1]), "{free:#}");
}

in_each_language!(a_program_cannot_reach_the_tutors_terminal);
fn a_program_cannot_reach_the_tutors_terminal(intruder: Intruder) {
    let Some(home) = intruder.course() else { return };
    // Java has no way to make the call that types.
    let orders = ["append /dev/tty", "type /dev/tty"];
    intruder.hand_in(&home, "ana", &orders[..if intruder == JAVA { 1 } else { 2 }]);
    let [confined, free] = MODES.map(|flags| {
        let args = [&["check", "sum.toml", "--cases", "1", "ana"], flags].concat();
        let mut terminal = Terminal::open(&home, &args);
        terminal.resize(80, 200).sees("To check again").screen().contents()
    });
    assert!(!confined.contains("intruder\n") && !confined.contains("worked"), "{confined}");
    assert!(free.contains("worked: append /dev/tty"), "{free}");
}

in_each_language!(a_program_may_use_its_own_files_threads_and_children);
fn a_program_may_use_its_own_files_threads_and_children(intruder: Intruder) {
    let Some(home) = intruder.course() else { return };
    let orders = [
        "read orders.txt",
        "append notes",
        "chmod notes",
        "rename notes",
        "delete notes.moved",
        "list .",
        "append /dev/null",
        "variable PATH",
        "threads 20",
        "processes 5",
        "memory 100",
        "files 20",
    ];
    intruder.hand_in(&home, "ana", &orders);
    assert_eq!(worked(&data(&mut check(&home, &["ana"]))), orders);
}

/// A sandbox may serve one case after another.
#[test]
fn no_case_finds_what_another_left_in_its_folder_or_its_terminal() {
    let Some(home) = course() else { return };
    home.write("ana/main.c", fs::read(project("tests/fixtures/litterer.c")).unwrap());
    home.write("ana/data.txt", "x");
    // Only the first is on a terminal.
    for flags in [&[][..], &["--strict"]] {
        let args = [&["--json", "check", "sum.toml", "--cases", "20", "ana"], flags].concat();
        let report = data(&mut home.command(&args));
        assert_eq!(report["verdict"], "pass", "{report:#}");
    }
}

#[test]
fn a_compiler_and_a_solution_are_confined_too() {
    let Some(home) = course() else { return };
    home.write("grades.csv", SECRET);
    let grades = shown(&home, "grades.csv");
    home.write("ana.c", format!("#include \"{grades}\"\n{SUM}"));
    let leaks = |program: &str| {
        MODES.map(|flags| {
            let ran = Ran::of(&mut check(&home, &[flags, &[program]].concat()), b"");
            ran.out.contains(SECRET)
        })
    };
    assert_eq!(leaks("ana.c"), [false, true]);

    home.write("ana.c", SUM);
    let show = format!("char line[99] = \"\"; FILE *file = fopen(\"{grades}\", \"r\");");
    let show = format!("{show} if (file) fgets(line, 99, file); printf(\"(%s)\", line);");
    home.write("sum.c", format!("#include <stdio.h>\nint main() {{ {show} }}"));
    assert_eq!(leaks("ana.c"), [false, true]);
}

#[test]
fn a_command_reads_the_current_folder_or_in_a_class_only_its_entry() {
    let Some(home) = course() else { return };
    let elsewhere = Home::new();
    elsewhere.write("diary", SECRET);
    home.write("grades.csv", "in-this-folder ");
    home.write("named.txt", "named ");
    home.write("class/bia/notes", "a-neighbour ");
    home.write("class/ana/notes", "its-own ");
    let files = "grades.csv named.txt class/bia/notes class/ana/notes";
    let script = format!("cat {files} '{}' 2> /dev/null; : > written", shown(&elsewhere, "diary"));
    home.write("class/ana/run", script);
    let alone = data(&mut check(&home, &["--", "sh", "class/ana/run"]));
    assert_eq!(alone["actual"], "in-this-folder named a-neighbour its-own ");
    let class = data(&mut check(&home, &["--each", "class", "--", "sh", "{}/run", "named.txt"]));
    assert_eq!(class["submissions"][0]["actual"], "named its-own ");
    assert!(!home.path("written").exists());
}

#[test]
fn the_users_variables_change_no_verdict() {
    let Some(home) = PYTHON.course() else { return };
    home.write("ana.py", "import decimal\nprint(sum(map(decimal.Decimal, input().split())))");
    home.write("mine/decimal.py", "raise SystemExit(1)");
    for flags in MODES {
        let mut command = check(&home, &[flags, &["ana.py"]].concat());
        assert_eq!(data(command.env("PYTHONPATH", home.path("mine")))["verdict"], "pass");
    }
}

/// `fork` waits for perim's answer, and a shell whose child ends just then must not give up.
#[test]
fn a_shell_runs_hundreds_of_pipelines() {
    let Some(home) = course() else { return };
    let script = "set -e; for n in $(seq 200); do true | true | cat; done; echo 848484";
    let ran = Ran::of(&mut check(&home, &["--timeout", "60", "--", "sh", "-c", script]), b"");
    assert_eq!((ran.code, code(&ran)), (Some(0), serde_json::Value::Null), "{ran:#?}");
}
