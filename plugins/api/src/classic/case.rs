//! A case is the list of its draws, so editing that list shrinks a case of any exercise.

use std::collections::HashSet;
use std::sync::Arc;

use super::draws::{Choice, Draws, Lean};
use crate::Dice;

const MAX_ATTEMPTS: usize = 200;
/// A long case is edited at about this many places, evenly spread.
const MAX_PLACES: usize = 48;

type Generator = dyn Fn(&mut Draws) -> Option<String> + Send + Sync;

/// One whole run of a judged program. It has at least one answer, which the exercise's reader gives.
#[derive(Clone)]
pub struct Case {
    input: String,
    /// A sample has none.
    drawing: Option<Drawing>,
}

#[derive(Clone)]
struct Drawing {
    generator: Arc<Generator>,
    choices: Vec<Choice>,
    lean: Lean,
}

/// Cases that are given whole, as the text to type.
pub fn samples<T: Into<String>>(inputs: impl IntoIterator<Item = T>) -> Vec<Case> {
    inputs.into_iter().map(|input| Case { input: input.into(), drawing: None }).collect()
}

/// A case from a generator, which gives the text to type, or `None` where its draws are unfair.
/// If it never gives one, the case's input is empty.
pub fn drawn(
    dice: &mut Dice,
    generator: impl Fn(&mut Draws) -> Option<String> + Send + Sync + 'static,
) -> Case {
    let attempt = |_| {
        let mut draws = Draws::fresh(dice);
        Some((generator(&mut draws)?, draws))
    };
    let (input, draws) = (0..MAX_ATTEMPTS).find_map(attempt).unwrap_or_default();
    Case::of_draws(input, draws, generator)
}

impl Case {
    /// Takes an input with the draws that gave it, and the generator that shrinks it.
    pub fn of_draws(
        input: String,
        draws: Draws,
        generator: impl Fn(&mut Draws) -> Option<String> + Send + Sync + 'static,
    ) -> Self {
        let drawing =
            Drawing { generator: Arc::new(generator), lean: draws.lean(), choices: draws.made };
        Self { input, drawing: Some(drawing) }
    }

    /// Everything that is typed, down to the line that quits.
    pub fn input(&self) -> String {
        self.input.clone()
    }

    /// What its draws leaned towards, unless it is a sample.
    pub fn lean(&self) -> Option<Lean> {
        self.drawing.as_ref().map(|drawing| drawing.lean)
    }

    /// Simpler cases that are just as fair, the boldest first. Repeating it comes to an end.
    pub fn smaller(&self) -> Vec<Self> {
        let Some(drawing) = &self.drawing else { return Vec::new() };
        let size = drawing.size();
        let edits: HashSet<_> = drawing.edits().into_iter().collect();
        let mut cases: Vec<_> = edits.into_iter().filter_map(|edit| drawing.replay(edit)).collect();
        cases.retain(|(input, drawing)| drawing.size() < size && input.len() <= self.input.len());
        cases.sort_by_cached_key(|(input, drawing)| (input.len(), drawing.size(), input.clone()));
        let mut seen = HashSet::from([self.input.clone()]);
        cases.retain(|(input, _)| seen.insert(input.clone()));
        cases.into_iter().map(|(input, drawing)| Self { input, drawing: Some(drawing) }).collect()
    }
}

impl Drawing {
    fn replay(&self, values: Vec<i64>) -> Option<(String, Self)> {
        let mut draws = Draws::replay(values);
        let input = (self.generator)(&mut draws)?;
        let generator = Arc::clone(&self.generator);
        Some((input, Self { generator, choices: draws.made, lean: self.lean }))
    }

    /// Shrinking lowers this at each step, and so comes to an end.
    fn size(&self) -> (usize, Vec<u64>) {
        let distance = |choice: &Choice| choice.value.abs_diff(choice.simplest);
        (self.choices.len(), self.choices.iter().map(distance).collect())
    }

