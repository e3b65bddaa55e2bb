//! In a table of counts, the rows that the solution leaves out and a program shows with 0, as in
//! "0 notes of 50".

use std::collections::HashSet;

use super::expected::{AnswerKind, Item, Reply};
use super::occurrence::Occurrence;
use super::order::{Order, row_width};

const MAX_KINDS: usize = 16;

#[derive(Clone)]
pub struct UnusedRows {
    /// What is counted.
    kinds: Vec<Item>,
    count_comes_first: bool,
}

impl UnusedRows {
    /// The solution's rows must each have one of a few kinds, and a count that is never 0.
    pub fn learn(replies: &[Reply], order: &Order) -> Option<Self> {
        let is_numeric = replies.first()?.expected.topic.0 == AnswerKind::Number;
        row_width(replies).filter(|&width| is_numeric && width == 2)?;
        (0..2).find_map(|column| {
            let mut kinds = Vec::<Item>::new();
            let mut rows = 0;
            for reply in replies {
                let mut seen = HashSet::new();
                for row in reply.expected.items.chunks_exact(2) {
                    let (kind, count) = (&row[column], &row[1 - column]);
                    if count.is("0") || !seen.insert(&kind.text) || kinds.len() > MAX_KINDS {
                        return None;
                    }
                    if !kinds.iter().any(|known| known.text == kind.text) {
                        kinds.push(kind.clone());
                    }
                    rows += 1;
                }
            }
            let count_comes_first = order.position(column) == 1;
            (rows >= 2 * kinds.len()).then_some(Self { kinds, count_comes_first })
        })
    }

    pub fn remove(&self, occurrences: &mut Vec<Occurrence>, text: &str) {
        let values: Vec<_> = occurrences.iter().flat_map(|occurrence| &occurrence.values).collect();
        let mut unused = HashSet::new();
        for pair in values.windows(2) {
            let (count, kind) =
                if self.count_comes_first { (pair[0], pair[1]) } else { (pair[1], pair[0]) };
            let is_one_line =
                text.get(pair[0].at.end..pair[1].at.start).is_some_and(|gap| !gap.contains('\n'));
            if is_one_line
                && count.text.parse() == Ok(0.0)
                && self.kinds.iter().any(|known| known.is(&kind.text))
            {
                unused.extend([count.at.start, kind.at.start]);
            }
        }
        for occurrence in occurrences.iter_mut() {
            occurrence.values.retain(|value| !unused.contains(&value.at.start));
        }
        occurrences.retain(|occurrence| !occurrence.values.is_empty());
    }
}
