//! The `data` of each reply.

use serde::Serialize;

use crate::content::Opponent;
use crate::duel::reply::{Sheet, Turn};
use crate::state::{Record, State};
use crate::tournament::reply::Snapshot;
use crate::{duel, tournament};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Sheet(Sheet),
    Techniques { techniques: Vec<duel::reply::TechniqueEntry> },
    TournamentTechniques { techniques: Vec<tournament::reply::TechniqueEntry> },
    Tournament(Snapshot),
    Turn(Turn),
    History(History),
    Farewell(History),
}

#[derive(Serialize)]
pub struct History {
    freeza: Record,
    cell: Record,
    buu: Record,
    #[serde(skip_serializing_if = "Record::is_blank")]
    tournaments: Record,
}

impl History {
    pub fn of(state: &State) -> Self {
        let [freeza, cell, buu] = Opponent::ALL.map(|opponent| state.record(opponent));
        Self { freeza, cell, buu, tournaments: state.tournaments }
    }
}
