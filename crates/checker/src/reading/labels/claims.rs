//! Which labels a sentence names, and whether it affirms or denies each.

use std::collections::{BTreeSet, HashMap};

use crate::reading::expected::Reply;
use crate::reading::language::{
    Likeness, Role, Sentence, Terms, Word, is_qualifier, sentences, words,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Claim {
    pub label: usize,
    /// False where the sentence says that this is not the answer.
    pub holds: bool,
    /// It can be taken at its word. Any other counts only where the program's use of it agrees.
    pub is_firm: bool,
    /// The word of the sentence that it rests on.
    pub word: usize,
}

struct Spelling {
    label: usize,
    terms: Vec<usize>,
    is_denied: bool,
    /// As the exercise writes it, if it is a letter or a word of grammar, which sentences also use.
    literal: Option<String>,
}

/// A spelling, or a part of it, in a sentence.
struct Match<'a> {
    spelling: &'a Spelling,
    /// For each term that was found, its word and how alike they are.
    words: Vec<(usize, Likeness)>,
    /// The first word that tells it from other labels.
    anchor: usize,
    has_last_term: bool,
}

pub struct Labels {
    /// The first spelling of each.
    pub names: Vec<String>,
    terms: Terms,
    spellings: Vec<Spelling>,
    /// Terms that do not tell one label from another.
    shared: BTreeSet<usize>,
    /// Of two labels of which one denies: the one for yes, then the one for no.
    pub poles: Option<[usize; 2]>,
    /// The poles are plain yes and no, so that any sentence can say one.
    pub is_yes_no: bool,
    /// There are two labels and always an answer, so to deny one is to affirm the other.
    is_either: bool,
}

impl Labels {
    /// Gives none if the exercise lists none, or if one is more than words, as `A+` and `>` are.
    pub fn of(replies: &[Reply]) -> Option<Self> {
        let groups = &replies.first().filter(|r| !r.expected.labels.is_empty())?.expected.labels;
        let mut terms = Terms::default();
        let mut spellings = Vec::new();
        let mut denying = BTreeSet::new();
        let mut bare = BTreeSet::new();
        for (label, group) in groups.iter().enumerate() {
            for text in group {
                let parts = sentences(text, false);
                if parts.is_empty() || has_signs(text) {
                    return None;
                }
                if parts.iter().any(|part| part.answer.is_some()) {
                    bare.insert(label);
                }
                let words: Vec<_> = parts.into_iter().flat_map(|part| part.words).collect();
                if words.iter().any(|word| word.role == Role::Denial) {
                    denying.insert(label);
                }
                spellings.push(Spelling::new(label, text, &words, &mut terms));
            }
        }
        let poles = match (groups.len(), denying.first()) {
            (2, Some(&no)) if denying.len() == 1 => Some([1 - no, no]),
            _ => None,
        };
        let is_yes_no = poles.is_some() && bare.len() == 2;
        spellings.retain(|spelling| !is_yes_no || spelling.literal.is_none());
        let mut owners = HashMap::new();
        let mut shared = BTreeSet::new();
        for Spelling { label, terms, is_denied, .. } in &spellings {
            for &term in terms {
                if owners.entry((term, is_denied)).or_insert(label) != &label {
                    shared.insert(term);
                }
            }
        }
        let names = groups.iter().filter_map(|group| group.first().cloned()).collect();
        let is_either =
            groups.len() == 2 && replies.iter().all(|reply| !reply.expected.items.is_empty());
        Some(Self { names, terms, spellings, shared, poles, is_yes_no, is_either })
    }

    pub fn uses(&self, word: &str) -> bool {
        self.terms.contains(word)
    }

    /// Whether it has words with a sense of their own that are in no label.
    pub fn has_other_words(&self, sentence: &Sentence) -> bool {
        let found = self.terms.find(&sentence.words);
        sentence
            .words
            .iter()
            .zip(found)
            .any(|(w, terms)| w.role == Role::Content && terms.is_empty())
    }

