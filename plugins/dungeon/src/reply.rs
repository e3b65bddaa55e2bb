//! The `data` of each reply.

use perim_api::grid::Pos;
use perim_api::play::Status;
use perim_api::{Name, Refusal, refuse};
use serde::Serialize;

use crate::expedition::{Step, TREASURE};
use crate::journal::{Journal, Outing};
use crate::puzzle::{Grade, Tile};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Started(Situation),
    Retried(Situation),
    Shown(Situation),
    Moved {
        #[serde(flatten)]
        situation: Situation,
        steps: Vec<Step>,
    },
    Hint {
        keys: String,
        life: u32,
    },
}

#[derive(Serialize)]
pub struct Situation {
    name: Name,
    rows: Vec<String>,
    position: Pos,
    life: u32,
    potions: u32,
    status: Status,
    wins: u32,
    losses: u32,
    #[serde(flatten)]
    puzzle: Option<PuzzleSituation>,
}

#[derive(Serialize)]
struct PuzzleSituation {
    grade: Grade,
    par: usize,
    walked: usize,
    torch: usize,
    keys_held: u8,
    best_route: Option<String>,
    solved: u32,
    at_par: u32,
}

pub fn symbol(pos: Pos, tile: Tile, explorer: Pos) -> char {
    match pos {
        _ if pos == explorer => 'P',
        TREASURE => 'T',
        _ => tile.symbol(),
    }
}

impl Situation {
    pub fn of(journal: &Journal) -> Result<Self, Refusal> {
        let outing = journal.outing.as_ref().ok_or(refuse!("no-game"))?;
        let explorer = outing.explorer();
        let (rows, puzzle) = match outing {
            Outing::Expedition(it) => {
                (it.map.text_rows(|pos, &trap| symbol(pos, trap.into(), explorer.at)), None)
            }
            Outing::Puzzle(it) => {
                let vault = it.vault();
                let puzzle = PuzzleSituation {
                    grade: it.grade,
                    par: it.par(),
                    walked: it.walked(),
                    torch: it.torch(),
                    keys_held: vault.pack.keys,
                    best_route: it.best_route().map(|(keys, _)| keys),
                    solved: journal.solved,
                    at_par: journal.at_par,
                };
                (vault.map.text_rows(|pos, &tile| symbol(pos, tile, explorer.at)), Some(puzzle))
            }
        };
        Ok(Self {
            name: outing.name().clone(),
            rows,
            position: explorer.at,
            life: explorer.life,
            potions: explorer.potions,
            status: outing.status(),
            wins: journal.wins,
            losses: journal.losses,
            puzzle,
        })
    }
}
