//! The words that name each value of a reply, and which of the exercise's answers they stand for.

use std::ops::Range;

use super::language::{Likeness, Role, Terms, Word, is_preposition, words};

/// How much of a line, on each side of a value, can be its caption.
const CAPTION_BYTES: usize = 160;

/// How surely a mention names the value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Weight {
    /// It is a word such as "number", or only describes another caption.
    Slight = 1,
    /// It comes after a preposition, as in "result of the sum".
    Indirect = 2,
    Direct = 3,
    /// A sign that touches the value, such as `%`.
    Sign = 4,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mention {
    pub answer: usize,
    pub weight: Weight,
    /// Which of the exercise's captions it is.
    pub phrase: usize,
}

/// The captions of an exercise's `answers`.
pub struct Captions {
    terms: Terms,
    /// The terms of each caption, the longest first, with its answer.
    phrases: Vec<(Vec<usize>, usize)>,
    signs: Vec<(String, usize)>,
}

/// The text on a value's line, up to its neighbours.
struct NearbyText<'a> {
    before: &'a str,
    after: &'a str,
    /// Where its line starts.
    line: usize,
}

fn nearby_text<'a>(text: &'a str, values: &[Range<usize>]) -> Vec<NearbyText<'a>> {
    let of = |(index, value): (usize, &Range<usize>)| {
        let line = text[..value.start].rfind('\n').map_or(0, |at| at + 1);
        let from = index.checked_sub(1).map_or(0, |previous| values[previous].end).max(line);
        let from = text.ceil_char_boundary(from.max(value.start.saturating_sub(CAPTION_BYTES)));
        let to = values.get(index + 1).map_or(text.len(), |next| next.start);
        let to = text.floor_char_boundary(to.min(value.end + CAPTION_BYTES));
        let after = text.get(value.end..to).unwrap_or_default().split('\n').next();
        let before = text.get(from..value.start).unwrap_or_default();
        NearbyText { before, after: after.unwrap_or_default(), line }
    };
    values.iter().enumerate().map(of).collect()
}

/// The values with the word that best tells each from the others, as in `smallest #, largest #`.
/// Students who name them alike give the same, whatever else they say.
pub fn outline(text: &str, values: &[Range<usize>]) -> String {
    let all = nearby_text(text, values);
    let content = |gap: &str| -> Vec<(String, String)> {
        let is_content =
            |word: &Word| !matches!(word.role, Role::Filler | Role::Generic | Role::Number);
        let words = words(gap).into_iter().filter(is_content);
        words.map(|word| (word.text, gap[word.at].to_lowercase())).collect()
    };
    let mut gaps: Vec<_> = all.iter().map(|around| content(around.before)).collect();
    let are_after = gaps.first().is_some_and(Vec::is_empty);
    if are_after && all.iter().all(|around| !content(around.after).is_empty()) {
        gaps = all.iter().map(|around| content(around.after)).collect();
    }
    let uses =
        |word: &String| gaps.iter().filter(|gap| gap.iter().any(|(own, _)| own == word)).count();
    let caption = |(gap, around): (&Vec<(String, String)>, &NearbyText)| {
        // Earlier clauses lead up to the answer, and differ from student to student.
        let clause =
            content(around.before.rsplit([',', '.', '!']).next().unwrap_or_default()).len();
        let near =
            if clause > 0 && !are_after { &gap[gap.len().saturating_sub(clause)..] } else { gap };
        let own = near.iter().filter(|(word, _)| uses(word) == 1).map(|(_, printed)| &**printed);
        own.chain(["#"]).collect::<Vec<_>>().join(" ")
    };
    gaps.iter().zip(&all).map(caption).collect::<Vec<_>>().join(", ")
}

/// Whether any of the values has a word on its line.
pub fn are_worded(text: &str, values: &[Range<usize>]) -> bool {
    let has_words = |gap: &str| gap.contains(char::is_alphabetic);
    nearby_text(text, values)
        .iter()
        .any(|around| has_words(around.before) || has_words(around.after))
}

fn is_telling(word: &Word) -> bool {
    word.role != Role::Filler
}

fn is_strong(mentions: &[Mention]) -> bool {
    mentions.iter().any(|mention| mention.weight > Weight::Slight)
}