    /// In the order of the sentence, which is a part of `text`.
    pub fn claims(&self, sentence: &Sentence, text: &str) -> Vec<Claim> {
        if sentence.is_open_question {
            return Vec::new();
        }
        let found = self.terms.find(&sentence.words);
        let mut claims = Vec::new();
        for one in self.matches(&found) {
            if !is_qualified(&sentence.words, &one, &found, !claims.is_empty()) {
                claims.extend(self.claim(&one, sentence, text));
            }
        }
        let claims = without_alternatives(claims, &sentence.words, text);
        let has_content = sentence.words.iter().any(|word| word.role == Role::Content);
        if claims.is_empty()
            && let Some([yes, no]) = self.poles
            && let Some(says_yes) = sentence.polarity()
            && (self.is_yes_no || sentence.answer.is_some() && !has_content)
        {
            let label = if says_yes { yes } else { no };
            let is_firm = sentence.answer.is_some();
            return vec![Claim { label, holds: true, is_firm, word: sentence.words.len() - 1 }];
        }
        claims
    }

    /// No two have a word in common. Of those that would, the fuller and then the earlier stays.
    fn matches(&self, found: &[Vec<(usize, Likeness)>]) -> Vec<Match<'_>> {
        let mut all = Vec::new();
        for (index, terms) in found.iter().enumerate().filter(|(_, terms)| !terms.is_empty()) {
            all.extend(self.spellings.iter().filter_map(|s| self.match_at(s, index, terms, found)));
        }
        let is_inside = |small: &Match, large: &Match| {
            large.is_whole()
                && large.words.len() > small.words.len()
                && small.words.iter().all(|(word, _)| large.has(*word))
        };
        let inside: Vec<_> = all.iter().map(|a| all.iter().any(|b| is_inside(a, b))).collect();
        let mut all: Vec<_> =
            all.into_iter().zip(inside).filter(|(_, is)| !is).map(|(m, _)| m).collect();
        all.sort_by_key(|one| {
            let likeness = one.words.iter().map(|&(_, likeness)| likeness).max();
            (!one.is_whole(), !one.is_whole() && !one.has_last_term, one.anchor, likeness)
        });
        let mut kept: Vec<Match> = Vec::new();
        for one in all {
            if !kept.iter().any(|other| one.words.iter().any(|(word, _)| other.has(*word))) {
                kept.push(one);
            }
        }
        kept.sort_by_key(|one| one.anchor);
        kept
    }

    /// The spelling's words, in any order, nearest to the word at `anchor`.
    fn match_at<'a>(
        &self,
        spelling: &'a Spelling,
        anchor: usize,
        terms: &[(usize, Likeness)],
        found: &[Vec<(usize, Likeness)>],
    ) -> Option<Match<'a>> {
        let is_telling = |term: &usize| !self.shared.contains(term);
        let has_telling = spelling.terms.iter().any(is_telling);
        let is_anchor = |term| spelling.terms.contains(term) && (is_telling(term) || !has_telling);
        if !terms.iter().any(|(term, _)| is_anchor(term)) {
            return None;
        }
        let nearest = |term: &usize| {
            let places = found.iter().enumerate().filter_map(|(word, terms)| {
                terms.iter().find(|(found, _)| found == term).map(|&(_, likeness)| (word, likeness))
            });
            places.min_by_key(|(word, _)| word.abs_diff(anchor))
        };
        let has_last_term =
            spelling.terms.last().is_some_and(|t| is_telling(t) && nearest(t).is_some());
        let words = spelling.terms.iter().filter_map(nearest).collect();
        Some(Match { spelling, words, anchor, has_last_term })
            .filter(|m| has_telling || m.is_whole())
    }

    fn claim(&self, one: &Match, sentence: &Sentence, text: &str) -> Option<Claim> {
        let Match { spelling, anchor, .. } = *one;
        let is_alone = !self.has_other_words(sentence);
        let is_firm = match &spelling.literal {
            Some(literal) => {
                let opens_the_sentence = anchor == 0 && sentence.words.len() > 1;
                let is_exact = text[sentence.words[anchor].at.clone()] == *literal;
                one.is_whole() && (sentence.words.len() == 1 || is_exact && !opens_the_sentence)
            }
            None if one.is_whole() => true,
            // The last word of a label is what it says of its subject, as in "saldo insuficiente".
            None if one.has_last_term => is_alone || self.poles.is_some(),
            None if is_alone || self.poles.is_some() => false,
            None => return None,
        };
        let is_firm =
            is_firm && one.words.iter().all(|&(_, likeness)| likeness != Likeness::Synonym);
        let is_denied = one.words.iter().any(|&(word, _)| sentence.denies(word, |at| one.has(at)));
        // In "o triângulo não existe" the denial is of the word before it, though it need not be.
        let is_denied_after = !is_denied
            && (self.poles.is_some() || spelling.is_denied)
            && one.words.iter().any(|&(word, _)| sentence.has_denial_after(word));
        let is_firm = is_firm && !is_denied_after;
        let is_denied = is_denied || is_denied_after;
        let is_opposite = one.words.iter().any(|&(_, likeness)| likeness == Likeness::Opposite);
        let holds = (is_denied != is_opposite) == spelling.is_denied;
        if !holds && self.is_either {
            return Some(Claim { label: 1 - spelling.label, holds: true, is_firm, word: anchor });
        }
        (holds || is_firm).then_some(Claim { label: spelling.label, holds, is_firm, word: anchor })
    }
}

