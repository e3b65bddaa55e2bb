//! What can be done now, as command lines.

use super::rules::{Action, Duel, Hero};
use crate::content::{Opponent, Race, suggested};

pub fn challenge(opponent: Opponent) -> String {
    format!("fight {}", opponent.id())
}

pub fn command(action: Action) -> String {
    action.map_or("attack".into(), |technique| format!("technique {}", technique.name()))
}

pub fn moves(hero: &Hero, duel: &Duel) -> Vec<String> {
    hero.actions().filter(|&action| duel.move_error(action).is_none()).map(command).collect()
}

/// The ways towards a duel.
pub fn beginnings(hero: Option<&Hero>) -> [String; 3] {
    let new = |it: Race| format!("new {} {}", it.champion(), suggested(it).0.arguments());
    if hero.is_some() { Opponent::ALL.map(challenge) } else { Race::ALL.map(new) }
}
