//! The tables of monsters and curses.

use std::ops::RangeInclusive;

use perim_api::{Dice, Message, msg};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::content::items::Slot::{self, Armour, Feet, Head, Weapon};
use crate::content::titles::{Class, Race, Title};
use Harm::{Backpack, BestItem, Death, Levels, RaceAndClass, Worn};

/// A monster's bad stuff, or a curse's effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "value", rename_all = "kebab-case")]
pub enum Harm {
    Levels(u8),
    Worn(Slot),
    BestItem,
    Backpack,
    Tax,
    Race,
    ClassOrLevel,
    RaceAndClass,
    Death,
}

impl Harm {
    pub const CURSES: [Self; 8] = [
        BestItem,
        Self::Tax,
        Worn(Feet),
        Self::ClassOrLevel,
        Worn(Head),
        Self::Race,
        Worn(Armour),
        Levels(1),
    ];

    pub fn label(self) -> Message {
        match self {
            Levels(levels) => msg!("harm-levels", levels),
            Worn(slot) => msg!(format!("slot-{}.harm", slot.id())),
            BestItem => msg!("harm-best-item"),
            Backpack => msg!("harm-backpack"),
            Self::Tax => msg!("harm-tax"),
            Self::Race => msg!("harm-race"),
            Self::ClassOrLevel => msg!("harm-class"),
            RaceAndClass => msg!("harm-race-and-class"),
            Death => msg!("harm-death"),
        }
    }
}

/// Whom a monster does not chase.
#[derive(Clone, Copy, Debug, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Spares {
    UpToLevel(u8),
    #[serde(untagged)]
    Title(Title),
}

#[derive(Serialize)]
pub struct MonsterRow {
    pub name: &'static str,
    pub level: u32,
    pub treasures: u8,
    /// The levels that beating it gives.
    pub levels: u8,
    pub bad_stuff: Harm,
    pub spares: Option<Spares>,
}

const fn monster(name: &'static str, level: u32, treasures: u8, bad_stuff: Harm) -> MonsterRow {
    let levels = if level >= 15 { 2 } else { 1 };
    MonsterRow { name, level, treasures, levels, bad_stuff, spares: None }
}

impl MonsterRow {
    const fn above(self, level: u8) -> Self {
        Self { spares: Some(Spares::UpToLevel(level)), ..self }
    }

    const fn sparing(self, title: Title) -> Self {
        Self { spares: Some(Spares::Title(title)), ..self }
    }
}

/// Saved by position: only append.
const MONSTERS: [MonsterRow; 22] = [
    monster("flowerpot", 1, 1, Worn(Feet)),
    monster("dust-bunny", 1, 1, Levels(1)),
    monster("snooze-alarm", 1, 2, Levels(1)),
    monster("mosquito", 1, 2, Worn(Head)),
    monster("canteen-cat", 2, 2, Backpack),
    monster("missing-semicolon", 2, 2, Levels(1)),
    monster("flying-cockroach", 3, 2, Worn(Weapon)),
    monster("yesterdays-coxinha", 4, 2, Levels(2)).sparing(Title::Race(Race::Halfling)),
    monster("hysterical-nerd", 5, 2, RaceAndClass),
    monster("jammed-printer", 6, 2, Worn(Armour)),
    monster("capybara", 7, 2, BestItem).sparing(Title::Race(Race::Elf)),
    monster("group-project", 8, 2, Levels(2)),
    monster("saci", 9, 3, Backpack).sparing(Title::Class(Class::Wizard)),
    monster("null-pointer", 10, 3, Death).above(3),
    monster("hairy-leg", 11, 3, Levels(2)).above(3),
    monster("rush-hour-bus", 12, 3, Death).sparing(Title::Race(Race::Dwarf)),
    monster("headless-mule", 13, 3, Death),
    monster("registry-ghost", 14, 3, RaceAndClass).sparing(Title::Class(Class::Cleric)),
    monster("beach-shark", 16, 4, Death),
    monster("infinite-loop", 18, 4, Death),
    monster("calculus-three", 20, 4, Death).above(6),
    monster("thesis-committee", 24, 4, Death).above(8),
];

/// A row of the table: its position in a save, and its facts in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Monster(u8);

impl Monster {
    /// Monsters keep pace with the hero, so that neither end of the game is a formality.
    pub fn levels_against(hero_level: u8) -> RangeInclusive<u32> {
        (u32::from(hero_level) - 1).max(1)..=3 * u32::from(hero_level) + 2
    }

    pub fn draw(hero_level: u8, dice: &mut Dice) -> Self {
        let levels = Self::levels_against(hero_level);
        let rows = (0..MONSTERS.len() as u8).map(Self);
        let near: Vec<_> = rows.filter(|row| levels.contains(&row.facts().level)).collect();
        dice.pick(&near).copied().unwrap_or(Self(0))
    }

    pub fn facts(self) -> &'static MonsterRow {
        &MONSTERS[usize::from(self.0)]
    }

    pub fn label(self) -> Message {
        msg!(format!("monster-{}", self.facts().name))
    }

    pub fn entrance(self) -> Message {
        msg!(format!("monster-{}.enters", self.facts().name))
    }
}

impl<'de> Deserialize<'de> for Monster {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        crate::content::row::read(from, &MONSTERS.map(|facts| facts.name)).map(Self)
    }
}

impl Serialize for Monster {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() { self.facts().serialize(to) } else { to.serialize_u8(self.0) }
    }
}
