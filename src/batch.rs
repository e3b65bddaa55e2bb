//! Classic mode: an exercise's own input format in, one answer a line out.

use std::time::Duration;

use perim_api::classic::{Answer, BadLine, Classic, Flow as Reading};
use perim_api::host::Module;
use perim_api::{Arg, Refusal, refuse};
use serde_json::json;

use crate::console::{Console, check_encoding};
use crate::failure::{Exit, Failure, Result};
use crate::interrupt;
use crate::printer::{Place, Printer};
use crate::shell::{Flow, Shell};

pub fn classic(shell: &Shell, module: &dyn Module) -> Result<&'static dyn Classic, Refusal> {
    module.classic().ok_or_else(|| {
        let able = shell.registry.modules().filter(|module| module.classic().is_some());
        refuse!("no-classic", module = module.name(), options = Arg::list(able.map(Module::name)))
    })
}

pub fn run(shell: &mut Shell, console: &mut Console, name: &str) -> Result<Flow> {
    let module = shell.module(Some(name))?;
    let mut reader = classic(shell, module)?.reader();
    let (command, feed) = (format!("batch {}", module.name()), console.feed());
    let (mut exit, printer) = (shell.settle(), &mut shell.printer);
    let (mut answers, mut scratch) = (Vec::new(), String::new());
    while interrupt::received().is_none() && !printer.is_closed() {
        if !feed.is_ready(Duration::ZERO)? {
            printer.flush();
            interrupt::while_waiting(|| feed.wait()).transpose()?;
            continue;
        }
        let result = match feed.take_line().map(cleaned) {
            None => reader.end(&mut answers).map(|()| Reading::Quit).map_err(BadLine::Fatal),
            Some(Ok("")) => continue,
            Some(Ok(line)) => reader.line(line, &mut answers),
            Some(Err(refusal)) => Err(BadLine::Fatal(refusal)),
        };
        answers.iter().for_each(|answer| print(printer, &command, answer, &mut scratch));
        answers.clear();
        let (refusal, goes_on) = match result {
            Ok(Reading::More) => continue,
            Ok(Reading::Quit) => break,
            Err(BadLine::Skipped(refusal)) => (refusal, true),
            Err(BadLine::Fatal(refusal)) => (refusal, false),
        };
        let failure = Failure::of_module(module.name(), refusal);
        printer.failure(&command, &failure, Some(Place { file: None, line: feed.lines_read() }));
        exit = exit.max(failure.exit);
        if !goes_on {
            break;
        }
    }
    Ok(if exit == Exit::Done { Flow::Go } else { Flow::Failed(exit) })
}

fn cleaned(line: &str) -> Result<&str, Refusal> {
    // Most lines are one plain word, and millions of them may come.
    if line.bytes().all(|byte| byte.is_ascii_graphic()) {
        return Ok(line);
    }
    let line = line.trim_start_matches('\u{feff}').trim();
    check_encoding(line).map(|()| line)
}

fn print(printer: &mut Printer, command: &str, answer: &Answer, line: &mut String) {
    line.clear();
    if printer.json {
        answer.write(perim_api::Lang::En, line);
        printer.reply(command, json!({ "answer": line }), |_| ());
    } else {
        answer.write(printer.lang, line);
        printer.write(&perim_api::host::escape_controls(line));
        printer.write("\n");
    }
}
