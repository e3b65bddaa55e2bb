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
        "matrix random 2x2",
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

#[test]
fn undo_by_module_and_by_steps_follows_a_plain_list_for_each_module() {
    let (home, mut dice) = (Home::new(), Dice::new(1, "by module"));
    let mut bot = home.bot(&["--json", "--keep-going"]);
    // Each step adds a number of its own to one of two modules.
    let (mut done, mut undone): (Vec<(&str, usize)>, _) = (Vec::new(), Vec::new());
    for number in 0..scale(300, 20_000) {
        let mut script = Vec::new();
        for number in 4 * number..4 * number + 1 + dice.below(4) {
            let module = *dice.pick(&["heap", "fame"]).unwrap();
            let (count, only) = (1 + dice.below(3), dice.chance(50).then_some(module));
            let (verb, from, to) = match dice.below(5) {
                0 | 1 if done.len() < 100 => {
                    script.push(if module == "heap" {
                        format!("heap push {number}")
                    } else {
                        format!("fame add p{number} 1")
                    });
                    done.push((module, number));
                    undone.clear();
                    continue;
                }
                2 => ("redo", &mut undone, &mut done),
                _ => ("undo", &mut done, &mut undone),
            };
            script.push(format!(
                "{verb} {count}{}",
                only.map_or(String::new(), |it| format!(" --in {it}"))
            ));
            let is_meant = |step: &(&str, usize)| only.is_none_or(|it| it == step.0);
            for _ in 0..if from.iter().filter(|step| is_meant(step)).count() >= count {
                count
            } else {
                0
            } {
                to.push(from.remove(from.iter().rposition(is_meant).unwrap()));
            }
        }
        if dice.chance(10) {
            bot = home.bot(&["--json", "--keep-going"]);
        }
        bot.say(&script.join("; "));
        script[1..].iter().for_each(|_| drop(bot.say("")));
        let of = |module| {
            Vec::from_iter(done.iter().filter(move |step| step.0 == module).map(|step| step.1))
        };
        let mut jobs: Vec<usize> =
            serde_json::from_value(bot.data("heap show")["items"].take()).unwrap();
        jobs.sort_unstable();
        let people = bot.data("fame list")["people"].take();
        let heirs = people.as_array().unwrap()[1..]
            .iter()
            .map(|it| it["name"].as_str().unwrap()[1..].parse().unwrap());
        assert_eq!((jobs, heirs.collect()), (of("heap"), of("fame")), "{script:?}");
    }
}
