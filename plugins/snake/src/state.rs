//! The saved state: the last game, and the best scores.

use std::collections::BTreeMap;

use perim_api::Attempts;
use perim_api::play::Status;
use serde::{Deserialize, Serialize};

use crate::rules::Round;
use crate::rules::board::Setup;

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    pub round: Option<Round>,
    pub best: BTreeMap<Setup, u32>,
    #[serde(default)]
    pub attempts: Attempts,
}

impl State {
    pub fn playing(&self) -> Option<&Round> {
        self.round.as_ref().filter(|round| round.status() == Status::Playing)
    }

    pub fn best(&self, setup: Setup) -> u32 {
        self.best.get(&setup).copied().unwrap_or(0)
    }
}
