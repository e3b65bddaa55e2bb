//! Lines from a file or a pipe, and the commands in a line.

use std::borrow::Cow;
use std::fs::File;
use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use perim_api::host::{Token, TokenKind, tokens};
use perim_api::{Arg, Refusal, refuse};
use perim_engine::{Exit, Failure, Result, shown};

use crate::printer::Origin;
use crate::shell::Shell;
use crate::terminal::{Feed, signals};

/// How long a pause in the input may last, for each line since the last save, before it counts as
/// waiting. A bot that sends one line is answered at once; a long pipe is not saved at every hiccup.
const PATIENCE_PER_LINE: Duration = Duration::from_micros(20);
const MAX_PATIENCE: Duration = Duration::from_millis(20);
/// Twice the cells of the largest matrix.
const MAX_WORDS: usize = 2_000_000;

pub struct Script {
    /// Standard input, if there is none.
    file: Option<(Feed, Rc<str>)>,
    unsaved_lines: u32,
    /// Of the saves made while waiting.
    pub exit: Exit,
}

impl Script {
    pub fn of_stdin() -> Self {
        Self { file: None, unsaved_lines: 0, exit: Exit::Done }
    }

    pub fn of_file(path: &Path) -> Result<Self> {
        let file = File::open(path).map_err(|error| Failure::io("input-failed", path, &error))?;
        Ok(Self { file: Some((Feed::new(file, path), shown(path).into())), ..Self::of_stdin() })
    }

    /// Puts the next line in `line`, and says whether there was one. It saves before it waits.
    pub fn read(&mut self, shell: &mut Shell, line: &mut String) -> (Origin, Result<bool>) {
        let file = self.file.as_ref().map(|(_, name)| Rc::clone(name));
        let origin = Origin { file, line: self.feed(shell).lines_read() + 1 };
        let patience = match shell.engine.has_unsaved_changes() && self.unsaved_lines > 1 {
            true => MAX_PATIENCE.min(PATIENCE_PER_LINE * self.unsaved_lines),
            false => Duration::ZERO,
        };
        let read = self.feed(shell).is_ready(patience).and_then(|is_ready| {
            if is_ready {
                return self.feed(shell).read_line(line);
            }
            (self.unsaved_lines, self.exit) = (0, self.exit.max(shell.settle()));
            if self.exit != Exit::Done && !shell.keep_going || shell.printer.is_closed() {
                return Ok(false);
            }
            signals::while_waiting(|| self.feed(shell).read_line(line)).unwrap_or(Ok(false))
        });
        self.unsaved_lines = self.unsaved_lines.saturating_add(1);
        (origin, read)
    }

    fn feed<'a>(&'a mut self, shell: &'a mut Shell) -> &'a mut Feed {
        self.file.as_mut().map_or_else(|| shell.console.feed(), |(feed, _)| feed)
    }
}

/// The words of each command of a line, up to the first that cannot be read.
pub fn commands(line: &str) -> impl Iterator<Item = Result<Vec<Cow<'_, str>>, Refusal>> {
    // Some editors leave a byte-order mark wherever two files were joined.
    let line = line.trim_start_matches('\u{feff}');
    // Counted before any is kept. A word and its space take two bytes at least.
    let is_word = |token: Token| matches!(token.kind, TokenKind::Word(_));
    let mut counts = tokens(line).scan(0, |count, token| {
        *count = if is_word(token) { *count + 1 } else { 0 };
        Some(*count)
    });
    let mut has_too_many = line.len() > 2 * MAX_WORDS && counts.any(|count| count > MAX_WORDS);
    let mut tokens = tokens(line);
    std::iter::from_fn(move || {
        if std::mem::take(&mut has_too_many) {
            return Some(Err(refuse!("too-many-words", limit = MAX_WORDS).not_understood()));
        }
        let mut words = Vec::new();
        for token in tokens.by_ref() {
            match token.kind {
                TokenKind::Word(word) => words.push(word),
                TokenKind::Unclosed(_) => {
                    let refusal = refuse!("unclosed-quote", word = Arg::excerpt(&line[token.span]));
                    return Some(Err(refusal.not_understood()));
                }
                _ if words.is_empty() => {}
                TokenKind::Separator | TokenKind::Comment => break,
            }
        }
        (!words.is_empty()).then_some(Ok(words))
    })
}
