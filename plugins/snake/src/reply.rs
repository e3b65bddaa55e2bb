//! The `data` of each reply.

use perim_api::grid::{Direction, Pos};
use perim_api::play::Status;
use perim_api::{Refusal, refuse};
use serde::Serialize;

use crate::rules::board::Setup;
use crate::rules::{Obstacle, Walk};
use crate::state::State;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Started(Snapshot),
    Board(Snapshot),
    Moved {
        #[serde(flatten)]
        snapshot: Snapshot,
        #[serde(flatten)]
        walk: Walk,
    },
    Scores {
        scores: Vec<Score>,
    },
}

#[derive(Serialize)]
pub struct Snapshot {
    rows: Vec<String>,
    snake: Vec<Pos>,
    heading: Direction,
    food: Option<Pos>,
    score: u32,
    best: u32,
    status: Status,
    hit: Option<Obstacle>,
    #[serde(flatten)]
    setup: Setup,
}

impl Snapshot {
    pub fn of(state: &State) -> Result<Self, Refusal> {
        let round = state.round.as_ref().ok_or(refuse!("no-game"))?;
        Ok(Self {
            rows: round.board().text_rows(|_, tile| tile.symbol()),
            snake: round.body().collect(),
            heading: round.heading(),
            food: round.food(),
            score: round.score(),
            best: state.best(round.setup()),
            status: round.status(),
            hit: round.hit(),
            setup: round.setup(),
        })
    }
}

#[derive(Serialize)]
pub struct Score {
    #[serde(flatten)]
    pub setup: Setup,
    pub score: u32,
}
