//! Answers that are free text. What a program prints round them is learnt from where they turn up.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::expected::Reply;
use super::occurrence::{Echoes, Occurrence, PlaceId, Value, has_letter, lines, words};

const MAX_FRAMES: usize = 8;
const MAX_WORDING_BYTES: usize = 160;
const MAX_ECHOES: usize = 24;
/// What programs put round the items of a list.
const TRIMMINGS: &str = ",;.[]()'\"";

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Piece {
    Literal(char),
    Number,
    Echo,
}

/// What stands before an answer on its line, and after it.
type Frame = [Vec<Piece>; 2];

/// How one program sets off its answers.
pub struct Framing {
    frames: Vec<Frame>,
    /// Every character of the answers.
    alphabet: HashSet<char>,
    /// Lines that are there whatever the input.
    chatter: HashSet<String>,
}

/// The typed lines and words, the longest first.
fn echoes(typed: &str) -> Vec<String> {
    let all = typed.lines().map(str::trim).chain(typed.split_whitespace());
    let all: BTreeSet<_> = all.filter(|echo| !echo.is_empty()).take(MAX_ECHOES).collect();
    let mut all: Vec<_> = all.into_iter().map(str::to_ascii_lowercase).collect();
    all.sort_by_key(|echo| usize::MAX - echo.len());
    all
}

fn is_glued(left: &str, right: &str) -> bool {
    let pair = left.chars().next_back().zip(right.chars().next());
    pair.is_some_and(|(a, b)| a == b && a != ' ' || a.is_alphanumeric() && b.is_alphanumeric())
}

fn number_length(text: &str) -> usize {
    let rest = text.strip_prefix('-').unwrap_or(text);
    match rest.len() - rest.trim_start_matches(|c: char| c.is_ascii_digit()).len() {
        0 => 0,
        digits => digits + text.len() - rest.len(),
    }
}

fn pattern(text: &str, echoes: &[String]) -> Vec<Piece> {
    let mut pieces = Vec::new();
    let mut at = 0;
    while let Some(c) = text[at..].chars().next() {
        let rest = &text[at..];
        let is_echo = |echo: &&String| {
            rest.strip_prefix(*echo)
                .is_some_and(|after| !is_glued(&text[..at], rest) && !is_glued(echo, after))
        };
        let (piece, length) = match (echoes.iter().find(is_echo), number_length(rest)) {
            (Some(echo), number) if echo.len() > number => (Piece::Echo, echo.len()),
            (_, 0) => (Piece::Literal(c), c.len_utf8()),
            (_, number) => (Piece::Number, number),
        };
        pieces.push(piece);
        at += length;
    }
    pieces
}

/// What is left of the text after the pattern.
fn after<'a>(pattern: &[Piece], text: &'a str, echoes: &[String]) -> Option<&'a str> {
    pattern.iter().try_fold(text, |rest, piece| match piece {
        // A line's trailing spaces are gone by now.
        Piece::Literal(' ') if rest.is_empty() => Some(rest),
        Piece::Literal(c) => rest.strip_prefix(*c),
        Piece::Number => Some(&rest[number_length(rest)..]).filter(|left| left.len() < rest.len()),
        Piece::Echo => echoes.iter().find_map(|echo| rest.strip_prefix(echo)),
    })
}

