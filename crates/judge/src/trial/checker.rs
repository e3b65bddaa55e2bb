//! Decides whether a run's answers are right, having learnt from many runs how the program speaks.

use std::collections::BTreeMap;

use perim_api::Lang;

use super::run::{Mark, Run, Stretch};
use crate::exercise::{Question, TestCase};
use crate::reading::{Expected, Fault, Reading, Reply, Topic, Wording};

/// How much of a reply is read: this much, and more for each wanted item. The rest is a flood.
const REPLY_BYTES: usize = 16 << 10;
const BYTES_PER_ITEM: usize = 64;

/// Something that is wrong in a run, or may be.
#[derive(Clone, Debug)]
pub struct Miss {
    /// The line of the expected output, unless the program said too much.
    pub expected: Option<usize>,
    /// What it said in its place.
    pub said: Option<Mark>,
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
    Lenient(Learnt),
}

pub struct Learnt {
    pace: Pace,
    readings: BTreeMap<Topic, Reading>,
}

/// What came of a set of runs.
pub struct Checked {
    pub checker: Checker,
    /// For each run, its first sure miss, or else all that are in doubt.
    pub misses: Vec<Vec<Miss>>,
    /// The share of all replies that were right, in thousandths.
    pub right: usize,
}

/// One expected answer of one run, with the text in which to look for it.
struct Asked<'a> {
    run: usize,
    question: &'a Question,
    expected: &'a Expected,
    stretch: Stretch,
}

impl<'a> Asked<'a> {
    fn all(index: usize, run: &'a Run, questions: &'a [Question]) -> impl Iterator<Item = Self> {
        let expected =
            questions.iter().flat_map(|q| q.expected.iter().map(move |expected| (q, expected)));
        expected.map(move |(question, expected)| {
            let wanted = expected.items.iter().map(|item| item.text.len() + BYTES_PER_ITEM);
            let limit = REPLY_BYTES + wanted.sum::<usize>();
            let stretch = run.after(&question.lines, questions.len() == 1, limit);
            Self { run: index, question, expected, stretch }
        })
    }

    fn reply(&self) -> Reply<'_> {
        Reply { expected: self.expected, typed: &self.question.typed, text: &self.stretch.text }
    }

    fn miss(&self, run: &Run, fault: Fault) -> Miss {
        Miss {
            expected: fault.line,
            said: fault.said.and_then(|at| self.stretch.mark(at)),
            turn: run.turn_after(&self.question.lines),
            doubt: fault.doubt,
        }
    }
}

impl Miss {
    pub fn is_sure(&self) -> bool {
        self.doubt.is_none()
    }
}

/// The earliest sure miss, and of those one that points at something. With none, all the rest.
fn decisive(misses: Vec<Miss>) -> Vec<Miss> {
    let sure = misses.iter().filter(|miss| miss.is_sure());
    let first = sure.min_by_key(|m| (m.turn, m.said.is_none(), m.expected.unwrap_or(usize::MAX)));
    first.map(|first| vec![first.clone()]).unwrap_or(misses)
}

impl Checker {
    pub fn learn(runs: &[(&TestCase, &Run)], is_strict: bool) -> Checked {
        if is_strict {
            let misses =
                runs.iter().map(|(case, run)| Vec::from_iter(exactly(case, run))).collect();
            return Checked { checker: Self::Strict, misses, right: 0 };
        }
        let stepwise = Self::at_pace(Pace::Stepwise, runs);
        let is_one_question = |(case, _): &(&TestCase, &Run)| matches!(&case.questions[..], [only] if only.lines.end >= case.input.lines().count());
        // A program that answers most questions in their turn is held to that.
        if stepwise.right > 500 || runs.iter().all(is_one_question) {
            return stepwise;
        }
        let at_the_end = Self::at_pace(Pace::AtTheEnd, runs);
        let passed = |checked: &Checked| {
            checked.misses.iter().filter(|m| !m.iter().any(Miss::is_sure)).count()
        };
        let points = |e: &Checked| e.misses.iter().flatten().any(|miss| miss.said.is_some());
        let merit = |checked: &Checked| (passed(checked), points(checked));
        if merit(&at_the_end) > merit(&stepwise) { at_the_end } else { stepwise }
    }

    fn at_pace(pace: Pace, runs: &[(&TestCase, &Run)]) -> Checked {
        let joined = runs.iter().filter(|_| pace == Pace::AtTheEnd);
        let joined: Vec<_> = joined.map(|(case, _)| [case.as_one_question()]).collect();
        let mut topics: BTreeMap<Topic, Vec<Asked>> = BTreeMap::new();
        for (index, (case, run)) in runs.iter().enumerate() {
            let questions = joined.get(index).map_or(&case.questions[..], |one| one);
            Asked::all(index, run, questions)
                .for_each(|a| topics.entry(a.expected.topic).or_default().push(a));
        }
        let (mut readings, mut misses) = (BTreeMap::new(), vec![Vec::new(); runs.len()]);
        for (&topic, asked) in &topics {
            let replies: Vec<_> = asked.iter().map(Asked::reply).collect();
            let Some((reading, faults)) = Reading::learn(&replies) else { continue };
            readings.insert(topic, reading);
            for (asked, fault) in asked.iter().zip(faults) {
                misses[asked.run].extend(fault.map(|fault| asked.miss(runs[asked.run].1, fault)));
            }
        }
        let count = topics.values().map(Vec::len).sum::<usize>().max(1);
        let right =
            (count - misses.iter().flatten().filter(|miss| miss.is_sure()).count()) * 1_000 / count;
        let misses = misses.into_iter().map(decisive).collect();
        Checked { checker: Self::Lenient(Learnt { pace, readings }), misses, right }
    }

    pub fn misses(&self, case: &TestCase, run: &Run) -> Vec<Miss> {
        let Self::Lenient(Learnt { pace, readings }) = self else {
            return Vec::from_iter(exactly(case, run));
        };
        let joined = (*pace == Pace::AtTheEnd).then(|| [case.as_one_question()]);
        let questions = joined.as_ref().map_or(&case.questions[..], |one| one);
        let misses = Asked::all(0, run, questions).filter_map(|asked| {
            let fault = match readings.get(&asked.expected.topic) {
                Some(reading) => reading.fault(&asked.reply()),
                None => Reading::learn(&[asked.reply()])?.1.pop()?,
            };
            Some(asked.miss(run, fault?))
        });
        decisive(misses.collect())
    }
}

/// The expected lines, in either language, give or take white space at their ends.
fn exactly(case: &TestCase, run: &Run) -> Option<Miss> {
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
        let (mut start, mut turn) = (printed[..line].concat().len(), 0);
        while turn + 1 < run.turns.len() && start >= run.turns[turn].out.len() {
            (start, turn) = (start - run.turns[turn].out.len(), turn + 1);
        }
        Mark { turn, at: start..(start + text.trim_end().len()).min(run.turns[turn].out.len()) }
    });
    (expected.is_some() || said.is_some()).then(|| Miss {
        expected,
        said,
        turn: run.turns.len() - 1,
        doubt: None,
    })
}
