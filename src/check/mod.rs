//! `perim check` and `perim exercise`: the judge's front end. Only this file knows the shell.

mod authoring;
mod class;
mod job;
mod request;
mod result;
mod suggest;

use perim_engine::{Exit, Result};
use perim_os::no_sandbox;

use perim_judge::{OpenWordings, Review, Verdict};
use perim_shell::Shell;

use crate::environment::Environment;
use crate::judging::{WithSandbox, exercise, failure, require_sandbox, review};
pub use authoring::ExerciseCommand;
use authoring::{Coverage, SelfTest, Starter};
use class::CsvReport;
use job::{CheckJob, Judged};
pub use request::Request;
use result::CheckResult;

pub fn run(
    shell: &mut Shell,
    environment: &mut Environment,
    line: &str,
    request: &Request,
) -> Result<Exit> {
    let context = request.flags.sandbox.context()?;
    if request.each.is_some() {
        require_sandbox(shell, environment, &context)?;
    } else if let gaps @ [_, ..] = &context.gaps()[..] {
        shell.engine.host().warn(no_sandbox(gaps).cause());
    }
    let exercise = exercise(shell, &request.exercise.0, &context)?;
    let sheet = request.report.as_deref().map(CsvReport::open).transpose().map_err(failure)?;
    let translate = |message: &_| shell.printer.translate(message);
    let job = CheckJob {
        request,
        exercise: &exercise,
        seed: environment.seed,
        context: &context,
        translate: &translate,
    };
    let Judged { mut results, fault, mut review } = job.run().map_err(failure)?;
    if request.each.is_some() && shell.engine.is_attended {
        review::ask(
            shell,
            &mut environment.console,
            exercise.title(),
            &open_wordings(&results, &review),
            &mut review,
        )?;
        for result in &mut results {
            result.apply(&review);
        }
    }
    let open = open_wordings(&results, &review);
    let sandbox = context.protections();
    let written = sheet.map_or(Ok(()), |sheet| sheet.write(&results));
    let outcome = written.and(fault.map_or(Ok(()), Err)).map_err(failure);
    match &results[..] {
        [result] if request.each.is_none() => shell.printer.reply_with_outcome(
            line,
            WithSandbox { data: result.data(false), sandbox },
            |view| result.draw(view),
            outcome,
        ),
        _ => shell.printer.reply_with_outcome(
            line,
            WithSandbox { data: class::data(&results, &open), sandbox },
            |view| class::draw(&results, &open, view),
            outcome,
        ),
    }?;
    Ok(if results.iter().all(|result| result.passed()) { Exit::Done } else { Exit::Refused })
}

/// A ruling would not change the verdict on a program that fails anyway.
fn open_wordings(results: &[CheckResult], review: &Review) -> OpenWordings {
    let reports = results.iter().map(|result| &result.report);
    OpenWordings::of(review, reports.filter(|report| report.verdict == Verdict::Unsure))
}

pub fn author(
    shell: &mut Shell,
    environment: &mut Environment,
    line: &str,
    command: &ExerciseCommand,
) -> Result<Exit> {
    let translate = |message: &_| shell.printer.translate(message);
    match command {
        ExerciseCommand::List => {
            let coverage = Coverage::of(shell.engine.modules(), shell.printer.lang(), translate);
            shell.printer.reply(line, &coverage, |view| coverage.draw(view));
        }
        ExerciseCommand::New { name } => {
            let starter = Starter::write(name, translate).map_err(failure)?;
            shell.printer.reply(line, &starter, |view| starter.draw(view));
        }
        ExerciseCommand::Test { file, sandbox } => {
            let context = sandbox.context()?;
            let test = SelfTest::of(file, environment.seed, &context).map_err(failure)?;
            let data = WithSandbox { data: test.data(), sandbox: context.protections() };
            shell.printer.reply(line, data, |view| test.draw(view));
            if !test.holds() {
                return Ok(Exit::Refused);
            }
        }
    }
    Ok(Exit::Done)
}
