//! What can be done now, as command lines.

use perim_api::grid::Direction;

use crate::puzzle::content::Grade;
use crate::state::{Mode, State};

/// A challenge takes the first.
pub fn beginnings() -> Vec<String> {
    let puzzles = [Grade::Hard, Grade::Easy, Grade::Normal, Grade::Fiendish].map(Grade::command);
    ["ladder".into()].into_iter().chain(puzzles).chain(["new".into()]).collect()
}

pub fn moves(game: &Mode) -> Vec<String> {
    match game {
        Mode::Expedition(expedition) => expedition.moves(&Direction::ALL),
        Mode::Puzzle(puzzle) => puzzle.moves(),
    }
}

pub fn all(state: &State) -> Vec<String> {
    let under_way = state.under_way().ok();
    let mut choices = under_way.map_or(Vec::new(), moves);
    match under_way.and_then(Mode::way_out) {
        Some(_) => choices.push("hint".into()),
        None => choices.extend(["new".into()].into_iter().chain(Grade::ALL.map(Grade::command))),
    }
    if state.game.is_some() {
        choices.extend(["show", "retry"].map(String::from));
    }
    choices
}
