//! One game: its state, and what it is waiting for.

mod encounter;
pub mod event;
pub mod hero;
pub mod packing;
pub mod turn;

use perim_api::play::Status;
use perim_api::{Invalid, Name, ensure};
use serde::{Deserialize, Serialize};

use crate::content::items::{self, Slot, TAX};
use crate::content::monsters::Monster;
use crate::content::titles::{Ability, Class, Race, Title};
use crate::rules::hero::{Hero, WINNING_LEVEL};

/// The most items that rage or flight takes in one encounter.
pub const MAX_DISCARDS: u8 = 3;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub name: Name,
    pub hero: Hero,
    pub phase: Phase,
    /// Races and classes found while holding another, oldest first.
    pub offers: Vec<Title>,
    pub sold_double: bool,
    pub resurrected: bool,
}

/// Saved by position: only append.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Phase {
    Corridor,
    Facing(Encounter),
    /// A halfling has failed to flee, and may try again.
    Caught(Encounter),
    Taxed,
    Dead,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Encounter {
    pub monster: Monster,
    /// Items given to the class's ability so far.
    pub discards: u8,
}

/// The question before the player.
#[derive(Clone, Copy, PartialEq)]
pub enum Prompt {
    Door,
    Monster(Encounter),
    Retry(Encounter),
    Tax,
    Offer { held: Title, found: Title },
    Overflow,
    Over,
}

impl Prompt {
    pub fn id(self) -> &'static str {
        match self {
            Self::Door => "door",
            Self::Monster(_) => "monster",
            Self::Retry(_) => "retry",
            Self::Tax => "tax",
            Self::Offer { .. } => "offer",
            Self::Overflow => "overflow",
            Self::Over => "over",
        }
    }
}

impl Run {
    pub fn new(name: Name) -> Self {
        let hero =
            Hero { level: 1, race: Race::Human, class: None, gear: Vec::new(), bag: Vec::new() };
        Self {
            name,
            hero,
            phase: Phase::Corridor,
            offers: Vec::new(),
            sold_double: false,
            resurrected: false,
        }
    }

    pub fn status(&self) -> Status {
        match (self.phase, self.hero.level) {
            (Phase::Dead, _) => Status::Lost,
            (_, WINNING_LEVEL) => Status::Won,
            _ => Status::Playing,
        }
    }

    pub fn prompt(&self) -> Prompt {
        let offer =
            self.offers.first().and_then(|&found| Some((self.hero.rival_of(found)?, found)));
        match (self.phase, offer) {
            _ if self.status() != Status::Playing => Prompt::Over,
            (Phase::Facing(encounter), _) => Prompt::Monster(encounter),
            (Phase::Caught(encounter), _) => Prompt::Retry(encounter),
            (Phase::Taxed, _) => Prompt::Tax,
            (_, Some((held, found))) => Prompt::Offer { held, found },
            _ if self.hero.excess() > 0 => Prompt::Overflow,
            _ => Prompt::Door,
        }
    }

    /// How many more items the ability would take now: none if it cannot be used.
    pub fn allowance(&self, ability: Ability) -> usize {
        let limit = match (self.phase, self.hero.class, ability) {
            (Phase::Facing(it), Some(Class::Cleric), Ability::Turn) => {
                1u8.saturating_sub(it.discards)
            }
            (Phase::Facing(it), Some(Class::Warrior), Ability::Rage)
            | (Phase::Facing(it), Some(Class::Wizard), Ability::Flight) => {
                MAX_DISCARDS - it.discards
            }
            (Phase::Facing(_), Some(Class::Wizard), Ability::Charm) => u8::MAX,
            (Phase::Caught(_), _, Ability::Retry) => 1,
            _ => 0,
        };
        self.hero.bag.len().min(limit.into())
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let hero = &self.hero;
        ensure((1..=WINNING_LEVEL).contains(&hero.level), "a level out of range")?;
        let fits = |&slot: &Slot| hero.worn(slot).count() <= hero.places(slot);
        ensure(Slot::ALL.iter().all(fits), "too much gear")?;
        // A dwarf's six, the treasures of one monster and a stowed weapon come to less than this.
        ensure(hero.bag.len() <= 16 && self.offers.len() <= 8, "too much loot")?;
        let real =
            |&offer: &Title| offer != Title::Race(Race::Human) && hero.rival_of(offer).is_some();
        ensure(self.offers.iter().all(real), "an offer that replaces nothing")?;
        let most_discards = match hero.class {
            None => 0,
            Some(Class::Cleric) => 1,
            Some(Class::Wizard | Class::Warrior) => MAX_DISCARDS,
        };
        let settled = self.offers.is_empty() && hero.excess() == 0;
        let possible = match self.phase {
            Phase::Corridor | Phase::Dead => true,
            Phase::Facing(it) => settled && it.discards <= most_discards,
            Phase::Caught(it) => settled && it.discards <= most_discards && self.may_retry(),
            Phase::Taxed => settled && items::worth(&hero.bag) >= TAX,
        };
        ensure(possible, "an impossible phase")
    }
}
