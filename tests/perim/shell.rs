//! `log`, `changed`, `seed`, `status`, `source`, the config and the first page of help.

use serde_json::{Value, json};

use crate::support::{Home, saved_forms};

#[test]
fn the_log_numbers_each_change_by_the_undos_that_reach_it() {
    let home =
        Home::after("heap push 1; maze new; heap peek; reset maze; seed 4; fame add \"Big Joe\" 2");
    let wanted = json!([
        {"step": 1, "module": "fame", "command": "fame add \"Big Joe\" 2"},
        {"step": 2, "module": null, "command": "seed 4"},
        {"step": 3, "module": "maze", "command": "reset maze"},
        {"step": 4, "module": "maze", "command": "maze new"},
        {"step": 5, "module": "heap", "command": "heap push 1"},
    ]);
    assert_eq!(home.data("log")["changes"], wanted);
    assert_eq!(home.data("log 1")["changes"], json!([wanted[0]]));
    assert_eq!(home.data("undo 4")["undone"], "maze new");
    assert_eq!(home.data("log")["changes"][0]["command"], "heap push 1");
}

#[test]
fn several_steps_are_taken_together_or_not_at_all() {
    let home = Home::after("heap push 1; heap push 2; heap push 3");
    let before = home.save();
    home.exec("undo 4").fails(1, "only 3 steps");
    home.exec("undo 0").fails(2, "out of range");
    assert_eq!(home.save(), before);
    home.exec("undo 2; redo 3").fails(1, "only 2 steps");
    assert_eq!(home.jobs(), [1]);
    home.exec("redo 2; seed 1; undo --in heap").fails(1, "whole campaign");
    assert_eq!(home.jobs(), [1, 2, 3]);
}

#[test]
fn changed_says_whether_undo_has_a_new_step() {
    let commands = "heap clear; heap push 1; heap peek; reset fame; save a; restore a; reset heap; restore a; undo; redo; seed 1; seed 1";
    let replies = Home::new().run(&["--json", "-e", commands]).objects();
    let changed: Vec<_> =
        replies.iter().map(|reply| u8::from(reply["changed"].as_bool().unwrap())).collect();
    assert_eq!(changed, [0, 1, 0, 0, 0, 0, 1, 1, 0, 1, 1, 0]);
}

#[test]
fn seed_is_the_flag_as_a_step_that_can_be_undone() {
    let flagged =
        Home::new().run(&["--seed", "9", "--json", "maze", "new"]).objects()[0]["data"].take();
    let home = Home::after("maze new");
    let next = home.data("maze new");
    assert_eq!(home.data("undo; seed 9; maze new"), flagged);
    assert_eq!(home.data("undo 2; maze new"), next);
}

#[test]
fn the_seed_flag_is_saved_only_once_a_command_has_succeeded() {
    let home = Home::after("maze new");
    let before = home.save();
    for args in
        [&["heap", "pek"][..], &["heap", "pop"], &["-e", "nope; maze new"], &["batch", "digits"]]
    {
        home.run(&[&["--seed", "5"], args].concat());
        assert_eq!(home.save(), before, "{args:?}");
    }
    home.run(&["--seed", "5", "-e", "maze show; nope"]).fails(2, "nope");
    assert_eq!(home.data("maze new")["rows"], Home::new().data("seed 5; maze new")["rows"]);
}

#[test]
fn status_names_the_file_and_each_module_in_use() {
    let home = Home::after("heap push 1 2");
    let status = home.data("status");
    assert_eq!(status["path"], home.path("data").join("save.bin").to_str().unwrap());
    assert_eq!(status["modules"], json!([{"name": "heap", "progress": "2 jobs waiting"}]));
    assert_eq!(
        home.run(&["--no-save", "--json", "status"]).objects()[0]["data"]["path"],
        Value::Null
    );
}

#[test]
fn source_runs_a_file_names_its_line_and_cannot_loop() {
    let home = Home::new();
    home.write("inner.txt", "heap push 2\nheap psh\nheap push 3\n");
    home.write("outer.txt", "heap push 1; source inner.txt\nheap push 4\n");
    home.exec("source outer.txt").fails(2, "inner.txt, line 2");
    assert_eq!(home.jobs(), [1, 2]);
    home.write("loop.txt", "source loop.txt\n".repeat(9));
    home.run(&["--keep-going", "source", "loop.txt"]).fails(1, "sources itself");
    home.exec("source absent.txt").fails(3, "absent.txt");
}

