//! Judges programs on one exercise. Its cases are drawn and solved once, for a whole class.

use perim_api::{Lang, fold};

use crate::exercise::{Exercise, Test};
use crate::games;
use crate::report::{Report, Verdict};
use crate::review::Review;
use crate::rules::Rules;
use crate::stop::{Result, Stop};
use crate::submission::{BuildError, Executable, Program};
use crate::trial::{self, InputStyle, OnMilestone};
use crate::workshop::Workshop;

/// How many of a submission's programs are tried, in search of the one for this exercise.
const MAX_CANDIDATES: usize = 12;

pub struct Judge<'a> {
    exercise: &'a Exercise,
    rules: Rules,
    workshop: &'a Workshop,
    test: Test<'a>,
    style: InputStyle,
    review: Review,
}

impl<'a> Judge<'a> {
    /// Stops if the exercise's template or solution fails, or its review file has a fault.
    pub fn new(exercise: &'a Exercise, rules: Rules, workshop: &'a Workshop) -> Result<Self> {
        let style = InputStyle::usual(exercise.menu(), &rules.menu)?;
        let (test, answer_key) = Test::set(exercise, rules.cases, rules.seed, workshop)?;
        let review = Review::read(exercise.review_path(), &answer_key)?;
        Ok(Self { exercise, rules, workshop, test, style, review })
    }

    /// The tutor's rulings, which every report of this judge already follows.
    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn case_count(&self) -> usize {
        self.rules.cases
    }

    /// The first cases, each as its input and its expected output.
    pub fn examples(&self, count: usize) -> Result<Vec<(String, String)>> {
        let Test::Cases(suite) = &self.test else { return Ok(Vec::new()) };
        let solved = suite.cases.iter().take(count).map(|case| suite.case(case.input()));
        solved
            .map(|s| s.map(|s| (s.input.clone(), s.expected_lines(Lang::En).join("\n") + "\n")))
            .collect()
    }

    /// Stops if the program cannot be started, or the machine fails.
    pub fn run(&self, executable: &Executable, tell: OnMilestone) -> Result<Report> {
        let Self { rules, workshop, style, .. } = self;
        let mut report = match &self.test {
            Test::Cases(suite) => trial::run(executable, (suite, style), rules, workshop, tell),
            Test::Game(game) => games::run(*game, executable, rules, workshop, tell),
        }?;
        self.review.apply(&mut report);
        Ok(report)
    }

    /// Builds a program once, and judges it.
    pub fn program(&self, program: &Program, tell: OnMilestone) -> Result<Report> {
        let mut report = match program.build(self.workshop)? {
            Ok(executable) => {
                let report = self.run(&executable, tell)?;
                // A pass has shown that the language works here.
                if report.verdict != Verdict::Pass {
                    program.language().self_test(self.workshop)?;
                    let errors = report.evidence.as_ref().map_or("", |it| &it.stderr);
                    program.require_support(errors, self.workshop)?;
                }
                report
            }
            Err(BuildError(error)) => {
                Report { error: Some(error), ..Report::of(Verdict::BuildFailed) }
            }
        };
        report.program = Some(program.path().to_owned());
        Ok(report)
    }

    /// The report of whichever program does best. One that does not build may be the one that was
    /// meant, so it comes before one that gets nothing right.
    pub fn best_of(&self, programs: &[Program], tell: OnMilestone) -> Result<Report> {
        let mut programs: Vec<_> = programs.iter().collect();
        programs
            .sort_by_key(|program| !fold(program.path()).contains(&fold(self.exercise.title())));
        let merit = |report: &Report| {
            let count = |verdict| report.outcomes.iter().filter(|c| c.verdict == verdict).count();
            let passed = count(Verdict::Pass);
            (
                report.verdict == Verdict::Unsure,
                passed,
                report.verdict == Verdict::BuildFailed,
                report.verdict == Verdict::Wrong,
            )
        };
        let (mut best, mut untried) = (None, None);
        for program in programs.into_iter().take(MAX_CANDIDATES) {
            let report = match self.program(program, tell) {
                Err(stop @ Stop::Unsupported(_)) => {
                    untried.get_or_insert(stop);
                    continue;
                }
                report => report?,
            };
            if report.verdict == Verdict::Pass {
                return Ok(report);
            }
            best = Some(best.filter(|best| merit(best) >= merit(&report)).unwrap_or(report));
        }
        // The one that could not be tried may be the right one.
        untried.map_or(Ok(best.unwrap_or(Report::of(Verdict::NoProgram))), Err)
    }
}
