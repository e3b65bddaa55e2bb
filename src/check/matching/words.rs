//! Answers that are words: texts, verdicts and labels.

use std::collections::HashSet;

use perim_api::classic::Answer;
use perim_api::fold;

use super::{line_around, numbers};

const YES: [&str; 4] = ["yes", "sim", "true", "verdadeiro"];
/// The last two are what "não" becomes in another encoding, and in none.
const NO: [&str; 6] = ["no", "nao", "false", "falso", "n\u{fffd}o", "n?o"];
const AFFIRMING: [&str; 7] =
    ["possible", "possivel", "poss\u{fffd}vel", "poss?vel", "can", "pode", "da"];
const DENYING: [&str; 7] =
    ["not", "n't", "cannot", "impossible", "impossivel", "imposs\u{fffd}vel", "imposs?vel"];

/// Where `word` starts, each time that it stands by itself.
fn places<'a>(text: &'a str, word: &'a str) -> impl Iterator<Item = usize> {
    text.match_indices(word).map(|(at, _)| at).filter(move |&at| {
        let (before, after) = (&text[..at], &text[at + word.len()..]);
        // `-02` does not hold `02`, but `isn't` does hold `n't`.
        let is_signed = before.ends_with('-') && word.starts_with(|c: char| c.is_ascii_digit());
        let is_glued = before.ends_with(char::is_alphanumeric) && word != "n't";
        !is_signed && !is_glued && !after.starts_with(char::is_alphanumeric)
    })
}

fn mentions(text: &str, words: &[&str]) -> bool {
    words.iter().any(|word| places(text, &fold(word)).next().is_some())
}

/// Where the text ends, whether it was printed whole, spaced out, or a character a line.
pub fn find_text(text: &str, expected: &str) -> Option<usize> {
    let characters: Vec<_> = expected.chars().map(String::from).collect();
    let ends = ["", " ", "\n"].into_iter().filter_map(|gap| {
        let spelling = characters.join(gap);
        places(text, &spelling).next().map(|at| at + spelling.len())
    });
    ends.min().or(expected.is_empty().then_some(0))
}

/// More rearrangements of the answer than the steps of sorting it could show.
pub fn lists_anagrams(text: &str, expected: &str, known: &str) -> bool {
    let letters = |word: &str| {
        let mut letters: Vec<_> = word.chars().collect();
        letters.sort_unstable();
        letters
    };
    let expected = expected.trim_start_matches('-');
    let (wanted, known) = (letters(expected), plain_words(known));
    let rivals = plain_words(text).into_iter().filter(|word| {
        word.len() == expected.len() && !known.contains(word) && letters(word) == wanted
    });
    rivals.count() > wanted.len() * wanted.len().saturating_sub(1) / 2
}

fn plain_words(text: &str) -> HashSet<&str> {
    text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty()).collect()
}

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    /// A yes or a no that makes up a whole clause.
    Outright(bool),
    /// A sentence that reads as one, such as "it is not possible".
    Implied(bool),
}

fn verdict(line: &str) -> Option<Verdict> {
    // Portuguese has a "no" of its own, so a word counts outright only when no other follows it.
    let stands_alone = |word: &&str| {
        let is_followed = |at: usize| {
            let next = line[at + word.len()..].trim_start();
            next.starts_with(char::is_alphabetic)
                && !YES.iter().chain(&NO).any(|w| next.starts_with(w))
        };
        places(line, word).any(|at| !is_followed(at))
    };
    let denies = || {
        let opens_clause = |at: usize| !line[..at].trim_end().ends_with(char::is_alphabetic);
        mentions(line, &NO[1..]) || mentions(line, &DENYING) || places(line, "no").any(opens_clause)
    };
    match (YES.iter().any(stands_alone), NO.iter().any(stands_alone)) {
        (true, true) => None,
        (true, false) => Some(Verdict::Outright(true)),
        (false, true) => Some(Verdict::Outright(false)),
        _ if line.ends_with([':', '?']) => None,
        _ if denies() => Some(Verdict::Implied(false)),
        _ => (mentions(line, &YES) || mentions(line, &AFFIRMING)).then_some(Verdict::Implied(true)),
    }
}

/// Where the first word of the verdict ends, so that the next answer may share its line.
pub fn find_verdict(text: &str, yes: bool) -> Option<usize> {
    let mut start = 0;
    for line in text.split('\n') {
        if let Some(Verdict::Outright(said) | Verdict::Implied(said)) = verdict(line)
            && said == yes
        {
            let words = YES.iter().chain(&NO).chain(&AFFIRMING).chain(&DENYING);
            let ends = words.filter_map(|word| Some(places(line, word).next()? + word.len()));
            return Some(start + ends.min()?);
        }
        start += line.len() + 1;
    }
    None
}

/// The outright verdicts cannot all be readings of the expected ones, in order.
pub fn contradicts(text: &str, expected: &[Answer]) -> bool {
    let mut expected =
        expected.iter().filter(|answer| matches!(answer, Answer::YesNo(_))).peekable();
    let outright = |line| match verdict(line)? {
        Verdict::Outright(said) => Some(said),
        Verdict::Implied(_) => None,
    };
    if expected.peek().is_none() {
        return false;
    }
    let mut said: Vec<_> = text.lines().filter_map(outright).collect();
    said.dedup();
    !said.into_iter().all(|said| expected.any(|answer| *answer == Answer::YesNo(said)))
}

/// Where the numbers end, when the label is on their line or the one before.
pub fn find_labelled(text: &str, spellings: &[&str], numbers: &[i64]) -> Option<usize> {
    let mut found = numbers::sequences(text, numbers).take(1_000);
    found.find_map(|at| {
        let line = line_around(text, at.clone());
        let context = line_around(text, line.start.saturating_sub(1)..line.end);
        mentions(&text[context], spellings).then_some(at.end)
    })
}

/// Most of the labels stand beside the same numbers.
pub fn lists_labels(text: &str, labels: &[&[&str]], numbers: &[i64]) -> bool {
    let lines =
        numbers::sequences(text, numbers).take(1_000).map(|at| &text[line_around(text, at)]);
    let lines: HashSet<_> = lines.collect();
    let beside = labels.iter().filter(|label| lines.iter().any(|line| mentions(line, label)));
    beside.count() > labels.len().div_ceil(2)
}
