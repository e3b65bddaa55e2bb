//! What every registered module is held to. A module joins by being registered.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use perim::Registry;
use perim_api::host::{Catalog, Module};
use perim_api::testing::{check_locales, conform_module};
use perim_api::{Dice, Lang, Locale, Message};

use crate::save_format::{Body, Section};
use crate::support::{Home, files_under, project};

type Sections = BTreeMap<String, Section>;

#[test]
fn every_module_conforms() {
    Registry::builtin().modules().for_each(conform_module);
    check_locales(perim::LOCALES);
}

/// The sections, with a game's records replaced by those that it has now, since undo keeps them.
fn apart_from_records(module: &dyn Module, mut sections: Sections, now: &Sections) -> Sections {
    let open = |section: &Section| module.open(section.version, &section.state).unwrap();
    if let Some(present) = now.get(module.name()).filter(|_| module.blank().attempts().is_some()) {
        let blank =
            Section { seed: 1, draws: 0, state: module.blank().encode().unwrap(), ..*present };
        let section = sections.entry(module.name().into()).or_insert(blank);
        let mut game = open(section);
        game.keep_records(&*open(present));
        section.state = game.encode().unwrap();
    }
    sections
}

#[test]
fn every_choice_succeeds_and_undo_restores_the_bytes() {
    let mut dice = Dice::new(1, "choices");
    for game in Registry::builtin().modules() {
        let (home, module) = (Home::new(), game.name());
        home.run(&["--seed", "1", "heap", "push", "1"]).ok();
        let (mut bot, state) = (home.bot(&["--json"]), || Body::of(&home.save()).sections);
        let assert_is = |wanted: &Sections, what: String| {
            let now = state();
            let [found, wanted] =
                [&now, wanted].map(|it| apart_from_records(game, it.clone(), &now));
            assert_eq!(found, wanted, "{what}");
        };
        for _ in 0..25 {
            let choices = bot.data(&format!("choices {module}"))["choices"].take();
            let choice = dice.pick(choices.as_array().unwrap()).unwrap().as_str().unwrap();
            let before = state();
            bot.data(choice);
            let after = state();
            if after != before {
                bot.data("undo");
                assert_is(&before, format!("undo of {choice}"));
                bot.data("redo");
                assert_is(&after, format!("redo of {choice}"));
            }
        }
    }
}

/// The literal keys that a folder's code asks for, whether or not a test reaches them.
fn assert_keys_exist(folder: &Path, locales: &'static [Locale]) {
    let catalog = Catalog::new(Lang::En, locales);
    for file in files_under(folder, "rs") {
        let code = fs::read_to_string(&file).unwrap();
        for (opening, prefix) in [
            ("msg!(", ""),
            ("refuse!(", "error-"),
            ("io_refusal(", "error-"),
            ("io_error(", "error-"),
        ] {
            let calls = code.split(opening).skip(1);
            for key in
                calls.filter_map(|call| call.trim_start().strip_prefix('"')?.split('"').next())
            {
                let message = Message::new(format!("{prefix}{key}"));
                assert!(catalog.find(&message).is_some(), "{}: no `{prefix}{key}`", file.display());
            }
        }
    }
}

#[test]
fn every_message_in_the_code_is_in_the_locale_files() {
    assert_keys_exist(&project("src"), perim::LOCALES);
    let page = Locale::new(
        include_str!("../../crates/page/locales/en.ftl"),
        include_str!("../../crates/page/locales/pt-BR.ftl"),
    );
    check_locales(&[page]);
    let of_page = &*[perim::LOCALES, &[page]].concat().leak();
    for folder in fs::read_dir(project("crates")).unwrap().map(|it| it.unwrap().path()) {
        let locales = if folder.ends_with("page") { of_page } else { perim::LOCALES };
        assert_keys_exist(&folder.join("src"), locales);
    }
    for module in Registry::builtin().modules() {
        let of_referee = module.referee().map_or(&[][..], |referee| referee.locales);
        check_locales(of_referee);
        let locales = [module.locales(), of_referee].concat().leak();
        assert_keys_exist(&project(&format!("plugins/{}/src", module.name())), locales);
    }
}

#[test]
fn all_help_is_complete_and_the_hosts_examples_run() {
    // These need a terminal, a damaged save or a program, and have tests of their own.
    let needs_more = ["play", "recover", "check", "exercise", "mark", "source", "plugin"];
    let names = |help: serde_json::Value| -> Vec<String> {
        let commands = help["commands"].as_array().unwrap().iter();
        commands.map(|command| command["name"].as_str().unwrap().to_owned()).collect()
    };
    for lang in ["en", "pt-BR"] {
        let home = Home::new();
        let run = |commands: &str| home.run(&["--lang", lang, "-e", commands]).ok();
        assert!(!home.run(&["--lang", lang, "--help"]).ok().contains('⟦'));
        for command in names(home.data("help")) {
            let page = run(&format!("help {command}"));
            let examples: Vec<_> = page.rsplit("\n\n").next().unwrap().lines().skip(1).collect();
            assert!(
                !page.contains('⟦') && examples.iter().any(|line| line.contains(&command)),
                "{page}"
            );
            if !needs_more.iter().any(|name| command.split(' ').next() == Some(name)) {
                run(&examples.join("\n"));
            }
        }
        for module in Registry::builtin().modules().map(|module| module.name()) {
            let topics = names(home.data(&format!("help {module}")));
            let pages = run(&format!("help {module}; help {}", topics.join("; help ")));
            assert!(!pages.contains('⟦'), "{pages}");
        }
    }
}
