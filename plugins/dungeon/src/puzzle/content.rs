//! The table of grades.

use perim_api::grid::Size;
use perim_api::{Message, msg};
use serde::{Deserialize, Serialize};

/// A room's side, with one of its walls.
pub const PITCH: u32 = 4;

/// Saved by position: only append.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Grade {
    #[value(alias = "fácil")]
    Easy,
    #[default]
    Normal,
    #[value(alias = "difícil")]
    Hard,
    #[value(alias = "diabólico")]
    Fiendish,
}

pub struct Plan {
    pub id: &'static str,
    pub rooms: Size,
    pub keys: usize,
    pub doors: usize,
    pub potions: usize,
    /// How many more steps par takes, at least, than a route that ignores the traps.
    pub detour: usize,
    /// How many doors and potions the best route uses, at least.
    pub items_used: usize,
}

impl Grade {
    pub const ALL: [Self; 4] = [Self::Easy, Self::Normal, Self::Hard, Self::Fiendish];

    pub fn plan(self) -> Plan {
        let (id, (rows, cols), [keys, doors, potions], detour, items_used) = match self {
            Self::Easy => ("easy", (3, 3), [1, 2, 2], 0, 1),
            Self::Normal => ("normal", (3, 4), [2, 3, 2], 8, 2),
            Self::Hard => ("hard", (4, 4), [2, 4, 3], 14, 3),
            Self::Fiendish => ("fiendish", (4, 5), [3, 6, 4], 20, 4),
        };
        Plan { id, rooms: Size::new(rows, cols), keys, doors, potions, detour, items_used }
    }

    pub fn label(self) -> Message {
        msg!(format!("value-{}", self.plan().id))
    }

    pub fn describe(self) -> Message {
        let Plan { rooms, keys, doors, .. } = self.plan();
        msg!("grade", grade = self.label(), rooms = rooms.area(), keys, doors)
    }

    pub fn command(self) -> String {
        format!("puzzle {}", self.plan().id)
    }
}

impl Plan {
    pub fn size(&self) -> Size {
        Size::new(self.rooms.rows * PITCH - 1, self.rooms.cols * PITCH - 1)
    }

    /// The solver has a bit for each, and so takes 15 at most.
    pub fn items(&self) -> usize {
        self.keys + self.doors + self.potions
    }
}