/// Whether each value comes before its own words, as in "9 (largest), 2 (other)".
fn lead_their_clauses(values: &[NearbyText]) -> bool {
    let leads = |value: &NearbyText| {
        let before = value.before.trim_end();
        let is_cut = before.ends_with([',', '.', ';', '|']) || before.ends_with(" e");
        (is_cut || !before.contains(char::is_alphabetic))
            && value.after.contains(char::is_alphabetic)
    };
    values.iter().all(leads)
}

impl Captions {
    pub fn new(answers: &[Vec<String>]) -> Self {
        let mut terms = Terms::default();
        let mut phrases = Vec::new();
        let mut signs = Vec::new();
        for (answer, captions) in answers.iter().enumerate() {
            for caption in captions {
                let mut words = words(caption);
                if words.iter().any(is_telling) {
                    words.retain(is_telling);
                }
                let phrase: Vec<_> = words.iter().map(|word| terms.add(&word.text)).collect();
                if phrase.is_empty() {
                    signs.push((caption.trim().to_owned(), answer));
                } else {
                    phrases.push((phrase, answer));
                }
            }
        }
        phrases.sort_by_key(|(phrase, _)| usize::MAX - phrase.len());
        Self { terms, phrases, signs }
    }

    /// For each value, the answers that its caption mentions. The values are in the text's order.
    pub fn of(&self, text: &str, values: &[Range<usize>]) -> Vec<Vec<Mention>> {
        let all = nearby_text(text, values);
        let lines: Vec<_> = all.chunk_by(|a, b| a.line == b.line).collect();
        let mentions: Vec<_> = lines.iter().flat_map(|line| self.of_line(line)).collect();
        if mentions.iter().any(|mentions| !mentions.is_empty()) {
            return mentions;
        }
        // A prompt may stand above the first value, so headings count only if every value has one.
        let headed = lines.iter().map(|line| {
            let above = text[..line[0].line].trim_end();
            let start = above.rfind('\n').map_or(0, |at| at + 1);
            if above.is_empty() || all.iter().any(|value| value.line == start) {
                return None;
            }
            let heading = &above[start..above.floor_char_boundary(start + CAPTION_BYTES)];
            Some(self.one_each(heading, line.len()).unwrap_or(vec![Vec::new(); line.len()]))
        });
        headed.collect::<Option<Vec<_>>>().map_or(mentions, |lines| lines.concat())
    }

    fn of_line(&self, values: &[NearbyText]) -> Vec<Vec<Mention>> {
        let mut mentions: Vec<_> = values.iter().map(|value| self.before(value.before)).collect();
        let last = values.len() - 1;
        if last > 0
            && mentions[1..].iter().all(Vec::is_empty)
            && self.unit(values[0].after).is_none()
            && !is_strong(&self.mentions(values[last].after))
            && let Some(in_turn) = self.one_each(values[0].before, values.len())
        {
            return in_turn;
        }
        let follow = !is_strong(&mentions[0])
            && (is_strong(&self.mentions(values[last].after)) || lead_their_clauses(values));
        if follow {
            mentions = values.iter().map(|value| self.mentions(value.after)).collect();
        }
        for (index, value) in values.iter().enumerate() {
            if !follow && let Some((unit, rest)) = self.unit(value.after) {
                if index == last {
                    mentions[index].push(unit);
                } else if let Some(next) = self.after_unit(value, &mentions[index], rest) {
                    mentions[index].push(unit);
                    mentions[index + 1] = next;
                }
            }
            if index == last && !is_strong(&mentions[index]) {
                mentions[index].extend(self.mentions(value.after));
            }
            let touches = |sign: &str| {
                value.after.trim_start().starts_with(sign)
                    || value.before.trim_end().ends_with(sign)
            };
            for (phrase, (sign, answer)) in (self.phrases.len()..).zip(&self.signs) {
                if touches(sign) && (index == 0 || value.before.trim() != sign) {
                    mentions[index].push(Mention { answer: *answer, weight: Weight::Sign, phrase });
                }
            }
        }
        mentions
    }

