//! `perim check` and `perim exercise`: the judge's front end. Only this file knows the shell.

mod authoring;
mod class;
mod job;
mod progress;
mod request;
mod ruling;
mod suggest;

use std::path::Path;

use perim_api::host::{Catalog, Module};
use perim_api::{Arg, refuse};
use perim_engine::{Exit, Failure, Result};
use perim_judge::{Exercise, Stop, Workshop};

use crate::shell::Shell;
use crate::terminal::signals::is_interrupted;
pub use authoring::ExerciseCommand;
use authoring::{Coverage, Proof, Starter};
use class::MarkSheet;
use job::Job;
pub use request::Request;

pub fn failure(stop: Stop) -> Failure {
    match stop {
        Stop::Refused(refusal) => refusal.into(),
        Stop::Unavailable(refusal) => Failure::file(refusal),
        Stop::Cancelled => refuse!("interrupted").into(),
    }
}

pub fn workshop() -> Result<Workshop> {
    Workshop::open(is_interrupted).map_err(failure)
}

/// The exercise that a word names: a module's, or else a file's.
pub fn exercise(shell: &Shell, word: &str, workshop: &Workshop) -> Result<Exercise> {
    let module = shell.engine.module(Some(word));
    if let Some(file) = authoring::exercise_file(Path::new(word)).filter(|_| module.is_err()) {
        return Exercise::load(&file, workshop).map_err(failure);
    }
    let module = module?;
    built_in(module).ok_or_else(|| {
        let judged = shell.engine.modules().into_iter().filter(|&other| built_in(other).is_some());
        let options = Arg::list(judged.map(Module::name));
        refuse!("no-classic", module = module.name(), options).into()
    })
}

fn built_in(module: &'static dyn Module) -> Option<Exercise> {
    Exercise::built_in(module.name(), module.classic())
}

pub fn run(shell: &mut Shell, line: &str, request: &Request) -> Result<Exit> {
    let workshop = workshop()?;
    let exercise = exercise(shell, &request.exercise.0, &workshop)?;
    let sheet = request.report.as_deref().map(MarkSheet::open).transpose().map_err(failure)?;
    let translate = |message: &_| shell.printer.translate(message);
    let job = Job { request, seed: shell.seed, workshop: &workshop, translate: &translate };
    let rulings = job.run(&exercise).map_err(failure)?;
    let written = sheet.map(|sheet| sheet.write(&rulings)).transpose();
    match &rulings[..] {
        [ruling] if request.each.is_none() => {
            shell.printer.reply(line, ruling.data(false), |view| ruling.draw(view));
        }
        _ => shell.printer.reply(line, class::data(&rulings), |view| class::draw(&rulings, view)),
    }
    written.map_err(failure)?;
    Ok(if rulings.iter().all(|ruling| ruling.passed()) { Exit::Done } else { Exit::Refused })
}

pub fn author(shell: &mut Shell, line: &str, command: &ExerciseCommand) -> Result<Exit> {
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
        ExerciseCommand::Test { file } => {
            let proof = Proof::of(file, shell.seed, &workshop()?).map_err(failure)?;
            shell.printer.reply(line, proof.data(), |view| proof.draw(view));
            if !proof.holds() {
                return Ok(Exit::Refused);
            }
        }
    }
    Ok(Exit::Done)
}
