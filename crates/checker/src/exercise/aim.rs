//! Cases that chance would seldom draw: every draw at its bound, and the solution's own constants.

use std::ops::RangeInclusive;

use perim_api::Dice;

use crate::reading::Numerals;

/// With the longest text allowed, a fault may still need a certain last character.
const CASES_AT_THE_TOP: usize = 6;
const CASES_AT_EITHER_END: usize = 3;
const MAX_CONSTANTS: usize = 12;

/// What the numbers and lengths of one case are set to, where their ranges allow it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Aim {
    Lowest,
    Highest,
    EitherEnd,
    /// So many of a draw's smallest steps away from the constant.
    Constant {
        value: f64,
        steps: i64,
    },
    /// The constant in about half of the draws.
    Among(f64),
    MultipleOf(i64),
}

impl Aim {
    /// The likeliest to find a fault come first.
    pub fn all(source: &str) -> Vec<Self> {
        let (constants, divisors) = constants(source);
        let near = |steps| constants.iter().map(move |&value| Self::Constant { value, steps });
        let mut aims = vec![Self::Highest, Self::Lowest];
        aims.extend(near(0));
        aims.extend([Self::Highest; CASES_AT_THE_TOP - 1]);
        aims.extend(divisors.iter().flat_map(|&divisor| [Self::MultipleOf(divisor); 2]));
        aims.extend(near(1).chain(near(-1)));
        aims.extend([Self::EitherEnd; CASES_AT_EITHER_END]);
        aims.extend(constants.iter().map(|&value| Self::Among(value)));
        aims
    }

    pub fn is_at_bounds(self) -> bool {
        matches!(self, Self::Lowest | Self::Highest | Self::EitherEnd)
    }

    /// Whether a case with these numbers is what was aimed at, as far as they can tell.
    pub fn shows_in(self, mut numbers: impl Iterator<Item = f64>) -> bool {
        match self {
            Self::Constant { value, steps: 0 } | Self::Among(value) => {
                numbers.any(|number| number == value)
            }
            Self::Constant { value, steps } => numbers
                .map(|number| (number - value) * steps as f64)
                .any(|away| 0.0 < away && away <= 1.0),
            _ => true,
        }
    }

    /// The value for a draw that counts in steps of `1 / scale`, unless it is left to chance.
    pub fn value(self, range: &RangeInclusive<i64>, scale: f64, dice: &mut Dice) -> Option<i64> {
        let (low, high) = (*range.start(), *range.end());
        let scaled = |value: f64| (value * scale).round() as i64;
        let value = match self {
            Self::Lowest => low,
            Self::Highest => high,
            Self::EitherEnd => *dice.pick(&[low, high])?,
            Self::Constant { value, steps } => scaled(value).checked_add(steps)?,
            Self::Among(value) if dice.chance(50) => scaled(value),
            Self::Among(_) => return None,
            Self::MultipleOf(divisor) => {
                let any = dice.between(range.clone());
                any - any.checked_rem(scaled(divisor as f64))?
            }
        };
        range.contains(&value).then_some(value)
    }
}

/// The numbers in a source, and those of them that it takes a remainder by. Chance draws 0, 1 and
/// even numbers often enough.
fn constants(source: &str) -> (Vec<f64>, Vec<i64>) {
    let mut compared = Vec::new();
    let mut others = Vec::new();
    let mut divisors = Vec::new();
    for line in source.lines() {
        for number in Numerals::plain().find(line) {
            let (before, after) = (&line[..number.at.start], line[number.at.end..].trim_start());
            let is_in_a_name = before.ends_with(|c: char| c.is_alphabetic() || c == '_');
            let is_a_format = before.ends_with(['%', ':']) && after.starts_with('f');
            let Ok(value) = number.text.parse::<f64>() else { continue };
            if is_in_a_name || is_a_format || value == 0.0 || value.abs() == 1.0 {
                continue;
            }
            let before = before.trim_end();
            if before.ends_with('%') && value > 2.0 && !divisors.contains(&(value as i64)) {
                divisors.push(value as i64);
            }
            let is_compared = ["<", ">", "<=", ">=", "==", "!="]
                .iter()
                .any(|sign| before.ends_with(sign) || after.starts_with(sign));
            if is_compared { &mut compared } else { &mut others }.push(value);
        }
    }
    let mut constants = Vec::new();
    for value in compared.into_iter().chain(others) {
        if constants.len() < MAX_CONSTANTS && !constants.contains(&value) {
            constants.push(value);
        }
    }
    divisors.truncate(MAX_CONSTANTS);
    (constants, divisors)
}
