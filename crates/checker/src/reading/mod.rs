//! Finds the answers in what a program prints, whatever its wording.
//!
//! Text that is the same for every input is wording. An answer is what varies, and it stands in the
//! same place each time. So a program is read from many of its replies at once.

mod captions;
mod expected;
mod labels;
mod language;
mod lexicon;
mod numbers;
mod occurrence;
mod order;
mod places;
mod style;
mod survey;
#[cfg(test)]
mod tests;
mod texts;
mod unused_rows;
mod values;
mod wording;

pub use expected::{AnswerKind, Expected, Fault, Item, Layout, Reply, Tolerance, Topic};
use labels::SingleLabel;
pub use lexicon::Lexicon;
use numbers::Notation;
pub use numbers::Numerals;
use values::ValueReading;
pub use wording::{Meaning, Wording};

/// How one program answers one topic.
pub enum Reading {
    Label(Box<SingleLabel>),
    Values(Box<ValueReading>),
}

impl Reading {
    /// Gives the fault of each reply with it.
    pub fn learn(replies: &[Reply]) -> Option<(Self, Vec<Option<Fault>>)> {
        if replies.iter().all(|reply| reply.expected.is_single_label())
            && let Some((reading, faults)) = SingleLabel::learn(replies)
        {
            return Some((Self::Label(Box::new(reading)), faults));
        }
        let (reading, faults) = ValueReading::learn(replies)?;
        Some((Self::Values(Box::new(reading)), faults))
    }

    pub fn fault(&self, reply: &Reply) -> Option<Fault> {
        match self {
            Self::Label(reading) if reply.expected.is_single_label() => reading.fault(reply),
            Self::Label(_) => Self::learn(std::slice::from_ref(reply))?.1.pop()?,
            Self::Values(reading) => reading.fault(reply),
        }
    }
}

/// Whether the last wanted thing is anywhere in the text. That proves nothing, but its absence
/// means that the program has not answered yet.
pub fn mentions(expected: &Expected, text: &str) -> bool {
    let Some(last) = expected.items.len().checked_sub(1) else { return true };
    match expected.topic.0 {
        AnswerKind::Number => {
            [Notation::Plain, Notation::Grouped, Notation::Brazilian].into_iter().any(|notation| {
                let numerals = Numerals::learn(notation, std::iter::empty());
                numerals.find(text).iter().any(|said| expected.fits(last, &said.text))
            })
        }
        AnswerKind::Label => occurrence::has_letter(text),
        AnswerKind::Digits | AnswerKind::Word | AnswerKind::Text => {
            text.contains(&expected.items[last].text)
        }
    }
}
