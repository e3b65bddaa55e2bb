//! The five stages, and the five levels of difficulty.

use serde::{Deserialize, Serialize};

use super::foes::Foe::{self, *};
use super::foes::Habit;

/// Percentages of the life and the damage in the table of enemies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scaling {
    pub life: u16,
    pub damage: u16,
}

impl Scaling {
    pub fn life_of(self, base: i32) -> i32 {
        (base * i32::from(self.life) + 50) / 100
    }

    pub fn damage_of(self, base: i32) -> i32 {
        (base * i32::from(self.damage) + 50) / 100
    }
}

impl Habit {
    /// With those of its numbers that grow from stage to stage.
    pub fn at(self, force: Scaling) -> Self {
        match self {
            Self::Skittish(damage) => Self::Skittish(force.life_of(damage)),
            Self::Sleeper { songs, tantrum } => {
                Self::Sleeper { songs, tantrum: force.damage_of(tantrum) }
            }
            fixed => fixed,
        }
    }
}

pub type Gang = &'static [Foe];

pub const FIRST_FIGHT: Gang = &[Mipedian, Marrillian];

pub const ELITES: &[Gang] =
    &[&[Critic], &[Engineer], &[Heckler, Bat], &[Lawyer], &[Tribute, Tribute, Tribute]];

pub struct StageRow {
    force: Scaling,
    pub boss: Foe,
    pub gangs: [Gang; 5],
}

const fn stage(life: u16, damage: u16, boss: Foe, gangs: [Gang; 5]) -> StageRow {
    StageRow { force: Scaling { life, damage }, boss, gangs }
}

table! {
    Stage: StageRow {
        Crypt "crypt" stage(100, 90, VanBloot, [
            &[Mipedian, Mipedian, Mipedian], &[Takinon, Marrillian], &[Takinon, Mipedian],
            &[Marrillian, Bat, Bat], &[Takinon, Bat, Bat],
        ]);
        Jungle "jungle" stage(145, 125, Intress, [
            &[Nauthilax, Chaor], &[Sarah, Chaor], &[Nauthilax, Sarah],
            &[Mipedian, Mipedian, Chaor], &[Takinon, Sarah, Reflection],
        ]);
        CarPark "car-park" stage(185, 140, McBaidu, [
            &[Cerberus, Medusa], &[Centaur, Medusa], &[Centaur, Cerberus],
            &[Cerberus, Chaor], &[Centaur, Bat, Sarah],
        ]);
        Pyramid "pyramid" stage(235, 165, Maverick, [
            &[Chimera, Sphinx], &[Mummy, Mummy], &[Chimera, Mummy, Bat],
            &[Sphinx, Medusa], &[Takinon, Sphinx, Mipedian],
        ]);
        Dunes "dunes" stage(280, 190, Kynish, [
            &[Spectre, Spectre, Bat], &[Sheep, Sheep, Sheep], &[Mummy, Spectre, Sheep],
            &[Centaur, Spectre], &[Nauthilax, Spectre, Chaor],
        ]);
    }
}

impl Stage {
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    pub fn force(self, level: Level) -> Scaling {
        let stage = self.row().force;
        let level = level.row().force;
        let scale = |stage: u16, level: u16| (u32::from(stage) * u32::from(level) / 100) as u16;
        Scaling { life: scale(stage.life, level.life), damage: scale(stage.damage, level.damage) }
    }
}

pub struct LevelRow {
    pub force: Scaling,
    /// The minutes to spare on each stage.
    pub minutes: i32,
    /// The percentage of their missing life that heroes recover after a boss.
    pub recovery: i32,
    /// The setlist starts with the sponsor's jingle.
    pub sponsored: bool,
}

const fn level(life: u16, damage: u16, minutes: i32, recovery: i32, sponsored: bool) -> LevelRow {
    LevelRow { force: Scaling { life, damage }, minutes, recovery, sponsored }
}

table! {
    Level: LevelRow {
        Garage  "garage"  level(100, 100, 200, 75, false);
        Pub     "pub"     level(110, 100, 200, 75, false);
        Club    "club"    level(110, 100, 180, 60, false);
        Theatre "theatre" level(110, 110, 180, 60, false);
        Stadium "stadium" level(118, 110, 180, 60, true);
    }
}

impl Level {
    pub fn number(self) -> usize {
        self as usize + 1
    }

    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }
}
