//! Decides whether a run's answers are right, having learnt from many runs how the program speaks.

use std::collections::BTreeMap;

use perim_api::Lang;

use super::transcript::{JoinedOutput, Span, Transcript};
use crate::exercise::{Question, TestCase};
use crate::reading::{Expected, Fault, Reading, Reply, Topic, Wording};

/// How much of a reply is read: this much, and more for each wanted item. The rest is a flood.
const REPLY_BYTES: usize = 16 << 10;
const BYTES_PER_ITEM: usize = 64;

/// Something that is wrong in a run, or may be.
#[derive(Clone, Debug)]
pub struct Mismatch {
    /// The line of the expected output, unless the program said too much.
    pub expected: Option<usize>,
    /// What it said in its place.
    pub said: Option<Span>,
    /// The turn in which the answer was due.
    pub turn: usize,
    /// The answer is right if a tutor accepts this.
    pub doubt: Option<Wording>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Pace {
    /// Each answer comes before the next line is read.
    Stepwise,
    AtTheEnd,
}

pub enum Checker {
    Strict,
    Lenient(LearntReadings),
}

pub struct LearntReadings {
    pace: Pace,
    readings: BTreeMap<Topic, Reading>,
}

/// What came of a set of runs.
pub struct Checked {
    pub checker: Checker,
    /// For each run, its first sure mismatch, or else all that are in doubt.
    pub mismatches: Vec<Vec<Mismatch>>,
    /// The share of all replies that were right, in thousandths.
    pub right: usize,
}

/// One expected answer of one run, with the text in which to look for it.
struct Asked<'a> {
    run: usize,
    question: &'a Question,
    expected: &'a Expected,
    joined: JoinedOutput,
}

impl<'a> Asked<'a> {
    fn all(
        index: usize,
        run: &'a Transcript,
        questions: &'a [Question],
    ) -> impl Iterator<Item = Self> {
        let expected =
            questions.iter().flat_map(|q| q.expected.iter().map(move |expected| (q, expected)));
        expected.map(move |(question, expected)| {
            let wanted = expected.items.iter().map(|item| item.text.len() + BYTES_PER_ITEM);
            let limit = REPLY_BYTES + wanted.sum::<usize>();
            let joined = run.after(&question.lines, questions.len() == 1, limit);
            Self { run: index, question, expected, joined }
        })
    }

    fn reply(&self) -> Reply<'_> {
        Reply { expected: self.expected, typed: &self.question.typed, text: &self.joined.text }
    }

    fn mismatch(&self, run: &Transcript, fault: Fault) -> Mismatch {
        Mismatch {
            expected: fault.line,
            said: fault.said.and_then(|at| self.joined.mark(at)),
            turn: run.turn_after(&self.question.lines),
            doubt: fault.doubt,
        }
    }
}

impl Mismatch {
    pub fn is_sure(&self) -> bool {
        self.doubt.is_none()
    }
}

/// The earliest sure mismatch, and of those one that points at something. With none, all the rest.
fn decisive(mismatches: Vec<Mismatch>) -> Vec<Mismatch> {
    let sure = mismatches.iter().filter(|mismatch| mismatch.is_sure());
    let first = sure.min_by_key(|m| (m.turn, m.said.is_none(), m.expected.unwrap_or(usize::MAX)));
    first.map(|first| vec![first.clone()]).unwrap_or(mismatches)
}

impl Checker {
    /// A run that broke down teaches nothing, and has no mismatches.
    pub fn learn(runs: &[(&TestCase, &Transcript)], is_strict: bool) -> Checked {
        let sound: Vec<_> =
            runs.iter().copied().filter(|(_, run)| run.breakdown.is_none()).collect();
        let mut checked = Self::learn_from_sound(&sound, is_strict);
        let mut of_sound = checked.mismatches.into_iter();
        let of_run = |(_, run): &(_, &Transcript)| match run.breakdown {
            Some(_) => Vec::new(),
            None => of_sound.next().unwrap_or_default(),
        };
        checked.mismatches = runs.iter().map(of_run).collect();
        checked
    }

