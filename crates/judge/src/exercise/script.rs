//! One case, ready to play: what to type, and what must be said after which line.

use std::ops::Range;

use perim_api::classic::{Answer, BadLine, Classic, Flow};
use perim_api::{Lang, Refusal};

use crate::reading::{Item, Likeness, Numerals, Sort, Want};

/// Rounding each term or only the total, to one place or two, stays within this.
const FIGURE_TOLERANCE: f64 = 0.06;

pub struct Script {
    pub input: String,
    /// A line each.
    pub expected: Vec<Answer>,
    pub questions: Vec<Question>,
    pub way_out: WayOut,
}

pub struct Question {
    /// The answer comes after one of these lines of the input, before the next is typed.
    pub lines: Range<usize>,
    pub typed: String,
    pub wants: Vec<Want>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WayOut {
    None,
    /// The last line quits, though the exercise does not ask for that.
    Offered,
    Required,
}

impl Script {
    pub fn of_classic(classic: &dyn Classic, input: String) -> Result<Self, Refusal> {
        let (mut reader, mut expected, mut questions) = (classic.reader(), Vec::new(), Vec::new());
        let (mut way_out, count) = (WayOut::None, input.lines().count());
        for (index, line) in input.lines().map(str::trim).enumerate() {
            let known = expected.len();
            let flow =
                if line.is_empty() { Ok(Flow::More) } else { reader.line(line, &mut expected) };
            let flow = flow.map_err(|(BadLine::Skipped(bad) | BadLine::Fatal(bad))| bad)?;
            if flow == Flow::More && index + 1 == count {
                reader.end(&mut expected)?;
            }
            if expected.len() > known {
                let wants = (known..).zip(&expected[known..]).flat_map(|(at, a)| wants(a, at));
                // With the lines that led up to it, since a program may print those back too.
                let from = questions.last().map_or(0, |last: &Question| last.lines.end);
                let typed: Vec<_> = input.lines().take(index + 1).skip(from).collect();
                let (lines, typed) = (index..index + 1, typed.join("\n"));
                questions.push(Question { lines, typed, wants: merged(wants) });
            } else if flow == Flow::Quit {
                way_out = if classic.must_quit() { WayOut::Required } else { WayOut::Offered };
            }
            if flow == Flow::Quit {
                break;
            }
        }
        Ok(Self { input, expected, questions, way_out })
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
        let wants = self.questions.iter().flat_map(|question| &question.wants);
        let wants = wants.map(|want| Want { topic: (want.topic.0, ""), ..want.clone() });
        let lines = 0..self.input.lines().count();
        Question { lines, typed: self.input.clone(), wants: merged(wants) }
    }
}

/// One want for each topic.
fn merged(wants: impl Iterator<Item = Want>) -> Vec<Want> {
    let mut merged: Vec<Want> = Vec::new();
    for want in wants {
        match merged.iter_mut().find(|known| known.topic == want.topic) {
            Some(known) => known.append(&want),
            None => merged.push(want),
        }
    }
    merged
}

fn wants(answer: &Answer, line: usize) -> Vec<Want> {
    let one =
        |sort, text: &str, likeness| Want::new((sort, ""), vec![Item::new(text, likeness, line)]);
    let list = |numbers: &[i64]| {
        let items = numbers.iter().map(|n| Item::new(n.to_string(), Likeness::Within(0.0), line));
        Want::new((Sort::Number, "list"), items.collect())
    };
    let owned = |group: &&[&str]| group.iter().map(ToString::to_string).collect::<Vec<_>>();
    let mut text = String::new();
    answer.write(Lang::En, &mut text);
    let is_number =
        |text: &str| matches!(&Numerals::plain().find(text)[..], [only] if only.text == text);
    vec![match answer {
        Answer::Number(_) => one(Sort::Number, &text, Likeness::Within(0.0)),
        Answer::Figure { or, .. } => {
            let mut want = one(Sort::Number, &text, Likeness::Within(FIGURE_TOLERANCE));
            want.items[0].or = or.parse().ok();
            want
        }
        Answer::YesNo(_) => {
            let labels = [&["yes"][..], &["no"]].iter().map(owned).collect();
            Want { labels, ..one(Sort::YesNo, &text, Likeness::Exact) }
        }
        Answer::Sequence(numbers) => list(numbers),
        Answer::Arrangement(numbers, rule) => {
            Want { rules: vec![(0..numbers.len(), *rule)], ..list(numbers) }
        }
        Answer::Labelled { labels, chosen, numbers } => {
            let label = labels.get(*chosen).and_then(|group| group.first()).unwrap_or(&"");
            let labels = labels.iter().filter(|group| !group.is_empty()).map(owned).collect();
            return vec![
                Want { labels, ..one(Sort::Label, label, Likeness::Exact) },
                list(numbers),
            ];
        }
        Answer::Names { listing, names } => {
            let items = names.iter().map(|name| Item::new(name, Likeness::Exact, line));
            Want::new((Sort::Label, listing), items.collect())
        }
        _ if is_number(&text) => one(Sort::Digits, &text, Likeness::Exact),
        _ => {
            let words =
                text.split_whitespace().map(|word| Item::new(word, Likeness::AnyCase, line));
            Want::new((Sort::Word, ""), words.collect())
        }
    }]
}

/// A word that is all digits is still read among the other words, where the exercise has any.
pub fn read_digits_as_words(script: &mut Script) {
    for question in &mut script.questions {
        let as_word = |want: Want| match want.topic {
            (Sort::Digits, name) => Want { topic: (Sort::Word, name), ..want },
            _ => want,
        };
        question.wants = merged(std::mem::take(&mut question.wants).into_iter().map(as_word));
    }
}
