//! A program's sentences, with its numbers and the input that it prints back masked.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::claims::{Claim, Labels};
use crate::reading::expected::Reply;
use crate::reading::language::{Role, Sentence, Word, sentences, words};
use crate::reading::wording::gist;

/// A word in this many replies is the program's own, even if the input always has its letters.
const OWN_WORD_REPLIES: usize = 3;
const SHORTEST_OWN_WORD: usize = 4;

pub struct Statement {
    /// The same wherever the program says the same.
    pub key: String,
    pub says: String,
    pub at: Range<usize>,
    /// Each with where its word stands.
    pub claims: Vec<(Claim, Range<usize>)>,
    pub has_other_words: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Numbers {
    Masked,
    /// A typed number keeps its position in the input, as in "#2 is larger than #1".
    ByInput,
}

/// Tells a program's own words from the input, also where that is joined, cut or reversed.
pub struct Masking {
    pub labels: Labels,
    numbers: Numbers,
    own_words: HashSet<String>,
    says_nao: bool,
    /// How often it prints each sentence.
    counts: HashMap<String, usize>,
}

struct Input {
    letters: HashSet<char>,
    words: HashSet<String>,
    numbers: Vec<f64>,
}

impl Input {
    fn of(typed: &str) -> Self {
        let words = words(typed).into_iter().filter(|word| word.role != Role::Number);
        let words: HashSet<_> = words.map(|word| word.text).collect();
        let numbers = typed.split_whitespace().flat_map(str::parse).take(9).collect();
        Self { letters: words.iter().flat_map(|word| word.chars()).collect(), words, numbers }
    }

    fn can_spell(&self, word: &Word) -> bool {
        word.text.chars().all(|letter| self.letters.contains(&letter))
    }
}

impl Masking {
    pub fn learn(labels: Labels, numbers: Numbers, replies: &[Reply]) -> Self {
        let (mut own_words, mut untyped) = (HashSet::new(), HashMap::<String, usize>::new());
        for reply in replies {
            let input = Input::of(reply.typed);
            let mut seen = HashSet::new();
            for word in words(reply.text).into_iter().filter(|word| word.role != Role::Number) {
                if !input.can_spell(&word) {
                    own_words.insert(word.text);
                } else if word.text.len() >= SHORTEST_OWN_WORD && !input.words.contains(&word.text)
                {
                    seen.insert(word.text);
                }
            }
            for word in seen {
                *untyped.entry(word).or_default() += 1;
            }
        }
        untyped.retain(|_, count| *count >= OWN_WORD_REPLIES);
        own_words.extend(untyped.into_keys());
        let says_nao = own_words.contains("nao");
        let mut masking = Self { labels, numbers, own_words, says_nao, counts: HashMap::new() };
        let mut counts = HashMap::new();
        for reply in replies {
            let input = Input::of(reply.typed);
            for sentence in sentences(reply.text, says_nao) {
                let echoes = masking.echoes(&sentence, &input);
                *counts
                    .entry(gist(&masking.says(&sentence, &echoes, reply.text, &input)))
                    .or_default() += 1;
            }
        }
        masking.counts = counts;
        masking
    }

    pub fn statements(&self, text: &str, typed: &str) -> Vec<Statement> {
        let input = Input::of(typed);
        let has_words = |sentence: &Sentence| {
            sentence.words.iter().any(|w| w.role != Role::Number || self.labels.uses(&w.text))
        };
        let sentences = sentences(text, self.says_nao).into_iter().filter(has_words);
        sentences.map(|sentence| self.statement(sentence, text, &input)).collect()
    }

    fn statement(&self, mut sentence: Sentence, text: &str, input: &Input) -> Statement {
        let mut echoes = self.echoes(&sentence, input);
        let mut says = self.says(&sentence, &echoes, text, input);
        // The input may happen to spell a word that the program also uses, such as "sem". It is an
        // echo if the sentence is a more usual one without it.
        let count = |says: &str| self.counts.get(&gist(says)).copied().unwrap_or(0);
        for (index, word) in sentence.words.iter().enumerate() {
            if !echoes[index] && word.role != Role::Filler && input.can_spell(word) {
                echoes[index] = true;
                let without = self.says(&sentence, &echoes, text, input);
                echoes[index] = count(&without) > count(&says) && !self.labels.uses(&word.text);
                if echoes[index] {
                    says = without;
                }
            }
        }
        for (word, _) in sentence.words.iter_mut().zip(echoes).filter(|(_, is_echo)| *is_echo) {
            (word.text, word.role) = (String::new(), Role::Number);
        }
        let claim = |mut claim: Claim| {
            let word = &sentence.words[claim.word];
            claim.is_firm &= !input.words.contains(&word.text);
            (claim, word.at.clone())
        };
        let claims = self.labels.claims(&sentence, text).into_iter().map(claim).collect();
        let key = gist(&says) + if sentence.is_open_question { "?" } else { "" };
        let has_other_words = self.labels.has_other_words(&sentence);
        Statement { key, says, at: sentence.at(), claims, has_other_words }
    }

    fn echoes(&self, sentence: &Sentence, input: &Input) -> Vec<bool> {
        let is_echo = |word: &Word| {
            input.can_spell(word)
                && !self.own_words.contains(&word.text)
                && !self.labels.uses(&word.text)
        };
        sentence.words.iter().map(is_echo).collect()
    }

    fn says(&self, sentence: &Sentence, echoes: &[bool], text: &str, input: &Input) -> String {
        let mut says = String::new();
        let mut from = sentence.at().start;
        for (word, &is_echo) in sentence.words.iter().zip(echoes) {
            let gap = &text[from..word.at.start];
            let printed = &text[word.at.clone()];
            from = word.at.end;
            if is_echo {
                says.extend([gap, "…"]);
            } else if word.role != Role::Number || self.labels.uses(&word.text) {
                says.extend([gap, printed]);
            } else {
                says.extend([gap.trim_end_matches('-'), "#"]);
                let sign = if text[..word.at.start].ends_with('-') { -1.0 } else { 1.0 };
                if self.numbers == Numbers::ByInput
                    && let Ok(number) = printed.parse::<f64>()
                    && let Some(at) = input.numbers.iter().position(|&typed| typed == sign * number)
                {
                    says += &(at + 1).to_string();
                }
            }
        }
        says
    }
}