    fn learn_from_sound(runs: &[(&TestCase, &Transcript)], is_strict: bool) -> Checked {
        if is_strict {
            let mismatches =
                runs.iter().map(|(case, run)| Vec::from_iter(exactly(case, run))).collect();
            return Checked { checker: Self::Strict, mismatches, right: 0 };
        }
        let stepwise = Self::at_pace(Pace::Stepwise, runs);
        let is_one_question = |(case, _): &(&TestCase, &Transcript)| matches!(&case.questions[..], [only] if only.lines.end >= case.input.lines().count());
        // A program that answers most questions in their turn is held to that.
        if stepwise.right > 500 || runs.iter().all(is_one_question) {
            return stepwise;
        }
        let at_the_end = Self::at_pace(Pace::AtTheEnd, runs);
        let passed = |checked: &Checked| {
            checked.mismatches.iter().filter(|m| !m.iter().any(Mismatch::is_sure)).count()
        };
        let points =
            |e: &Checked| e.mismatches.iter().flatten().any(|mismatch| mismatch.said.is_some());
        let merit = |checked: &Checked| (passed(checked), points(checked));
        if merit(&at_the_end) > merit(&stepwise) { at_the_end } else { stepwise }
    }

    fn at_pace(pace: Pace, runs: &[(&TestCase, &Transcript)]) -> Checked {
        let joined = runs.iter().filter(|_| pace == Pace::AtTheEnd);
        let joined: Vec<_> = joined.map(|(case, _)| [case.as_one_question()]).collect();
        let mut topics: BTreeMap<Topic, Vec<Asked>> = BTreeMap::new();
        for (index, (case, run)) in runs.iter().enumerate() {
            let questions = joined.get(index).map_or(&case.questions[..], |one| one);
            for asked in Asked::all(index, run, questions) {
                topics.entry(asked.expected.topic).or_default().push(asked);
            }
        }
        let mut readings = BTreeMap::new();
        let mut mismatches = vec![Vec::new(); runs.len()];
        for (&topic, asked) in &topics {
            let replies: Vec<_> = asked.iter().map(Asked::reply).collect();
            let Some((reading, faults)) = Reading::learn(&replies) else { continue };
            readings.insert(topic, reading);
            for (asked, fault) in asked.iter().zip(faults) {
                mismatches[asked.run]
                    .extend(fault.map(|fault| asked.mismatch(runs[asked.run].1, fault)));
            }
        }
        let count = topics.values().map(Vec::len).sum::<usize>().max(1);
        let right = (count
            - mismatches.iter().flatten().filter(|mismatch| mismatch.is_sure()).count())
            * 1_000
            / count;
        let mismatches = mismatches.into_iter().map(decisive).collect();
        Checked { checker: Self::Lenient(LearntReadings { pace, readings }), mismatches, right }
    }

    pub fn mismatches(&self, case: &TestCase, run: &Transcript) -> Vec<Mismatch> {
        if run.breakdown.is_some() {
            return Vec::new();
        }
        let Self::Lenient(LearntReadings { pace, readings }) = self else {
            return Vec::from_iter(exactly(case, run));
        };
        let joined = (*pace == Pace::AtTheEnd).then(|| [case.as_one_question()]);
        let questions = joined.as_ref().map_or(&case.questions[..], |one| one);
        let mismatches = Asked::all(0, run, questions).filter_map(|asked| {
            let fault = match readings.get(&asked.expected.topic) {
                Some(reading) => reading.fault(&asked.reply()),
                None => Reading::learn(&[asked.reply()])?.1.pop()?,
            };
            Some(asked.mismatch(run, fault?))
        });
        decisive(mismatches.collect())
    }
}

/// The expected lines, in either language, give or take white space at their ends.
fn exactly(case: &TestCase, run: &Transcript) -> Option<Mismatch> {
    let stdout = run.stdout();
    let printed: Vec<_> = stdout.trim_end().split_inclusive('\n').collect();
    let agreeing = |&lang: &Lang| {
        let line = |index: usize| printed.get(index).map_or("", |line| line.trim_end());
        let expected = case.expected_lines(lang);
        (0..expected.len()).take_while(|&index| expected[index].trim_end() == line(index)).count()
    };
    let line = Lang::ALL.iter().map(agreeing).max().unwrap_or(0);
    let expected = (line < case.expected.len()).then_some(line);
    let said = printed.get(line).map(|text| {
        let mut start = printed[..line].concat().len();
        let mut turn = 0;
        while turn + 1 < run.turns.len() && start >= run.turns[turn].out.len() {
            (start, turn) = (start - run.turns[turn].out.len(), turn + 1);
        }
        Span { turn, at: start..(start + text.trim_end().len()).min(run.turns[turn].out.len()) }
    });
    (expected.is_some() || said.is_some()).then(|| Mismatch {
        expected,
        said,
        turn: run.turns.len() - 1,
        doubt: None,
    })
}
