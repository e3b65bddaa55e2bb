//! The `data` of each reply.

use perim_api::grid::Pos;
use perim_api::play::Status;
use perim_api::{Name, Refusal, refuse};
use serde::Serialize;

use crate::puzzle::content::Grade;
use crate::puzzle::ladder;
use crate::rules::{Step, symbol};
use crate::state::{Mode, State};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Started(Snapshot),
    Retried(Snapshot),
    Shown(Snapshot),
    Moved {
        #[serde(flatten)]
        snapshot: Snapshot,
        steps: Vec<Step>,
        #[serde(skip_serializing_if = "Option::is_none")]
        climbed: Option<Climbed>,
    },
    Hint {
        keys: String,
        life: u32,
    },
}

/// The rung of a ladder that a move has solved.
#[derive(Clone, Copy, Serialize)]
pub struct Climbed {
    pub walked: usize,
    pub par: usize,
}

#[derive(Serialize)]
pub struct Snapshot {
    name: Name,
    rows: Vec<String>,
    position: Pos,
    life: u32,
    potions: u32,
    status: Status,
    wins: u32,
    losses: u32,
    #[serde(flatten)]
    puzzle: Option<PuzzleData>,
}

#[derive(Serialize)]
struct PuzzleData {
    grade: Grade,
    par: usize,
    walked: usize,
    torch: usize,
    keys_held: u8,
    best_route: Option<String>,
    solved: u32,
    at_par: u32,
    rung: Option<usize>,
}

impl Snapshot {
    pub fn of(state: &State) -> Result<Self, Refusal> {
        let game = state.game.as_ref().ok_or(refuse!("no-game"))?;
        let explorer = game.explorer();
        let (rows, puzzle) = match game {
            Mode::Expedition(it) => {
                (it.map.text_rows(|pos, &trap| symbol(pos, trap.into(), explorer.at)), None)
            }
            Mode::Puzzle(it) => {
                let position = it.position();
                let puzzle = PuzzleData {
                    grade: it.grade,
                    par: it.par(),
                    walked: it.walked(),
                    torch: it.torch(),
                    keys_held: position.supplies.keys,
                    best_route: it.best_route(),
                    solved: state.solved,
                    at_par: state.at_par,
                    rung: state.ladder.map(|_| ladder::rung(it)),
                };
                (position.map.text_rows(|pos, &tile| symbol(pos, tile, explorer.at)), Some(puzzle))
            }
        };
        Ok(Self {
            name: game.name().clone(),
            rows,
            position: explorer.at,
            life: explorer.life,
            potions: explorer.potions,
            status: game.status(),
            wins: state.wins,
            losses: state.losses,
            puzzle,
        })
    }
}
