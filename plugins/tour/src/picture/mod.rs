//! The picture of the game, the same on a page and in full-screen play.

mod arena;
mod canvas;
mod fight;
mod map;
mod parts;
mod poster;
mod preview;
mod stop;

use perim_api::play::Confirmation;
use perim_api::{Message, View, msg};

use crate::content::Level;
use crate::labels;
use crate::rules::Scene;
use crate::rules::battle::Board;
use crate::state::State;
use canvas::Canvas;
pub use parts::Format;

/// What the player is looking at. None of it is saved.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    /// The song, site, option or level under the cursor.
    pub cursor: Option<usize>,
    pub aim: usize,
    /// The board before the last key, so that its changes can be marked.
    pub before: Option<Board>,
    /// Ending a round that would end the run takes two presses.
    pub fatal_end: Confirmation,
}

impl Focus {
    /// The enemy aimed at, or else the first that is up.
    pub fn target(&self, board: &Board) -> usize {
        board.standing().find(|&slot| slot == self.aim).or(board.standing().next()).unwrap_or(0)
    }

    pub fn level(&self, state: &State) -> Level {
        let chosen = self.cursor.and_then(|level| state.unlocked().get(level));
        chosen.copied().unwrap_or(state.usual_level())
    }
}

pub fn heading(state: &State) -> Message {
    let name: String = state.name.as_str().chars().take(24).collect();
    let Some(run) = &state.run else { return msg!("heading-idle") };
    let (number, stage) = (run.stage.number(), labels::stage(run.stage));
    match &run.scene {
        Scene::Battle(battle) => {
            msg!("heading-round", name, number, stage, round = battle.board.round)
        }
        _ => msg!("heading", name, number, stage),
    }
}

/// Returns the rows that it took.
pub fn draw(view: &mut View, state: &State, focus: &Focus, format: Format) -> usize {
    let mut canvas = Canvas::new(view, format.width, format.height);
    match state.run.as_ref().map(|run| (run, &run.scene)) {
        Some((run, Scene::Battle(it))) => {
            fight::draw(&mut canvas, run, &it.board, focus, state.is_learning(), format)
        }
        Some((run, Scene::Road)) => map::draw(&mut canvas, run, focus.cursor, format),
        Some((run, Scene::Offer(it))) => stop::draw(&mut canvas, run, it, focus.cursor, format),
        _ => poster::draw(&mut canvas, state, focus.level(state), format),
    }
    canvas.finish()
}
