//! The table of traps.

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

pub struct Facts {
    id: &'static str,
    pub symbol: char,
    pub damage: u32,
    /// The percentage of cells that hold it.
    frequency: usize,
}

impl Trap {
    pub const ALL: [Self; 4] = [Self::Spikes, Self::Arrows, Self::Pit, Self::Flames];

    pub fn facts(self) -> Facts {
        let (id, symbol, damage, frequency) = match self {
            Self::Spikes => ("spikes", '^', 15, 30),
            Self::Arrows => ("arrows", '#', 25, 20),
            Self::Pit => ("pit", '@', 40, 10),
            Self::Flames => ("flames", '*', 60, 5),
        };
        Facts { id, symbol, damage, frequency }
    }

    /// The trap of one cell, or `None` for floor.
    pub fn draw(dice: &mut Dice) -> Option<Self> {
        let (roll, mut covered) = (dice.below(100), 0);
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