impl Spelling {
    fn new(label: usize, text: &str, words: &[Word], terms: &mut Terms) -> Self {
        let is_telling = |word: &&Word| {
            matches!(word.role, Role::Content | Role::Negative | Role::Number)
                || word.at.start > 0
                    && matches!(&text[word.at.clone()], "A" | "E" | "O")
                    && !is_shouted(text)
        };
        let telling: Vec<_> = words.iter().filter(is_telling).map(|w| terms.add(&w.text)).collect();
        if telling.is_empty() || text.trim().chars().count() == 1 {
            let terms = words.iter().map(|word| terms.add(&word.text)).collect();
            return Self { label, terms, is_denied: false, literal: Some(text.trim().to_owned()) };
        }
        let is_denied = words.iter().any(|word| word.role == Role::Denial);
        Self { label, terms: telling, is_denied, literal: None }
    }
}

impl Match<'_> {
    fn is_whole(&self) -> bool {
        self.words.len() == self.spelling.terms.len()
    }

    fn has(&self, word: usize) -> bool {
        self.words.iter().any(|&(own, _)| own == word)
    }
}

/// In capitals, "E" and "O" are no more than they would be in small letters.
fn is_shouted(text: &str) -> bool {
    !text.contains(char::is_lowercase) && words(text).len() > 2
}

fn has_signs(text: &str) -> bool {
    let is_punctuation = |c: char| c.is_whitespace() || ".,;:!?'’\"()-_".contains(c);
    let mut rest = text.to_owned();
    for word in words(text).into_iter().rev() {
        rest.replace_range(word.at, "");
    }
    !rest.chars().all(is_punctuation) || text.trim().ends_with('-')
}

/// It is only what something else is compared with: "acima do peso ideal", "larger than the second".
fn is_qualified(
    words: &[Word],
    one: &Match,
    found: &[Vec<(usize, Likeness)>],
    is_later: bool,
) -> bool {
    let first = one.words.iter().map(|&(word, _)| word).min().unwrap_or(0);
    for at in (0..first).rev().take_while(|&at| words[at].clause == words[first].clause) {
        if is_later && matches!(&*words[at].text, "que" | "than") {
            return true;
        }
        if !matches!(words[at].role, Role::Filler | Role::Generic) {
            return found[at].is_empty() && is_qualifier(&words[at].text, &words[at + 1].text);
        }
    }
    false
}

/// "Odd or even" says neither.
fn without_alternatives(claims: Vec<Claim>, words: &[Word], text: &str) -> Vec<Claim> {
    let are_alternatives = |a: &Claim, b: &Claim| {
        let between = words[a.word..b.word].iter().any(|word| matches!(&*word.text, "ou" | "or"));
        let gap = &text[words[a.word].at.end..words[b.word].at.start];
        a.label != b.label
            && a.holds
            && b.holds
            && (between && b.word <= a.word + 4 || gap.trim() == "/")
    };
    let is_kept = |&index: &usize| {
        let pairs = &claims[index.saturating_sub(1)..claims.len().min(index + 2)];
        !pairs.windows(2).any(|pair| are_alternatives(&pair[0], &pair[1]))
    };
    (0..claims.len()).filter(is_kept).map(|index| claims[index]).collect()
}
