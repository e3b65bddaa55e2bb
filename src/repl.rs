//! The interactive prompt, and the commands that belong to it.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use perim_api::{Cell, msg};
use perim_engine::{Exit, Result};
use perim_os::{cause, shown};
use perim_shell::{Shell, Typed};
use serde_json::json;

use crate::environment::Environment;
use crate::terminal::{Console, history};

const LISTED_LINES: usize = 20;

pub struct Prompt {
    /// Where the lines are kept, for as long as that works.
    history: Option<PathBuf>,
}

impl Prompt {
    pub fn open(shell: &mut Shell, environment: &mut Environment) -> Self {
        let history = environment.lasting_path(&shell.engine, history::FILE);
        if let Some(path) = &history {
            // Any fault will show when a line is written.
            _ = history::trim(path);
            for line in history::read(path) {
                environment.console.remember(&line);
            }
        }
        shell.welcome(environment.loaded.as_deref());
        Self { history }
    }

    /// `None` when the person leaves.
    pub fn read(
        &mut self,
        shell: &Rc<RefCell<Shell>>,
        console: &mut Console,
    ) -> Result<Option<String>> {
        let typed = console.ask_command(shell)?;
        let engine = &mut shell.borrow_mut().engine;
        // Others may have saved, and a plug-in may have been edited, while the line was typed.
        _ = engine.commit();
        let line = match typed {
            Typed::Line(line) => line,
            Typed::Cancelled => String::new(),
            Typed::End => return Ok(None),
        };
        if !line.trim().is_empty()
            && console.remember(&line)
            && let Some(Err(error)) = self.history.as_ref().map(|path| history::append(path, &line))
            && let Some(path) = self.history.take()
        {
            engine.host().warn(msg!("history-unsaved", path = shown(&path), cause = cause(&error)));
        }
        Ok(Some(line))
    }
}

pub fn list_history(
    shell: &mut Shell,
    environment: &Environment,
    line: &str,
    count: Option<usize>,
) -> Exit {
    let written = || Some(history::read(&environment.lasting_path(&shell.engine, history::FILE)?));
    let lines = environment.console.remembered().or_else(written).unwrap_or_default();
    let skipped = lines.len().saturating_sub(count.unwrap_or(LISTED_LINES));
    shell.printer.reply(line, json!({ "lines": lines[skipped..] }), |view| {
        let rows = (1usize..).zip(&lines).skip(skipped);
        view.table(rows.map(|(number, line)| [Cell::right(number), line.into()]));
    });
    Exit::Done
}

pub fn clear(shell: &mut Shell, line: &str) -> Exit {
    if shell.printer.is_for_a_person() {
        shell.printer.write("\x1b[H\x1b[2J");
    }
    shell.printer.reply(line, json!({}), |_| ());
    Exit::Done
}
