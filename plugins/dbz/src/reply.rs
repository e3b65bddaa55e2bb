//! The `data` of each reply.

use serde::Serialize;

use crate::content::Opponent;
use crate::duel::reply::{Lesson, Sheet, Turn};
use crate::state::{Record, State};
use crate::tournament::reply::{Drill, Snapshot};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Sheet(Sheet),
    Techniques { techniques: Vec<Lesson> },
    Drills { techniques: Vec<Drill> },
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
