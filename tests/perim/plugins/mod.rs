//! Plug-ins in other languages: writing, adding, testing and surviving them.

#[cfg(unix)]
mod features;
#[cfg(unix)]
mod sharing;
mod versions;

use std::fs;
use std::process::Stdio;

use serde_json::{Value, json};

use crate::save_format::Body;
#[cfg(unix)]
use crate::support::is_running;
use crate::support::{Home, Ran, eventually, has, project, saved_forms};

/// `None` where there is no Python to run it.
pub fn with_plugin(folder: &str) -> Option<Home> {
    let home = has("python3", "a plug-in").then(Home::new)?;
    home.run(&["plugin", "add", project(folder).to_str().unwrap()]).ok();
    Some(home)
}

fn edit(home: &Home, file: &str, from: &str, to: &str) {
    let text = String::from_utf8(home.read(file)).unwrap();
    assert!(text.contains(from), "no `{from}` in {file}");
    home.write(file, text.replacen(from, to, 1));
}

fn scaffold_works(language: &str, program: &str, (file, line, print): (&str, &str, &str)) {
    if !has(program, "a scaffold") {
        return;
    }
    let home = Home::after(&format!("plugin new jar --in {language}"));
    edit(&home, &format!("jar/{file}"), line, &format!("{print}{line}"));
    home.exec("plugin new jar").fails(1, "already there");
    assert_eq!(home.data("plugin test jar")["passed"], true);
    let ran = home.run(&["--lang", "pt-BR", "-e", "plugin add jar --link; jar add 5; jar add -9"]);
    assert!(ran.fails(1, "jar: stray").fails(1, "não pode").out.ends_with("Contagem: 5\n"));
}

#[test]
fn the_python_scaffold_works_even_with_a_stray_print() {
    scaffold_works("python", "python3", ("main.py", "count = state or 0", "print('stray'); "));
    assert!(
        Home::after("plugin new jar").read("jar/main.py").split(|&byte| byte == b'\n').count() < 25
    );
}

#[test]
fn the_javascript_scaffold_works_even_with_a_stray_print() {
    scaffold_works("javascript", "node", ("main.mjs", "let count =", "console.log('stray'); "));
}

#[test]
fn the_java_scaffold_works_even_with_a_stray_print() {
    scaffold_works(
        "java",
        "javac",
        ("Main.java", "long count =", "System.out.println(\"stray\"); "),
    );
}

#[test]
fn the_rust_scaffold_works_even_with_a_stray_print() {
    scaffold_works("rust", "cargo", ("src/main.rs", "let before =", "println!(\"stray\"); "));
}

#[test]
fn the_examples_pass_their_test() {
    for (folder, program) in [("examples/robots", "python3"), ("examples/split", "javac")] {
        if has(program, folder) {
            assert!(
                Home::new()
                    .run(&["plugin", "test", project(folder).to_str().unwrap()])
                    .ok()
                    .contains("passed")
            );
        }
    }
    if let Some(home) = with_plugin("examples/split").filter(|_| has("javac", "split")) {
        let payments =
            home.data("split paid Ana 30 Ana Bia Cris; split paid bia 4,50 Ana")["payments"].take();
        assert_eq!(
            payments,
            json!([{"from": "Cris", "to": "Ana", "amount": "10.00"}, {"from": "Bia", "to": "Ana", "amount": "5.50"}])
        );
    }
}

