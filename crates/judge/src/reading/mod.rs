//! Finds the answers in what a program prints, whatever its wording.
//!
//! Text that is the same for every input is wording. An answer is what varies, and it stands in the
//! same place each time. So a program is read from many of its replies at once.

mod expected;
mod labels;
mod numbers;
mod occurrence;
mod places;
mod survey;
#[cfg(test)]
mod tests;
mod texts;
mod yes_no;

use std::borrow::Cow;

pub use expected::{Expected, Item, Likeness, Reply, Sort, Topic};
pub use labels::Lexicon;
use numbers::Notation;
pub use numbers::Numerals;
use occurrence::Occurrence;
pub use places::Fault;
use places::{Parsed, Places};
use survey::Survey;
use texts::Framing;
use yes_no::Phrasing;

/// One way in which a program might write its answers.
enum Style {
    Numbers(Numerals),
    Labels(Lexicon),
    YesNo(Phrasing),
    Text(Framing),
    /// A word, a character at a time.
    Spelled(Framing),
}

/// How one program answers one topic.
pub struct Reading {
    style: Style,
    places: Places,
}

impl Reading {
    /// Takes the style that gets the most replies right, and gives their faults with it.
    pub fn learn(replies: &[Reply]) -> Option<(Self, Vec<Option<Fault>>)> {
        let first = replies.first()?.expected;
        let numbers = |notation| {
            Some(Style::Numbers(Numerals::learn(notation, replies.iter().map(|reply| reply.text))))
        };
        let style = |attempt| match (first.topic.0, attempt) {
            (Sort::Number | Sort::Digits, 0) => numbers(Notation::Plain),
            (Sort::Number, 1) => numbers(Notation::Grouped),
            (Sort::Number, 2) => numbers(Notation::Brazilian),
            (Sort::Label, 0) => {
                let items = replies.iter().flat_map(|reply| &reply.expected.items);
                Some(Style::Labels(Lexicon::new(&first.labels, items.map(|item| &*item.text))))
            }
            (Sort::YesNo, 0) | (Sort::Label, 1) => yes_no::poles(&first.labels)
                .map(|poles| Style::YesNo(Phrasing::learn(poles, replies))),
            (Sort::Word | Sort::Text, 0) => Some(Style::Text(Framing::learn(replies))),
            (Sort::Word | Sort::Digits, 1) => {
                let letters: Vec<_> = replies.iter().map(|reply| spelled(reply.expected)).collect();
                let spelt = replies
                    .iter()
                    .zip(&letters)
                    .map(|(reply, expected)| Reply { expected, ..*reply });
                Some(Style::Spelled(Framing::learn(&spelt.collect::<Vec<_>>())))
            }
            _ => None,
        };
        let wrong = |faults: &[Option<Fault>]| faults.iter().flatten().count();
        let mut best: Option<(Self, Vec<_>)> = None;
        for style in (0..).map_while(style) {
            let (reading, faults) = Self::in_style(style, replies);
            if wrong(&faults) == 0 {
                return Some((reading, faults));
            } else if best.as_ref().is_none_or(|(_, best)| wrong(&faults) < wrong(best)) {
                best = Some((reading, faults));
            }
        }
        best
    }

    fn in_style(style: Style, replies: &[Reply]) -> (Self, Vec<Option<Fault>>) {
        let occurrences: Vec<_> = replies.iter().map(|reply| style.occurrences(reply)).collect();
        let survey =
            Survey::take(occurrences.iter().zip(replies).map(|(s, reply)| (&s[..], reply.typed)));
        let expected: Vec<_> = replies.iter().map(|reply| style.expected(reply.expected)).collect();
        let parse = |(expected, occurrences)| Parsed { expected, cells: survey.cells(occurrences) };
        let parsed: Vec<_> =
            expected.iter().map(|expected| &**expected).zip(occurrences).map(parse).collect();
        let reading = Self { style, places: Places::learn(survey, &parsed) };
        let faults =
            parsed.iter().zip(replies).map(|(parsed, reply)| reading.place_fault(parsed, reply));
        let faults = faults.collect();
        (reading, faults)
    }

    pub fn fault(&self, reply: &Reply) -> Option<Fault> {
        let cells = self.places.survey.cells(self.style.occurrences(reply));
        self.place_fault(&Parsed { expected: &self.style.expected(reply.expected), cells }, reply)
    }

    fn place_fault(&self, parsed: &Parsed, reply: &Reply) -> Option<Fault> {
        let fault = self.places.fault(parsed)?;
        if !matches!(self.style, Style::Spelled(_)) {
            return Some(fault);
        }
        let line = fault.item.map(|item| parsed.expected.items[item].line);
        Some(Fault {
            item: reply.expected.items.iter().position(|item| Some(item.line) == line),
            ..fault
        })
    }
}

impl Style {
    fn occurrences(&self, reply @ &Reply { text, typed, .. }: &Reply) -> Vec<Occurrence> {
        match self {
            Self::Numbers(numerals) => numerals.occurrences(text, typed),
            Self::Labels(lexicon) => lexicon.occurrences(text, typed),
            Self::YesNo(phrasing) => phrasing.occurrences(text, typed),
            Self::Text(framing) | Self::Spelled(framing) => framing.occurrences(reply),
        }
    }

    fn expected<'a>(&self, expected: &'a Expected) -> Cow<'a, Expected> {
        if matches!(self, Self::Spelled(_)) {
            Cow::Owned(spelled(expected))
        } else {
            Cow::Borrowed(expected)
        }
    }
}

fn spelled(expected: &Expected) -> Expected {
    let letters = |item: &Item| {
        item.text.chars().map(|c| Item::new(c, item.likeness, item.line)).collect::<Vec<_>>()
    };
    Expected::new(expected.topic, expected.items.iter().flat_map(letters).collect())
}

/// Whether the last wanted thing is anywhere in the text. That proves nothing, but its absence
/// means that the program has not answered yet.
pub fn mentions(expected: &Expected, text: &str) -> bool {
    let Some(last) = expected.items.len().checked_sub(1) else { return true };
    match expected.topic.0 {
        Sort::Number => {
            [Notation::Plain, Notation::Grouped, Notation::Brazilian].into_iter().any(|notation| {
                let numerals = Numerals::learn(notation, std::iter::empty());
                numerals.find(text).iter().any(|said| expected.fits(last, &said.text))
            })
        }
        Sort::Label | Sort::YesNo => occurrence::has_letter(text),
        Sort::Digits | Sort::Word | Sort::Text => text.contains(&expected.items[last].text),
    }
}