    /// If the word after a value is its unit, what is left to name the next value. In "the sum of
    /// 3 numbers is 9", that is the caption which came before.
    fn after_unit(&self, value: &NearbyText, own: &[Mention], rest: &str) -> Option<Vec<Mention>> {
        let next = self.before(rest);
        let is_inside = words(value.before)
            .last()
            .is_some_and(|w| is_preposition(&w.text) || matches!(&*w.text, "s" | "the"));
        if value.before.trim_end().ends_with([':', '=']) {
            None
        } else if !next.is_empty() && (is_strong(&next) || !is_strong(own)) {
            Some(next)
        } else if is_inside && !own.is_empty() {
            Some(own.to_vec())
        } else {
            (own.is_empty()
                && !rest.trim_start().starts_with([':', '='])
                && !words(rest).is_empty())
            .then_some(next)
        }
    }

    /// The caption that the text starts with, as in "3 numbers", and the text after it.
    fn unit<'a>(&self, after: &'a str) -> Option<(Mention, &'a str)> {
        let words = words(after);
        let (mention, at) = self.find(&words).into_iter().next()?;
        let touches = after[..words[at.start].at.start].trim().is_empty();
        touches.then(|| {
            (Mention { weight: Weight::Direct, ..mention }, &after[words[at.end - 1].at.end..])
        })
    }

    /// One caption for each value, as in "the largest and the smallest are 9 and 2".
    fn one_each(&self, text: &str, count: usize) -> Option<Vec<Vec<Mention>>> {
        let words = words(text);
        let mut found = self.find(&words);
        found.retain(|(_, at)| words[at.clone()].iter().any(|word| word.role != Role::Generic));
        let direct =
            |(mention, _): (Mention, _)| vec![Mention { weight: Weight::Direct, ..mention }];
        // The first of a pair may be in words that are not known.
        if let [(_, at)] = &found[..]
            && count == 2
            && let [.., known, and] = &words[..at.start]
            && known.role == Role::Content
            && matches!(&text[and.at.clone()], "e" | "and")
        {
            return Some(vec![Vec::new(), direct(found.remove(0))]);
        }
        (found.len() == count).then(|| found.into_iter().map(direct).collect())
    }

    /// Those of the last sentence that has any.
    fn before(&self, gap: &str) -> Vec<Mention> {
        let mut sentences = gap.rsplit(['.', '!', '?', ';', '|']).map(|part| self.mentions(part));
        sentences.find(|mentions| !mentions.is_empty()).unwrap_or_default()
    }

    fn mentions(&self, text: &str) -> Vec<Mention> {
        let words = words(text);
        let mut mentions = Vec::new();
        for (mention, at) in self.find(&words) {
            let is_generic = words[at.clone()].iter().all(|word| word.role == Role::Generic);
            let earlier = &words[..at.start];
            let is_indirect = earlier.last().is_some_and(|word| is_preposition(&word.text))
                && earlier.iter().any(|word| word.role == Role::Content);
            let weight = match (is_generic || is_strong(&mentions), is_indirect) {
                (true, _) => Weight::Slight,
                (false, true) => Weight::Indirect,
                (false, false) => Weight::Direct,
            };
            mentions.push(Mention { weight, ..mention });
        }
        mentions
    }

    /// Each caption among the words, with the words that it takes.
    fn find(&self, words: &[Word]) -> Vec<(Mention, Range<usize>)> {
        let terms = self.terms.find(words);
        let telling: Vec<_> = (0..words.len())
            .filter(|&at| is_telling(&words[at]) || !terms[at].is_empty())
            .collect();
        let mut found = Vec::new();
        let mut rest = &telling[..];
        while let Some(&first) = rest.first() {
            // How unlike the phrase the words are, if they spell it.
            let distance = |phrase: &[usize]| {
                let likeness = |(term, &at): (&usize, &usize)| {
                    let found = terms[at].iter().find(|(found, _)| found == term)?;
                    Some(found.1).filter(|&likeness| likeness != Likeness::Opposite)
                };
                let all: Option<Vec<_>> =
                    phrase.iter().zip(rest.get(..phrase.len())?).map(likeness).collect();
                all?.into_iter().max()
            };
            let spelt = self.phrases.iter().enumerate().filter_map(|(index, (phrase, answer))| {
                Some(((usize::MAX - phrase.len(), distance(phrase)?), index, phrase.len(), *answer))
            });
            let Some((_, phrase, length, answer)) = spelt.min() else {
                rest = &rest[1..];
                continue;
            };
            found.push((
                Mention { answer, weight: Weight::Slight, phrase },
                first..rest[length - 1] + 1,
            ));
            rest = &rest[length..];
        }
        found
    }
}
