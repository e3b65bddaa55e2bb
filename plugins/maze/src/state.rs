//! The saved state.

use perim_api::{Message, msg};
use serde::{Deserialize, Serialize};

use crate::rules::Labyrinth;

pub type State = Option<Expedition>;

/// A maze, and the score so far.
#[derive(Serialize, Deserialize)]
pub struct Expedition {
    pub maze: Labyrinth,
    pub steps: u32,
    pub mobs: u32,
}

impl Expedition {
    /// The percentage of the way that is behind, less one for each step that gained nothing.
    pub fn points(&self) -> i64 {
        let par = self.maze.par().max(1) as i64;
        let gained = par - self.maze.way().len() as i64;
        100 * gained / par - (i64::from(self.steps) - gained)
    }

    pub fn is_open(&self) -> bool {
        !self.maze.at_boss()
    }

    pub fn score(&self) -> Message {
        let key = if self.is_open() { "score" } else { "score-final" };
        msg!(key, steps = self.steps, mobs = self.mobs, par = self.maze.par())
    }
}
