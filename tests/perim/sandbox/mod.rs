//! The sandbox, tried against files, listeners and processes that each test makes itself.

mod class;
mod installations;
mod limits;
mod missing;
mod plugins;
mod protections;

use std::fs;
use std::process::Command;

use serde_json::{Value, json};

use crate::support::{Home, Ran, announce, has, project};

/// Each language's compiler, and its program that follows orders.
const C: Intruder = Intruder("gcc", "intruder.c");
const PYTHON: Intruder = Intruder("python3", "intruder.py");
const JAVA: Intruder = Intruder("javac", "Intruder.java");

const SUM: &str =
    "#include <stdio.h>\nint main() { int a, b; scanf(\"%d %d\", &a, &b); printf(\"%d\", a + b); }";

#[derive(Clone, Copy, PartialEq)]
struct Intruder(&'static str, &'static str);

impl Intruder {
    /// `None` where the test cannot run.
    fn course(self) -> Option<Home> {
        course().filter(|_| has(self.0, "the sandbox"))
    }

    fn hand_in(self, home: &Home, folder: &str, orders: &[impl AsRef<str>]) {
        let source = fs::read(project("tests/fixtures/intruder").join(self.1)).unwrap();
        home.write(&format!("{folder}/{}", self.1), source);
        let lines = orders.iter().map(|order| format!("{}\n", order.as_ref()));
        home.write(&format!("{folder}/orders.txt"), lines.collect::<String>());
    }
}

/// A folder with the exercise `sum.toml`, and a right program in `sum.c`.
fn bare_course() -> Option<Home> {
    let home = has("gcc", "the sandbox").then(Home::new)?;
    home.write("sum.c", SUM);
    let draws = "input = '{{ integer(-9, 9) }} {{ integer(-9, 9) }}'\nsamples = ['424242 424242']";
    home.write("sum.toml", format!("title = 'A sum'\nsolution = 'sum.c'\n{draws}"));
    Some(home)
}

/// The same, where every protection holds. Elsewhere it tests that a class is refused, and says so.
fn course() -> Option<Home> {
    let home = bare_course()?;
    let protections = data(&mut check(&home, &["sum.c"]))["sandbox"].take();
    if protections == json!(["files", "network", "memory", "disk"]) {
        return Some(home);
    }
    let modules = fs::read_to_string("/sys/kernel/security/lsm").unwrap_or_default();
    assert!(
        !modules.contains("landlock") || protections[0] == "files",
        "Landlock is here, and unused"
    );
    home.write("class/ana.c", SUM);
    let refused = home.run(&["--json", "mark", "sum.toml", "class"]);
    assert_eq!((refused.code, code(&refused)), (Some(3), json!("no-sandbox")));
    announce(&format!(
        "only the protections {protections} hold on this kernel: tested `no-sandbox` instead"
    ));
    None
}

/// On the sample alone, so that a program runs once.
fn check(home: &Home, args: &[&str]) -> Command {
    home.command(&[&["--json", "check", "sum.toml", "--cases", "1"], args].concat())
}

#[track_caller]
fn data(command: &mut Command) -> Value {
    let ran = Ran::of(command, b"");
    let data = ran.objects().first_mut().map(|reply| reply["data"].take());
    data.filter(Value::is_object).unwrap_or_else(|| panic!("{ran:#?}"))
}

fn code(ran: &Ran) -> Value {
    ran.objects().last().map_or(Value::Null, |reply| reply["error"]["code"].clone())
}

/// The orders that an intruder says that it carried out.
#[track_caller]
fn worked(report: &Value) -> Vec<&str> {
    let printed = report["actual"].as_str().unwrap_or_else(|| panic!("{report:#}"));
    printed.lines().filter_map(|line| line.strip_prefix("worked: ")).collect()
}

fn shown(home: &Home, name: &str) -> String {
    home.path(name).to_str().unwrap().to_owned()
}

/// One test for each language.
macro_rules! in_each_language {
    ($test:ident) => {
        mod $test {
            #[test]
            fn c() {
                super::$test(crate::sandbox::C);
            }

            #[test]
            fn python() {
                super::$test(crate::sandbox::PYTHON);
            }

            #[test]
            fn java() {
                super::$test(crate::sandbox::JAVA);
            }
        }
    };
}
use in_each_language;
