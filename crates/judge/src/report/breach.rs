//! The invariants of the games, as a program can break them.

use perim_api::{Message, msg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Breach {
    /// With its rows and columns.
    NoMap((usize, usize)),
    EndedEarly,
    WrongStep,
    LeftTheMap,
    MazeLayout,
    NoWayToBoss,
    WentThroughWall,
    WallsMoved,
    DungeonLayout,
    /// With the life that was due.
    TrapLife(i64),
    PotionLife(i64),
    FourthPotion,
    GoesOnAfterWin,
    GoesOnAfterDeath,
    OneFood,
    NoWayToFood,
    WallCount(usize),
    /// With the length that was due.
    SnakeBody(usize),
    SurvivedWall,
}

impl Breach {
    pub fn message(self) -> Message {
        match self {
            Self::NoMap((rows, cols)) => msg!("breach-no-map", rows, cols),
            Self::EndedEarly => msg!("breach-ended-early"),
            Self::WrongStep => msg!("breach-wrong-step"),
            Self::LeftTheMap => msg!("breach-left-the-map"),
            Self::MazeLayout => msg!("breach-maze-layout"),
            Self::NoWayToBoss => msg!("breach-no-way-to-boss"),
            Self::WentThroughWall => msg!("breach-went-through-wall"),
            Self::WallsMoved => msg!("breach-walls-moved"),
            Self::DungeonLayout => msg!("breach-dungeon-layout"),
            Self::TrapLife(life) => msg!("breach-trap-life", life),
            Self::PotionLife(life) => msg!("breach-potion-life", life),
            Self::FourthPotion => msg!("breach-fourth-potion"),
            Self::GoesOnAfterWin => msg!("breach-goes-on-after-win"),
            Self::GoesOnAfterDeath => msg!("breach-goes-on-after-death"),
            Self::OneFood => msg!("breach-one-food"),
            Self::NoWayToFood => msg!("breach-no-way-to-food"),
            Self::WallCount(count) => msg!("breach-wall-count", count),
            Self::SnakeBody(length) => msg!("breach-snake-body", length),
            Self::SurvivedWall => msg!("breach-survived-wall"),
        }
    }
}
