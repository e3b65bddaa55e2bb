//! Moves as command lines.

use crate::battle::Act;
use crate::career::TourCareer;
use crate::content::Level;
use crate::run::{Move, Run, Scene};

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
pub fn actions(career: &TourCareer) -> Vec<String> {
    match career.playing() {
        Some(run) => run.moves().into_iter().map(|chosen| line(chosen, run)).collect(),
        None => {
            let others = career.unlocked().iter().filter(|&&level| level != career.usual_level());
            ["new".into()].into_iter().chain(others.copied().map(beginning)).collect()
        }
    }
}
