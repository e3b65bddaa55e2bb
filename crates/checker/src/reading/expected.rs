//! What a reply must say, and a reply itself.

use std::ops::Range;
use std::sync::Arc;

use perim_api::classic::OrderRule;

use super::wording::Wording;

/// A printed double may be off in its last digit or two.
const RELATIVE_TOLERANCE: f64 = 1e-14;

/// What kind of thing to look for. Each kind in a reply is read apart from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum AnswerKind {
    Number,
    /// Digits whose spelling is the answer, such as `-02`.
    Digits,
    Label,
    /// One word, which may also be printed a character at a time.
    Word,
    Text,
}

/// Replies of one topic answer the same kind of question, so their answers stand in like places.
pub type Topic = (AnswerKind, &'static str);

#[derive(Clone, Debug, Default)]
pub struct Item {
    pub text: String,
    /// Another number that is just as right.
    pub or: Option<f64>,
    pub tolerance: Tolerance,
    /// The line of the expected output that it comes from.
    pub line: usize,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Tolerance {
    #[default]
    Exact,
    AnyCase,
    Within(f64),
}

#[derive(Clone, Debug)]
pub struct Expected {
    pub topic: Topic,
    pub items: Vec<Item>,
    /// Stretches of the items that may come in another order.
    pub rules: Vec<(Range<usize>, OrderRule)>,
    /// For labels: groups of words that mean the same. An item is the first of its group.
    pub labels: Arc<[Vec<String>]>,
    pub layout: Layout,
}

/// Whether the values may come in another order than the solution's.
#[derive(Clone, Debug)]
pub enum Layout {
    Fixed,
    /// A tutor may accept one.
    Unnamed,
    /// They may, by these captions of each.
    Named(Arc<[Vec<String>]>),
}

/// What a program printed in answer to one question.
pub struct Reply<'a> {
    pub expected: &'a Expected,
    pub typed: &'a str,
    pub text: &'a str,
}

/// Where a reply goes wrong, or may do.
#[derive(Clone, Debug)]
pub struct Fault {
    /// The line of the expected output, unless the reply says too much or its order is in doubt.
    pub line: Option<usize>,
    /// What stands in its place, if anything does.
    pub said: Option<Range<usize>>,
    /// The reply is right if a tutor accepts this.
    pub doubt: Option<Wording>,
}

impl Fault {
    pub(super) fn sure(line: Option<usize>, said: Option<Range<usize>>) -> Self {
        Self { line, said, doubt: None }
    }

    pub(super) fn is_sure(&self) -> bool {
        self.doubt.is_none()
    }
}

impl Item {
    pub fn new(text: impl Into<String>, tolerance: Tolerance, line: usize) -> Self {
        Self { text: text.into(), or: None, tolerance, line }
    }

    pub(super) fn is(&self, said: &str) -> bool {
        let tolerance = match self.tolerance {
            _ if said == self.text => return true,
            Tolerance::Exact => return false,
            Tolerance::AnyCase => return said.eq_ignore_ascii_case(&self.text),
            Tolerance::Within(tolerance) => tolerance,
        };
        // An integer that is written out in full has to be exact.
        if tolerance == 0.0 && !said.contains(['.', 'e']) && !self.text.contains(['.', 'e']) {
            let (ours, theirs) = (magnitude(&self.text), magnitude(said));
            let same_sign = said.starts_with('-') == self.text.starts_with('-');
            return ours == theirs && (same_sign || ours.is_empty());
        }
        let Ok(said) = said.parse::<f64>() else { return false };
        let is_near = |wanted: f64| {
            (said - wanted).abs() <= tolerance * (1.0 + 1e-9) + wanted.abs() * RELATIVE_TOLERANCE
        };
        self.text.parse().into_iter().chain(self.or).any(is_near)
    }
}

fn magnitude(integer: &str) -> &str {
    integer.trim_start_matches(['-', '0'])
}

impl Expected {
    pub fn new(topic: Topic, items: Vec<Item>) -> Self {
        Self { topic, items, rules: Vec::new(), labels: Arc::default(), layout: Layout::Fixed }
    }

    pub(super) fn is_single_label(&self) -> bool {
        self.topic.0 == AnswerKind::Label && self.items.len() <= 1
    }

    pub fn append(&mut self, other: &Self) {
        let shift = self.items.len();
        let shifted =
            |(range, rule): &(Range<usize>, _)| (range.start + shift..range.end + shift, *rule);
        self.rules.extend(other.rules.iter().map(shifted));
        self.items.extend(other.items.iter().cloned());
    }

    /// Whether this could be said in that position.
    pub(super) fn fits(&self, index: usize, said: &str) -> bool {
        let joined = self.rules.iter().map(|(range, _)| range).find(|range| range.contains(&index));
        let items = self.items.get(joined.cloned().unwrap_or(index..index + 1));
        items.is_some_and(|items| items.iter().any(|item| item.is(said)))
    }

    /// The position of the first thing that is wrong, missing or one too many. Unless the answer is
    /// a list, saying all of it again does no harm.
    pub(super) fn first_fault(&self, said: &[&str], is_list: bool) -> Option<usize> {
        let count = self.items.len();
        let wrap = |index: usize| if is_list || count == 0 { index } else { index % count };
        let misfit =
            said.iter().enumerate().position(|(index, said)| !self.fits(wrap(index), said));
        let is_short = said.len() < count || count > 0 && !said.len().is_multiple_of(count);
        let breaks = |(range, rule): &&(Range<usize>, OrderRule)| {
            let numbers = said[range.clone()].iter().flat_map(|said| said.parse::<f64>());
            let numbers: Vec<_> = numbers.map(|number| number as i64).collect();
            let sorted = |mut numbers: Vec<i64>| {
                numbers.sort_unstable();
                numbers
            };
            let wanted = || self.items[range.clone()].iter().flat_map(|i| i.text.parse()).collect();
            !rule.0(&numbers) || sorted(numbers) != sorted(wanted())
        };
        misfit
            .or(is_short.then_some(said.len()))
            .or_else(|| self.rules.iter().find(breaks).map(|(range, _)| range.start))
    }
}
