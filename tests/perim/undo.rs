//! `undo` and `redo`, against a plain list of every state.

use perim_api::Dice;

use crate::save_format::Body;
use crate::support::{Home, scale};

#[test]
fn a_hundred_commands_can_be_undone_after_a_long_script_and_a_restart() {
    let home = Home::new();
    home.pipe(&[], (1..=5_000).map(|n| format!("heap push {n}\n")).collect::<String>()).ok();
    home.exec(&"undo;".repeat(50)).ok();
    home.exec(&"undo;".repeat(50)).ok();
    assert_eq!(home.jobs(), Vec::from_iter(1..=4_900));
    home.exec(&"redo;".repeat(100)).ok();
    assert_eq!(home.jobs(), Vec::from_iter(1..=5_000));
}

#[test]
fn any_mix_of_commands_steps_back_and_forth_through_the_same_states() {
    let home = Home::after("heap push 3; maze new; save a");
    let commands = [
        "heap push 5",
        "heap pop",
        "maze new",
        "maze move wa",
        "reset heap",
        "reset maze",
        "restore a",
        "dungeon new",
        "undo",
        "undo",
        "undo",
        "redo",
        "redo",
    ];
    let state = || Body::of(&home.save()).sections;
    let (mut past, mut future, mut dice) = (Vec::new(), Vec::new(), Dice::new(1, "undo"));
    let mut bot = home.bot(&["--json", "--keep-going"]);
    for _ in 0..scale(400, 20_000) {
        let (command, before) = (*dice.pick(&commands).unwrap(), state());
        if dice.chance(5) {
            bot = home.bot(&["--json", "--keep-going"]);
        }
        match command {
            "undo" => {
                let Some(earlier) = past.pop() else { continue };
                bot.data(command);
                assert_eq!(state(), earlier);
                future.push(before);
            }
            "redo" => {
                bot.say(command);
                let later = future.pop().inspect(|_| past.push(before.clone()));
                assert_eq!(state(), later.unwrap_or(before));
            }
            _ => {
                bot.say(command);
                if state() != before {
                    past.push(before);
                    future.clear();
                }
            }
        }
        past.drain(..past.len().saturating_sub(100));
    }
}

#[test]
fn the_history_does_not_outgrow_the_campaign() {
    let home = Home::new();
    home.pipe(&[], "heap push 1\nheap pop\n".repeat(10_000)).ok();
    assert!(home.save().len() < 10_000, "{} bytes", home.save().len());
}

#[test]
fn a_history_that_would_replay_into_another_game_is_refused() {
    let home = Home::after("heap push 1; heap push 2");
    let mut body = Body::of(&home.save());
    body.section("heap").state = perim_api::host::encode(&vec![8i64, 4]).unwrap();
    home.write("data/save.bin", body.sealed());
    home.exec("undo").fails(1, "other rules");
    assert_eq!(home.jobs(), [4, 8]);

    body.history = vec![200, 1, 2, 3];
    home.write("data/save.bin", body.sealed());
    home.exec("undo").fails(1, "nothing to undo");
    home.exec("heap push 9; undo").ok();
    assert_eq!(home.jobs(), [4, 8]);
}
