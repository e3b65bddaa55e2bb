//! Values in an output, and the wording round them, which names their place.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;

use perim_api::fold;

/// The same wording is the same place, in any run of a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct PlaceId(u64);

impl PlaceId {
    pub fn of(wording: impl Hash) -> Self {
        let mut hasher = DefaultHasher::new();
        wording.hash(&mut hasher);
        Self(hasher.finish())
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Value {
    /// In a plain spelling.
    pub text: String,
    pub at: Range<usize>,
}

/// One value, or a list of them, at one place.
#[derive(Clone, Debug, PartialEq)]
pub struct Occurrence {
    pub place: PlaceId,
    pub values: Vec<Value>,
    /// Its line has no wording.
    pub is_bare: bool,
}

/// Each line with the offset at which it starts.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut next = 0;
    text.split('\n').map(move |line| {
        next += line.len() + 1;
        (next - line.len() - 1, line)
    })
}

/// Each run of letters, or of letters and digits, with the offset at which it starts.
pub fn words(text: &str, is_part: fn(char) -> bool) -> impl Iterator<Item = (usize, &str)> {
    let start = text.as_ptr().addr();
    let words = text.split(move |c| !is_part(c)).filter(|word| !word.is_empty());
    words.map(move |word| (word.as_ptr().addr() - start, word))
}

pub fn has_letter(text: &str) -> bool {
    text.contains(char::is_alphabetic)
}

/// The words that were typed. Printed back, they are no part of the wording.
pub struct Echoes(Vec<String>);

impl Echoes {
    pub fn of(typed: &str) -> Self {
        let mut words: Vec<_> = words(typed, char::is_alphabetic).map(|(_, w)| fold(w)).collect();
        words.sort_unstable();
        Self(words)
    }

    /// The wording of a text: its own words, and the signs that tie a value to a name.
    pub fn wording(&self, text: &str) -> String {
        let mut wording = String::new();
        for (_, word) in words(text, char::is_alphabetic) {
            let word = fold(word);
            // One letter is as likely a word of the program's.
            if word.len() == 1 || self.0.binary_search(&word).is_err() {
                wording.extend([&word, " "]);
            }
        }
        wording.extend(text.chars().filter(|c| matches!(c, ':' | '=')));
        wording
    }
}

/// Gives each value that `find` sees in a line, given with its offset, its place. With `joins`, values that have only the
/// same punctuation between them make one list.
pub fn place(
    text: &str,
    echoes: &Echoes,
    joins: bool,
    mut find: impl FnMut(usize, &str) -> Vec<Value>,
) -> Vec<Occurrence> {
    let mut occurrences = Vec::new();
    let mut heading = "";
    let mut heading_wording = None;
    for (start, line) in lines(text) {
        let mut lists: Vec<(Vec<Value>, Option<&str>)> = Vec::new();
        for said in find(start, line) {
            if let Some((list, separator)) = lists.last_mut().filter(|_| joins)
                && let Some(gap) = list.last().map(|last| line[last.at.end..said.at.start].trim())
                && !gap.contains(|c: char| c.is_alphabetic() || matches!(c, ':' | '='))
                && *separator.get_or_insert(gap) == gap
            {
                list.push(said);
            } else {
                lists.push((vec![said], None));
            }
        }
        let mut gaps = Vec::new();
        let mut from = 0;
        for (list, _) in &lists {
            gaps.push(&line[from..list[0].at.start]);
            from = list[list.len() - 1].at.end;
        }
        gaps.push(&line[from..]);
        let is_bare = !gaps.iter().any(|gap| has_letter(gap));
        let wordings: Vec<_> = match lists.is_empty() {
            true => Vec::new(),
            false => gaps.iter().map(|gap| echoes.wording(gap)).collect(),
        };
        let count = lists.len();
        for (index, (mut values, _)) in lists.into_iter().enumerate() {
            // A line with no words takes its name from the last that had some.
            let above =
                is_bare.then(|| &*heading_wording.get_or_insert_with(|| echoes.wording(heading)));
            let edges = (joins && index == 0, joins && index + 1 == count);
            let place = PlaceId::of((above, &wordings[index], &wordings[index + 1], edges));
            for said in &mut values {
                said.at = start + said.at.start..start + said.at.end;
            }
            occurrences.push(Occurrence { place, values, is_bare });
        }
        if !is_bare {
            (heading, heading_wording) = (line, None);
        }
    }
    occurrences
}
