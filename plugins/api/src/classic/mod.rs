//! An exercise's own input format, for `perim batch`, and its test cases, for `perim check`.

mod case;
mod draws;
pub mod referee;

use std::fmt::Write;

use crate::{Dice, Lang, Refusal};
pub use case::{Case, drawn, samples};
pub use draws::{Draws, Lean};

pub trait Classic: Sync {
    fn reader(&self) -> Box<dyn Reader>;

    /// The exercise's examples, then edge cases.
    fn fixed_cases(&self) -> Vec<Case>;

    /// A case within the exercise's own limits, which avoids whatever the exercise leaves open.
    /// [`drawn`] makes one that shrinks by itself.
    fn random_case(&self, dice: &mut Dice) -> Case;

    /// Where the exercise leaves a menu's keys to the student: each option's name, and the key that
    /// the cases use for it at the start of a line. The last option quits.
    fn menu(&self) -> &'static [(&'static str, &'static str)] {
        &[]
    }

    /// Whether a program must stop at the line that quits. It need not where that line is ours
    /// and the exercise gives no way out.
    fn must_quit(&self) -> bool {
        true
    }
}

/// Answers input as it arrives.
pub trait Reader {
    /// Takes one line, which is trimmed and never blank.
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine>;

    /// The input is over. Refuses it if that is in the middle of a case.
    fn end(&mut self, _answers: &mut Vec<Answer>) -> Result<(), Refusal> {
        Ok(())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    More,
    /// The line was the exercise's way to quit.
    Quit,
}

#[derive(Clone, Debug, PartialEq)]
pub enum BadLine {
    /// Reported, and reading goes on. `?` on a [`Refusal`] gives this.
    Skipped(Refusal),
    /// Reported, and reading stops, because what follows could be misread.
    Fatal(Refusal),
}

impl From<Refusal> for BadLine {
    fn from(refusal: Refusal) -> Self {
        Self::Skipped(refusal)
    }
}

/// One line of output. Its shape tells the judge which other spellings mean the same.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Answer {
    /// A plain decimal, such as `-12.5`.
    Number(String),
    /// Characters that must appear as they are, such as `-02`.
    Text(String),
    YesNo(bool),
    /// Separated by spaces.
    Sequence(Vec<i64>),
    /// One of a set of labels, then numbers: `Red (255,0,0)`.
    Labelled {
        /// Each label's spellings, the printed one first.
        labels: &'static [&'static [&'static str]],
        chosen: usize,
        numbers: Vec<i64>,
    },
    /// Like a sequence, but right in any order that keeps the rule.
    Arrangement(Vec<i64>, OrderRule),
    /// A figure that programs round as they like, and the other value that the exercise allows.
    Figure {
        plain: String,
        or: String,
    },
    /// Names in order, separated by commas. `listing` tells one kind of list from another.
    Names {
        listing: &'static str,
        names: Vec<String>,
    },
}

/// Which orders of an [`Answer::Arrangement`] are right.
#[derive(Clone, Copy, Debug)]
pub struct OrderRule(pub fn(&[i64]) -> bool);

/// Functions cannot be compared, so answers are equal by their numbers alone.
impl PartialEq for OrderRule {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for OrderRule {}

impl Answer {
    /// Appends the line that `perim batch` prints, without its line end.
    pub fn write(&self, lang: Lang, line: &mut String) {
        let list = |numbers: &[i64], separator: &str, line: &mut String| {
            for (index, number) in numbers.iter().enumerate() {
                _ = write!(line, "{}{number}", if index == 0 { "" } else { separator });
            }
        };
        match self {
            Self::Number(text) | Self::Text(text) | Self::Figure { plain: text, .. } => {
                line.push_str(text);
            }
            Self::Names { names, .. } => line.push_str(&names.join(", ")),
            Self::YesNo(yes) => line.push_str(match (lang, yes) {
                (Lang::En, true) => "yes",
                (Lang::En, false) => "no",
                (Lang::PtBr, true) => "sim",
                (Lang::PtBr, false) => "não",
            }),
            Self::Sequence(numbers) | Self::Arrangement(numbers, _) => list(numbers, " ", line),
            Self::Labelled { labels, chosen, numbers } => {
                line.extend(labels.get(*chosen).and_then(|spellings| spellings.first().copied()));
                line.push_str(" (");
                list(numbers, ",", line);
                line.push(')');
            }
        }
    }
}

/// The reference answers for a whole input, or the first line's fault.
pub fn answers(classic: &dyn Classic, input: &str) -> Result<Vec<Answer>, Refusal> {
    let mut reader = classic.reader();
    let mut answers = Vec::new();
    for line in input.lines().map(str::trim).filter(|line| !line.is_empty()) {
        match reader.line(line, &mut answers) {
            Ok(Flow::More) => {}
            Ok(Flow::Quit) => return Ok(answers),
            Err(BadLine::Skipped(refusal) | BadLine::Fatal(refusal)) => return Err(refusal),
        }
    }
    reader.end(&mut answers)?;
    Ok(answers)
}

/// For [`Reader::line`]: the line without its `//` comment.
pub fn uncommented(line: &str) -> &str {
    line.split_once("//").map_or(line, |(kept, _)| kept.trim_end())
}

/// For shrinking: the list without each half, then without each item.
pub fn shorter<T: Clone>(items: &[T]) -> Vec<Vec<T>> {
    let without = |start: usize, end: usize| [&items[..start], &items[end..]].concat();
    let half = items.len() / 2;
    let halves = (half > 1).then(|| [without(half, items.len()), without(0, half)]);
    halves.into_iter().flatten().chain((0..items.len()).map(|at| without(at, at + 1))).collect()
}
