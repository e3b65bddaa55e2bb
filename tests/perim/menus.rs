//! Numbered menus, answered through a pipe.

use std::collections::BTreeSet;

use perim_api::host::{borrowed, split};
use perim_api::menu::{Action, Ask, Entry};
use perim_api::{Dice, Lang, join};
use perim_shell::Questionnaire;

use crate::support::{Home, scale};

#[test]
fn a_pick_asks_for_its_values_and_shows_the_command() {
    let home = Home::new();
    let ran =
        home.pipe(&["menu", "heap"], "1\n7 9\n8\n2\n1\n\n1\nx\n\nheap push 1\nundo\n0\n1\n5\n");
    assert_eq!(ran.code, Some(0));
    assert!(
        ran.out.contains("Command: heap push 7 9") && ran.out.contains("Command: heap pop\n9\n")
    );
    assert!(ran.err.contains("“8” is not on the list") && ran.err.contains("not a whole number"));
    assert_eq!(home.jobs(), [7]);
}

#[test]
fn the_menu_of_digits_is_a_loop_of_numbers_with_a_farewell() {
    let out = Home::new().pipe(&["menu", "digits"], "519\n0\n003\n1\n-20\nquit\n7\n").out;
    let answers: Vec<_> = out.lines().filter(|line| line.parse::<i32>().is_ok()).collect();
    assert_eq!(answers, ["951", "0", "300", "1", "-02"]);
    assert!(out.ends_with("See you next time.\n"), "{out}");
}

#[test]
fn a_script_goes_on_after_a_menu() {
    let home = Home::new();
    home.pipe(&[], "menu\nheap\n1\n4\n0\n0\nheap push 5\n").ok();
    assert_eq!(home.jobs(), [4, 5]);
}

/// Each entry that runs a command, with the numbers that lead to it.
fn leaves(entries: &[Entry], above: &str) -> Vec<(String, String, Vec<Ask>)> {
    let below = |(number, entry): (usize, &Entry)| match &entry.action {
        Action::Run { command, asks } => {
            vec![(format!("{above}{number}\n"), command.clone(), asks.clone())]
        }
        Action::Submenu(entries) => leaves(entries, &format!("{above}{number}\n")),
    };
    (1..).zip(entries).flat_map(below).collect()
}

/// Lines that a form accepts, and the command that they make.
fn answered(mut form: Questionnaire) -> (String, String) {
    let guesses = ["", "1", "10", "Ana", "1 1", "1x1", "w", "1 1 1 1 1 1", "50", "2 3"];
    let mut typed = String::new();
    while let Some(prompt) = form.prompt() {
        let taken = guesses.iter().find(|it| !form.is_cancelled_by(it) && form.answer(it).is_ok());
        typed += &format!("{}\n", taken.unwrap_or_else(|| panic!("nothing answers `{prompt}`")));
    }
    (typed, join(form.into_words()))
}

#[test]
fn every_entry_of_every_menu_leads_to_its_command() {
    let registry = Box::leak(Box::new(perim::Registry::builtin()));
    for (module, &lang) in registry.modules().zip(Lang::ALL.iter().cycle()) {
        let (mut state, mut dice) = (module.blank(), Dice::new(1, module.name()));
        if state.menu(module.catalog(lang)).is_loop() {
            continue;
        }
        let (mut chooser, mut script) = (Dice::new(1, "menus"), String::new());
        let (mut seen, mut input, mut wanted) = (BTreeSet::new(), String::new(), Vec::new());
        for _ in 0..scale(25, 300) {
            for (picks, command, asks) in leaves(&state.menu(module.catalog(lang)).entries, "") {
                let words = split(&command);
                if seen.insert((words.first().map(ToString::to_string), asks.len(), picks.len())) {
                    let (typed, line) =
                        answered(Questionnaire::new(module, lang, &borrowed(&words), asks));
                    let name = module.name();
                    // An entry may leave the menu by itself, so 0 is also made a harmless command.
                    input +=
                        &format!("reset {name}; seed 1\n{script}menu {name}\n{picks}{typed}0\n");
                    wanted.push(format!(": {name} {line}\n"));
                }
            }
            let choice = chooser.pick(&state.choices().unwrap()).unwrap().clone();
            state.run(&borrowed(&split(&choice)), &mut dice, &mut |_| ()).unwrap();
            script += &format!("{} {choice}\n", module.name());
        }
        let home = Home::new();
        home.write("data/config.toml", "[aliases]\n0 = 'back'");
        let ran = home.pipe(&["--no-save", "--lang", lang.tag()], input);
        assert_eq!(ran.code, Some(0), "{}: {}", module.name(), ran.err);
        let missed: Vec<_> = wanted.iter().filter(|line| !ran.out.contains(*line)).collect();
        assert!(!wanted.is_empty() && missed.is_empty(), "{missed:?}");
        assert!(!(ran.out + &ran.err).contains('⟦'), "{}: a message is missing", module.name());
    }
}

#[test]
fn a_form_asks_again_for_one_bad_answer_and_keeps_the_others() {
    let home = Home::new();
    let ran = home.pipe(&["menu", "fame"], "1\nAna\nmuch\n7\n0\n");
    assert!(ran.err.contains("“much”") && ran.out.contains("Command: fame add Ana 7"), "{ran:#?}");
}
