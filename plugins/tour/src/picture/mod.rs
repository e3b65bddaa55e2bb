//! The picture of the game, the same on a page and in full-screen play.

mod arena;
mod canvas;
mod fight;
mod map;
mod moment;
mod parts;
mod poster;
mod preview;
mod stop;

use perim_api::play::{Confirmation, Occasion, Progress};
use perim_api::{Message, View, msg};

use crate::labels;
use crate::rules::battle::Board;
use crate::rules::{Run, Scene};
use crate::state::State;
use arena::Arena;
use canvas::Canvas;
pub use parts::Format;

/// What the player is looking at. None of it is saved.
#[derive(Clone, Copy, Default)]
pub struct Focus {
    /// The song, site or option under the cursor.
    pub cursor: Option<usize>,
    pub aim: usize,
    pub occasion: Occasion,
    /// The board before the last move, so that its changes can be marked.
    pub before: Option<Board>,
    /// Of the blows since then.
    pub progress: Progress,
    /// Ending a round that would end the run takes two presses.
    pub fatal_end: Confirmation,
}

impl Focus {
    /// The enemy aimed at, or else the first that is up.
    pub fn target(&self, board: &Board) -> usize {
        board.standing().find(|&slot| slot == self.aim).or(board.standing().next()).unwrap_or(0)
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

#[derive(Clone, Copy)]
pub enum Moment {
    BossFalls,
    StageOpens,
}

pub fn draw_moment(view: &mut View, moment: Moment, run: &Run, progress: Progress, width: usize) {
    let mut canvas = Canvas::new(view, width, moment::ROWS);
    match moment {
        Moment::BossFalls => moment::boss_falls(&mut canvas, run, progress),
        Moment::StageOpens => moment::stage_opens(&mut canvas, run, progress),
    }
    canvas.finish();
}

/// Returns the rows that it took.
pub fn draw(view: &mut View, state: &State, focus: &Focus, format: Format) -> usize {
    paint(view, state, focus, format).finish()
}

/// The same for a fight that has just ended, as its last blow left it.
pub fn draw_last_blow(
    view: &mut View,
    run: &Run,
    board: &Board,
    focus: &Focus,
    format: Format,
) -> usize {
    let mut canvas = Canvas::new(view, format.width, format.height);
    let (before, progress) = (focus.before.as_ref(), focus.progress);
    Arena { board, before, progress, target: focus.aim, stage: run.stage, format }
        .draw(&mut canvas);
    canvas.finish()
}

/// All that the scene says where nothing is cut short. Nothing is written to the view.
pub fn words(view: &mut View, state: &State) -> String {
    paint(view, state, &Focus::default(), Format { width: 95, height: 80, zoom: 1 }).into_letters()
}

fn paint<'v, 'c>(
    view: &'v mut View<'c>,
    state: &State,
    focus: &Focus,
    format: Format,
) -> Canvas<'v, 'c> {
    let mut canvas = Canvas::new(view, format.width, format.height);
    match state.run.as_ref().map(|run| (run, &run.scene)) {
        Some((run, Scene::Battle(it))) => {
            fight::draw(&mut canvas, run, &it.board, focus, state.is_learning(), format)
        }
        Some((run, Scene::Road)) => map::draw(&mut canvas, run, focus.cursor, format),
        Some((run, Scene::Offer(it))) => stop::draw(&mut canvas, run, it, focus.cursor, format),
        _ => poster::draw(&mut canvas, state, focus.occasion, format),
    }
    canvas
}
