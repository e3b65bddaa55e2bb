//! Numbers in the spellings that programs print.

use std::collections::HashMap;
use std::ops::Range;

use super::occurrence::{Echoes, Occurrence, Value, has_letter, place};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Notation {
    /// `1234.5`, where a comma separates two numbers.
    Plain,
    /// `1,234.5`
    Grouped,
    /// `1.234,5`
    Brazilian,
}

/// How one program writes numbers.
pub struct Numerals {
    notation: Notation,
    /// After each word, how many dashes are a hyphen or a rule. One more is a minus sign.
    dashes: HashMap<String, usize>,
}

impl Numerals {
    pub fn plain() -> Self {
        Self { notation: Notation::Plain, dashes: HashMap::new() }
    }

    pub fn learn<'a>(notation: Notation, texts: impl Iterator<Item = &'a str>) -> Self {
        let mut dashes = HashMap::new();
        for text in texts {
            for (at, _) in magnitudes(text, notation) {
                if let Some((word, count)) = dashes_before(&text[..at.start]) {
                    let fewest = dashes.entry(word.to_owned()).or_insert(count);
                    *fewest = count.min(*fewest);
                }
            }
        }
        Self { notation, dashes }
    }

    pub fn find(&self, line: &str) -> Vec<Value> {
        let signed = |(at, text): (Range<usize>, String)| {
            let before = &line[..at.start];
            let is_negative = match dashes_before(before) {
                Some((word, count)) => count > self.dashes.get(word).copied().unwrap_or(1),
                None => before.ends_with('-'),
            };
            match is_negative {
                true => Value { text: format!("-{text}"), at: at.start - 1..at.end },
                false => Value { text, at },
            }
        };
        magnitudes(line, self.notation).map(signed).collect()
    }

    pub fn occurrences(&self, text: &str, typed: &str) -> Vec<Occurrence> {
        // Digits inside a typed text, printed back, are no numbers.
        let is_text = |line: &&str| has_letter(line) && line.contains(|c: char| c.is_ascii_digit());
        let blank = |text: String, line: &str| text.replace(line, &" ".repeat(line.len()));
        let text =
            typed.lines().map(str::trim).filter(is_text).take(16).fold(text.to_owned(), blank);
        place(&text, &Echoes::of(typed), true, |line| self.find(line))
    }
}

/// The word that touches a number's dashes, and how many they are, unless they can only be its sign.
fn dashes_before(before: &str) -> Option<(&str, usize)> {
    let rest = before.trim_end_matches('-');
    let count = before.len() - rest.len();
    let word = match rest.ends_with(|c: char| c.is_ascii_digit()) {
        true if count > 0 => "0",
        true => return None,
        false => &rest[rest.trim_end_matches(char::is_alphabetic).len()..],
    };
    (!word.is_empty() || count > 1).then_some((word, count))
}

/// Where each number stands, its sign aside, and its plain spelling.
fn magnitudes(text: &str, notation: Notation) -> impl Iterator<Item = (Range<usize>, String)> {
    let (bytes, mut end) = (text.as_bytes(), 0);
    let digits =
        move |from: usize| bytes.iter().skip(from).take_while(|b| b.is_ascii_digit()).count();
    let (group, point) = match notation {
        Notation::Plain => (None, b'.'),
        Notation::Grouped => (Some(b','), b'.'),
        Notation::Brazilian => (Some(b'.'), b','),
    };
    std::iter::from_fn(move || {
        let start = end + bytes[end..].iter().position(u8::is_ascii_digit)?;
        end = start + digits(start);
        let mut plain = text[start..end].to_owned();
        let may_group = plain.len() <= 3;
        while may_group
            && group.is_some()
            && bytes.get(end) == group.as_ref()
            && digits(end + 1) == 3
        {
            plain += &text[end + 1..end + 4];
            end += 4;
        }
        let is_point = bytes.get(end).is_some_and(|&mark| mark == point || mark == b'.');
        if is_point && digits(end + 1) > 0 {
            let from = end + 1;
            end = from + digits(from);
            plain.extend([".", &text[from..end]]);
        }
        let exponent = match bytes[end..] {
            [b'e' | b'E', b'+' | b'-', b'0'..=b'9', ..] => Some(end + 2),
            [b'e' | b'E', b'0'..=b'9', ..] if plain.contains('.') => Some(end + 1),
            _ => None,
        };
        if let Some(from) = exponent {
            plain.extend(["e", &text[end + 1..from + digits(from)]]);
            end = from + digits(from);
        }
        Some((start..end, plain))
    })
}
