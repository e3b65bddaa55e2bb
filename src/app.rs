//! From the process's arguments to its exit code.

use std::process::ExitCode;

use perim_api::host::{Medium, borrowed};
use perim_engine::{Engine, Notation, Result, Setup, Surroundings};

use crate::flags::{Flags, Invocation, system_lang};
use crate::registry::Registry;
use crate::runner::{Runner, front_commands};
use crate::script::Script;
use crate::shell::Shell;
use crate::terminal::{self, signals};
use crate::{judging, manual, printer};

/// Runs perim with these modules, on the process's arguments and standard streams.
pub fn run(registry: Registry) -> ExitCode {
    signals::install();
    let invocation = Invocation::new(std::env::args_os().skip(1));
    let (flags, misread) = match invocation.flags() {
        Ok(flags) => (flags, None),
        Err(refusal) => (invocation.salvage(), Some(refusal)),
    };
    let mut runner = Runner::new(Shell::new(engine(registry, &flags), &flags));
    let command = borrowed(&invocation.command);
    let result = misread.map_or_else(|| start(&mut runner, &flags, &command), |it| Err(it.into()));
    let Runner { mut shell, mut exit, .. } = runner;
    if let Err(failure) = result {
        shell.printer.failure(&perim_api::join(&command), &failure, None);
        exit = exit.max(failure.exit);
    }
    // A script may run unwatched, and must not end in a wait for a key.
    exit =
        exit.max(if flags.script.is_some() { shell.settle() } else { shell.settle_for_reading() });
    if let Err(failure) = shell.printer.close() {
        shell.printer.failure("", &failure, None);
        exit = shell.settle().max(failure.exit);
    }
    ExitCode::from(signals::received().unwrap_or(exit).code())
}

fn engine(registry: Registry, flags: &Flags) -> Engine {
    let (lang, colour) =
        (flags.lang.or_else(system_lang).unwrap_or_default(), flags.color.unwrap_or_default());
    let notify = move |text: &_| printer::notify(text, colour);
    Engine::new(Setup {
        modules: registry.into_modules(),
        front_commands,
        is_exercise: |module| judging::built_in(module).is_some(),
        surroundings: Surroundings::new(lang, printer::LOCALES, signals::is_interrupted, notify),
        lang_is_given: flags.lang.is_some(),
        notation: if flags.json { Notation::Json } else { Notation::Text(Medium::Page) },
        data_dir: flags.data_dir.clone(),
        load: flags.load.clone(),
        persists: !flags.no_save,
        seed: flags.seed,
    })
}

fn start(runner: &mut Runner, flags: &Flags, command: &[&str]) -> Result<()> {
    let Shell { engine, printer, .. } = &mut runner.shell;
    if flags.version {
        printer.show("--version", &manual::version(engine));
        return Ok(());
    } else if flags.help {
        printer.show("--help", &manual::usage(engine, command)?);
        return Ok(());
    }
    engine.check_loaded()?;
    let is_scripted = !flags.exec.is_empty() || flags.script.is_some();
    engine.is_attended = !is_scripted && !flags.json && terminal::is_terminal();
    match &flags.script {
        Some(path) => _ = runner.run_script(Script::of_file(path)?),
        None if !command.is_empty() => _ = runner.run_words(command, None),
        None if is_scripted => runner.run_texts(&flags.exec),
        None if engine.is_attended => runner.run_prompt()?,
        None => _ = runner.run_script(Script::of_stdin()),
    }
    Ok(())
}
