//! Races, classes and their abilities. Races and classes are saved by position: only append.

use perim_api::{Message, msg};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Race {
    Human,
    Dwarf,
    Elf,
    Halfling,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    Cleric,
    Wizard,
    Warrior,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Title {
    Race(Race),
    Class(Class),
}

impl Title {
    pub const RACES: [Self; 3] =
        [Self::Race(Race::Dwarf), Self::Race(Race::Elf), Self::Race(Race::Halfling)];
    pub const CLASSES: [Self; 3] =
        [Self::Class(Class::Cleric), Self::Class(Class::Wizard), Self::Class(Class::Warrior)];

    fn id(self) -> &'static str {
        match self {
            Self::Race(Race::Human) => "human",
            Self::Race(Race::Dwarf) => "dwarf",
            Self::Race(Race::Elf) => "elf",
            Self::Race(Race::Halfling) => "halfling",
            Self::Class(Class::Cleric) => "cleric",
            Self::Class(Class::Wizard) => "wizard",
            Self::Class(Class::Warrior) => "warrior",
        }
    }

    pub fn label(self) -> Message {
        msg!(self.id())
    }

    pub fn abilities(self) -> Message {
        msg!(format!("{}.abilities", self.id()))
    }
}

/// The abilities that are paid for with items. The others work by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Ability {
    #[value(alias = "espantar")]
    Turn,
    #[value(alias = "fúria")]
    Rage,
    #[value(aliases = ["voo", "magia-de-voo"])]
    Flight,
    #[value(alias = "enfeitiçar")]
    Charm,
    #[value(alias = "escapulir")]
    Retry,
}

impl Ability {
    pub const ALL: [Self; 5] = [Self::Turn, Self::Rage, Self::Flight, Self::Charm, Self::Retry];

    /// What is typed for it in the reader's language.
    pub fn word(self) -> Message {
        msg!(format!("value-{}", self.id()))
    }

    pub fn id(self) -> &'static str {
        match self {
            Self::Turn => "turn",
            Self::Rage => "rage",
            Self::Flight => "flight",
            Self::Charm => "charm",
            Self::Retry => "retry",
        }
    }
}
