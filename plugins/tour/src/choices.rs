//! What can be done now, as command lines.

use crate::content::Level;
use crate::rules::battle::Act;
use crate::rules::{Move, Run, Scene};
use crate::state::State;

pub fn line(chosen: Move, run: &Run) -> String {
    match (chosen, &run.scene) {
        (Move::Fight(Act::Play { slot, target }), Scene::Battle(battle))
            if battle.board.hand.get(slot).is_some_and(|card| card.needs_target()) =>
        {
            format!("song {} {}", slot + 1, target + 1)
        }
        (Move::Fight(Act::Play { slot, .. }), _) => format!("song {}", slot + 1),
        (Move::Fight(Act::Step(hero)), _) => format!("step {}", hero.row().name.to_lowercase()),
        (Move::Fight(Act::End), _) => "end".into(),
        (Move::Go(site), _) => format!("go {site}"),
        (Move::Pick(option), _) => format!("pick {}", option + 1),
        (Move::Skip, _) => "skip".into(),
    }
}

pub fn beginning(level: Level) -> String {
    format!("new --level {}", level.number())
}

/// Every legal move, or else the ways to begin.
pub fn actions(state: &State) -> Vec<String> {
    match state.playing() {
        Some(run) => run.moves().into_iter().map(|chosen| line(chosen, run)).collect(),
        None => {
            let others = state.unlocked().iter().filter(|&&level| level != state.usual_level());
            ["new".into()].into_iter().chain(others.copied().map(beginning)).collect()
        }
    }
}

pub fn all(state: &State) -> Vec<String> {
    let others: &[&str] =
        if state.playing().is_some() { &["auto", "show", "setlist"] } else { &["show", "records"] };
    actions(state).into_iter().chain(others.iter().map(|&it| it.into())).collect()
}

pub fn complete(state: &State, argument: &str) -> Vec<String> {
    let (command, word) = match argument {
        "song" => ("song", 0),
        "enemy" => ("song", 1),
        "site" => ("go", 0),
        "option" => ("pick", 0),
        "level" => return state.unlocked().iter().map(|it| it.number().to_string()).collect(),
        _ => return Vec::new(),
    };
    let value =
        |line: &String| Some(line.strip_prefix(command)?.split_whitespace().nth(word)?.into());
    let mut values: Vec<String> = actions(state).iter().filter_map(value).collect();
    values.sort();
    values.dedup();
    values
}
