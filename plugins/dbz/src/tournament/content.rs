//! The rivals, in order.

use serde::Serialize;

/// What a rival has announced. Each number is damage, but for `PowerUp` and `Mend`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Intent {
    Strike(u32),
    Blast(u32),
    /// Goes through a guard, and takes ki.
    Grab(u32),
    /// Lands only on a player who does damage that turn.
    Counter(u32),
    /// Cuts the player's damage to a third.
    Block,
    /// Adds this much to every later blow.
    PowerUp(u32),
    Mend(u32),
    Taunt,
}

impl Intent {
    /// Whether a hard enough hit breaks it off.
    pub fn is_slow(self) -> bool {
        matches!(self, Self::Blast(_) | Self::PowerUp(_) | Self::Mend(_))
    }

    pub fn damage(self) -> u32 {
        match self {
            Self::Strike(it) | Self::Blast(it) | Self::Grab(it) | Self::Counter(it) => it,
            _ => 0,
        }
    }

    pub fn with_fury(self, fury: u32) -> Self {
        match self {
            Self::Strike(it) => Self::Strike(it + fury),
            Self::Blast(it) => Self::Blast(it + fury),
            Self::Grab(it) => Self::Grab(it + fury),
            Self::Counter(it) => Self::Counter(it + fury),
            other => other,
        }
    }
}

pub const HABITS: usize = 6;

pub struct Rival {
    pub id: &'static str,
    pub life: u32,
    /// The damage in one turn that breaks off a slow move.
    pub poise: u32,
    /// Each is used once, in any order, before any is used again.
    pub habits: [Intent; HABITS],
}

pub const LADDER: [Rival; 7] = {
    use Intent::{Blast, Block, Counter, Grab, Mend, PowerUp, Strike, Taunt};
    const fn rival(id: &'static str, life: u32, poise: u32, habits: [Intent; HABITS]) -> Rival {
        Rival { id, life, poise, habits }
    }
    [
        rival("saibaman", 36, 8, [Strike(4), Strike(5), Blast(12), Taunt, Taunt, Block]),
        rival("raditz", 60, 12, [Strike(6), Strike(9), Blast(15), Grab(5), Taunt, Block]),
        rival("nappa", 84, 18, [Blast(21), Blast(15), Strike(9), Strike(9), PowerUp(3), Taunt]),
        rival("ginyu", 100, 16, [Counter(12), Counter(15), Grab(7), Strike(9), Blast(21), Taunt]),
        rival(
            "freeza",
            140,
            24,
            [Strike(15), Blast(30), Strike(9), PowerUp(4), Counter(15), Taunt],
        ),
        rival("cell", 160, 25, [Block, Grab(10), Blast(33), Counter(18), Mend(20), Strike(15)]),
        rival("buu", 180, 30, [Mend(30), Grab(10), Blast(36), Strike(15), PowerUp(4), Taunt]),
    ]
};