impl Framing {
    pub fn learn(replies: &[Reply]) -> Self {
        let items = || replies.iter().flat_map(|reply| &reply.expected.items);
        let alphabet: HashSet<_> = items().flat_map(|item| item.text.chars()).collect();
        let mut support: BTreeMap<Frame, usize> = BTreeMap::new();
        let mut chatter: HashMap<String, usize> = HashMap::new();
        for reply in replies {
            let text = reply.text.to_ascii_lowercase();
            let echoes = echoes(reply.typed);
            let rows = reply.expected.items.chunk_by(|a, b| a.line == b.line).take(3);
            let mut sought = Vec::new();
            for row in rows {
                let words: Vec<_> = row.iter().map(|item| item.text.to_ascii_lowercase()).collect();
                let ways = [words.join(" "), words.join(", "), words[0].clone()];
                sought.extend(ways.into_iter().find(|way| text.contains(way)));
            }
            let mut frames = BTreeSet::new();
            for (line, answer) in
                text.lines().flat_map(|l| sought.iter().map(move |a| (l.trim(), a)))
            {
                for (at, _) in line.match_indices(answer).take(4) {
                    let (before, behind) = (&line[..at], &line[at + answer.len()..]);
                    // More of the answers' own signs are a wrong answer, and no wording.
                    let is_wording = |text: &str| {
                        text.len() <= MAX_WORDING_BYTES
                            && (has_letter(text)
                                || !text.contains(|c: char| {
                                    alphabet.contains(&c) && !c.is_alphanumeric()
                                }))
                    };
                    let stands_apart = !is_glued(before, answer) && !is_glued(answer, behind);
                    if stands_apart && is_wording(before) && is_wording(behind) {
                        frames.insert([pattern(before, &echoes), pattern(behind, &echoes)]);
                    }
                }
            }
            for frame in frames {
                *support.entry(frame).or_default() += 1;
            }
            let own = Echoes::of(reply.typed);
            let others = text.lines().filter(|line| !sought.iter().any(|a| a == line.trim()));
            let others: HashSet<_> = others.map(|line| own.wording(line)).collect();
            for line in others {
                *chatter.entry(line).or_default() += 1;
            }
        }
        let mut frames: Vec<_> = support.into_iter().collect();
        frames.sort_by_key(|(_, support)| usize::MAX - support);
        let mut frames: Vec<_> =
            frames.into_iter().take(MAX_FRAMES).map(|(frame, _)| frame).collect();
        if !frames.contains(&Frame::default()) {
            frames.push(Frame::default());
        }
        chatter.retain(|line, count| has_letter(line) && *count * 5 > replies.len() * 4);
        Self { frames, alphabet, chatter: chatter.into_keys().collect() }
    }

    pub fn occurrences(&self, &Reply { text, typed, expected }: &Reply) -> Vec<Occurrence> {
        let lowered = text.to_ascii_lowercase();
        let echoes = echoes(typed);
        let own = Echoes::of(typed);
        let is_trimming = |c| {
            TRIMMINGS.contains(c)
                && !self.alphabet.contains(&c)
                && !typed.contains(c)
                && !expected.items.iter().any(|item| item.text.contains(c))
        };
        let mut occurrences = Vec::new();
        for (start, line) in lines(&lowered).filter(|(_, line)| !line.trim().is_empty()) {
            let end = start + line.trim_end().len();
            let line = line.trim();
            for frame @ [before, behind] in &self.frames {
                let is_bare = before.is_empty() && behind.is_empty();
                let Some(rest) = after(before, line, &echoes) else { continue };
                let earliest = rest.len().saturating_sub(if behind.is_empty() {
                    0
                } else {
                    MAX_WORDING_BYTES
                });
                let ends_there = |&at: &usize| {
                    rest.get(at..).and_then(|tail| after(behind, tail, &echoes)) == Some("")
                };
                let Some(length) = (earliest..=rest.len()).find(ends_there) else { continue };
                if is_bare && self.chatter.contains(&own.wording(line)) {
                    continue;
                }
                let from = end - rest.len();
                let said = |(at, word): (usize, &str)| {
                    let at = from + at + word.len() - word.trim_start_matches(is_trimming).len();
                    let word = word.trim_matches(is_trimming);
                    (!word.is_empty())
                        .then(|| Value { text: word.to_owned(), at: at..at + word.len() })
                };
                let values =
                    words(&text[from..from + length], |c| !c.is_whitespace()).filter_map(said);
                let values: Vec<_> = values.collect();
                if !values.is_empty() {
                    occurrences.push(Occurrence { place: PlaceId::of(frame), values, is_bare });
                }
            }
        }
        // Two answers on one line have a frame each.
        occurrences.sort_by_key(|occurrence| occurrence.values[0].at.start);
        occurrences
    }
}