#[test]
fn the_config_counts_however_it_was_saved_and_flags_win() {
    let home = Home::new();
    let config =
        "lang = \"pt-BR\"\ncolor = \"always\"\n[aliases]\np = 'heap push'\nheap = 'quit'\n";
    // A lone carriage return ends no line in TOML.
    for (form, bytes) in saved_forms(config).into_iter().filter(|(form, _)| *form != "CR") {
        home.write("data/config.toml", bytes);
        assert!(home.exec("reset heap; P 7 8; heap pop; modules").ok().contains("\x1b["), "{form}");
        home.exec("heap pop; heap pop").fails(1, "vazia");
    }
    let plain = home.run(&["--lang", "en", "--color", "never", "heap", "pop"]).fails(1, "empty");
    assert!(!plain.err.contains('\x1b'));
}

#[test]
fn a_bad_config_is_a_warning_with_its_line_and_the_rest_still_counts() {
    let home = Home::new();
    for (bad, cause) in
        [("colour = 'never'", "“color”"), ("edit_mode = 3", "in quotes"), ("pager = = 1", "")]
    {
        home.write("data/config.toml", format!("# mine\n{bad}\n[aliases]\np = 'heap push 1'\n"));
        let ran = home.exec("p").fails(0, "config.toml, line 2").fails(0, cause);
        assert!(ran.out.contains("Jobs"), "{bad}");
    }
    home.exec("config set color never").fails(3, "line 2");
}

#[test]
fn config_set_keeps_comments_and_refuses_what_would_not_work() {
    let home = Home::new();
    home.write(
        "data/config.toml",
        "# mine\ncolor = 'auto' # for now\n\n[keys]\n# vi\nh = 'left'\n",
    );
    home.exec("config set color never; config set keys.l right; config set aliases.go heap push --trace 1").ok();
    for refused in ["color pink", "colour never", "keys.h sideways", "lang xx"] {
        home.exec(&format!("config set {refused}")).fails(2, "hint");
    }
    home.exec("config set aliases.undo quit").fails(1, "already the name");
    let wanted = "# mine\ncolor = \"never\" # for now\n\n[keys]\n# vi\nh = 'left'\nl = \"right\"\n\n[aliases]\ngo = \"heap push --trace 1\"\n";
    assert_eq!(String::from_utf8(home.read("data/config.toml")).unwrap(), wanted);
    assert_eq!(home.data("config set keys.h ''; config")["keys"], json!({"l": "right"}));
    assert_eq!(home.data("go 2")["size"], 2);
}

#[test]
fn a_script_changes_the_language_for_itself_alone() {
    Home::after("lang pt-BR").exec("heap pop").fails(1, "empty");
}

#[test]
fn the_first_help_fits_a_small_screen_and_names_everything() {
    let home = Home::new();
    for lang in ["en", "pt-BR"] {
        let page = home.run(&["--lang", lang, "help"]).ok();
        assert!(
            page.lines().count() < 23 && page.lines().all(|line| line.chars().count() <= 80),
            "{page}"
        );
        let (commands, modules) =
            (home.data("help")["commands"].take(), home.data("modules")["modules"].take());
        for named in [commands, modules].iter().flat_map(|list| list.as_array().unwrap()) {
            let first = named["name"].as_str().unwrap().split(' ').next().unwrap();
            assert!(page.split_whitespace().any(|word| word == first), "no {first} in {page}");
        }
    }
}

#[test]
fn an_alias_may_use_another_and_a_loop_is_named() {
    let home = Home::new();
    let aliases = "p = 'heap push'\npp = 'p 1; p'\na = 'heap push 9; B'\nb = 'c'\nc = 'b'";
    home.write("data/config.toml", format!("[aliases]\n{aliases}\n"));
    home.exec("pp 2; pp 3").ok();
    home.exec("a; p 7").fails(2, "loop: b → c → b.");
    assert_eq!(home.jobs(), [1, 1, 2, 3, 9]);
}

#[test]
fn portuguese_words_work_unless_they_mean_something_else() {
    let home = Home::after("heap push 1; heap push 2; desfazer; SALVAR cedo; sair; heap push 3");
    assert_eq!(home.jobs(), [1]);
    assert_eq!(home.exec("ajuda heap").ok(), home.exec("help heap").ok());
    assert!(home.pipe(&["menu", "heap"], "refazer\n0\n").ok().contains("Redone: heap push 2"));
    assert_eq!(home.data("config set aliases.voltar heap peek; voltar")["value"], 2);
}

#[test]
fn a_near_miss_works_or_names_the_command_that_does() {
    let home = Home::after("heap push 1; save early; export all.json");
    home.exec("push 7").fails(2, "“heap push”");
    home.exec("show").fails(2, "as in: tour show, ");
    home.run(&["heap push 7; heap push 8"]).ok();
    assert_eq!(home.jobs(), [1, 7, 8]);
    home.run(&["--load", "early", "status"]).fails(3, "perim restore early");
    home.run(&["--load", "all.json", "status"]).fails(3, "perim import all.json");
}
