//! From the process's arguments to its exit code.

use std::cell::RefCell;
use std::process::ExitCode;
use std::rc::Rc;

use perim_api::host::{Medium, borrowed};
use perim_api::join;
use perim_engine::{Engine, Host, Notation, Result, Setup};
use perim_plugin_host::InstalledPlugins;
use perim_registry::Registry;
use perim_shell::{Line, Shell};
use perim_store::DataFolder;

use crate::environment::Environment;
use crate::flags::{Flags, Invocation};
use crate::front_commands::Declarations;
use crate::manual;
use crate::runner::{TaskRunner, run_prompt};
use crate::script::Script;
use crate::system::{LOCALES, system};
use crate::terminal::{self, Console, Stdio, signals};

/// Runs perim with these modules, on the process's arguments and standard streams.
pub fn run(registry: Registry) -> ExitCode {
    signals::install();
    let invocation = Invocation::new(std::env::args_os().skip(1));
    let (flags, misread) = match invocation.flags() {
        Ok(flags) => (flags, None),
        Err(refusal) => (invocation.salvage(), Some(refusal)),
    };
    let stdio = Rc::new(Stdio::default());
    let (shell, mut environment) = assemble(registry, &flags, &stdio);
    let shell = Rc::new(RefCell::new(shell));
    let command = borrowed(&invocation.command);
    let result = match misread {
        Some(refusal) => Err(refusal.into()),
        None => start(&shell, &mut environment, &flags, &command),
    };
    let mut shell = shell.borrow_mut();
    if let Err(error) = result {
        _ = shell.fail(&join(&command), &error, None);
    }
    // A script may run unwatched, and must not end in a wait for a key.
    let committed =
        if flags.script.is_some() { shell.commit_and_print() } else { shell.commit_and_page() };
    let mut exit = shell.exit.max(committed);
    if let Some(error) = stdio.output_error() {
        shell.printer.json = false;
        shell.printer.error("", &error, None);
        exit = shell.commit_and_print().max(error.exit);
    }
    ExitCode::from(signals::received().unwrap_or(exit).code())
}

fn assemble(registry: Registry, flags: &Flags, stdio: &Rc<Stdio>) -> (Shell, Environment) {
    let lang = flags.lang.or_else(terminal::system_lang).unwrap_or_default();
    let system = system(Rc::clone(stdio), flags.color.unwrap_or_default());
    let host = Rc::new(Host::new(system, lang, LOCALES));
    let folder = DataFolder::locate(flags.data_dir.clone());
    let plugins = Rc::new(InstalledPlugins::new(folder.path("plugins").ok(), Rc::clone(&host)));
    let engine = Engine::new(Setup {
        modules: registry.into_modules(),
        more_modules: Some(plugins.clone()),
        front_commands: Box::new(Declarations(Rc::clone(&plugins))),
        store: perim_store::open(&folder, flags.load.as_deref(), !flags.no_save, &host),
        host,
        lang_is_given: flags.lang.is_some(),
        notation: if flags.json { Notation::Json } else { Notation::Text(Medium::Page) },
        seed: flags.seed,
    });
    let mut shell = Shell::new(engine, stdio.clone(), flags.color);
    shell.keep_going = flags.keep_going;
    let loaded = flags.load.as_deref().map(perim_os::shown);
    (shell, Environment { console: Console::default(), folder, plugins, loaded, seed: flags.seed })
}

fn start(
    shared: &Rc<RefCell<Shell>>,
    environment: &mut Environment,
    flags: &Flags,
    command: &[&str],
) -> Result<()> {
    let mut shell = shared.borrow_mut();
    let Shell { engine, printer, .. } = &mut *shell;
    if flags.version {
        printer.show("--version", &manual::version(engine));
        return Ok(());
    } else if flags.help {
        printer.show("--help", &manual::usage(engine, command)?);
        return Ok(());
    } else if let Some(file) = &flags.load {
        perim_store::check_exists(file, &environment.folder)?;
    }
    let is_scripted = !flags.exec.is_empty() || flags.script.is_some();
    engine.is_attended = !is_scripted && !flags.json && terminal::is_terminal();
    if engine.is_attended && command.is_empty() {
        drop(shell);
        return run_prompt(shared, environment);
    }
    let mut runner = TaskRunner::new(&mut shell, environment);
    _ = match &flags.script {
        Some(path) => runner.run_script(Script::of_file(path)?),
        None if is_scripted => runner.run_texts(&flags.exec),
        None if command.is_empty() => runner.run_script(Script::of_stdin()),
        None => runner.run_line(Line::new(line_of(command), None)),
    };
    Ok(())
}

/// No command's name has a space, so one word with a space is a whole line in quotes.
fn line_of(command: &[&str]) -> String {
    match command {
        [line] if line.contains(char::is_whitespace) => (*line).to_owned(),
        words => join(words),
    }
}
