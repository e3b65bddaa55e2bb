//! The markets, the roads and the wares.

use serde::{Deserialize, Serialize};

/// They lie in two rows of three. Saved by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Market {
    Altair,
    Deneb,
    Mira,
    Rigel,
    Spica,
    Vega,
}

impl Market {
    pub const ALL: [Self; 6] =
        [Self::Altair, Self::Deneb, Self::Mira, Self::Rigel, Self::Spica, Self::Vega];
    pub const PER_ROW: usize = 3;

    /// The same in every language.
    pub fn name(self) -> &'static str {
        ["Altair", "Deneb", "Mira", "Rigel", "Spica", "Vega"][self as usize]
    }

    pub fn command(self) -> String {
        format!("travel {}", self.name().to_lowercase())
    }

    pub fn days_to(self, other: Self) -> usize {
        let [from, to] = [self as usize, other as usize];
        (from / Self::PER_ROW).abs_diff(to / Self::PER_ROW)
            + (from % Self::PER_ROW).abs_diff(to % Self::PER_ROW)
    }

    pub fn neighbours(self) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(move |&other| self.days_to(other) == 1)
    }
}

/// Saved by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ware {
    Tapioca,
    #[serde(rename = "Guaraná")]
    Guarana,
    Radar,
    Katana,
    Jetpack,
    Jade,
}

pub struct WareRow {
    pub name: &'static str,
    /// In crystals, at level 0.
    pub price: u32,
    /// The levels by which one unit moves the price.
    pub impact: i32,
    /// Whether a raid takes it.
    pub banned: bool,
}

impl Ware {
    pub const ALL: [Self; 6] =
        [Self::Tapioca, Self::Guarana, Self::Radar, Self::Katana, Self::Jetpack, Self::Jade];

    pub fn terms(self) -> WareRow {
        let (name, price, impact, banned) = match self {
            Self::Tapioca => ("Tapioca", 30, 1, false),
            Self::Guarana => ("Guaraná", 45, 1, false),
            Self::Radar => ("Radar", 80, 2, false),
            Self::Katana => ("Katana", 110, 2, true),
            Self::Jetpack => ("Jetpack", 150, 4, false),
            Self::Jade => ("Jade", 240, 4, true),
        };
        WareRow { name, price, impact, banned }
    }

    pub fn name(self) -> &'static str {
        self.terms().name
    }

    /// In whole crystals. Each level is 1% above the one below.
    pub fn price(self, level: i32) -> u32 {
        let factor = FACTORS[(level.clamp(-MAX_LEVEL, MAX_LEVEL) + MAX_LEVEL) as usize];
        ((u64::from(self.terms().price) * factor + ONE / 2) / ONE).max(1) as u32
    }
}

pub const MAX_LEVEL: i32 = 600;
const ONE: u64 = 1 << 32;

/// The powers of 1.01, in integers so that every platform agrees.
static FACTORS: [u64; 2 * MAX_LEVEL as usize + 1] = {
    let (mut factors, mut step) = ([ONE; 2 * MAX_LEVEL as usize + 1], 0);
    let middle = MAX_LEVEL as usize;
    while step < middle {
        factors[middle + step + 1] = factors[middle + step] * 101 / 100;
        factors[middle - step - 1] = factors[middle - step] * 100 / 101;
        step += 1;
    }
    factors
};
