//! What both games share: the explorer, and what a key can do.

use perim_api::grid::{Direction, Pos};
use serde::{Deserialize, Serialize};

use crate::content::{Tile, Trap};

pub const TREASURE: Pos = Pos::TOP_LEFT;
pub const MAX_LIFE: u32 = 100;
pub const POTION_KEY: char = 'p';

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Explorer {
    pub at: Pos,
    pub life: u32,
    pub potions: u32,
}

#[derive(Clone, Copy)]
pub enum Move {
    Walk(Direction),
    Drink,
}

impl Move {
    pub fn from_key(key: char) -> Option<Self> {
        Direction::from_key(key).map(Self::Walk).or((key == POTION_KEY).then_some(Self::Drink))
    }

    pub fn key(self) -> char {
        match self {
            Self::Walk(way) => way.key(),
            Self::Drink => POTION_KEY,
        }
    }
}

/// What one key did, and how things stood after it.
#[derive(Serialize)]
pub struct Step {
    pub key: char,
    #[serde(flatten)]
    pub event: Event,
    #[serde(flatten)]
    pub explorer: Explorer,
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(tag = "result", rename_all = "kebab-case")]
pub enum Event {
    Moved { trap: Option<Trap>, damage: u32 },
    Drank { restored: u32 },
    OffMap,
    NoPotion,
    FullLife,
    // Only in a puzzle.
    TookKey,
    Unlocked,
    Wall,
    Locked,
}

/// What a cell shows.
pub fn symbol(pos: Pos, tile: Tile, explorer: Pos) -> char {
    match pos {
        _ if pos == explorer => 'P',
        TREASURE => 'T',
        _ => tile.symbol(),
    }
}
