//! The choices that make up a case. Fresh ones lean towards where beginners fail.

use std::ops::RangeInclusive;

use crate::Dice;

/// What the numbers of one case lean towards.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Lean {
    Ordinary,
    /// Values near zero, and round ones.
    Small,
    Bounds,
    Zero,
    /// Values that were drawn before.
    Repeats,
}

const LEANS: [Lean; 8] = {
    use Lean::*;
    [Ordinary, Ordinary, Small, Small, Bounds, Zero, Repeats, Repeats]
};
/// Units of counting and of the clock: their multiples are where a carry goes wrong.
const ROUND: [i64; 7] = [2, 10, 60, 100, 1_000, 3_600, 1_000_000];
/// How far back a repeat looks, which keeps a draw cheap in a long case.
const REMEMBERED: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Choice {
    pub value: i64,
    /// The value of its range that is nearest to zero.
    pub simplest: i64,
}

enum Source {
    Fresh { dice: Dice, lean: Lean, is_signed: bool },
    Replay(std::vec::IntoIter<i64>),
}

/// Hands a generator its choices: fresh ones, or those of an earlier case, edited to shrink it.
/// Every choice shrinks towards zero, so let the simplest option come first.
pub struct Draws {
    source: Source,
    pub(super) made: Vec<Choice>,
}

impl Draws {
    pub fn fresh(dice: &mut Dice) -> Self {
        let lean = LEANS[dice.below(LEANS.len())];
        let is_signed = dice.chance(50);
        let dice = Dice::new(dice.next_u64(), "draws");
        Self { source: Source::Fresh { dice, lean, is_signed }, made: Vec::new() }
    }

    pub(super) fn lean(&self) -> Lean {
        match self.source {
            Source::Fresh { lean, .. } => lean,
            Source::Replay(_) => Lean::Ordinary,
        }
    }

    pub(super) fn replay(values: Vec<i64>) -> Self {
        Self { source: Source::Replay(values.into_iter()), made: Vec::new() }
    }

    /// A number in the range, or its start if it is empty.
    pub fn integer(&mut self, range: RangeInclusive<i64>) -> i64 {
        let (low, high) = (*range.start(), *range.end().max(range.start()));
        let value = match &mut self.source {
            Source::Fresh { dice, lean, is_signed } => {
                // Half the cases have no negatives, so that a fault with them spares the rest.
                let low = if *is_signed || high < 1 { low } else { low.max(0) };
                let leaning = leaning(*lean, dice, low..=high, &self.made);
                let leaning = leaning.filter(|value| (low..=high).contains(value));
                leaning.unwrap_or_else(|| dice.between(low..=high))
            }
            Source::Replay(values) => values.next().unwrap_or(0),
        };
        self.record(value, low, high)
    }

    /// Like [`integer`](Self::integer), but a fresh case gets `wanted`. It shrinks as any other.
    pub fn aimed(&mut self, range: RangeInclusive<i64>, wanted: i64) -> i64 {
        match self.source {
            Source::Fresh { .. } => {
                self.record(wanted, *range.start(), *range.end().max(range.start()))
            }
            Source::Replay(_) => self.integer(range),
        }
    }

    /// A number in `0..bound`, each as likely as the next, or 0 if there is none.
    pub fn below(&mut self, bound: usize) -> usize {
        let value = match &mut self.source {
            Source::Fresh { dice, .. } => dice.below(bound) as i64,
            Source::Replay(values) => values.next().unwrap_or(0),
        };
        self.record(value, 0, bound.saturating_sub(1) as i64) as usize
    }

    /// True `percent` times in a hundred. It shrinks to false.
    pub fn chance(&mut self, percent: u32) -> bool {
        let value = match &mut self.source {
            Source::Fresh { dice, .. } => dice.chance(percent).into(),
            Source::Replay(values) => values.next().unwrap_or(0),
        };
        self.record(value, 0, 1) == 1
    }

    fn record(&mut self, value: i64, low: i64, high: i64) -> i64 {
        let value = value.clamp(low, high);
        self.made.push(Choice { value, simplest: 0.clamp(low, high) });
        value
    }
}

/// A value of the kind that the case leans towards, for about half of its draws.
fn leaning(
    lean: Lean,
    dice: &mut Dice,
    range: RangeInclusive<i64>,
    made: &[Choice],
) -> Option<i64> {
    let (low, high) = (*range.start(), *range.end());
    let simplest = 0.clamp(low, high);
    let any = dice.between(range.clone());
    let nudge = if dice.chance(25) { dice.between(-1..=1) } else { 0 };
    match lean {
        Lean::Small => match dice.below(3) {
            0 => simplest.checked_add(dice.between(-3..=3)),
            // Each number of digits is as likely as the next.
            1 => Some(any >> dice.below(any.unsigned_abs().checked_ilog2()? as usize + 1)),
            _ => {
                let units: Vec<_> = ROUND.into_iter().filter(|unit| any / unit != 0).collect();
                (any - any % dice.pick(&units)?).checked_add(nudge)
            }
        },
        Lean::Bounds if dice.chance(65) => dice.pick(&[low, high])?.checked_add(nudge),
        Lean::Zero if dice.chance(45) => Some(simplest),
        Lean::Repeats if dice.chance(60) => {
            let recent = made.iter().rev().take(REMEMBERED).map(|choice| choice.value);
            let fitting: Vec<_> = recent.filter(|value| range.contains(value)).collect();
            dice.pick(&fitting)?.checked_add(nudge)
        }
        _ => None,
    }
}

/// Draws that always make the simplest choice.
impl Default for Draws {
    fn default() -> Self {
        Self::replay(Vec::new())
    }
}
