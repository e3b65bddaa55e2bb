//! The look-ahead bot of `tour auto`. It is handed the run and no dice, and the run holds nothing
//! that the screen does not show.

mod draft;
mod fight;
mod route;

use crate::rules::{Move, Run, Scene};
use fight::FightSearch;

pub fn choose(run: &Run) -> Option<Move> {
    match &run.scene {
        Scene::Road => Some(Move::Go(route::next_stop(run))),
        Scene::Battle(battle) => {
            Some(Move::Fight(FightSearch::new(&run.band.setlist).choose(&battle.board)))
        }
        Scene::Offer(offer) => Some(draft::choose(run, offer)),
        Scene::Won | Scene::Lost { .. } => None,
    }
}
