//! The ways to run, command lines, exit codes and JSON.

use std::process::Stdio;

use serde_json::json;

use crate::support::{Home, Ran, saved_forms};

#[test]
fn the_design_card_runs_with_each_line_a_new_process() {
    let home =
        Home::after("rpg team add; inv add guitar Thunder --at 3 4; inv move 3 4 up; heap push 7");
    assert!(home.run(&["inv", "select", "2", "4"]).ok().contains("Thunder"));
    home.run(&["save", "save.bin"]).ok();
    home.run(&["--load", "save.bin", "--exec", "heap push 9; rpg start; rpg status"]).ok();
    let popped = home.run(&["--load", "save.bin", "--json", "heap", "pop"]).ok();
    assert_eq!(
        popped,
        "{\"ok\":true,\"command\":\"heap pop\",\"data\":{\"value\":9,\"value_exact\":\"9\"},\"changed\":true}\n"
    );
    home.run(&["--load", "save.bin", "undo"]).ok();
    assert_eq!(home.run(&["--load", "save.bin", "heap", "peek"]).ok(), "9\n");
    assert_eq!(home.jobs(), [7]);
}

#[test]
fn a_script_gives_the_same_result_however_it_was_saved() {
    let script = "fame add Zoë 7 # a comment\nheap push 7\nheap peek\nfame list\n";
    let home = Home::new();
    let clean = home.pipe(&["--no-save"], script).ok();
    assert!(clean.contains("\n7\n") && clean.contains("Zoë"), "{clean}");
    for (form, bytes) in saved_forms(script) {
        assert_eq!(home.pipe(&["--no-save"], &bytes).ok(), clean, "{form}");
        home.write("script.txt", bytes);
        assert_eq!(home.run(&["--no-save", "--script", "script.txt"]).ok(), clean, "{form}");
    }
}

#[test]
fn another_encoding_is_named_rather_than_guessed() {
    let home = Home::new();
    home.pipe(&[], b"heap push 1 # Jo\xe3o\r\nfame add Jo\xe3o 5\r\n")
        .fails(2, "line 2")
        .fails(2, "UTF-8");
    assert_eq!(home.jobs(), [1]);
}

#[test]
fn a_script_stops_at_its_first_failure_and_keeps_what_came_before() {
    let home = Home::new();
    home.write("s.txt", "heap push 1\n\nheap psh 7\nheap push 2\n");
    home.run(&["--script", "s.txt"]).fails(2, "s.txt, line 3").fails(2, "“push”");
    assert_eq!(home.jobs(), [1]);
    home.run(&["--script", "s.txt", "--keep-going"]).fails(2, "line 3");
    assert_eq!(home.jobs(), [1, 1, 2]);
}

#[test]
fn each_kind_of_failure_has_its_exit_code() {
    let home = Home::new();
    home.exec("heap pop").fails(1, "heap push 7");
    home.exec("hep push").fails(2, "“heap”");
    home.exec("heap push \"7").fails(2, "never closed");
    home.run(&["--jsn"]).fails(2, "--json");
    home.run(&["--seed", "x"]).fails(2, "seed");
    home.run(&["--exec"]).fails(2, "takes one value");
    home.run(&["--exec", "heap", "push", "7"]).fails(2, "inside the quotes");
    home.run(&["--script", "absent.txt"]).fails(3, "absent.txt");
    home.run(&["--load", "absent.bin", "modules"]).fails(3, "absent.bin");
    home.run(&["play", "rpg"]).fails(1, "terminal");
    assert!(!home.path("data").exists(), "a failure created the data folder");
}

#[test]
fn json_is_one_object_a_command_with_the_same_data_in_every_language() {
    let commands =
        "help; modules; use heap; pop; push 1; back; saves; choices heap; nope; undo; quit";
    let run = |lang| Home::new().run(&["--json", "--keep-going", "--lang", lang, "-e", commands]);
    let (english, portuguese) = (run("en"), run("pt-BR"));
    assert_eq!((english.objects().len(), &*english.err), (11, ""));
    for (english, portuguese) in english.objects().iter().zip(portuguese.objects()) {
        assert_eq!(english["data"], portuguese["data"]);
        assert_eq!(english["error"]["code"], portuguese["error"]["code"]);
    }
    let error = json!({"code": "empty", "message": "The queue is empty.", "hint": "Add a job with: heap push 7", "line": 1});
    assert_eq!(english.objects()[3], json!({"ok": false, "command": "heap pop", "error": error}));
    assert_eq!(portuguese.objects()[3]["error"]["message"], "A fila está vazia.");
    assert_eq!(
        Home::new().run(&["--json", "--nope"]).objects()[0]["error"]["code"],
        "unknown-flag"
    );
}

