//! An exact decimal.

use std::str::FromStr;

use perim_api::{Arg, Refusal, number, refuse};
use serde::{Serialize, Serializer};

const PLACES: u32 = 12;
/// The units in a popularity of 1.
pub const ONE: i128 = 10i128.pow(PLACES);
/// The most that one person may have, above or below zero. No sum of these can overflow.
const LIMIT: i128 = 10i128.pow(18);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Popularity {
    pub units: i128,
}

impl Popularity {
    pub fn is_within_limit(self) -> bool {
        (-LIMIT * ONE..=LIMIT * ONE).contains(&self.units)
    }

    /// With a point, and no more places than it needs.
    pub fn plain(self) -> String {
        let whole = self.units / ONE;
        if whole * ONE == self.units
            && let Ok(whole) = i64::try_from(whole)
        {
            return itoa::Buffer::new().format(whole).to_owned();
        }
        number::fixed(self.units, PLACES).trim_end_matches('0').trim_end_matches('.').to_owned()
    }
}

impl FromStr for Popularity {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let whole = text.parse::<i64>().map(|whole| i128::from(whole) * ONE);
        let popularity = Self { units: whole.or_else(|_| number::decimal(text, PLACES))? };
        if !popularity.is_within_limit() {
            let value = Arg::excerpt(text);
            let limit = Arg::decimal(LIMIT);
            return Err(refuse!("too-popular", value, limit));
        }
        Ok(popularity)
    }
}

impl Serialize for Popularity {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(&self.plain())
    }
}
