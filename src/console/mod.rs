//! Standard input, shared by scripts, menus and questions so that none reads ahead of another.

mod feed;

use std::io::{self, IsTerminal, Write};

use perim_api::refuse;
use rustyline::error::ReadlineError;
use rustyline::history::FileHistory;
use rustyline::{Behavior, CompletionType, Config, Editor};

use crate::failure::{Failure, Result};
use crate::interrupt;
use crate::repl::Assistant;
pub use feed::{Feed, check_encoding, check_length};

const HISTORY_LINES: usize = 10_000;

pub enum Typed {
    Line(String),
    /// Ctrl-C.
    Cancelled,
    End,
}

/// Each way of reading is set up only when it is first needed.
#[derive(Default)]
pub struct Console<'a> {
    editor: Option<Editor<Assistant<'a>, FileHistory>>,
    feed: Option<Feed>,
}

pub fn is_terminal() -> bool {
    io::stdin().is_terminal()
}

fn unusable(error: ReadlineError) -> Failure {
    Failure::file(refuse!("terminal-failed", cause = error.to_string()))
}

impl<'a> Console<'a> {
    pub fn feed(&mut self) -> &mut Feed {
        self.feed.get_or_insert_with(|| Feed::new(io::stdin(), "stdin"))
    }

    pub fn editor(&mut self) -> Result<&mut Editor<Assistant<'a>, FileHistory>> {
        let editor = match self.editor.take() {
            Some(editor) => editor,
            None => {
                let piped = !io::stdout().is_terminal();
                let config =
                    (Config::builder().max_history_size(HISTORY_LINES).map_err(unusable)?)
                        .completion_type(CompletionType::List)
                        .completion_show_all_if_ambiguous(true)
                        .behavior(if piped { Behavior::PreferTerm } else { Behavior::Stdio });
                Editor::with_config(config.build()).map_err(unusable)?
            }
        };
        Ok(self.editor.insert(editor))
    }

    /// Waits for a line. Everything must have been saved and printed.
    pub fn ask(&mut self, prompt: &str) -> Result<Typed> {
        if !is_terminal() {
            // A pipe echoes nothing, so the prompt gets a line of its own.
            _ = writeln!(io::stdout(), "{}", prompt.trim_end());
            let mut line = String::new();
            let read = interrupt::while_waiting(|| self.feed().read_line(&mut line));
            let has_line = read.transpose()?.unwrap_or(false);
            return Ok(if has_line { Typed::Line(line) } else { Typed::End });
        }
        let editor = self.editor()?;
        match interrupt::while_waiting(|| editor.readline(prompt)) {
            Some(Ok(line)) => Ok(Typed::Line(line)),
            Some(Err(ReadlineError::Interrupted)) => Ok(Typed::Cancelled),
            // A key that is not UTF-8 costs the line, not the whole sitting.
            Some(Err(ReadlineError::Io(error))) if error.kind() == io::ErrorKind::InvalidData => {
                Ok(Typed::Cancelled)
            }
            Some(Err(ReadlineError::Eof)) | None => Ok(Typed::End),
            Some(Err(error)) => Err(unusable(error)),
        }
    }
}
