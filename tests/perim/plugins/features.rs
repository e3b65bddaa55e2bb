//! What a plug-in has in common with a built-in module.

use std::fs;
use std::os::unix::fs::PermissionsExt;

use serde_json::json;

use super::edit;
use crate::support::{Home, eventually, has, project};
use crate::terminal::Terminal;

const TODO: &str = r#"name = "todo"
protocol = 1
run = ["python3", "main.py"]
summary = "Things to do"
look = "show"
[[command]]
name = "add"
args = [
  { name = "title" },
  { name = "days", type = "integer", min = 1, max = 9, default = 2, flag = true },
  { name = "urgent", type = "switch" },
]
[[command]]
name = "done"
args = [{ name = "title" }]
[[command]]
name = "read"
args = [{ name = "file", type = "file" }]
[[command]]
name = "peek"
args = [{ name = "path" }]
[[command]]
name = "show"
[play]
keys = { a = "add x", b = "add wide" }
labels = { a = { en = "one more", pt-BR = "mais uma" } }
"#;

const RULES: &str = r#"from wire import serve
def answer(command, args, state, **rest):
    titles = state or []
    print("asked", command)
    if command in ("read", "peek"):
        return {"text": open(*args.values()).read()}
    titles = titles + [args["title"]] if command == "add" else titles
    spans = [{"text": "128", "color": 208}, " 1\n" + "=" * 90 * ("wide" in titles)]
    return {"state": titles or None, "data": args, "spans": spans, "score": 3,
            "status": "lost" if "x" in titles else "playing", "choices": [f'done "{it}"' for it in titles]}
serve(answer, None)
"#;

fn todo() -> Option<Home> {
    let home = has("python3", "a plug-in").then(|| Home::after("plugin new todo"))?;
    home.write("todo/plugin.toml", TODO);
    home.write("todo/main.py", RULES);
    home.exec("plugin add todo --link").ok();
    Some(home)
}

#[test]
fn tab_offers_the_last_choices_and_files_and_starts_no_program() {
    let Some(home) = todo() else { return };
    home.data("todo add 'Buy milk'");
    home.write("notes.txt", "");
    let log = home.data("plugin log todo");
    let mut terminal = Terminal::repl(&home);
    terminal.send("todo done \t").sees("todo done \"Buy milk\"");
    terminal.send("; todo add B\t; todo read no\t").sees("todo add B; todo read notes.txt");
    assert_eq!((&log["lines"], home.data("plugin log todo")), (&json!(["asked add"]), log.clone()));
}

