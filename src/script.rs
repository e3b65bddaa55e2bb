//! Lines from a file or a pipe.

use std::fs::File;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use perim_engine::{CommandError, Exit, Pending, Result};
use perim_os::{io_refusal, shown};
use perim_shell::{Origin, Shell};

use crate::terminal::{Console, LineReader, signals};

/// How long a pause in the input may last, for each line since the last save, before it counts as
/// waiting. A bot that sends one line is answered at once; a long pipe is not saved at every hiccup.
const WAIT_PER_LINE: Duration = Duration::from_micros(20);
const MAX_WAIT: Duration = Duration::from_millis(20);

pub struct Script {
    /// Standard input, if there is none.
    file: Option<(LineReader, Rc<str>)>,
    unsaved_lines: u32,
    /// Of the saves made while waiting.
    pub exit: Exit,
}

impl Script {
    pub fn of_stdin() -> Self {
        Self { file: None, unsaved_lines: 0, exit: Exit::Done }
    }

    pub fn of_file(path: &Path) -> Result<Self> {
        let file = File::open(path)
            .map_err(|error| CommandError::file(io_refusal("input-failed", path, &error)))?;
        Ok(Self {
            file: Some((LineReader::new(file, path), shown(path).into())),
            ..Self::of_stdin()
        })
    }

    /// Puts the next line in `line`, and says whether there was one. It saves before it waits.
    pub fn read(
        &mut self,
        shell: &mut Shell,
        console: &mut Console,
        line: &mut String,
    ) -> (Origin, Result<bool>) {
        let (reader, file) = match &mut self.file {
            Some((reader, name)) => (reader, Some(Rc::clone(name))),
            None => (console.stdin(), None),
        };
        let origin = Origin { file, line: reader.lines_read() + 1 };
        let is_unsaved = shell.engine.pending() != Pending::Nothing && self.unsaved_lines > 1;
        let timeout = if is_unsaved { WAIT_PER_LINE * self.unsaved_lines } else { Duration::ZERO };
        let read = reader.is_ready(timeout.min(MAX_WAIT)).and_then(|is_ready| {
            if is_ready {
                return reader.read_line(line);
            }
            self.unsaved_lines = 0;
            self.exit = self.exit.max(shell.commit_and_print());
            if shell.stops_after(self.exit) || shell.printer.is_closed() {
                return Ok(false);
            }
            signals::while_waiting(|| reader.read_line(line)).unwrap_or(Ok(false))
        });
        self.unsaved_lines = self.unsaved_lines.saturating_add(1);
        (origin, read)
    }
}
