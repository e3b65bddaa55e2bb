//! The saved state: the last game, and the record.

use perim_api::play::Status;
use perim_api::{Attempts, Name};
use serde::{Deserialize, Serialize};

use crate::rules::Run;

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    pub run: Option<Run>,
    pub wins: u32,
    pub losses: u32,
    #[serde(default)]
    pub attempts: Attempts,
}

impl State {
    pub fn playing(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.status() == Status::Playing)
    }

    /// The last hero's, until another is given.
    pub fn name(&self) -> Name {
        self.run.as_ref().map_or(Name::fixed("Calouro"), |run| run.name.clone())
    }
}
