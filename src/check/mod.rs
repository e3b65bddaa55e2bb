//! `perim check` and `perim exercise`: the judge's front end. Only this file knows the shell.

mod authoring;
mod class;
mod job;
mod request;
mod ruling;
mod suggest;

use perim_api::host::Catalog;
use perim_engine::{Exit, Result};
use perim_os::no_sandbox;

use perim_judge::{OpenWordings, Review, Verdict};
use perim_shell::Shell;

use crate::environment::Environment;
use crate::judging::{WithSandbox, built_in, exercise, failure, require_sandbox, review};
pub use authoring::ExerciseCommand;
use authoring::{Coverage, Proof, Starter};
use class::MarkSheet;
use job::{Job, Judged};
pub use request::Request;
use ruling::Ruling;

pub fn run(
    shell: &mut Shell,
    environment: &mut Environment,
    line: &str,
    request: &Request,
) -> Result<Exit> {
    let workshop = request.flags.sandbox.workshop()?;
    if request.each.is_some() {
        require_sandbox(shell, environment, &workshop)?;
    } else if let gaps @ [_, ..] = &workshop.gaps()[..] {
        shell.engine.host().warn(no_sandbox(gaps).cause());
    }
    let exercise = exercise(shell, &request.exercise.0, &workshop)?;
    let sheet = request.report.as_deref().map(MarkSheet::open).transpose().map_err(failure)?;
    let translate = |message: &_| shell.printer.translate(message);
    let job = Job { request, seed: environment.seed, workshop: &workshop, translate: &translate };
    let Judged { mut rulings, fault, mut review } = job.run(&exercise).map_err(failure)?;
    if request.each.is_some() && shell.engine.is_attended {
        review::ask(
            shell,
            &mut environment.console,
            exercise.title(),
            &open_wordings(&rulings, &review),
            &mut review,
        )?;
        for ruling in &mut rulings {
            ruling.apply(&review);
        }
    }
    let open = open_wordings(&rulings, &review);
    let sandbox = workshop.walls();
    let written = sheet.map_or(Ok(()), |sheet| sheet.write(&rulings));
    let outcome = written.and(fault.map_or(Ok(()), Err)).map_err(failure);
    match &rulings[..] {
        [ruling] if request.each.is_none() => shell.printer.reply_with_outcome(
            line,
            WithSandbox { data: ruling.data(false), sandbox },
            |view| ruling.draw(view),
            outcome,
        ),
        _ => shell.printer.reply_with_outcome(
            line,
            WithSandbox { data: class::data(&rulings, &open), sandbox },
            |view| class::draw(&rulings, &open, view),
            outcome,
        ),
    }?;
    Ok(if rulings.iter().all(|ruling| ruling.passed()) { Exit::Done } else { Exit::Refused })
}

/// A ruling would not change the verdict on a program that fails anyway.
fn open_wordings(rulings: &[Ruling], review: &Review) -> OpenWordings {
    let reports = rulings.iter().map(|ruling| &ruling.report);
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
            let modules = shell.engine.modules().into_iter();
            let modules = modules.map(|module| (module.name(), built_in(module).is_some()));
            let catalog =
                Catalog::new(shell.printer.lang(), const { &[perim_api::locale!("check")] });
            let coverage = Coverage::of(modules, |message| catalog.find(message));
            shell.printer.reply(line, &coverage, |view| coverage.draw(view));
        }
        ExerciseCommand::New { name } => {
            let starter = Starter::write(name, translate).map_err(failure)?;
            shell.printer.reply(line, &starter, |view| starter.draw(view));
        }
        ExerciseCommand::Test { file, sandbox } => {
            let workshop = sandbox.workshop()?;
            let proof = Proof::of(file, environment.seed, &workshop).map_err(failure)?;
            let data = WithSandbox { data: proof.data(), sandbox: workshop.walls() };
            shell.printer.reply(line, data, |view| proof.draw(view));
            if !proof.holds() {
                return Ok(Exit::Refused);
            }
        }
    }
    Ok(Exit::Done)
}
