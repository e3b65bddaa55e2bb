//! The look-ahead bot of `tour auto`. It is handed the run and no dice, and the run holds nothing
//! that the screen does not show.

mod draft;
mod fight;
mod route;

use crate::content::Style;
use crate::run::{Move, Run, Scene};
pub use fight::Tactician;

/// How many lines of play it follows at once.
const BEAM: usize = 8;

/// `taste` is a build to stick to. Without one it follows what it finds.
pub fn choose(run: &Run, taste: Option<Style>) -> Option<Move> {
    match &run.scene {
        Scene::Road => Some(Move::Go(route::next_stop(run))),
        Scene::Battle(battle) => {
            Some(Move::Fight(Tactician::new(&run.band.setlist, BEAM).choose(&battle.board)))
        }
        Scene::Offer(offer) => Some(draft::choose(run, offer, taste)),
        Scene::Won | Scene::Lost { .. } => None,
    }
}
