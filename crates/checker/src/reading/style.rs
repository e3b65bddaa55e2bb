//! The ways in which a program might write its values.

use std::borrow::Cow;

use super::expected::{AnswerKind, Expected, Item, Reply};
use super::labels::LabelSeries;
use super::lexicon::Lexicon;
use super::numbers::{Notation, Numerals};
use super::occurrence::Occurrence;
use super::texts::Framing;

pub enum Style {
    Numbers(Numerals),
    Labels(Box<LabelSeries>),
    /// Names and signs, which count only as the exercise spells them.
    Names(Lexicon),
    Text(Framing),
    /// A word, a character at a time.
    Spelled(Framing),
}

impl Style {
    /// Those that could fit these replies, the likeliest first. Each is learnt when it is asked for.
    pub fn all(kind: AnswerKind, replies: &[Reply]) -> impl Iterator<Item = Self> {
        let texts = || replies.iter().map(|reply| reply.text);
        let numbers = move |notation| Self::Numbers(Numerals::learn(notation, texts()));
        (0..).map_while(move |attempt| match (kind, attempt) {
            (AnswerKind::Number | AnswerKind::Digits, 0) => Some(numbers(Notation::Plain)),
            (AnswerKind::Number, 1) => Some(numbers(Notation::Grouped)),
            (AnswerKind::Number, 2) => Some(numbers(Notation::Brazilian)),
            (AnswerKind::Label, 0) => Some(Self::of_labels(replies)),
            (AnswerKind::Word | AnswerKind::Text, 0) => Some(Self::Text(Framing::learn(replies))),
            (AnswerKind::Word | AnswerKind::Digits, 1) => {
                let letters: Vec<_> = replies.iter().map(|reply| spelled(reply.expected)).collect();
                let spelt = replies
                    .iter()
                    .zip(&letters)
                    .map(|(reply, expected)| Reply { expected, ..*reply });
                Some(Self::Spelled(Framing::learn(&spelt.collect::<Vec<_>>())))
            }
            _ => None,
        })
    }

    fn of_labels(replies: &[Reply]) -> Self {
        if let Some(series) = LabelSeries::learn(replies) {
            return Self::Labels(Box::new(series));
        }
        let groups = replies.first().map_or(&[][..], |first| &first.expected.labels);
        let items = replies.iter().flat_map(|reply| &reply.expected.items);
        Self::Names(Lexicon::new(groups, items.map(|item| &*item.text)))
    }

    pub fn occurrences(&self, reply @ &Reply { text, typed, .. }: &Reply) -> Vec<Occurrence> {
        match self {
            Self::Numbers(numerals) => numerals.occurrences(reply),
            Self::Labels(series) => series.occurrences(text, typed),
            Self::Names(lexicon) => lexicon.occurrences(text, typed),
            Self::Text(framing) | Self::Spelled(framing) => framing.occurrences(reply),
        }
    }

    pub fn expected<'a>(&self, expected: &'a Expected) -> Cow<'a, Expected> {
        match self {
            Self::Spelled(_) => Cow::Owned(spelled(expected)),
            _ => Cow::Borrowed(expected),
        }
    }
}

fn spelled(expected: &Expected) -> Expected {
    let letters = |item: &Item| {
        item.text.chars().map(|c| Item::new(c, item.tolerance, item.line)).collect::<Vec<_>>()
    };
    Expected::new(expected.topic, expected.items.iter().flat_map(letters).collect())
}