#[test]
fn the_frozen_plugin_is_asked_as_protocol_1_says() {
    let Some(home) = with_plugin("tests/promises/protocol-1") else { return };
    let frozen = ["plugin.toml", "echo.py"]
        .map(|file| home.read(&format!("data/plugins/echo/{file}")))
        .concat();
    assert_eq!(crc32fast::hash(&frozen), 0xe41bcdf5, "the frozen plug-in was changed");
    let asked = |line: &str| home.data(line)["request"].as_str().unwrap().to_owned();
    let seed = perim_api::Dice::new(1, "echo").next_u64() >> 33;
    assert_eq!(
        asked("seed 1; echo ASK -5 Zoë 'a b' --price 10,50 --size LARGE --loud"),
        format!(
            r#"{{"protocol":1,"command":"ask","args":{{"loud":true,"price":10.5,"size":"Large","whole":-5,"words":["Zoë","a b"]}},"state":null,"seed":{seed},"lang":"en"}}"#
        )
    );
    assert!(asked("echo reply {}; lang pt-BR; echo ask 1").ends_with(&format!(
        r#"{{"loud":false,"whole":1,"words":[]}},"state":null,"seed":{seed},"lang":"pt-BR"}}"#
    )));
    let state = r#"{"z":123456789012345678901234567890,"a":[1.10,null]}"#;
    let after = asked(&format!(
        r#"echo reply '{{"state": {state}}}'; export a.json; reset echo; import a.json; echo ask 1"#
    ));
    assert!(after.contains(state) && !after.contains(&seed.to_string()), "{after}");

    let refused = home.run(&[
        "--json",
        "echo",
        "reply",
        r#"{"state":2,"error":{"code":"full","message":"No.","hint":"Wait."}}"#,
    ]);
    assert_eq!(
        (refused.code, &refused.objects()[0]["error"]),
        (Some(1), &json!({"code": "full", "message": "No.", "hint": "Wait."}))
    );
    home.exec("echo ask x").fails(2, "not a whole number");
    home.exec("echo ask 1 --size huge").fails(2, "small, Large");
    let seen = home.data(r#"echo reply {"state":7}; observe echo"#);
    assert_eq!(
        seen,
        json!({"status": "playing", "score": 1.5, "state": {"n": 7}, "actions": [r#"echo reply {"state":1}"#]})
    );
    home.exec("challenge start echo; echo cheat").fails(1, "Not during a challenge");
}

#[test]
fn a_plugin_has_what_any_module_has_and_its_state_outlives_it() {
    let Some(home) =
        has("python3", "a plug-in").then(|| Home::after("plugin new jar; heap push 1"))
    else {
        return;
    };
    let mut open = home.bot(&["--json", "--keep-going"]);
    open.data("heap peek");
    home.exec("plugin add jar").ok();
    assert_eq!(open.data("jar add 5"), json!({"count": 5}));
    assert_eq!(open.data("choices jar")["choices"], json!(["jar add 1", "jar roll", "jar count"]));
    assert!(home.pipe(&["menu", "jar"], "1\n2\n0\n").ok().contains("Command: jar add 2\nCount: 7"));
    assert!(home.run(&["--lang", "pt-BR", "help", "jar", "add"]).ok().contains("Quanto"));
    let rolls = |seed| home.run(&["--no-save", "--seed", seed, "-e", &"jar roll;".repeat(9)]).ok();
    assert!(rolls("1") == rolls("1") && rolls("1") != rolls("2"));

    edit(&home, "jar/main.py", "{\"count\": count}", "{\"now\": count}");
    assert_eq!(home.data("plugin add jar")["upgraded"], true);
    assert_eq!(open.data("jar count"), json!({"now": 7}));
    home.exec("plugin remove jar; heap push 2; undo --in jar; redo; undo --in jar").ok();
    assert!(open.say("jar count").contains("unknown-command"));
    assert_eq!(Body::of(&home.save()).section("jar").state, b"5");
    assert_eq!(home.data("plugin add jar --link; jar count"), json!({"now": 5}));
    assert_eq!(open.data("jar count"), json!({"now": 5}));
    edit(&home, "jar/main.py", "\"now\"", "\"edited\"");
    assert_eq!(open.data("jar count"), json!({"edited": 5}));
    home.exec("plugin remove jar").ok();
    assert!(home.path("jar/main.py").exists());
}

#[test]
fn a_mistake_in_the_manifest_is_named_with_its_line() {
    let home = Home::after("plugin new jar");
    let good = String::from_utf8(home.read("jar/plugin.toml")).unwrap();
    let amount = r#"{ name = "amount", type = "integer","#;
    for (from, to, cause) in [
        ("protocol = 1", "protocol = 2", "only protocol 1"),
        ("name = \"jar\"", "name = \"../jar\"", "lower-case"),
        ("look = \"count\"", "look = \"cuont\"", "Did you mean “count”"),
        ("look = \"count\"", "lok = \"count\"", "the nearest is “look”"),
        ("look = \"count\"", "timeout = nan", "seconds"),
        ("run = [", "run = [] #", "needs a program"),
        ("name = \"roll\"", "name = \"ADD\"", "already taken"),
        ("name = \"roll\"", "name = roll", ""),
        ("type = \"integer\"", "type = \"number\"", "is not one of integer"),
        ("type = \"integer\"", "type = \"integer\", one_of = [\"a\"]", "one_of"),
        ("type = \"integer\"", "type = \"switch\", many = true", "switch"),
        (amount, &format!("{{ name = \"a\", many = true }}, {amount}"), "only the last"),
        (amount, &format!("{{ name = \"a\", optional = true }}, {amount}"), "cannot follow"),
        ("jar add 5", "jar add five", "not a whole number"),
        ("a = \"add 1\"", "q = \"add 1\"", "cannot be bound"),
        ("keys =", "every_ms = 100 #", "needs both"),
    ] {
        let line = 1 + good.lines().position(|line| line.contains(from)).unwrap();
        home.write("jar/plugin.toml", good.replacen(from, to, 1));
        home.exec("plugin add jar").fails(3, &format!("plugin.toml, line {line}:")).fails(3, cause);
    }
    for taken in ["heap", "undo", "log"] {
        home.write("jar/plugin.toml", good.replace("jar", taken));
        home.exec("plugin add jar").fails(1, "already the name");
    }
    assert_eq!(home.data("plugin list")["plugins"], json!([]));
    for (form, bytes) in
        saved_forms(&good).into_iter().filter(|(form, _)| !["CR", "tabs"].contains(form))
    {
        home.write("jar/plugin.toml", bytes);
        assert!(home.exec("plugin add jar --link; help jar").ok().contains("add AMOUNT"), "{form}");
    }
    home.write("jar/plugin.toml", "broken");
    assert_eq!(
        home.data("heap push 1; modules; help; plugin list")["plugins"][0]["error"],
        "bad-manifest"
    );
    home.exec("jar count").fails(3, "line 1");
}

#[test]
fn plugin_test_shows_the_shortest_way_to_a_fault() {
    if !has("python3", "plugin test") {
        return;
    }
    let start = "count = state or 0";
    for (fault, code, most) in [
        ("choice-refused", "if command == 'roll' and count > 99: return {'error': {}}", 2),
        ("crash", "assert command != 'add' or args['amount'] != 0", 1),
        (
            "two-answers",
            "if command == 'roll': answer.rolls = seed = getattr(answer, 'rolls', 0) + 1",
            1,
        ),
        ("example-refused", "if args.get('amount') == 5: return {'error': {}}", 1),
    ] {
        let home = Home::after("plugin new jar");
        edit(&home, "jar/main.py", start, &format!("{start}\n    {code}"));
        let ran = home.run(&["--json", "plugin", "test", "jar"]);
        let data = ran.objects()[0]["data"].take();
        assert_eq!((ran.code, &data["fault"]), (Some(1), &json!(fault)), "{data}");
        assert!((1..=most).contains(&data["commands"].as_array().unwrap().len()), "{data}");
    }
}

#[cfg(unix)]
fn child_of(home: &Home) -> String {
    let path = home.path("data/plugin-cache/unruly/child");
    eventually(|| path.exists(), || "the plug-in started no child".into());
    let child = fs::read_to_string(&path).unwrap();
    fs::remove_file(path).unwrap();
    child.trim().to_owned()
}

#[cfg(unix)]
#[test]
fn a_program_that_misbehaves_fails_one_command_and_is_stopped_with_its_children() {
    let Some(home) = with_plugin("tests/fixtures/unruly") else { return };
    assert_eq!(home.exec("unruly do well; unruly do mutter").ok(), "\\u{1b}[2J1\n\\u{1b}[2J2\n");
    let mut bot = home.bot(&["--json", "--keep-going"]);
    for (count, (what, cause)) in (3..).zip([
        (
            "die",
            "code 1 before it answered.\nThe end of its standard error:\n  last \\u{1b}[2Jwords",
        ),
        ("orphan", "code 1"),
        ("flood", "16 MiB"),
        ("babble", "“debug: here”"),
        ("mistype", "“choices”"),
    ]) {
        let reply: Value = serde_json::from_str(&bot.say(&format!("unruly do {what}"))).unwrap();
        assert!(
            reply["error"]["code"] == "plugin-failed"
                && reply["error"]["message"].as_str().unwrap().contains(cause),
            "{reply}"
        );
        assert_eq!(bot.data("unruly do well")["count"], count);
    }
    let (orphan, before) = (child_of(&home), home.save());
    edit(&home, "data/plugins/unruly/plugin.toml", "summary", "timeout = 2\nsummary");
    home.exec("unruly do hang").fails(3, "within 2 s");
    eventually(|| !is_running(&orphan), || "a child lives on".into());
    edit(&home, "data/plugins/unruly/plugin.toml", "python3", "no-such-program");
    home.exec("unruly do well").fails(3, "no-such-program could not be started");
    assert_eq!(home.save(), before);
}

#[cfg(unix)]
#[test]
fn a_signal_stops_a_program_and_its_children_busy_or_idle() {
    let Some(home) = with_plugin("tests/fixtures/unruly") else { return };
    let busy = home
        .command(&["-e", "heap push 1; unruly do hang"])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let child = child_of(&home);
    home.signal("INT", busy.id());
    Ran::wait(busy).fails(130, "interrupted");
    eventually(|| !is_running(&child), || "a busy one's child lives on".into());
    assert_eq!(home.jobs(), [1]);

    let mut idle = home.bot(&["--json"]);
    idle.data("unruly do spawn");
    let child = child_of(&home);
    home.signal("TERM", idle.child.id());
    eventually(|| !is_running(&child), || "an idle one's child lives on".into());
}

#[test]
fn no_lock_is_held_while_a_program_thinks_and_no_update_is_lost() {
    let Some(home) = with_plugin("tests/fixtures/unruly") else { return };
    let script = "heap push 1; unruly do well; unruly do wait; heap push 3";
    let slow = home.command(&["--json", "-e", script]).stdout(Stdio::piped()).spawn().unwrap();
    eventually(
        || home.path("data/plugin-cache/unruly/waiting").exists(),
        || "it never began to think".into(),
    );
    let own = home.data("heap push 2; unruly do well")["count"].take();
    home.write("data/plugin-cache/unruly/go", "");
    let replies = Ran::wait(slow).objects();
    let mut counts = [&own, &replies[1]["data"]["count"], &replies[2]["data"]["count"]]
        .map(|it| it.as_u64().unwrap());
    counts.sort_unstable();
    assert_eq!((replies.len(), counts, home.jobs()), (4, [1, 2, 3], vec![1, 2, 3]));

    std::thread::scope(|scope| {
        (0..4).for_each(|_| _ = scope.spawn(|| home.exec(&"unruly do well;".repeat(25)).ok()))
    });
    assert_eq!(home.data("unruly do well")["count"], 104);
}

#[test]
fn only_a_command_of_its_own_starts_a_program() {
    let Some(home) = with_plugin("tests/fixtures/unruly") else { return };
    home.exec("unruly do well").ok();
    let starts = home.read("data/plugin-cache/unruly/starts");
    home.exec("modules; help unruly do; status; save a; saves; undo; redo; restore a; export a.json; import a.json; completions bash; man").ok();
    #[cfg(unix)]
    crate::terminal::Terminal::repl(&home).send("unr\td\t\t").sees("unruly do");
    assert_eq!(home.read("data/plugin-cache/unruly/starts"), starts);
}
