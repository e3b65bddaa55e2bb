//! What can be done now, as command lines.

use crate::content::{Race, Technique};
use crate::state::State;
use crate::tournament::choices::{RACES, beginning};
use crate::{duel, tournament};

/// The legal moves, or else the ways to begin.
pub fn actions(state: &State) -> Vec<String> {
    match (state.tournament_under_way(), state.hero.as_ref(), &state.duel) {
        (Ok(it), ..) => tournament::choices::moves(it),
        (_, Some(hero), Some(it)) => duel::choices::moves(hero, it),
        (_, hero, _) => [RACES.map(beginning), duel::choices::beginnings(hero)].concat(),
    }
}

pub fn all(state: &State) -> Vec<String> {
    let mut all = actions(state);
    all.extend(["techniques", "history"].map(String::from));
    if state.hero.is_some() || state.tournament.is_some() {
        all.push("show".into());
    }
    all
}

pub fn suggestions(state: &State) -> Vec<String> {
    if state.opponent().is_some() {
        actions(state)
    } else if state.tournament.is_some() {
        vec!["tournament".into(), "history".into()]
    } else {
        let duels = duel::choices::beginnings(state.hero.as_ref());
        duels.into_iter().chain(["tournament".into()]).collect()
    }
}

pub fn complete(state: &State, argument: &str) -> Vec<String> {
    let names = |techniques: &[Technique]| techniques.iter().map(|it| it.name().into()).collect();
    match (argument, state.tournament_under_way(), state.hero()) {
        ("technique", Ok(tournament), _) => names(&tournament.techniques),
        ("technique", _, Ok(hero)) => names(&hero.techniques),
        ("techniques", ..) => names(&Technique::TAUGHT),
        ("training", Ok(it), _) => it.offers.iter().map(|it| it.id().into()).collect(),
        ("name", ..) => Race::ALL.map(|race| race.champion().into()).into(),
        _ => Vec::new(),
    }
}
