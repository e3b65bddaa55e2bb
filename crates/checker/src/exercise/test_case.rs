//! One case, ready to play: what to type, and what must be said after which line.

use std::ops::Range;

use perim_api::classic::{Answer, BadLine, Classic, Flow};
use perim_api::{Lang, Refusal};

use crate::reading::{AnswerKind, Expected, Item, Numerals, Tolerance};

/// Rounding each term or only the total, to one place or two, stays within this.
const FIGURE_TOLERANCE: f64 = 0.06;

pub struct TestCase {
    pub input: String,
    /// A line each.
    pub expected: Vec<Answer>,
    pub questions: Vec<Question>,
    pub quit_line: QuitLine,
}

pub struct Question {
    /// The answer comes after one of these lines of the input, before the next is typed.
    pub lines: Range<usize>,
    pub typed: String,
    pub expected: Vec<Expected>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum QuitLine {
    None,
    /// The last line quits, though the exercise does not ask for that.
    Offered,
    Required,
}

impl TestCase {
    pub fn of_classic(classic: &dyn Classic, input: String) -> Result<Self, Refusal> {
        let mut reader = classic.reader();
        let mut expected = Vec::new();
        let mut questions = Vec::new();
        let mut quit_line = QuitLine::None;
        let count = input.lines().count();
        for (index, line) in input.lines().map(str::trim).enumerate() {
            let known = expected.len();
            let flow =
                if line.is_empty() { Ok(Flow::More) } else { reader.line(line, &mut expected) };
            let flow = flow.map_err(|(BadLine::Skipped(bad) | BadLine::Fatal(bad))| bad)?;
            if flow == Flow::More && index + 1 == count {
                reader.end(&mut expected)?;
            }
            if expected.len() > known {
                let wanted =
                    (known..).zip(&expected[known..]).flat_map(|(at, a)| expected_of(a, at));
                // With the lines that led up to it, since a program may print those back too.
                let from = questions.last().map_or(0, |last: &Question| last.lines.end);
                let typed: Vec<_> = input.lines().take(index + 1).skip(from).collect();
                let lines = index..index + 1;
                let typed = typed.join("\n");
                questions.push(Question { lines, typed, expected: merged(wanted) });
            } else if flow == Flow::Quit {
                quit_line =
                    if classic.must_quit() { QuitLine::Required } else { QuitLine::Offered };
            }
            if flow == Flow::Quit {
                break;
            }
        }
        Ok(Self { input, expected, questions, quit_line })
    }

    pub fn expected_lines(&self, lang: Lang) -> Vec<String> {
        let line = |answer: &Answer| {
            let mut line = String::new();
            answer.write(lang, &mut line);
            line
        };
        self.expected.iter().map(line).collect()
    }

    /// All the questions as one, for a program that keeps its answers until the end.
    pub fn as_one_question(&self) -> Question {
        let expected = self.questions.iter().flat_map(|question| &question.expected);
        let expected =
            expected.map(|expected| Expected { topic: (expected.topic.0, ""), ..expected.clone() });
        let lines = 0..self.input.lines().count();
        Question { lines, typed: self.input.clone(), expected: merged(expected) }
    }
}

/// One expected answer for each topic.
fn merged(all: impl Iterator<Item = Expected>) -> Vec<Expected> {
    let mut merged: Vec<Expected> = Vec::new();
    for expected in all {
        match merged.iter_mut().find(|known| known.topic == expected.topic) {
            Some(known) => known.append(&expected),
            None => merged.push(expected),
        }
    }
    merged
}

fn expected_of(answer: &Answer, line: usize) -> Vec<Expected> {
    let one = |kind, text: &str, tolerance| {
        Expected::new((kind, ""), vec![Item::new(text, tolerance, line)])
    };
    let list = |numbers: &[i64]| {
        let items = numbers.iter().map(|n| Item::new(n.to_string(), Tolerance::Within(0.0), line));
        Expected::new((AnswerKind::Number, "list"), items.collect())
    };
    let owned = |group: &&[&str]| group.iter().map(ToString::to_string).collect::<Vec<_>>();
    let mut text = String::new();
    answer.write(Lang::En, &mut text);
    let is_number =
        |text: &str| matches!(&Numerals::plain().find(text)[..], [only] if only.text == text);
    vec![match answer {
        Answer::Number(_) => one(AnswerKind::Number, &text, Tolerance::Within(0.0)),
        Answer::Figure { or, .. } => {
            let mut expected = one(AnswerKind::Number, &text, Tolerance::Within(FIGURE_TOLERANCE));
            expected.items[0].or = or.parse().ok();
            expected
        }
        Answer::YesNo(_) => {
            let labels = [&["yes"][..], &["no"]].iter().map(owned).collect();
            Expected { labels, ..one(AnswerKind::Label, &text, Tolerance::Exact) }
        }
        Answer::Sequence(numbers) => list(numbers),
        Answer::Arrangement(numbers, rule) => {
            Expected { rules: vec![(0..numbers.len(), *rule)], ..list(numbers) }
        }
        Answer::Labelled { labels, chosen, numbers } => {
            let label = labels.get(*chosen).and_then(|group| group.first()).unwrap_or(&"");
            let labels = labels.iter().filter(|group| !group.is_empty()).map(owned).collect();
            return vec![
                Expected { labels, ..one(AnswerKind::Label, label, Tolerance::Exact) },
                list(numbers),
            ];
        }
        Answer::Names { listing, names } => {
            let items = names.iter().map(|name| Item::new(name, Tolerance::Exact, line));
            Expected::new((AnswerKind::Label, listing), items.collect())
        }
        _ if is_number(&text) => one(AnswerKind::Digits, &text, Tolerance::Exact),
        _ => {
            let words =
                text.split_whitespace().map(|word| Item::new(word, Tolerance::AnyCase, line));
            Expected::new((AnswerKind::Word, ""), words.collect())
        }
    }]
}

/// A word that is all digits is still read among the other words, where the exercise has any.
pub fn read_digits_as_words(case: &mut TestCase) {
    for question in &mut case.questions {
        let as_word = |expected: Expected| match expected.topic {
            (AnswerKind::Digits, name) => Expected { topic: (AnswerKind::Word, name), ..expected },
            _ => expected,
        };
        question.expected = merged(std::mem::take(&mut question.expected).into_iter().map(as_word));
    }
}
