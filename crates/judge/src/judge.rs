//! Judges programs on one exercise, as processes of this machine.

use perim_checker::testing::{JudgeOptions, OnEvent, Subject, Tester};
use perim_checker::{Report, Review, Verdict};
use perim_sources::errors::BuildError;
use perim_sources::program::Program;

use crate::context::JudgeContext;
use crate::error::Result;
use crate::exercise::{Exercise, Origin};
use crate::launcher::Launcher;
use crate::review_file::read_review;
use crate::submission::{Executable, Toolchain, build, require_support};

pub struct Judge<'a> {
    tester: Tester<'a>,
    context: &'a JudgeContext,
}

impl<'a> Judge<'a> {
    /// Stops if the exercise's template or solution fails, or its review file has a fault.
    pub fn new(
        exercise: &'a Exercise,
        options: JudgeOptions,
        context: &'a JudgeContext,
    ) -> Result<Self> {
        let subject = match &exercise.origin {
            Origin::BuiltIn(built_in) => Subject::BuiltIn(*built_in),
            Origin::File(file) => Subject::File(&file.0, Box::new(Launcher::new(&file.1, context))),
        };
        let review = |key: &_| read_review(exercise.review_path(), key);
        Ok(Self { tester: Tester::new(subject, options, context, review)?, context })
    }

    /// The tutor's rulings, which every report of this judge already follows.
    pub fn review(&self) -> &Review {
        &self.tester.review
    }

    pub fn case_count(&self) -> usize {
        self.tester.options.cases
    }

    /// The first cases, each as its input and its expected output.
    pub fn examples(&self, count: usize) -> Result<Vec<(String, String)>> {
        self.tester.examples(count)
    }

    /// Stops if the program cannot be started, or the machine fails.
    pub fn run(&self, executable: &Executable, on_event: OnEvent) -> Result<Report> {
        self.tester.run(&Launcher::new(executable, self.context), on_event)
    }

    /// Builds a program once, and judges it.
    pub fn program(&self, program: &Program, on_event: OnEvent) -> Result<Report> {
        let mut report = match build(program, self.context)? {
            Ok(executable) => {
                let report = self.run(&executable, on_event)?;
                // A pass has shown that the language works here.
                if report.verdict != Verdict::Pass {
                    Toolchain(program.language()).self_test(self.context)?;
                    let errors = report.evidence.as_ref().map_or("", |it| &it.stderr);
                    require_support(program, errors, self.context)?;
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
