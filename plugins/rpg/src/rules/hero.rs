//! One member of the band.

use perim_api::{Invalid, Message, Name, ensure, msg};
use perim_inv::{Group, Item, Kind};
use serde::{Deserialize, Serialize};

use crate::content::sheet::{Attributes, Sheet};
use crate::content::skill::Move;
use crate::content::{self, Role};

/// In the order of their turns.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Class {
    #[value(alias = "vocalista")]
    Vocalist,
    #[value(alias = "guitarrista")]
    Guitarist,
    #[value(alias = "baterista")]
    Drummer,
}

impl Class {
    pub const ALL: [Self; 3] = [Self::Vocalist, Self::Guitarist, Self::Drummer];

    pub fn named(word: &str) -> Option<Self> {
        clap::ValueEnum::from_str(&perim_api::fold(word), true).ok()
    }

    pub fn role(self) -> &'static Role {
        &content::ROLES[self as usize]
    }

    /// Its moves as screens and menus number them, so that skill 1 is always number 1.
    pub fn moves(self) -> [Move; 3] {
        let [first, second] = self.role().skills;
        [first, second, Move::Attack]
    }

    pub fn word(self) -> &'static str {
        self.role().word
    }

    pub fn title(self) -> Message {
        msg!(format!("class-{}", self.word()))
    }

    /// The one class that plays this kind of item, if it is an instrument.
    pub fn playing(kind: Kind) -> Option<Self> {
        Self::ALL.into_iter().find(|class| class.role().instrument.kind == kind)
    }
}

/// The two pieces that a hero wears.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Piece {
    #[value(alias = "arma")]
    Weapon,
    #[value(aliases = ["armor", "armadura"])]
    Armour,
}

impl Piece {
    pub const ALL: [Self; 2] = [Self::Weapon, Self::Armour];

    pub fn of(item: &Item) -> Option<Self> {
        match item.kind.group() {
            Group::Weapon => Some(Self::Weapon),
            Group::Armour => Some(Self::Armour),
            Group::Consumable | Group::Stone => None,
        }
    }

    pub fn word(self) -> &'static str {
        match self {
            Self::Weapon => "weapon",
            Self::Armour => "armour",
        }
    }

    pub fn title(self) -> Message {
        msg!(format!("piece-{}", self.word()))
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hero {
    pub name: Name,
    pub class: Class,
    pub hp: u32,
    pub mp: u32,
    pub bleeding: bool,
    worn: [Option<Item>; Piece::ALL.len()],
}

impl Hero {
    /// Rested, at level 1, with a first instrument.
    pub fn new(name: Name, class: Class) -> Self {
        let worn = [Some(class.role().instrument.plain()), None];
        let mut hero = Self { name, class, hp: 0, mp: 0, bleeding: false, worn };
        hero.refill(1);
        hero
    }

    pub fn is_standing(&self) -> bool {
        self.hp > 0
    }

    pub fn sheet(&self, level: u32) -> Sheet {
        // Each level from the second on adds three times itself.
        let growth = 3 * (level * (level + 1) / 2 - 1);
        let Attributes { str, int, vit } = self.class.role().attributes;
        Attributes { str: str + growth, int: int + growth, vit: vit + growth }
            .sheet(|stat| self.worn.iter().flatten().map(|item| item.stats[stat]).sum())
    }

    pub fn worn(&self, piece: Piece) -> Option<&Item> {
        self.worn[piece as usize].as_ref()
    }

    /// Changes a piece and returns the old one. Life and mana may fall with their limits, but
    /// never rise, so that swapping gear heals nobody.
    pub fn wear(&mut self, piece: Piece, item: Option<Item>, level: u32) -> Option<Item> {
        let old = std::mem::replace(&mut self.worn[piece as usize], item);
        let sheet = self.sheet(level);
        (self.hp, self.mp) = (self.hp.min(sheet.max_hp), self.mp.min(sheet.max_mp));
        old
    }

    /// Adds life and mana up to their limits, and returns how much of each that was.
    pub fn recover(&mut self, hp: u32, mp: u32, level: u32) -> (u32, u32) {
        let sheet = self.sheet(level);
        let (hp, mp) = (hp.min(sheet.max_hp - self.hp), mp.min(sheet.max_mp - self.mp));
        self.hp += hp;
        self.mp += mp;
        (hp, mp)
    }

    pub fn refill(&mut self, level: u32) {
        self.recover(u32::MAX, u32::MAX, level);
        self.bleeding = false;
    }

    pub fn hurt(&mut self, damage: u32) {
        self.hp = self.hp.saturating_sub(damage);
        self.bleeding &= self.is_standing();
    }

    /// Life as a percentage of its limit.
    pub fn health(&self, level: u32) -> u64 {
        100 * u64::from(self.hp) / u64::from(self.sheet(level).max_hp)
    }

    pub fn validate(&self, level: u32) -> Result<(), Invalid> {
        for piece in Piece::ALL {
            let Some(item) = self.worn(piece) else { continue };
            item.validate()?;
            let plays = Class::playing(item.kind).is_none_or(|class| class == self.class);
            let fits = Piece::of(item) == Some(piece) && plays && item.level <= level;
            ensure(fits, "a hero wears what they cannot")?;
        }
        let sheet = self.sheet(level);
        ensure(self.hp <= sheet.max_hp && self.mp <= sheet.max_mp, "life or mana over its limit")?;
        ensure(self.is_standing() || !self.bleeding, "a fallen hero bleeds")
    }
}
