//! The picture of the game, the same on a page and in full-screen play.

mod arena;
mod canvas;
mod fight;
mod map;
mod parts;
mod poster;
mod preview;
mod stop;

use perim_api::{Message, View, msg};

use crate::battle::Board;
use crate::career::TourCareer;
use crate::content::Level;
use crate::run::Scene;
use crate::words;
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
    /// The player has tried once to end a round that would end the run.
    pub is_warned: bool,
}

impl Focus {
    /// The enemy aimed at, or else the first that is up.
    pub fn target(&self, board: &Board) -> usize {
        board.standing().find(|&slot| slot == self.aim).or(board.standing().next()).unwrap_or(0)
    }

    pub fn level(&self, career: &TourCareer) -> Level {
        let chosen = self.cursor.and_then(|level| career.unlocked().get(level));
        chosen.copied().unwrap_or(career.usual_level())
    }
}

pub fn heading(career: &TourCareer) -> Message {
    let name: String = career.name.as_str().chars().take(24).collect();
    let Some(run) = &career.run else { return msg!("heading-idle") };
    let (number, stage) = (run.stage.number(), words::stage(run.stage));
    match &run.scene {
        Scene::Battle(battle) => {
            msg!("heading-round", name, number, stage, round = battle.board.round)
        }
        _ => msg!("heading", name, number, stage),
    }
}

/// Returns the rows that it took.
pub fn draw(view: &mut View, career: &TourCareer, focus: &Focus, format: Format) -> usize {
    let mut canvas = Canvas::new(view, format.width, format.height);
    match career.run.as_ref().map(|run| (run, &run.scene)) {
        Some((run, Scene::Battle(it))) => {
            fight::draw(&mut canvas, run, &it.board, focus, career.is_learning(), format)
        }
        Some((run, Scene::Road)) => map::draw(&mut canvas, run, focus.cursor, format),
        Some((run, Scene::Offer(it))) => stop::draw(&mut canvas, run, it, focus.cursor, format),
        _ => poster::draw(&mut canvas, career, focus.level(career), format),
    }
    canvas.finish()
}
