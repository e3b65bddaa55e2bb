//! The game's tables, and the typed numbers by which saves refer to them.

mod foes;
mod items;
mod phases;
mod roles;
pub mod sheet;
pub mod skill;

use perim_api::{Invalid, Message, ensure, msg};
use serde::{Deserialize, Serialize};

use foes::{FOES, FoeRow};
use phases::{PHASES, PhaseRow};
use sheet::Sheet;

pub use items::PROVISIONS;
pub use roles::{ROLES, Role};

/// One of the five phases, counted from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Phase(u8);

impl Phase {
    pub const FIRST: Self = Self(1);
    pub const LAST: Self = Self(PHASES.len() as u8);

    pub fn number(self) -> u8 {
        self.0
    }

    pub fn next(self) -> Option<Self> {
        Self::try_from(self.0 + 1).ok()
    }

    pub fn row(self) -> &'static PhaseRow {
        &PHASES[usize::from(self.0) - 1]
    }

    pub fn boss(self) -> Foe {
        self.row().boss
    }

    pub fn mobs(self) -> impl Iterator<Item = Foe> {
        (0..FOES.len() as u8).map(Foe).filter(move |foe| foe.phase() == self && !foe.is_boss())
    }

    pub fn title(self) -> Message {
        msg!(format!("phase-{}", self.0))
    }

    pub fn opening(self) -> Message {
        msg!(format!("phase-{}.opening", self.0))
    }

    pub fn closing(self) -> Message {
        msg!(format!("phase-{}.closing", self.0))
    }
}

impl TryFrom<u8> for Phase {
    type Error = Invalid;

    fn try_from(number: u8) -> Result<Self, Invalid> {
        ensure((Self::FIRST.0..=Self::LAST.0).contains(&number), "an unknown phase")?;
        Ok(Self(number))
    }
}

/// A mob or a boss: its place in the table of enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Foe(u8);

impl Foe {
    pub fn row(self) -> &'static FoeRow {
        &FOES[usize::from(self.0)]
    }

    pub fn phase(self) -> Phase {
        self.row().phase
    }

    pub fn is_boss(self) -> bool {
        self.phase().boss() == self
    }

    pub fn sheet(self) -> Sheet {
        self.row().attributes.sheet(|_| 0)
    }

    pub fn title(self) -> Message {
        msg!(format!("foe-{}", self.row().key))
    }

    /// What it says on appearing. A mob has a few lines, which `take` goes round.
    pub fn greeting(self, take: u32) -> Message {
        msg!(format!("foe-{}.appears", self.row().key), take = take % 3)
    }

    /// What it says on falling, which only a boss does.
    pub fn last_words(self) -> Option<Message> {
        self.is_boss().then(|| msg!(format!("foe-{}.falls", self.row().key)))
    }
}

impl TryFrom<u8> for Foe {
    type Error = Invalid;

    fn try_from(id: u8) -> Result<Self, Invalid> {
        ensure(usize::from(id) < FOES.len(), "an unknown enemy")?;
        Ok(Self(id))
    }
}
