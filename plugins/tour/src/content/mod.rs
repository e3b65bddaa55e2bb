//! The game's tables. Saves hold a row's position, so new rows go last.

/// An enum whose variants each have a key, which names its messages and its JSON, and a row.
macro_rules! table {
    ($(#[$doc:meta])* $name:ident: $row:ty { $($variant:ident $key:literal $value:expr;)+ }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        #[derive(serde::Serialize, serde::Deserialize)]
        pub enum $name {
            $(#[serde(rename = $key)] $variant),+
        }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub fn key(self) -> &'static str {
                [$($key),+][self as usize]
            }

            pub fn row(self) -> &'static $row {
                static ROWS: &[$row] = &[$($value),+];
                &ROWS[self as usize]
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self::ALL[0]
            }
        }
    };
}

pub mod art;
mod deals;
mod foes;
mod heroes;
mod perks;
mod relics;
mod songs;
mod stages;

pub use deals::{Deal, Gain, Happening, Price, Prize};
pub use foes::{Aim, Blow, Foe, Habit, Plan, Rank, Trick};
pub use heroes::Hero;
pub use perks::{Perk, Perks};
pub use relics::Relic;
pub use songs::{Card, Effect, FIRST_SETLIST, Song, Style};
pub use stages::{ELITES, FIRST_FIGHT, Level, Scaling, Stage};
