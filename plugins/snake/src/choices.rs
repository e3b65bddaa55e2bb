//! What can be done now, as command lines.

use perim_api::grid::Direction;

use crate::rules::Round;
use crate::rules::board::{Mode, Setup};
use crate::state::State;

/// The legal moves, or else the ways to begin. A challenge takes the first.
pub fn actions(state: &State) -> Vec<String> {
    match state.playing() {
        Some(round) => round.turns().map(Direction::command).collect(),
        None => [Mode::Hard, Mode::Easy]
            .map(|mode| Setup { mode, ..Setup::default() }.command())
            .to_vec(),
    }
}

pub fn all(state: &State) -> Vec<String> {
    let others: &[_] = match (&state.round, state.playing()) {
        (None, _) => &["new", "new 8 hard", "scores"],
        (_, None) => &["new", "new 8 hard", "show", "scores"],
        _ => &["show", "scores"],
    };
    let ways = state.playing().into_iter().flat_map(Round::turns);
    ways.map(Direction::command).chain(others.iter().map(ToString::to_string)).collect()
}

pub fn suggestions(state: &State) -> Vec<String> {
    let Some(round) = state.playing() else {
        let setup = state.round.as_ref().map(Round::setup).unwrap_or_default();
        return vec![setup.command(), "scores".into()];
    };
    let safe: Vec<_> =
        round.turns().filter(|&way| round.look(way).is_ok()).map(Direction::command).collect();
    if safe.is_empty() { vec![round.setup().command()] } else { safe }
}
