//! An item's attributes.

use std::ops::Index;

use perim_api::{Message, msg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stat {
    Str,
    Int,
    Vit,
    Hp,
    Mp,
    Attack,
    Magic,
    Defence,
    Power,
}

impl Stat {
    pub(crate) const ALL: [Self; 9] = {
        use Stat::*;
        [Str, Int, Vit, Hp, Mp, Attack, Magic, Defence, Power]
    };

    pub(crate) fn flag(self) -> &'static str {
        match self {
            Self::Str => "--str",
            Self::Int => "--int",
            Self::Vit => "--vit",
            Self::Hp => "--hp",
            Self::Mp => "--mp",
            Self::Attack => "--attack",
            Self::Magic => "--magic",
            Self::Defence => "--defence",
            Self::Power => "--power",
        }
    }

    /// Its key in JSON.
    pub(crate) fn word(self) -> &'static str {
        self.flag().trim_start_matches('-')
    }

    pub fn title(self) -> Message {
        msg!(format!("arg-{}", self.word()))
    }

    /// Two or three capitals.
    pub fn short(self) -> Message {
        msg!(format!("arg-{}.short", self.word()))
    }
}

/// A value for every [`Stat`], from 0 to [`Self::MAX`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stats([u32; Stat::ALL.len()]);

impl Stats {
    /// Low enough that a game may multiply and add them in 32 bits.
    pub const MAX: u32 = 1_000_000;

    /// Stops at [`Self::MAX`].
    pub fn set(&mut self, stat: Stat, value: u32) {
        self.0[stat as usize] = value.min(Self::MAX);
    }

    /// Those that are not zero.
    pub fn iter(&self) -> impl Iterator<Item = (Stat, u32)> {
        Stat::ALL.into_iter().zip(self.0).filter(|&(_, value)| value > 0)
    }
}

impl Index<Stat> for Stats {
    type Output = u32;

    fn index(&self, stat: Stat) -> &u32 {
        &self.0[stat as usize]
    }
}

impl FromIterator<(Stat, u32)> for Stats {
    fn from_iter<T: IntoIterator<Item = (Stat, u32)>>(values: T) -> Self {
        let mut stats = Self::default();
        for (stat, value) in values {
            stats.set(stat, value);
        }
        stats
    }
}
