//! What a key or a tick leads to.

use perim_api::host::{Instance, Module};
use perim_api::play::Shelf;
use perim_engine::{Replay, Reply};

use super::display::Display;

pub enum Next {
    Stay,
    Leave,
    /// With the shelf that it was picked from, if any.
    Game(&'static dyn Module, Option<Shelf>),
    Finish(Box<EndedChallenge>),
    Replay(Box<Replay>),
}

pub struct EndedChallenge {
    pub module: &'static dyn Module,
    /// The result, in words.
    pub reply: Reply,
    /// The game as its last move left it, unless it was given up.
    pub last_move: Option<(Display, Box<dyn Instance>)>,
}
