//! Finds labels and names exactly as they are spelt, but for case and accents.

use perim_api::fold;

use super::occurrence::{Echoes, Occurrence, Value, place, words};

/// Each spelling as its folded words, the longest first, with the label that it stands for.
pub struct Lexicon(Vec<(Vec<String>, String)>);

/// Words, and signs that could be labels in their own right.
fn pieces(text: &str) -> Vec<(usize, &str)> {
    let signs = text.match_indices(|c: char| !c.is_alphanumeric() && !c.is_whitespace());
    let mut pieces: Vec<_> = words(text, char::is_alphanumeric).chain(signs).collect();
    pieces.sort_unstable();
    pieces
}

impl Lexicon {
    pub fn new<'a>(groups: &[Vec<String>], others: impl Iterator<Item = &'a str>) -> Self {
        let spelt = |text: &str| pieces(text).into_iter().map(|(_, piece)| fold(piece)).collect();
        let mut entries: Vec<(Vec<String>, String)> = Vec::new();
        for group in groups {
            entries.extend(group.iter().map(|word| (spelt(word), group[0].clone())));
        }
        for label in others {
            if !entries.iter().any(|(_, known)| known == label) {
                entries.push((spelt(label), label.to_owned()));
            }
        }
        entries.retain(|(spelling, _)| !spelling.is_empty());
        entries.sort_by_key(|(spelling, _)| usize::MAX - spelling.len());
        Self(entries)
    }

    pub fn find(&self, line: &str) -> Vec<Value> {
        let pieces = pieces(line);
        let folded: Vec<_> = pieces.iter().map(|(_, piece)| fold(piece)).collect();
        let mut found = Vec::new();
        let mut next = 0;
        while next < pieces.len() {
            let entry = self.0.iter().find(|(spelling, _)| folded[next..].starts_with(spelling));
            let start = pieces[next].0;
            next += entry.map_or(1, |(spelling, _)| spelling.len());
            let (last, piece) = pieces[next - 1];
            if let Some((_, label)) = entry {
                found.push(Value { text: label.clone(), at: start..last + piece.len() });
            }
        }
        found
    }

    pub fn occurrences(&self, text: &str, typed: &str) -> Vec<Occurrence> {
        place(text, &Echoes::of(typed), false, |_, line| self.find(line))
    }
}
