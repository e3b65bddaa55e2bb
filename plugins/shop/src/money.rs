//! Exact amounts of crystals, and the margins that multiply them.

use std::str::FromStr;

use dashu_int::UBig;
use perim_api::{Arg, Refusal, number, refuse};
use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

/// Hundredths of a crystal, never negative. In JSON it is a decimal in a string.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Money(u128);

impl Money {
    pub const ZERO: Self = Self(0);
    pub const MAX_PRICE: Self = Self::crystals(10u128.pow(12));
    pub const MAX_BALANCE: Self = Self::crystals(10u128.pow(30));

    pub const fn cents(cents: u128) -> Self {
        Self(cents)
    }

    pub const fn crystals(crystals: u128) -> Self {
        Self(crystals * 100)
    }

    /// Saturates far above [`Self::MAX_BALANCE`], so a result that is within it is exact.
    pub fn plus(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }

    /// Saturates as [`Self::plus`] does.
    pub fn times(self, units: u64) -> Self {
        Self(self.0.saturating_mul(units.into()))
    }

    pub fn minus(self, other: Self) -> Option<Self> {
        self.0.checked_sub(other.0).map(Self)
    }

    /// One of `parts` equal shares. Halves round up.
    pub fn share(self, parts: u64) -> Self {
        let parts = u128::from(parts.max(1));
        Self(self.0 / parts + u128::from(self.0 % parts * 2 >= parts))
    }

    /// The fraction `part / whole` of it, rounded down.
    pub fn fraction(self, part: u64, whole: u64) -> Self {
        Self((UBig::from(self.0) * part / whole.max(1)).try_into().unwrap_or(u128::MAX))
    }

    pub fn distance(self, other: Self) -> Self {
        Self(self.0.abs_diff(other.0))
    }

    /// The whole crystals, as a score: up to the largest integer that every JSON reader keeps.
    pub fn whole(self) -> i64 {
        (self.0 / 100).min((1 << 53) - 1) as i64
    }

    /// How many units at `price` this pays for.
    pub fn buys(self, price: Self) -> u64 {
        self.0.checked_div(price.0).and_then(|units| units.try_into().ok()).unwrap_or(u64::MAX)
    }
}

impl From<u32> for Money {
    fn from(crystals: u32) -> Self {
        Self::crystals(crystals.into())
    }
}

fn two_places(hundredths: u128) -> String {
    number::fixed(hundredths.try_into().unwrap_or(i128::MAX), 2)
}

/// A price, as typed after `--price`.
impl FromStr for Money {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        (u128::try_from(number::decimal(text, 2)?).ok().map(Self))
            .filter(|&price| price <= Self::MAX_PRICE)
            .ok_or_else(|| refuse!("bad-price", value = Arg::excerpt(text), max = Self::MAX_PRICE))
    }
}

impl Serialize for Money {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if serializer.is_human_readable() {
            serializer.serialize_str(&two_places(self.0))
        } else {
            serializer.serialize_u128(self.0)
        }
    }
}

impl<'de> Deserialize<'de> for Money {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        if !deserializer.is_human_readable() {
            return u128::deserialize(deserializer).map(Self);
        }
        let cents = number::decimal(&String::deserialize(deserializer)?, 2);
        cents.map_err(D::Error::custom)?.try_into().map(Self).map_err(D::Error::custom)
    }
}

impl From<Money> for Arg {
    fn from(money: Money) -> Self {
        Self::decimal(two_places(money.0))
    }
}

/// What the sorts so far have done to every margin: the fraction 1.15^sorts, never rounded.
pub struct Markup {
    numerator: UBig,
    denominator: UBig,
}

impl Markup {
    pub fn after(sorts: u8) -> Self {
        let power = |base: u8| UBig::from(base).pow(sorts.into());
        Self { numerator: power(23), denominator: power(20) }
    }

    /// `cost x (1 + margin)`, for a margin that began as `percent`.
    pub fn selling_price(&self, cost: Money, percent: u32) -> Money {
        cost.plus(Money(self.portion(cost.0, percent)))
    }

    /// Today's value of a margin that began as `percent`, in percent to two places.
    pub fn margin(&self, percent: u32) -> String {
        two_places(self.portion(100 * 100, percent))
    }

    /// The margin's part of `whole`. Halves round up.
    fn portion(&self, whole: u128, percent: u32) -> u128 {
        let half = &self.denominator * 50u8;
        let portion = (&self.numerator * whole * percent + &half) / (half * 2u8);
        portion.try_into().unwrap_or(u128::MAX)
    }
}
