//! Numbers in the spellings that programs print.

use std::collections::HashMap;
use std::ops::Range;

use super::expected::Reply;
use super::language::{Word, count_of, sentences};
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
    /// It may write a count of 0 or 1 as a word, as in "no number was typed".
    has_words: bool,
}

impl Numerals {
    pub fn plain() -> Self {
        Self { notation: Notation::Plain, dashes: HashMap::new(), has_words: false }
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
        Self { notation, dashes, has_words: false }
    }

    pub(super) fn with_words(&self) -> Self {
        Self { notation: self.notation, dashes: self.dashes.clone(), has_words: true }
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

    pub(super) fn occurrences(&self, &Reply { expected, typed, text }: &Reply) -> Vec<Occurrence> {
        // Digits inside a typed text, printed back, are no numbers.
        let is_text = |line: &&str| has_letter(line) && line.contains(|c: char| c.is_ascii_digit());
        let blank = |text: String, line: &str| text.replace(line, &" ".repeat(line.len()));
        let text =
            typed.lines().map(str::trim).filter(is_text).take(16).fold(text.to_owned(), blank);
        let echoes = Echoes::of(typed);
        let mut occurrences = place(&text, &echoes, true, |_, line| self.find(line));
        if self.has_words {
            let mut counts = place(&text, &echoes, false, |_, line| counts_in_words(line));
            // Where there was nothing, there is no more to say of it.
            if occurrences.is_empty() && expected.items.iter().all(|item| item.is("0")) {
                for count in counts.iter_mut().filter(|count| count.values[0].text == "0") {
                    count.values = vec![count.values[0].clone(); expected.items.len().max(1)];
                }
            }
            occurrences.append(&mut counts);
            occurrences.sort_by_key(|occurrence| occurrence.values[0].at.start);
        }
        occurrences
    }
}

/// The first of each sentence, since "não há nenhum" is one count.
fn counts_in_words(line: &str) -> Vec<Value> {
    let count =
        |word: Word| Some(Value { text: count_of(&word.text, word.role)?.to_owned(), at: word.at });
    sentences(line, false).into_iter().filter_map(|s| s.words.into_iter().find_map(count)).collect()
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

/// Whether the digits follow a point that has no 0 before it, as in `R$.20`.
fn is_fraction(text: &str, digits: Range<usize>, point: u8) -> bool {
    let Some(before) = text[..digits.start].strip_suffix(['.', char::from(point)]) else {
        return false;
    };
    let goes_on = matches!(text.as_bytes()[digits.end..], [b'.' | b',', b'0'..=b'9', ..]);
    let is_a_stop = before.ends_with(|c: char| c.is_alphanumeric() || ".,)]".contains(c));
    !goes_on && !is_a_stop && !before.trim_end().ends_with('.')
}

/// Where each number stands, its sign aside, and its plain spelling.
fn magnitudes(text: &str, notation: Notation) -> impl Iterator<Item = (Range<usize>, String)> {
    let bytes = text.as_bytes();
    let mut end = 0;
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
        if is_fraction(text, start..end, point) {
            return Some((start - 1..end, format!("0.{}", &text[start..end])));
        }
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
