//! Checks on the optional parts of the contract: menus, screens and classic mode.

use std::time::Duration;

use super::assert_no_faults;
use super::harness::render_refusal;
use crate::classic::{Classic, answers};
use crate::grid::Direction;
use crate::host::{Catalog, Instance, Module, Player, borrowed, split};
use crate::menu::{Action, Entry, Form};
use crate::play::{Cover, Key, Place, Screen};
use crate::{Dice, Lang, msg};

pub(super) fn check_menu(module: &dyn Module, instance: &dyn Instance, context: &str) {
    for &lang in Lang::ALL {
        let catalog = module.catalog(lang);
        let menu = instance.menu(catalog);
        if !menu.is_loop() {
            check_entries(module, catalog, &menu.entries, context);
        }
        let notes = instance.progress().into_iter().chain(menu.typing.map(|(_, note)| note));
        for note in notes.chain(menu.farewell) {
            catalog.text(&note);
        }
    }
    assert_no_faults(module, context);
}

fn check_entries(module: &dyn Module, catalog: &Catalog, entries: &[Entry], context: &str) {
    assert!(!entries.is_empty(), "{context}: an empty menu");
    for entry in entries {
        let label = catalog.text(&entry.label);
        let (command, asks) = match &entry.action {
            Action::Submenu(entries) => {
                check_entries(module, catalog, entries, context);
                continue;
            }
            Action::Run { command, asks } => (command, asks),
        };
        let words = split(command);
        let (topic, _) = module.grammar().descend(&borrowed(&words));
        let incomplete = topic.command.is_subcommand_required_set() && asks.is_empty();
        assert!(!incomplete, "{context}: menu entry `{label}` runs no command");
        for ask in asks {
            catalog.text(&ask.prompt);
            if let Form::Pick(options) | Form::PickMany { options, .. } = &ask.form {
                assert!(!options.is_empty(), "{context}: `{label}` offers nothing to pick");
                for (label, _) in options {
                    catalog.text(label);
                }
            }
        }
    }
}

pub(super) fn random_key(dice: &mut Dice) -> Key {
    let characters = "abcdefghijklmnoprstvwxyz0123456789 ".chars().map(Key::Char);
    let others =
        Direction::ALL.map(Key::Arrow).into_iter().chain([Key::Enter, Key::Escape, Key::Tab]);
    *dice.pick(&characters.chain(others).collect::<Vec<_>>()).unwrap()
}

/// Draws a state as it stands, and at several times after the move that led to it.
pub(super) fn check_screen(
    module: &dyn Module,
    player: &dyn Player,
    [before, instance]: [&dyn Instance; 2],
    context: &str,
) {
    for (&lang, millis) in Lang::ALL.iter().zip([[0, 400, 5_000], [150, 700, 900]]) {
        let catalog = module.catalog(lang);
        player.draw(Some(before), instance, &mut Screen::new(catalog, 1, 1)).unwrap();
        for elapsed in millis.map(|it| Some(Duration::from_millis(it))).into_iter().chain([None]) {
            let mut screen = Screen::new(catalog, 80, 24);
            screen.since_move = elapsed.map(|elapsed| (elapsed, &[][..]));
            player.draw(elapsed.and(Some(before)), instance, &mut screen).unwrap();
            let (room, frame) = (screen.room().1, screen.finish());
            let has_keys = !frame.keys.is_empty() || !player.modes(instance).is_empty();
            assert!(has_keys, "{context}: the screen lists no keys");
            let is_short = !frame.is_moving || elapsed < Some(Duration::from_secs(2));
            assert!(is_short, "{context}: an effect does not end");
            for place in [Place::Main, Place::Side] {
                let stack = frame.panels.iter().filter(|panel| panel.0 == place);
                let rows: usize = stack.map(|(.., text)| text.plain().lines().count() + 2).sum();
                assert!(rows <= room, "{context}: {place:?} panels take {rows} rows of {room}");
            }
        }
        let labels = player.modes(instance).into_iter().map(|mode| mode.label);
        let covers =
            player.covers(instance).into_iter().flat_map(|Cover { key, standing, .. }| {
                ["", ".about", ".length"]
                    .map(|part| msg!(format!("{key}{part}")))
                    .into_iter()
                    .chain(standing)
            });
        for message in labels.chain(covers).chain(player.giving_up(instance).map(|it| it.warning)) {
            catalog.text(&message);
        }
    }
    assert_no_faults(module, context);
}

/// Each case, however it is shrunk, has answers; and a garbled one is refused in words.
pub(super) fn check_classic(module: &dyn Module, classic: &dyn Classic, seed: u64) {
    let mut dice = Dice::new(seed, "classic");
    let mut cases = classic.fixed_cases();
    cases.extend((0..10).map(|_| classic.random_case(&mut dice)));
    for mut case in cases {
        let mut garbled: Vec<char> = case.input().chars().collect();
        let at = dice.below(garbled.len());
        garbled[at] = *dice.pick(&['x', '-', '0', '9', ' ', '\n', 'é']).unwrap();
        if let Err(refusal) = answers(classic, &String::from_iter(garbled)) {
            render_refusal(module, &refusal);
        }
        for depth in 0.. {
            let input = case.input();
            let answered = answers(classic, &input).is_ok_and(|answers| !answers.is_empty());
            assert!(answered && input.ends_with('\n'), "a case without answers: {input:?}");
            assert!(depth < 5_000, "shrinking does not end: {input:?}");
            let mut smaller = case.smaller();
            if smaller.is_empty() {
                break;
            }
            case = smaller.swap_remove(dice.below(smaller.len()));
        }
    }
    assert_no_faults(module, "classic mode");
}
