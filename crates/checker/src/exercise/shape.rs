//! What kind of answers an exercise file has, worked out from what its solution prints.

use std::collections::{HashMap, HashSet};
use std::sync::Arc;

use perim_api::classic::Answer;
use perim_api::{Arg, Refusal, fold, msg};

use super::file::ExerciseFile;
use super::test_case::{Question, QuitLine, TestCase};
use crate::reading::{AnswerKind, Expected, Item, Layout, Lexicon, Numerals, Tolerance};

/// So few different words, used again and again, are a set of labels.
const MAX_LABELS: usize = 12;
/// What `%f` rounds to.
const DEFAULT_TOLERANCE: f64 = 1e-6;

pub struct Shape {
    labels: Arc<[Vec<String>]>,
    lexicon: Lexicon,
    layout: Layout,
    /// Phrases and signs that the solution prints whatever the input.
    wording: HashSet<String>,
    has_numbers: bool,
    has_text: bool,
    tolerance: Option<f64>,
    /// The solution rounds every decimal to this many places.
    places: Option<usize>,
    keeps_zeros: bool,
    keeps_case: bool,
}

fn has_digit(text: &str) -> bool {
    text.contains(|c: char| c.is_ascii_digit())
}

fn is_zero_led(word: &str) -> bool {
    matches!(word.trim_start_matches('-').as_bytes(), [b'0', b'0'..=b'9', ..])
}

/// A line as its words with digits, and the phrases between them.
fn parts(line: &str) -> Vec<String> {
    let words: Vec<_> = line.split_whitespace().collect();
    words.chunk_by(|a, b| !has_digit(a) && !has_digit(b)).map(|part| part.join(" ")).collect()
}

fn without_labels(line: &str, lexicon: &Lexicon) -> String {
    let mut line = line.to_owned();
    for said in lexicon.find(&line).into_iter().rev() {
        line.replace_range(said.at, " ");
    }
    line
}

fn is_closed(uses: &[String]) -> bool {
    let distinct: HashSet<_> = uses.iter().collect();
    let folded: HashSet<_> = distinct.iter().map(|word| fold(word)).collect();
    distinct.len() <= MAX_LABELS
        && uses.len() >= 3 * distinct.len()
        && folded.len() == distinct.len()
}

impl Shape {
    /// Takes inputs with the solution's outputs.
    pub fn of(solved: &[(&str, &str)], file: &ExerciseFile) -> Result<Self, Refusal> {
        if solved.iter().all(|(_, output)| output.trim().is_empty()) {
            return Err(file.blame_solution(msg!("solution-silent")));
        }
        let shape = Self::infer(solved, file);
        shape.check_answers(solved, file)?;
        Ok(shape)
    }

    /// Takes an input with the solution's output.
    pub fn case(&self, input: String, output: &str) -> TestCase {
        let expected = self.expected(&input, output);
        let question = Question { lines: 0..input.lines().count(), typed: input.clone(), expected };
        let expected =
            output.trim_end().lines().map(|line| Answer::Text(line.to_owned())).collect();
        TestCase { input, expected, questions: vec![question], quit_line: QuitLine::None }
    }

    /// A case may have no numbers, as when a label says that there is no answer. If it has any, it
    /// has one for each group of `answers`.
    fn check_answers(&self, solved: &[(&str, &str)], file: &ExerciseFile) -> Result<(), Refusal> {
        let named = file.answers.len();
        let count = |&(input, output): &(&str, &str)| {
            let expected = self.expected(input, output);
            let numbers = expected.iter().find(|expected| expected.topic.0 == AnswerKind::Number);
            numbers.map_or(0, |numbers| numbers.items.len())
        };
        let counts: Vec<_> = solved.iter().map(count).collect();
        let has_numbers = counts.iter().any(|&count| count > 0);
        let is_misfit = |&count: &usize| named > 0 && count != named && (count > 0 || !has_numbers);
        let Some(at) = counts.iter().position(is_misfit) else { return Ok(()) };
        let input = Arg::excerpt(&solved[at].0.lines().collect::<Vec<_>>().join(" / "));
        Err(file.blame_answers(msg!("exercise-answers-count", named, printed = counts[at], input)))
    }

