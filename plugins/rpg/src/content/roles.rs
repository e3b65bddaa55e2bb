//! The three classes. All of this is ours.

use super::items::{BORROWED_GUITAR, ItemRow, KARAOKE_MIC, WOODEN_SPOONS};
use crate::content::sheet::Attributes;
use crate::content::skill::Move;

pub struct Role {
    pub word: &'static str,
    pub default_name: &'static str,
    /// At level 1. Saves do not hold them, so lowering one needs a migration.
    pub attributes: Attributes,
    /// The first weapon, whose kind is the only one that the class plays.
    pub instrument: ItemRow,
    pub skills: [Move; 2],
}

/// In the order of `Class`.
pub static ROLES: [Role; 3] = [
    Role {
        word: "vocalist",
        default_name: "Lira",
        attributes: Attributes { str: 30, int: 30, vit: 30 },
        instrument: KARAOKE_MIC,
        skills: [Move::Ballad, Move::Anthem],
    },
    Role {
        word: "guitarist",
        default_name: "Volt",
        attributes: Attributes { str: 20, int: 45, vit: 25 },
        instrument: BORROWED_GUITAR,
        skills: [Move::Riff, Move::Solo],
    },
    Role {
        word: "drummer",
        default_name: "Bumbo",
        attributes: Attributes { str: 42, int: 10, vit: 38 },
        instrument: WOODEN_SPOONS,
        skills: [Move::Wall, Move::Crash],
    },
];
