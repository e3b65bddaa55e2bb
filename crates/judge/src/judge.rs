//! Judges programs on one exercise. Its cases are drawn and solved once, for a whole class.

use perim_api::Lang;
use perim_api::classic::referee::Referee;
use perim_checker::exercise::AnswerKey;
use perim_checker::{Report, Review, Verdict};

use crate::context::JudgeContext;
use crate::error::Result;
use crate::exercise::{Exercise, Origin, TestSuite};
use crate::games;
use crate::options::JudgeOptions;
use crate::review_file::read_review;
use crate::submission::{BuildError, Executable, Program};
use crate::testing::{self, InputStyle, OnEvent};

/// What a program is put to.
enum Test<'a> {
    Cases(Box<TestSuite<'a>>),
    Game(Referee),
}

pub struct Judge<'a> {
    options: JudgeOptions,
    context: &'a JudgeContext,
    test: Test<'a>,
    style: InputStyle,
    review: Review,
}

impl<'a> Judge<'a> {
    /// Stops if the exercise's template or solution fails, or its review file has a fault.
    pub fn new(
        exercise: &'a Exercise,
        options: JudgeOptions,
        context: &'a JudgeContext,
    ) -> Result<Self> {
        let style = InputStyle::usual(exercise.menu(), &options.menu)?;
        let cases = |suite| Test::Cases(Box::new(suite));
        let test = match &exercise.origin {
            Origin::Classic(classic) => cases(TestSuite::of_classic(*classic, &options, context)?),
            Origin::File(solution) => cases(TestSuite::of_file(solution, &options, context)?),
            Origin::Game(referee) => Test::Game(*referee),
        };
        let answer_key = match &test {
            Test::Cases(suite) => &suite.answer_key,
            Test::Game(_) => &AnswerKey::default(),
        };
        let review = read_review(exercise.review_path(), answer_key)?;
        Ok(Self { options, context, test, style, review })
    }

    /// The tutor's rulings, which every report of this judge already follows.
    pub fn review(&self) -> &Review {
        &self.review
    }

    pub fn case_count(&self) -> usize {
        self.options.cases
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
    pub fn run(&self, executable: &Executable, on_event: OnEvent) -> Result<Report> {
        let Self { options, context, style, .. } = self;
        let mut report = match &self.test {
            Test::Cases(suite) => {
                testing::run(executable, suite, style, options, context, on_event)
            }
            Test::Game(referee) => games::run(*referee, executable, options, context, on_event),
        }?;
        self.review.apply(&mut report);
        Ok(report)
    }

    /// Builds a program once, and judges it.
    pub fn program(&self, program: &Program, on_event: OnEvent) -> Result<Report> {
        let mut report = match program.build(self.context)? {
            Ok(executable) => {
                let report = self.run(&executable, on_event)?;
                // A pass has shown that the language works here.
                if report.verdict != Verdict::Pass {
                    program.language().self_test(self.context)?;
                    let errors = report.evidence.as_ref().map_or("", |it| &it.stderr);
                    program.require_support(errors, self.context)?;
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
}