    fn infer(solved: &[(&str, &str)], file: &ExerciseFile) -> Self {
        let ExerciseFile { labels, answers, tolerance, .. } = file;
        let declared = Lexicon::new(labels, std::iter::empty());
        let split = |(_, output): &(&str, &str)| -> Vec<String> {
            output.lines().flat_map(|line| parts(&without_labels(line, &declared))).collect()
        };
        let outputs: Vec<_> = solved.iter().map(split).collect();
        let mut counts: HashMap<&String, usize> = HashMap::new();
        for output in &outputs {
            let phrases: HashSet<_> = output.iter().filter(|part| !has_digit(part)).collect();
            for phrase in phrases {
                *counts.entry(phrase).or_default() += 1;
            }
        }
        let always_has_digits =
            outputs.iter().all(|output| output.iter().any(|part| has_digit(part)));
        let is_wording = |phrase: &String, count| {
            let is_sign = !phrase.contains(char::is_alphabetic);
            count == outputs.len()
                && (always_has_digits || !labels.is_empty() || !is_sign && counts.len() > 1)
        };
        let wording = counts.iter().filter(|(phrase, count)| is_wording(phrase, **count));
        let wording: HashSet<_> = wording.map(|(phrase, _)| (*phrase).clone()).collect();
        let (numeric, phrases): (Vec<_>, Vec<_>) = outputs
            .iter()
            .flatten()
            .filter(|p| !wording.contains(*p))
            .cloned()
            .partition(|p| has_digit(p));

        let residue =
            |word: &String| word.replace(|c: char| c.is_ascii_digit() || ".-+e".contains(c), "");
        let residues: Vec<_> =
            numeric.iter().map(residue).filter(|rest| !rest.is_empty()).collect();
        let are_labels =
            is_closed(&phrases) && phrases.iter().all(|p| p.contains(char::is_alphabetic));
        let has_phrases = !phrases.is_empty() && !are_labels;
        // Where digits and other text take turns, as in a checksum, digits are text like the rest.
        let only_digits =
            |output: &Vec<String>| !output.is_empty() && output.iter().all(|p| has_digit(p));
        let units: HashSet<_> = residues.iter().collect();
        let is_all_text = units.len() > 4 || has_phrases && outputs.iter().any(only_digits);

        let mut labels = labels.to_vec();
        if are_labels && !is_all_text {
            let mut found: Vec<_> = phrases.into_iter().map(|phrase| vec![phrase]).collect();
            found.sort();
            found.dedup();
            labels.append(&mut found);
        }
        let numbers: Vec<_> =
            numeric.iter().flat_map(|word| Numerals::plain().find(word)).collect();
        let decimals = numbers.iter().filter_map(|said| Some(said.text.split_once('.')?.1.len()));
        let places: HashSet<_> = decimals.collect();
        let padded = numbers.iter().filter(|said| is_zero_led(&said.text));
        let widths: HashSet<_> =
            padded.map(|said| said.text.trim_start_matches('-').len()).collect();
        let uses = |test: fn(char) -> bool| {
            solved.iter().any(|(i, o)| i.contains(test) || o.contains(test))
        };
        Self {
            lexicon: Lexicon::new(&labels, std::iter::empty()),
            labels: labels.into(),
            wording,
            has_numbers: !numeric.is_empty() && !is_all_text,
            has_text: has_phrases || is_all_text,
            tolerance: *tolerance,
            layout: match &answers[..] {
                [] => Layout::Unnamed,
                named => Layout::Named(named.into()),
            },
            places: places.iter().copied().find(|&count| places.len() == 1 && count > 1),
            keeps_zeros: widths.len() > 1,
            keeps_case: uses(char::is_uppercase) && uses(char::is_lowercase),
        }
    }

    fn expected(&self, input: &str, output: &str) -> Vec<Expected> {
        let mut labels = Vec::new();
        let mut numbers = Vec::new();
        let mut words = Vec::new();
        // Elsewhere a leading zero is only padding.
        let keeps_zeros = self.keeps_zeros
            || input.split_whitespace().any(|word| is_zero_led(word) && word.len() > 2);
        let case = if self.keeps_case { Tolerance::Exact } else { Tolerance::AnyCase };
        for (index, line) in output.lines().enumerate() {
            let found = self.lexicon.find(line).into_iter();
            labels.extend(found.map(|said| Item::new(said.text, Tolerance::Exact, index)));
            for part in parts(&without_labels(line, &self.lexicon)) {
                if self.has_numbers && has_digit(&part) {
                    for said in Numerals::plain().find(&part) {
                        let tolerance = self.tolerance(&said.text, keeps_zeros);
                        numbers.push(Item::new(said.text, tolerance, index));
                    }
                } else if !self.wording.contains(&part) {
                    words.extend(part.split(' ').map(|word| Item::new(word, case, index)));
                }
            }
        }
        let mut expected = Vec::new();
        if !self.labels.is_empty() {
            let labels = Expected::new((AnswerKind::Label, ""), labels);
            expected.push(Expected { labels: Arc::clone(&self.labels), ..labels });
        }
        if self.has_numbers {
            let numbers = Expected::new((AnswerKind::Number, ""), numbers);
            expected.push(Expected { layout: self.layout.clone(), ..numbers });
        }
        if self.has_text || !words.is_empty() {
            let words = Expected::new((AnswerKind::Text, ""), words);
            expected.push(Expected { layout: Layout::Unnamed, ..words });
        }
        expected
    }

    fn tolerance(&self, number: &str, keeps_zeros: bool) -> Tolerance {
        let rounding = self.places.map(|places| 0.5 / 10u64.pow(places.min(12) as u32) as f64);
        match (self.tolerance, number.contains('.')) {
            (Some(tolerance), _) => Tolerance::Within(tolerance),
            (None, true) => Tolerance::Within(rounding.unwrap_or(0.0).max(DEFAULT_TOLERANCE)),
            (None, false) if keeps_zeros => Tolerance::Exact,
            (None, false) => Tolerance::Within(0.0),
        }
    }
}
