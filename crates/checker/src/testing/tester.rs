//! Tries programs on one exercise. Its cases are drawn and solved once, for a whole class.

use perim_api::Lang;
use perim_api::classic::Classic;
use perim_api::classic::referee::Referee;
use perim_api::host::Module;

use super::cases::{self, OnEvent};
use super::error::Result;
use super::games;
use super::input_style::InputStyle;
use super::machine::Machine;
use super::options::JudgeOptions;
use super::runnable::Runnable;
use super::solution::Solution;
use super::suite::TestSuite;
use crate::exercise::AnswerKey;
use crate::report::Report;
use crate::review::Review;

/// A module's own exercise.
#[derive(Clone, Copy)]
pub enum BuiltIn {
    Classic(&'static dyn Classic),
    Game(Referee),
}

impl BuiltIn {
    /// `None` if the module has no way to check a student's version.
    pub fn of(module: &dyn Module) -> Option<Self> {
        module.classic().map(Self::Classic).or(module.referee().map(Self::Game))
    }

    pub fn menu(self) -> &'static [(&'static str, &'static str)] {
        match self {
            Self::Classic(classic) => classic.menu(),
            Self::Game(_) => &[],
        }
    }
}

/// The exercise.
pub enum Subject<'a> {
    BuiltIn(BuiltIn),
    /// With its solution, ready to run.
    File(&'a Solution, Box<dyn Runnable + 'a>),
}

/// What a program is put to.
enum Test<'a> {
    Cases(Box<TestSuite<'a>>),
    Game(Referee),
}

pub struct Tester<'a> {
    pub options: JudgeOptions,
    /// The tutor's rulings, which every report already follows.
    pub review: Review,
    machine: &'a dyn Machine,
    test: Test<'a>,
    style: InputStyle,
}

impl<'a> Tester<'a> {
    /// Stops if the exercise's template or solution fails, or its review has a fault.
    pub fn new(
        subject: Subject<'a>,
        options: JudgeOptions,
        machine: &'a dyn Machine,
        read_review: impl FnOnce(&AnswerKey) -> Result<Review>,
    ) -> Result<Self> {
        let menu = if let Subject::BuiltIn(exercise) = subject { exercise.menu() } else { &[] };
        let style = InputStyle::usual(menu, &options.menu)?;
        let test = match subject {
            Subject::BuiltIn(BuiltIn::Game(referee)) => Test::Game(referee),
            Subject::BuiltIn(BuiltIn::Classic(classic)) => {
                Test::Cases(TestSuite::of_classic(classic, &options, machine)?.into())
            }
            Subject::File(solution, built) => {
                Test::Cases(TestSuite::of_file(solution, built, &options, machine)?.into())
            }
        };
        let no_key = AnswerKey::default();
        let review = read_review(match &test {
            Test::Cases(suite) => &suite.answer_key,
            Test::Game(_) => &no_key,
        })?;
        Ok(Self { options, review, machine, test, style })
    }

    /// The first cases, each as its input and its expected output.
    pub fn examples(&self, count: usize) -> Result<Vec<(String, String)>> {
        let Test::Cases(suite) = &self.test else { return Ok(Vec::new()) };
        let solved = suite.cases.iter().take(count).map(|(case, _)| suite.case(case.input()));
        solved
            .map(|s| s.map(|s| (s.input.clone(), s.expected_lines(Lang::En).join("\n") + "\n")))
            .collect()
    }

    /// Stops if the program cannot be started, or the machine fails.
    pub fn run(&self, program: &dyn Runnable, on_event: OnEvent) -> Result<Report> {
        let Self { options, machine, style, .. } = self;
        let mut report = match &self.test {
            Test::Cases(suite) => cases::run(program, suite, style, options, *machine, on_event),
            Test::Game(referee) => games::run(*referee, program, options, *machine, on_event),
        }?;
        self.review.apply(&mut report);
        Ok(report)
    }
}
