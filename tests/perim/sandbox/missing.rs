//! Where a protection does not hold, perim says so and asks. A filter imitates an old kernel.

use serde_json::{Value, json};

use super::{PYTHON, SUM, bare_course, code, shown};
use crate::support::{Home, PERIM, Ran, has, project};
use crate::terminal::Terminal;

fn old_machine() -> Option<Home> {
    let home = bare_course()?;
    let source = project("tests/fixtures/old_kernel.c");
    Ran::of(&mut home.command_of("gcc", &[source.to_str().unwrap(), "-o", "old"]), b"").ok();
    home.write("class/ana.c", SUM);
    Some(home)
}

fn without(feature: &str, home: &Home, line: &str) -> Ran {
    let args: Vec<_> = [feature, PERIM].into_iter().chain(line.split(' ')).collect();
    Ran::of(&mut home.command_of(home.path("old"), &args), b"")
}

fn protections(ran: &Ran) -> Vec<Value> {
    ran.objects()[0]["data"]["sandbox"].as_array().unwrap_or_else(|| panic!("{ran:#?}")).clone()
}

#[test]
fn a_class_is_refused_until_the_tutor_says_yes() {
    let Some(home) = old_machine() else { return };
    for feature in ["landlock", "seccomp"] {
        for command in ["mark sum.toml class", "check sum.toml --each class"] {
            let refused = without(feature, &home, &format!("--json {command} --cases 2"));
            assert_eq!((refused.code, code(&refused)), (Some(3), json!("no-sandbox")));
            without(feature, &home, command).fails(3, "--unconfined");
            let agreed =
                without(feature, &home, &format!("--json {command} --cases 2 --unconfined"));
            assert_eq!((agreed.code, protections(&agreed)), (Some(0), vec![]));
        }
    }
}

#[test]
fn on_a_terminal_the_tutor_is_asked() {
    let Some(home) = old_machine() else { return };
    for (answer, exit) in [("\r", 3), ("sim\r", 0)] {
        let args =
            ["landlock", PERIM, "--lang", "pt-BR", "mark", "sum.toml", "class", "--cases", "2"];
        let mut terminal = Terminal::open_program(&home, &shown(&home, "old"), &args);
        assert_eq!(terminal.at_prompt("Continuar? [s/N]").send(answer).ends(), exit);
    }
}

#[test]
fn a_student_goes_on_within_the_limits_that_hold_and_is_told() {
    let Some(home) = old_machine().filter(|_| has("python3", "an old kernel")) else { return };
    for (feature, missing) in [("landlock", "files"), ("seccomp", "network")] {
        let ran = without(feature, &home, "--json check sum.toml --cases 2 sum.c");
        assert!(ran.code == Some(0) && !protections(&ran).contains(&json!(missing)), "{ran:#?}");
        without(feature, &home, "check sum.toml --cases 2 sum.c").fails(0, "sandbox");
        PYTHON.hand_in(&home, "hog", &["memory 200"]);
        let hog = without(feature, &home, "--json check sum.toml --cases 1 --memory 64 hog");
        assert_eq!(hog.objects()[0]["data"]["verdict"], "memory-limit");
    }
}

#[test]
fn a_plugin_is_refused_too_and_one_that_was_sandboxed_does_not_start() {
    let Some(home) = old_machine().filter(|_| has("python3", "an old kernel")) else { return };
    home.exec("plugin new jar").ok();
    let refused = without("landlock", &home, "--json plugin add jar");
    assert_eq!((refused.code, code(&refused)), (Some(3), json!("no-sandbox")));
    without("landlock", &home, "plugin add jar --unconfined").ok();
    without("landlock", &home, "jar add 5").ok();
    if home.exec("plugin add jar").code == Some(0) {
        assert_eq!(code(&without("landlock", &home, "--json jar add 5")), "no-sandbox");
    }
}
