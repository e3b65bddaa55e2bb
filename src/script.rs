//! Runs command lines in order, and decides when a run stops and when it saves.

use std::fs::File;
use std::ops::ControlFlow::{self, Break, Continue};
use std::path::Path;
use std::time::Duration;

use perim_api::host::{TokenKind, borrowed, tokens};
use perim_api::{Arg, refuse};

use crate::console::{self, Console, Feed, check_encoding, check_length};
use crate::failure::{Exit, Failure, Result, shown};
use crate::interrupt;
use crate::printer::Place;
use crate::shell::{Flow, Shell};

/// How long a pause in the input may last, for each line since the last save, before it counts as
/// waiting. A bot that sends one line is answered at once; a long pipe is not saved at every hiccup.
const PATIENCE_PER_LINE: Duration = Duration::from_micros(20);
const MAX_PATIENCE: Duration = Duration::from_millis(100);

pub struct Script<'s, 'r> {
    shell: &'s mut Shell<'r>,
    keep_going: bool,
    exit: Exit,
    quit: bool,
}

impl<'s, 'r> Script<'s, 'r> {
    pub fn new(shell: &'s mut Shell<'r>, keep_going: bool) -> Self {
        Self { shell, keep_going, exit: Exit::Done, quit: false }
    }

    pub fn exit(&self) -> Exit {
        self.exit
    }

    pub fn has_quit(&self) -> bool {
        self.quit
    }

    /// One command, as the user's shell split it.
    pub fn run_command(&mut self, words: &[&str], console: &mut Console) {
        self.shell.attended = console::is_terminal() && !self.shell.printer.json;
        _ = self.command(words, None, console);
    }

    /// The texts of `--exec`, or what was typed or pasted at the prompt.
    pub fn run_texts(&mut self, texts: &[String], console: &mut Console) {
        let lines: Vec<_> = texts.iter().flat_map(|text| text.lines()).collect();
        let numbered = lines.len() > 1 || !self.shell.attended;
        _ = lines.iter().zip(1..).try_for_each(|(text, line)| {
            self.line(text, numbered.then_some(Place { file: None, line }), console)
        });
    }

    pub fn run_file(&mut self, path: &Path, console: &mut Console) -> Result<()> {
        let file = File::open(path).map_err(|error| Failure::io("input-failed", path, &error))?;
        self.run_feed(Some((&mut Feed::new(file, path), &shown(path))), console);
        Ok(())
    }

    pub fn run_stdin(&mut self, console: &mut Console) {
        self.run_feed(None, console);
    }

    fn run_feed(&mut self, mut file: Option<(&mut Feed, &str)>, console: &mut Console) {
        let (mut line, mut unsaved_lines) = (String::new(), 0u32);
        loop {
            let (feed, name) = match &mut file {
                Some((feed, name)) => (&mut **feed, Some(*name)),
                None => (console.feed(), None),
            };
            let place = Some(Place { file: name, line: feed.lines_read() + 1 });
            let patience = match self.shell.session.holds_changes() {
                true => MAX_PATIENCE.min(PATIENCE_PER_LINE * unsaved_lines),
                false => Duration::ZERO,
            };
            let read = feed.is_ready(patience).and_then(|is_ready| {
                if is_ready {
                    return feed.read_line(&mut line);
                }
                unsaved_lines = 0;
                self.exit = self.exit.max(self.shell.settle());
                if self.exit == Exit::File && !self.keep_going || self.shell.printer.is_closed() {
                    return Ok(false);
                }
                interrupt::while_waiting(|| feed.read_line(&mut line)).unwrap_or(Ok(false))
            });
            unsaved_lines = unsaved_lines.saturating_add(1);
            match read {
                Ok(true) if self.line(&line, place, console).is_continue() => {}
                Ok(_) => return,
                Err(failure) => {
                    _ = self.fail("", &failure, place);
                    return;
                }
            }
        }
    }

    fn line(&mut self, line: &str, place: Option<Place>, console: &mut Console) -> ControlFlow<()> {
        if let Err(refusal) = check_length(line.len()) {
            return self.fail("", &refusal.into(), place);
        }
        // Some editors leave a byte-order mark wherever two files were joined.
        let line = line.trim_start_matches('\u{feff}');
        let mut words = Vec::with_capacity(8);
        for token in tokens(line) {
            match token.kind {
                TokenKind::Word(word) => words.push(word),
                TokenKind::Unclosed(_) => {
                    let refusal = refuse!("unclosed-quote", word = Arg::excerpt(&line[token.span]));
                    return self.fail(line, &refusal.not_understood().into(), place);
                }
                TokenKind::Separator | TokenKind::Comment => {
                    self.command(&borrowed(&words), place, console)?;
                    words.clear();
                }
            }
        }
        self.command(&borrowed(&words), place, console)
    }

    fn command(
        &mut self,
        words: &[&str],
        place: Option<Place>,
        console: &mut Console,
    ) -> ControlFlow<()> {
        if interrupt::received().is_some() || self.shell.printer.is_closed() {
            return Break(());
        }
        let readable = words.iter().try_for_each(|word| check_encoding(word));
        match readable.map_err(Failure::from).and_then(|()| self.shell.execute(words, console)) {
            Ok(Flow::Go) => Continue(()),
            Ok(Flow::Quit) => {
                self.quit = true;
                Break(())
            }
            Ok(Flow::Failed(exit)) => self.failed(exit),
            Err(failure) => self.fail(&self.shell.full_line(words), &failure, place),
        }
    }

    fn fail(&mut self, command: &str, failure: &Failure, place: Option<Place>) -> ControlFlow<()> {
        if !self.keep_going {
            self.exit = self.exit.max(self.shell.settle());
        }
        self.shell.printer.failure(command, failure, place);
        self.failed(failure.exit)
    }

    fn failed(&mut self, exit: Exit) -> ControlFlow<()> {
        self.exit = self.exit.max(exit);
        if self.keep_going { Continue(()) } else { Break(()) }
    }
}
