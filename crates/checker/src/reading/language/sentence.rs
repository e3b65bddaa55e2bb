//! Cuts a text into sentences, clauses and words.

use std::ops::Range;

use perim_api::fold;

use super::vocabulary::{Role, gives_a_reason, is_portuguese_filler, starts_a_clause};

/// A longer run of words is cut, which bounds the work on one sentence.
const MAX_WORDS: usize = 64;

#[derive(Clone, Debug)]
pub struct Word {
    /// Folded.
    pub text: String,
    pub at: Range<usize>,
    pub role: Role,
    /// Words of one clause have the same.
    pub clause: usize,
}

#[derive(Debug)]
pub struct Sentence {
    /// Never empty.
    pub words: Vec<Word>,
    pub is_open_question: bool,
    /// The bare yes or no that it is, or that it ends with, as in "Prime? No".
    pub answer: Option<bool>,
}

fn is_letter(c: char) -> bool {
    c.is_alphabetic() || matches!(c, '\u{300}'..='\u{36f}' | '\u{fffd}')
}

/// How long the word or number is that starts the text.
fn first_word(text: &str) -> (usize, bool) {
    let run =
        |text: &str, is_part: fn(char) -> bool| text.len() - text.trim_start_matches(is_part).len();
    let digits = |text: &str| run(text, |c| c.is_ascii_digit());
    let mut end = digits(text);
    if end == 0 {
        return (run(text, is_letter), false);
    }
    // An ordinal, such as "1º", is a word.
    if let Some(rest) = text[1..].strip_prefix(['°', 'º', 'ª'])
        && !rest.starts_with(is_letter)
    {
        return (text.len() - rest.len(), false);
    }
    while let Some(more @ 1..) = text[end..].strip_prefix(['.', ',']).map(digits) {
        end += 1 + more;
    }
    (end, true)
}

/// How long the ending is that a word is given in brackets, as in "número(s)" or "aprovado(a)".
fn inflection(after: &str) -> usize {
    let ending = after
        .strip_prefix('(')
        .and_then(|rest| rest.get(..rest.floor_char_boundary(4))?.split_once(')'));
    let is_inflection =
        |ending: &&str| !ending.is_empty() && ending.chars().all(|c| "aeosAEOSãÃmM".contains(c));
    ending.map(|(ending, _)| ending).filter(is_inflection).map_or(0, |ending| ending.len() + 2)
}

pub fn words(text: &str) -> Vec<Word> {
    let mut words = Vec::<Word>::new();
    let mut end = 0;
    let mut clause = 0;
    while let Some(skipped) = text[end..].find(|c: char| is_letter(c) || c.is_ascii_digit()) {
        let gap = &text[end..end + skipped];
        let start = end + skipped;
        let (length, is_number) = first_word(&text[start..]);
        end = start + length;
        let printed = &text[start..end];
        let folded = fold(printed);
        end += if is_number { 0 } else { inflection(&text[end..]) };
        if let Some(verb) = words.last_mut()
            && matches!(gap, "'" | "’")
            && folded == "t"
        {
            (verb.text, verb.role, verb.at.end) = ("not".to_owned(), Role::Denial, end);
            continue;
        }
        // After a denial, an "e" is an "é" without its accent.
        let is_and = matches!(printed, "e" | "E")
            && words.last().is_some_and(|last| last.role != Role::Denial);
        let is_pause = gap.contains([',', '(', ')', '\n']) || gap.contains(" - ");
        clause +=
            usize::from(is_and || is_pause || ends_a_sentence(gap) || starts_a_clause(&folded));
        let role = match printed {
            _ if is_number => Role::Number,
            "ñ" | "Ñ" => Role::Denial,
            _ => Role::of(&folded),
        };
        words.push(Word { text: folded, at: start..end, role, clause });
    }
    words
}

fn ends_a_sentence(gap: &str) -> bool {
    gap.contains(['\n', '.', '!', '?', ';', ':', '=', '|', '>'])
}

