//! From the process's arguments to its exit code.

use std::process::ExitCode;

use perim_api::host::borrowed;

use crate::console::{self, Console};
use crate::failure::{Exit, Result};
use crate::flags::{Flags, Invocation};
use crate::script::Script;
use crate::shell::Shell;
use crate::{Registry, interrupt, repl};

/// Runs perim with these modules, on the process's arguments and standard streams.
pub fn run(registry: Registry) -> ExitCode {
    interrupt::install();
    let invocation = Invocation::new(std::env::args_os().skip(1));
    let (flags, misread) = match invocation.flags() {
        Ok(flags) => (flags, None),
        Err(refusal) => (invocation.salvage(), Some(refusal)),
    };
    let shell = std::cell::RefCell::new(Shell::new(&registry, &flags));
    let command = borrowed(&invocation.command);
    let result = match misread {
        Some(refusal) => Err(refusal.into()),
        None => start(&shell, &flags, &command),
    };
    let mut shell = shell.into_inner();
    let exit = result.unwrap_or_else(|failure| {
        shell.printer.failure(&perim_api::join(&command), &failure, None);
        failure.exit
    });
    let exit = exit.max(shell.finish());
    ExitCode::from(interrupt::received().unwrap_or(exit).code())
}

fn start<'r>(
    shell: &std::cell::RefCell<Shell<'r>>,
    flags: &Flags,
    command: &[&str],
) -> Result<Exit> {
    let mut borrowed = shell.borrow_mut();
    let console = &mut Console::default();
    if flags.version {
        borrowed.version();
        return Ok(Exit::Done);
    }
    if flags.help {
        borrowed.usage(command)?;
        return Ok(Exit::Done);
    }
    borrowed.open(command)?;
    let mut script = Script::new(&mut borrowed, flags.keep_going);
    if !command.is_empty() {
        script.run_command(command, console);
    } else if !flags.exec.is_empty() {
        script.run_texts(&flags.exec, console);
    } else if let Some(path) = &flags.script {
        script.run_file(path, console)?;
    } else if flags.json || !console::is_terminal() {
        script.run_stdin(console);
    } else {
        drop(borrowed);
        return repl::run(shell);
    }
    Ok(script.exit())
}