#[test]
fn an_argument_has_a_default_and_a_range_and_the_menu_asks_for_flags() {
    let Some(home) = todo() else { return };
    assert_eq!(home.data("todo add a"), json!({"title": "a", "days": 2, "urgent": false}));
    home.exec("todo add a --days 10").fails(1, "from 1 to 9");
    assert!(home.exec("lang pt-BR; help todo add").ok().contains("de 1 a 9, o padrão é 2"));
    let menu = home.pipe(&["menu", "todo"], "1\nb\n0\n7\n1\n1\nc\n\n\n0\n").out;
    assert!(
        menu.contains("todo add b --days 7 --urgent\n") && menu.contains("todo add c --days 2\n"),
        "{menu}"
    );
    for (from, to, cause) in [
        ("default = 2", "default = 0", "a default must"),
        ("min = 1", "min = 10", "min and max"),
        ("type = \"file\"", "type = \"file\", default = \"a\"", "only the user"),
        ("add wide", "read a", "only the user"),
    ] {
        home.write("todo/plugin.toml", TODO.replace(from, to));
        home.exec("todo show").fails(3, cause);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_file_that_the_user_names_is_readable_for_that_one_command() {
    let Some(home) = todo() else { return };
    home.write("notes.txt", "private");
    let path = home.path("notes.txt");
    let ran = home.exec(&format!("todo show; todo read ./notes.txt; todo peek {}", path.display()));
    assert!(ran.fails(3, "PermissionError").out.ends_with("private\n"));
    home.exec("todo read todo").fails(3, "is not a file");
    edit(
        &home,
        "todo/main.py",
        "\"score\": 3",
        &format!("\"actions\": ['read {}', 'add a']", path.display()),
    );
    assert_eq!(home.data("observe todo")["actions"], json!(["todo add a"]));
}

#[test]
fn the_screen_has_spans_labels_an_ending_and_a_note_when_it_is_cut() {
    let Some(home) = todo() else { return };
    let mut terminal =
        Terminal::open(&home, &["--lang", "pt-BR", "--color", "always", "play", "todo"]);
    let screen = terminal.sees("a mais uma").sees("128 1").screen();
    let colours = [2, 4, 6].map(|column| screen.cell(1, column).unwrap().fgcolor());
    assert_eq!(colours, [vt100::Color::Idx(208), vt100::Color::Idx(208), vt100::Color::Default]);
    let contents = terminal.send("a").sees("Você perdeu. Pontuação: 3").screen().contents();
    assert!(!contents.contains("asked") && !contents.contains("pequena"), "{contents}");
    assert_eq!(terminal.send("b").sees("A janela é pequena").send("q").ends(), 0);
    assert!(!terminal.screen().contents().contains("asked"));
    assert!(home.exec("plugin log todo").ok().contains("asked add"));
}

#[test]
fn plugin_test_reports_a_large_screen_in_either_language() {
    let Some(home) = has("python3", "plugin test").then(|| Home::after("plugin new jar")) else {
        return;
    };
    edit(&home, "jar/main.py", "Contagem:", &"a".repeat(77));
    let data = home.run(&["--json", "plugin", "test", "jar"]).objects()[0]["data"].take();
    assert_eq!((&data["fault"], &data["lang"]), (&json!("screen-too-large"), &json!("pt-BR")));
}

#[test]
fn ticks_do_not_fill_the_log() {
    let Some(home) = has("python3", "real time").then(|| Home::after("plugin new jar")) else {
        return;
    };
    edit(&home, "jar/plugin.toml", "keys =", "every_ms = 10\ntick = 'add 1'\nkeys =");
    home.exec("plugin add jar; jar add 100").ok();
    let mut terminal = Terminal::open(&home, &["play", "jar"]);
    eventually(|| home.data("jar count")["count"].as_u64() > Some(104), || "no ticks".into());
    terminal.send("q").ends();
    assert_eq!(home.data("log")["changes"].as_array().unwrap().len(), 1);
    assert_eq!(home.data("undo; jar count")["count"], 0);
}

#[test]
fn a_modules_last_steps_outlast_any_number_of_anothers() {
    let Some(home) = has("python3", "a plug-in").then(|| Home::after("plugin new jar")) else {
        return;
    };
    home.exec("plugin add jar; jar add 1; jar add 2; fame add Ana 3").ok();
    home.pipe(&[], "heap push 1\n".repeat(3_000)).ok();
    assert_eq!(home.data("undo --in fame; undo --in jar; jar count")["count"], 1);
    assert_eq!(home.data("log")["changes"].as_array().unwrap().len(), 129);
}

#[cfg(target_os = "linux")]
#[test]
fn a_late_second_reply_answers_nothing() {
    let late = r#"'{"data":{"count":"late"}}'"#;
    for (language, program, file, line, more) in [
        (
            "python",
            "python3",
            "wire.py",
            "wire.flush()",
            format!("; __import__('time').sleep(0.05); print({late}, file=wire)"),
        ),
        (
            "javascript",
            "node",
            "wire.mjs",
            "const request = read(line);",
            format!("setTimeout(() => process.stdout.write({late} + '\\n'), 50);"),
        ),
    ] {
        if has(program, "a late reply") {
            let home = Home::after(&format!("plugin new jar --in {language}"));
            edit(&home, &format!("jar/{file}"), line, &format!("{line}{more}"));
            let script = format!("plugin add jar; {}", "jar add 1;".repeat(3));
            let replies = home.run(&["--json", "-e", &script]).objects();
            assert_eq!(
                Vec::from_iter(replies[1..].iter().map(|it| &it["data"]["count"])),
                [1, 2, 3]
            );
        }
    }
}

#[test]
fn a_decimal_is_exact_in_the_scaffolds() {
    let exact = "count = fromUnits(toUnits(before) + toUnits(args.amount))";
    for (language, program) in [("python", "python3"), ("javascript", "node")] {
        if !has(program, "a decimal") {
            continue;
        }
        let home = Home::after(&format!("plugin new jar --in {language}"));
        edit(&home, "jar/plugin.toml", "\"integer\"", "\"decimal\"");
        if program == "node" {
            edit(&home, "jar/main.mjs", "{ serve }", "{ serve, toUnits, fromUnits }");
            edit(&home, "jar/main.mjs", "count += Number(args.amount)", exact);
        }
        let script =
            "plugin add jar; jar add 12345678901234.123456789012345678; jar add 0.1; jar count";
        assert!(home.exec(script).ok().ends_with("Count: 12345678901234.223456789012345678\n"));
    }
}

#[test]
fn a_crash_in_node_keeps_its_cause() {
    let script = "plugin new jar --in js; plugin add jar --link";
    let Some(home) = has("node", "a crash").then(|| Home::after(script)) else { return };
    let dive = "(function dive(n) { n ? dive(n - 1) : null.coins; })(20); let count";
    edit(&home, "jar/main.mjs", "let count", dive);
    home.exec("jar count").fails(3, "TypeError: Cannot read properties of null");
    assert!(home.exec("plugin log jar").ok().contains("TypeError"));
}

#[test]
fn a_missing_runtime_or_interpreter_is_named() {
    let home = Home::after("plugin new jar");
    edit(&home, "jar/plugin.toml", "\"python3\", \"main.py\"", "\"./main.py\"");
    home.write("jar/main.py", "#!/usr/bin/python0\n");
    fs::set_permissions(home.path("jar/main.py"), PermissionsExt::from_mode(0o755)).unwrap();
    assert!(home.exec("plugin add jar").ok().contains("/usr/bin/python0"));
    home.exec("jar count").fails(3, "it needs /usr/bin/python0");
}

#[test]
fn an_export_imports_after_a_tool_has_dropped_its_zero_fractions() {
    let home = Home::new();
    let frozen =
        |name: &str| fs::read_to_string(project(&format!("saves/export-1-{name}.json"))).unwrap();
    home.write("old.json", frozen("spelt-fractions"));
    home.exec("import old.json; export new.json").ok();
    for export in [String::from_utf8(home.read("new.json")).unwrap(), frozen("fractions")] {
        home.write("a.json", export.replace("3.0", "3"));
        home.exec("import a.json").ok();
        home.write("a.json", export.replace("3.0", "3.5"));
        home.exec("import a.json").fails(3, "was edited");
    }
}