#[test]
fn negative_numbers_are_values_and_flags_may_follow_a_command() {
    let home = Home::new();
    home.run(&["HEAP", "Push", "-5"]).ok();
    assert_eq!(home.run(&["heap", "peek", "--json"]).objects()[0]["data"]["value"], -5);
    assert_eq!(home.run(&["digits", "max", "-20", "--json"]).objects()[0]["data"]["result"], "-02");
    assert_eq!(home.data("matrix set 1x2 -1 -2; matrix subset -3")["possible"], true);
}

#[test]
fn names_may_hold_apostrophes_accents_and_spaces() {
    let status = Home::new().data(r#"rpg team add D'Arcy Zoë "Big Joe"; rpg status"#);
    let names: Vec<_> = (0..3).map(|hero| &status["heroes"][hero]["name"]).collect();
    assert_eq!(names, ["D'Arcy", "Zoë", "Big Joe"]);
}

#[test]
fn what_was_typed_cannot_command_the_terminal() {
    let home = Home::new();
    for args in [
        &["\x1b[2J"][..],
        &["fame", "add", "\x1b[2J", "1"],
        &["--load", "\x1b[2J"],
        &["restore", "a/\x1b[2J"],
    ] {
        let ran = home.run(args);
        assert!(ran.err.contains("\\u{1b}[2J") && !ran.err.contains('\x1b'), "{ran:?}");
    }
}

#[test]
fn inside_a_module_its_own_commands_come_first() {
    let home = Home::new();
    let ran = home.run(&[
        "--json",
        "-e",
        "use rpg; inv show; heap push 1; use fatlascou; 3; use deck; stop",
    ]);
    let commands: Vec<_> = ran.objects().iter().map(|reply| reply["command"].clone()).collect();
    assert_eq!(commands[1..5], ["rpg inv show", "heap push 1", "use fatlascou", "fatlascou 3"]);
    home.exec("use deck; stop; dispallc").fails(2, "dispallc");
}

#[test]
fn language_and_colour_follow_the_environment_unless_a_flag_says_otherwise() {
    let home = Home::new();
    let run = |args, variable, value| Ran::of(home.command(args).env(variable, value), b"");
    run(&["heap", "pop"], "LANG", "pt_BR.UTF-8").fails(1, "vazia");
    run(&["--lang", "en", "heap", "pop"], "LANG", "pt_BR.UTF-8").fails(1, "empty");
    run(&["heap", "pop"], "LANG", "fr_FR.UTF-8").fails(1, "empty");
    assert!(!home.run(&["modules"]).ok().contains('\x1b'));
    assert!(run(&["--color", "always", "modules"], "NO_COLOR", "1").ok().contains('\x1b'));
}

#[test]
fn a_reply_comes_once_it_is_saved_and_before_more_input_is_read() {
    let home = Home::new();
    let mut bot = home.bot(&["--json"]);
    assert_eq!(bot.data("heap push 4")["size"], 1);
    assert_eq!(bot.data("heap push 5")["size"], 2);
    drop(bot);
    assert_eq!(home.jobs(), [4, 5]);
}

#[test]
fn a_closed_pipe_ends_the_run_quietly_and_keeps_what_ran() {
    let home = Home::new();
    home.write("s.txt", format!("heap push {}\nheap show\nheap show\n", "1234567 ".repeat(30_000)));
    let mut command = home.command(&["--script", "s.txt"]);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    drop(child.stdout.take());
    Ran::wait(child).ok();
    assert_eq!(home.jobs().len(), 30_000);
}

#[test]
fn a_seed_gives_the_same_game_in_one_run_or_many_whatever_else_is_played() {
    let commands = ["maze new", "maze move wawawa", "maze new", "dungeon new", "maze new"];
    let whole = Home::new().run(&["--seed", "7", "-e", &commands.join(";")]).ok();
    let home = Home::new();
    home.run(&["--seed", "7", "-e", "snake new"]).ok();
    let split = commands.map(|command| {
        home.exec("snake new; heap push 1").ok();
        home.exec(command).ok()
    });
    assert_eq!(split.concat(), whole);
    assert_ne!(Home::new().run(&["--seed", "8", "-e", &commands.join(";")]).ok(), whole);
}

#[test]
fn completions_and_the_man_page_cover_the_modules() {
    let home = Home::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        let script = home.run(&["completions", shell]).ok();
        assert!(script.contains("fatlascou") && script.contains("keep-going"), "{shell}");
    }
    assert!(home.run(&["man"]).ok().contains(".SS heap"));
    assert_eq!(home.run(&["--version"]).ok(), format!("perim {}\n", env!("CARGO_PKG_VERSION")));
}
