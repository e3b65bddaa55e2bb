//! Classic mode: an exercise's own input format in, one answer a line out.

use std::time::Duration;

use perim_api::classic::{Answer, BadLine, Flow};
use perim_api::host::escape_controls;
use perim_api::{Lang, Refusal};
use perim_engine::{CommandError, Exit, Result};
use perim_shell::{Origin, Printer, Shell, Typed, check_encoding};
use serde_json::json;

use crate::terminal::{Console, signals};

const BUFFER_BYTES: usize = 64 << 10;

pub fn run(
    Shell { engine, printer, .. }: &mut Shell,
    console: &mut Console,
    name: &str,
) -> Result<Exit> {
    let (module, classic) = engine.classic(name)?;
    let mut reader = classic.reader();
    let command = format!("batch {}", module.name());
    let is_editing = console.is_editing();
    let mut exit = Exit::Done;
    let mut answers = Vec::new();
    let mut scratch = String::new();
    let (mut typed, mut typed_lines) = (None, 0);
    while !signals::is_interrupted() && !printer.is_closed() {
        if is_editing || printer.held_bytes() >= BUFFER_BYTES {
            printer.flush();
        }
        let line = if is_editing {
            // At the prompt, the line editor has whatever was pasted, and outlives Ctrl-D.
            typed_lines += 1;
            match console.ask("")? {
                Typed::Line(line) => Some(typed.insert(line).as_str()),
                Typed::Cancelled => break,
                Typed::End => None,
            }
        } else if console.stdin().is_ready(Duration::ZERO)? {
            console.stdin().take_line()
        } else {
            printer.flush();
            signals::while_waiting(|| console.stdin().wait()).transpose()?;
            continue;
        };
        let result = match line.map(cleaned) {
            None => reader.end(&mut answers).map(|()| Flow::Quit).map_err(BadLine::Fatal),
            Some(Ok("")) => continue,
            Some(Ok(line)) => reader.line(line, &mut answers),
            Some(Err(refusal)) => Err(BadLine::Fatal(refusal)),
        };
        for answer in answers.drain(..) {
            print(printer, &command, &answer, &mut scratch);
        }
        let (refusal, goes_on) = match result {
            Ok(Flow::More) => continue,
            Ok(Flow::Quit) => break,
            Err(BadLine::Skipped(refusal)) => (refusal, true),
            Err(BadLine::Fatal(refusal)) => (refusal, false),
        };
        let error = CommandError::of_module(module, refusal);
        let line = if is_editing { typed_lines } else { console.stdin().lines_read() };
        printer.error(&command, &error, Some(&Origin { file: None, line }));
        exit = exit.max(error.exit);
        if !goes_on {
            break;
        }
    }
    Ok(exit)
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
        answer.write(Lang::En, line);
        printer.reply(command, json!({ "answer": line }), |_| ());
    } else {
        answer.write(printer.lang(), line);
        printer.write(&escape_controls(line));
        printer.write("\n");
    }
}