/// With `says_nao`, the program is known to deny in Portuguese, where "no" means "in the".
pub fn sentences(text: &str, says_nao: bool) -> Vec<Sentence> {
    let mut runs: Vec<Vec<Word>> = Vec::new();
    for word in words(text) {
        let goes_on = |run: &&mut Vec<Word>| match &run[..] {
            [only] if matches!(&*only.text, "true" | "false") => false,
            [.., last] => {
                run.len() < MAX_WORDS && !ends_a_sentence(&text[last.at.end..word.at.start])
            }
            [] => true,
        };
        match runs.last_mut().filter(goes_on) {
            Some(run) => run.push(word),
            None => runs.push(vec![word]),
        }
    }
    let mut sentences: Vec<Sentence> = Vec::new();
    for words in runs {
        let mut sentence = Sentence::new(words, text, says_nao);
        // A bare answer belongs to what it answers.
        while sentence.answer.is_some()
            && !sentence.has_content()
            && sentence.words.len() < MAX_WORDS
        {
            let leads_to_it = |before: &mut Sentence| {
                let gap = &text[before.at().end..sentence.at().start];
                gap.contains([':', '?', '=', '>']) && !gap.contains('\n') && before.answer.is_none()
            };
            let Some(before) = sentences.pop_if(leads_to_it) else { break };
            sentence.words.splice(..0, before.words);
        }
        sentences.push(sentence);
    }
    sentences
}

impl Sentence {
    fn new(mut words: Vec<Word>, text: &str, says_nao: bool) -> Self {
        let is_portuguese = says_nao
            || words
                .iter()
                .any(|w| is_portuguese_filler(&w.text) || !text[w.at.clone()].is_ascii());
        for index in 0..words.len() {
            let next = words.get(index + 1).filter(|next| next.clause == words[index].clause);
            // In Portuguese, "no" comes before a masculine noun.
            let is_in_the = next.is_some_and(|next| is_portuguese || next.text.ends_with('o'));
            words[index].role = match &*words[index].text {
                "no" if !is_in_the => Role::Denial,
                "s" | "y" if words.len() == 1 => Role::Yes,
                "n" if words.len() == 1 => Role::Denial,
                _ => continue,
            };
        }
        let end = words.last().map_or(0, |last| last.at.end);
        let is_open_question = text[end..].trim_start_matches([' ', '"', '\'']).starts_with('?');
        let mut sentence = Self { words, is_open_question, answer: None };
        if !sentence.has_content() && !is_open_question {
            sentence.answer = sentence.polarity();
        }
        sentence
    }

    pub fn at(&self) -> Range<usize> {
        let start = self.words.first().map_or(0, |first| first.at.start);
        start..self.words.last().map_or(start, |last| last.at.end)
    }

    fn has_content(&self) -> bool {
        self.words.iter().any(|word| matches!(word.role, Role::Content | Role::Negative))
    }

    /// Whether it says yes or denies, if it does just one of them. Its reasons do not count.
    pub fn polarity(&self) -> Option<bool> {
        if self.answer.is_some() {
            return self.answer;
        }
        let (mut says_yes, mut denies) = (false, false);
        for (index, word) in self.words.iter().enumerate() {
            if index > 0 && gives_a_reason(&word.text) {
                break;
            }
            let is_aside = index > 0 && matches!(&*word.text, "sem" | "without");
            says_yes |= word.role == Role::Yes;
            denies |= matches!(word.role, Role::Denial | Role::Negative) && !is_aside;
        }
        (says_yes != denies).then_some(says_yes)
    }

    pub fn has_denial_after(&self, index: usize) -> bool {
        let clause = self.words[index].clause;
        self.words
            .get(index + 1)
            .is_some_and(|next| next.role == Role::Denial && next.clause == clause)
    }

    /// Whether the word at `index` is denied, by any word but those that `is_spent`.
    pub fn denies(&self, index: usize, is_spent: impl Fn(usize) -> bool) -> bool {
        let clause = self.words[index].clause;
        let is_in_clause = |at: usize| self.words.get(at).is_some_and(|word| word.clause == clause);
        let denies = |at: usize| match self.words[at].role {
            Role::Denial => at < index || !is_in_clause(at + 1),
            Role::Negative => true,
            _ => false,
        };
        self.answer == Some(false) && self.has_content()
            || (0..self.words.len()).any(|at| is_in_clause(at) && !is_spent(at) && denies(at))
    }
}