    fn edits(&self) -> Vec<Vec<i64>> {
        let values: Vec<_> = self.choices.iter().map(|choice| choice.value).collect();
        let places = || (0..values.len()).step_by(values.len().div_ceil(MAX_PLACES).max(1));
        let without = |values: &[i64], start: usize, count: usize| {
            [&values[..start], values.get(start + count..).unwrap_or_default()].concat()
        };
        let mut edits = Vec::new();
        for at in places() {
            let Choice { value, simplest } = self.choices[at];
            let with = |nearer| [&values[..at], &[nearer], &values[at + 1..]].concat();
            let mut nearer = nearer_zero(value.saturating_sub(simplest));
            if value < 0 && simplest == 0 {
                nearer.push(value.saturating_neg());
            }
            for nearer in nearer.into_iter().map(|offset| offset + simplest) {
                edits.push(with(nearer));
                // A fault with equal values shows only while they stay equal.
                edits.push(values.iter().map(|&v| if v == value { nearer } else { v }).collect());
            }
            edits.extend((1..=4).map(|count| without(&values, at, count)));
            // A draw that counts the items after it: take one off, with each item in turn.
            let fewer = with(value - (value - simplest).signum());
            let mut draws = Draws::replay(fewer.clone());
            (self.generator)(&mut draws);
            if let Some(count @ 1..) = values.len().checked_sub(draws.made.len()) {
                let starts = places().filter(|&start| start > at).take(MAX_PLACES / 3);
                edits.extend(starts.map(|start| without(&fewer, start, count)));
            }
        }
        edits
    }
}

/// The nearest first.
fn nearer_zero(number: i64) -> Vec<i64> {
    let sign = number.signum();
    let mut nearer = vec![0, sign, number / 100, number / 10, number / 2, number - sign];
    nearer.retain(|&candidate| candidate != number);
    nearer.sort_by_key(|candidate| candidate.unsigned_abs());
    nearer.dedup();
    nearer
}

#[cfg(test)]
mod tests {
    use super::*;

    fn list(draws: &mut Draws) -> Option<String> {
        let numbers = (0..draws.integer(1..=12)).map(|_| draws.integer(-500..=500).to_string());
        Some(numbers.collect::<Vec<_>>().join(" "))
    }

    fn numbers(case: &Case) -> Vec<i64> {
        case.input().split(' ').map(|word| word.parse().unwrap()).collect()
    }

    #[track_caller]
    fn assert_shrinks(fails: fn(&[i64]) -> bool, smallest: &str) {
        let mut dice = Dice::new(5, "shrink");
        let cases = std::iter::repeat_with(|| drawn(&mut dice, list));
        for mut case in cases.filter(|case| fails(&numbers(case))).take(10) {
            while let Some(next) = case.smaller().into_iter().find(|c| fails(&numbers(c))) {
                case = next;
            }
            assert_eq!(case.input(), smallest);
        }
    }

    #[test]
    fn a_fault_shrinks_to_its_smallest_case() {
        assert_shrinks(|list| list.iter().any(|&n| n < 0), "-1");
        assert_shrinks(|list| list.iter().any(|&n| n > 137), "138");
        assert_shrinks(|list| list.windows(2).any(|pair| pair[0] == pair[1] && pair[0] > 6), "7 7");
    }

    #[test]
    fn draws_reach_bounds_zero_negatives_and_repeats_in_few_cases() {
        let mut dice = Dice::new(0, "lean");
        let pair = |draws: &mut Draws| {
            let [a, b] = [(); 2].map(|()| draws.integer(-1_000_000..=1_000_000));
            Some(format!("{a} {b}"))
        };
        let pairs: Vec<_> = (0..200).map(|_| numbers(&drawn(&mut dice, pair))).collect();
        for value in [-1_000_000, 0, 1_000_000] {
            assert!(pairs.concat().contains(&value), "{value}");
        }
        assert!(pairs.iter().any(|pair| pair[0] == pair[1] && (1..999_999).contains(&pair[0])));
        assert!(pairs.concat().iter().all(|value| value.abs() <= 1_000_000));
    }

    #[test]
    fn the_widest_range_neither_overflows_nor_shrinks_for_ever() {
        let mut dice = Dice::new(1, "wide");
        for _ in 0..100 {
            let wide = |draws: &mut Draws| Some(draws.integer(i64::MIN..=i64::MAX).to_string());
            let mut case = drawn(&mut dice, wide);
            while let Some(next) = case.smaller().into_iter().next() {
                case = next;
            }
            assert_eq!(case.input(), "0");
        }
    }
}
