//! Chooses an exercise's cases, and sorts them into groups for marking.

use std::collections::HashSet;

use perim_api::Refusal;
use perim_api::classic::{Case, Lean};
use serde::{Deserialize, Serialize};

use crate::reading::Numerals;

/// How many cases are drawn in search of one that is unlike those so far.
const ATTEMPTS: usize = 8;
/// How many of a case's first numbers make up its pattern.
const PATTERN_NUMBERS: usize = 5;

/// Cases that tend to show the same kind of mistake.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Group {
    Samples,
    Ordinary,
    Small,
    Bounds,
    Zero,
    Repeats,
    /// Every case with a negative number, so that no other group has one.
    Negatives,
}

pub type GroupedCase = (Case, Group);

impl Group {
    pub(crate) fn pair(case: Case) -> GroupedCase {
        let group = match case.lean() {
            None => Self::Samples,
            Some(Lean::Small) => Self::Small,
            Some(Lean::Bounds) => Self::Bounds,
            Some(Lean::Zero) => Self::Zero,
            Some(Lean::Repeats) => Self::Repeats,
            Some(_) => Self::Ordinary,
        };
        let group = group.for_input(&case.input());
        (case, group)
    }

    /// A student is told a group's name, so an input is in it only if the name is true of it.
    pub(crate) fn for_input(self, input: &str) -> Self {
        let mut numbers: Vec<_> = numbers(input).collect();
        numbers.sort_by(f64::total_cmp);
        match self {
            _ if numbers.iter().any(|&number| number < 0.0) => Self::Negatives,
            Self::Small if numbers.is_empty() => Self::Ordinary,
            Self::Zero if !numbers.contains(&0.0) => Self::Ordinary,
            Self::Repeats if numbers.windows(2).all(|pair| pair[0] != pair[1]) => Self::Ordinary,
            _ => self,
        }
    }
}

pub fn numbers(input: &str) -> impl Iterator<Item = f64> {
    let words = input.split_whitespace().flat_map(|word| Numerals::plain().find(word));
    words.flat_map(|said| said.text.parse())
}

/// How the first numbers compare with each other, and then also with zero. A beginner's branches
/// turn on little else.
fn patterns(input: &str) -> [Vec<usize>; 2] {
    let mut numbers: Vec<_> = numbers(input).take(PATTERN_NUMBERS).collect();
    let ranks = |all: &[f64]| all.iter().map(|a| all.iter().filter(|b| *b < a).count()).collect();
    let order = ranks(&numbers);
    numbers.push(0.0);
    [order, ranks(&numbers)]
}

pub fn choose(
    mut cases: Vec<GroupedCase>,
    count: usize,
    is_wanted: &dyn Fn() -> bool,
    mut draw: impl FnMut() -> Result<Case, Refusal>,
) -> Result<Vec<GroupedCase>, Refusal> {
    cases.truncate(count);
    let mut inputs: HashSet<_> = cases.iter().map(|(case, _)| case.input()).collect();
    let mut seen: [HashSet<Vec<usize>>; 2] = Default::default();
    while cases.len() < count && is_wanted() {
        let rate = |case: Case| {
            let input = case.input();
            let [order, signs] = patterns(&input);
            // Every other case goes by its input alone, or the rarest patterns would crowd out the rest.
            let is_picky = cases.len().is_multiple_of(2);
            let staleness = (
                inputs.contains(&input),
                is_picky && seen[0].contains(&order),
                is_picky && seen[1].contains(&signs),
            );
            (staleness, case)
        };
        let mut best = rate(draw()?);
        for _ in 1..ATTEMPTS {
            if best.0 == (false, false, false) {
                break;
            }
            best = std::cmp::min_by_key(best, rate(draw()?), |(staleness, _)| *staleness);
        }
        let input = best.1.input();
        for (seen, pattern) in seen.iter_mut().zip(patterns(&input)) {
            seen.insert(pattern);
        }
        inputs.insert(input);
        cases.push(Group::pair(best.1));
    }
    Ok(cases)
}
