//! Finds an exercise's words in a sentence, however they are inflected, split or misspelt.

use super::sentence::Word;
use super::synonyms::are_synonyms;
use super::vocabulary::{Role, stem};

/// They turn a word into its opposite.
const PREFIXES: [&str; 7] = ["in", "im", "ir", "i", "des", "un", "non"];

/// How a word resembles a term, the closest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    Same,
    Inflected,
    Opposite,
    /// By so many edits.
    Misspelt(usize),
    Related,
    Synonym,
}

/// Folded words, each known by its index.
#[derive(Default)]
pub struct Terms(Vec<String>);

impl Terms {
    pub fn add(&mut self, word: &str) -> usize {
        self.0.iter().position(|term| term == word).unwrap_or_else(|| {
            self.0.push(word.to_owned());
            self.0.len() - 1
        })
    }

    pub fn contains(&self, word: &str) -> bool {
        self.0.iter().any(|term| term == word)
    }

    /// For each word, the terms that it is nearest to. Of a term that is split in two words, the
    /// second word has it.
    pub fn find(&self, words: &[Word]) -> Vec<Vec<(usize, Likeness)>> {
        let mut found: Vec<_> = words.iter().map(|word| self.nearest(word)).collect();
        for (index, pair) in words.windows(2).enumerate() {
            let is_split = |term: &String| term.strip_prefix(&pair[0].text) == Some(&pair[1].text);
            if let Some(term) = self.0.iter().position(is_split) {
                (found[index], found[index + 1]) = (Vec::new(), vec![(term, Likeness::Same)]);
            }
        }
        found
    }

    fn nearest(&self, word: &Word) -> Vec<(usize, Likeness)> {
        let compare = |(index, term): (usize, &String)| match word.role {
            _ if *term == word.text => Some((index, Likeness::Same)),
            Role::Content | Role::Generic | Role::Negative => {
                let synonym = || are_synonyms(&word.text, term).then_some(Likeness::Synonym);
                Some((index, likeness(&word.text, term).or_else(synonym)?))
            }
            _ => None,
        };
        let mut found: Vec<_> = self.0.iter().enumerate().filter_map(compare).collect();
        if let Some(best) = found.iter().map(|&(_, likeness)| likeness).min() {
            found.retain(|&(_, likeness)| likeness <= best.max(Likeness::Inflected));
        }
        found
    }
}

fn likeness(word: &str, term: &str) -> Option<Likeness> {
    if stem(word) == stem(term) {
        return Some(Likeness::Inflected);
    }
    let (short, long) = if word.len() < term.len() { (word, term) } else { (term, word) };
    let is_opposite = |prefix: &&str| long.strip_prefix(prefix).map(stem) == Some(stem(short));
    if short.len() >= 5 && PREFIXES.iter().any(is_opposite) {
        return Some(Likeness::Opposite);
    }
    // Words that start differently, such as "aprovado" and "reprovado", are often opposites.
    let common = word.bytes().zip(term.bytes()).take_while(|(a, b)| a == b).count();
    if common == 0 || long.len() > short.len() + 4 {
        return None;
    }
    let allowed = match term.len() {
        ..5 => 0,
        5..8 => 1,
        _ => 2,
    };
    let edits = strsim::osa_distance(word, term);
    if edits <= allowed {
        return Some(Likeness::Misspelt(edits));
    }
    let is_related = common >= 5 && long.len() <= common + 4
        || common == short.len() && common >= 4 && long.len() <= common + 3;
    is_related.then_some(Likeness::Related)
}
