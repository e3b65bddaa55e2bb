//! What an exercise's answers can be, against which a review file is checked.

use std::collections::{BTreeSet, HashMap};

use perim_api::fold;

use super::test_case::TestCase;
use crate::reading::AnswerKind;

#[derive(Default)]
pub struct AnswerKey {
    /// Each spelling of a label, folded, with the first of its group.
    labels: HashMap<String, String>,
    /// How many values there are in a case, or on one of its lines.
    counts: BTreeSet<usize>,
    /// A label that the exercise does not list may be too rare for these cases.
    folded_source: String,
}

impl AnswerKey {
    pub fn of(cases: impl Iterator<Item = TestCase>, source: &str) -> Self {
        let mut key = Self { folded_source: fold(source), ..Self::default() };
        for expected in cases.flat_map(|case| case.questions).flat_map(|question| question.expected)
        {
            for group in expected.labels.iter() {
                key.labels.extend(group.iter().map(|spelling| (fold(spelling), group[0].clone())));
            }
            let rows = expected.items.chunk_by(|a, b| a.line == b.line);
            match expected.topic.0 {
                AnswerKind::Number => {
                    key.counts.extend(rows.map(<[_]>::len).chain([expected.items.len()]))
                }
                AnswerKind::Text => _ = key.counts.insert(rows.count()),
                _ => {}
            }
        }
        key
    }

    /// The first spelling of the label.
    pub fn label(&self, spelling: &str) -> Option<String> {
        let folded = fold(spelling);
        let is_unlisted = !folded.is_empty() && self.folded_source.contains(&folded);
        self.labels.get(&folded).cloned().or(is_unlisted.then(|| spelling.to_owned()))
    }

    /// Whether it has each position of the values once.
    pub fn is_order(&self, order: &[usize]) -> bool {
        let positions: BTreeSet<_> = order.iter().copied().collect();
        order.len() > 1
            && self.counts.contains(&order.len())
            && positions.into_iter().eq(1..=order.len())
    }
}
