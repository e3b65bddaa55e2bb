//! The table of traps, and what else a cell may hold.

use perim_api::{Dice, Message, msg};
use serde::{Deserialize, Serialize};

/// Saved by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Trap {
    Spikes,
    Arrows,
    Pit,
    Flames,
}

pub struct TrapRow {
    id: &'static str,
    pub symbol: char,
    pub damage: u32,
    /// The percentage of cells that hold it.
    frequency: usize,
}

impl Trap {
    pub const ALL: [Self; 4] = [Self::Spikes, Self::Arrows, Self::Pit, Self::Flames];

    pub fn facts(self) -> TrapRow {
        let (id, symbol, damage, frequency) = match self {
            Self::Spikes => ("spikes", '^', 15, 30),
            Self::Arrows => ("arrows", '#', 25, 20),
            Self::Pit => ("pit", '@', 40, 10),
            Self::Flames => ("flames", '*', 60, 5),
        };
        TrapRow { id, symbol, damage, frequency }
    }

    /// The trap of one cell, or `None` for floor.
    pub fn draw(dice: &mut Dice) -> Option<Self> {
        let roll = dice.below(100);
        let mut covered = 0;
        Self::ALL.into_iter().find(|trap| {
            covered += trap.facts().frequency;
            roll < covered
        })
    }

    pub fn label(self) -> Message {
        msg!(format!("trap-{}", self.facts().id))
    }

    pub fn sprung(self) -> Message {
        msg!(format!("trap-{}.sprung", self.facts().id), damage = self.facts().damage)
    }
}

pub fn damage(cell: Option<Trap>) -> u32 {
    cell.map_or(0, |trap| trap.facts().damage)
}

/// Saved by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Tile {
    Floor,
    Wall,
    Trap(Trap),
    Key,
    Door,
    Potion,
}

impl From<Option<Trap>> for Tile {
    fn from(cell: Option<Trap>) -> Self {
        cell.map_or(Self::Floor, Self::Trap)
    }
}

impl Tile {
    /// Whether entering it leaves bare floor.
    pub fn is_used_up(self) -> bool {
        matches!(self, Self::Key | Self::Door | Self::Potion)
    }

    pub fn symbol(self) -> char {
        match self {
            Self::Floor => '_',
            Self::Wall => 'x',
            Self::Trap(trap) => trap.facts().symbol,
            Self::Key => 'k',
            Self::Door => 'D',
            Self::Potion => '+',
        }
    }
}
