//! Running the commands of a line in turn, through aliases, with a pause for each [`Task`].

use std::borrow::Cow;
use std::ops::ControlFlow::{self, Break, Continue};

use perim_api::host::{Token, TokenKind, borrowed, commands, tokens};
use perim_api::{Arg, Refusal, join, refuse};
use perim_engine::{CommandError, Exit, Pending};

use crate::commands::Task;
use crate::menu::Dialogue;
use crate::play::Play;
use crate::printer::Origin;
use crate::shell::{Executed, Shell};
use crate::text::{check_encoding, check_length};

/// Twice the cells of the largest matrix.
const MAX_WORDS: usize = 2_000_000;
/// Of a line that cannot be read, as the `command` of its error.
const QUOTED_BYTES: usize = 4_096;

/// A line of commands, and how far it has been run.
pub struct Line<'a> {
    typed: Commands<'a>,
    /// The aliases being run, outermost first, each with what it stands for.
    expanded: Vec<(String, Commands<'a>)>,
    origin: Option<Origin>,
    /// The one that gave the last task.
    command: String,
}

struct Commands<'a> {
    text: Cow<'a, str>,
    done: usize,
}

/// With the start of the line.
type Unreadable<'a> = (&'a str, Refusal);

impl<'a> Line<'a> {
    /// One that a person has just typed has no origin.
    pub fn new(text: impl Into<Cow<'a, str>>, origin: Option<Origin>) -> Self {
        let typed = Commands { text: text.into(), done: 0 };
        Self { typed, expanded: Vec::new(), origin, command: String::new() }
    }

    pub fn command(&self) -> &str {
        &self.command
    }

    pub fn origin(&self) -> Option<&Origin> {
        self.origin.as_ref()
    }
}

impl Commands<'_> {
    fn is_done(&self) -> bool {
        commands(&self.text[self.done..]).next().is_none()
    }

    fn next(&mut self) -> Option<Result<Vec<Cow<'_, str>>, Unreadable<'_>>> {
        let text = &*self.text;
        let unreadable =
            |refusal| Some(Err((&text[..text.floor_char_boundary(QUOTED_BYTES)], refusal)));
        let start = std::mem::replace(&mut self.done, text.len());
        if start == text.len() {
            return None;
        } else if start == 0
            && let Err(refusal) = check_size(text)
        {
            return unreadable(refusal);
        }
        // Some editors leave a byte-order mark wherever two files were joined.
        let rest = if start == 0 { text.trim_start_matches('\u{feff}') } else { &text[start..] };
        let command = commands(rest).next()?;
        self.done = text.len() - rest.len() + command.end;
        match command.unclosed {
            Some(word) => {
                unreadable(refuse!("unclosed-quote", word = Arg::excerpt(word)).not_understood())
            }
            None => Some(Ok(command.words)),
        }
    }
}

/// Words are counted before any is kept.
fn check_size(line: &str) -> Result<(), Refusal> {
    check_length(line.len())?;
    let mut counts = tokens(line).scan(0, |count, Token { kind, .. }| {
        *count = if matches!(kind, TokenKind::Word(_)) { *count + 1 } else { 0 };
        Some(*count)
    });
    // A word and its space take two bytes at least.
    if line.len() > 2 * MAX_WORDS && counts.any(|count| count > MAX_WORDS) {
        return Err(refuse!("too-many-words", limit = MAX_WORDS).not_understood());
    }
    Ok(())
}

impl Shell {
    /// Runs a line up to its end, or up to a task. After a task, [`Self::conclude`] or
    /// [`Self::fail`], and call this again. It breaks when nothing more is to be run.
    pub fn run(&mut self, line: &mut Line) -> ControlFlow<(), Option<Task>> {
        let origin = line.origin.as_ref();
        loop {
            while line.expanded.pop_if(|(_, commands)| commands.is_done()).is_some() {}
            let aliases = Vec::from_iter(line.expanded.iter().map(|(name, _)| name.clone()));
            let commands = line.expanded.last_mut().map_or(&mut line.typed, |(_, it)| it);
            let words = match commands.next() {
                None => return Continue(None),
                Some(Ok(words)) => words,
                Some(Err((command, refusal))) => {
                    self.fail(command, &refusal.into(), origin)?;
                    continue;
                }
            };
            let words = borrowed(&words);
            if let Some(text) = self.engine.expand_alias(&words) {
                let name = words[0].to_lowercase();
                if let Some(start) = aliases.iter().position(|it| *it == name) {
                    let path = [&aliases[start..], &[name]].concat().join(" → ");
                    let refusal = refuse!("alias-loop", path).not_understood();
                    self.fail(&join(words), &refusal.into(), origin)?;
                    line.expanded.clear();
                } else {
                    line.expanded.push((name, Commands { text: text.into(), done: 0 }));
                }
            } else if let Some(task) = self.run_command(&words, origin)? {
                line.command = join(words);
                return Continue(Some(task));
            }
        }
    }

    /// Notes how a command or a task ended.
    pub fn conclude(&mut self, exit: Exit) -> ControlFlow<()> {
        self.exit = self.exit.max(exit);
        if self.stops_after(exit) { Break(()) } else { Continue(()) }
    }

    /// Reports an error that did not come from the engine.
    pub fn fail(
        &mut self,
        command: &str,
        error: &CommandError,
        origin: Option<&Origin>,
    ) -> ControlFlow<()> {
        // It would not come back if the tentative commands ran again.
        let is_tentative = self.engine.pending() == Pending::Tentative;
        let committed = if is_tentative { self.commit_and_print() } else { Exit::Done };
        self.printer.error(command, error, origin);
        self.conclude(committed.max(error.exit))
    }

    /// A script is never held up by a screen that it did not ask for.
    fn shows_next_screen(&self, origin: Option<&Origin>) -> bool {
        self.next_screen.is_some()
            && origin.is_none()
            && self.engine.is_attended
            && self.is_interactive()
    }

    fn run_command(
        &mut self,
        words: &[&str],
        origin: Option<&Origin>,
    ) -> ControlFlow<(), Option<Task>> {
        if (self.engine.host().system.is_interrupted)() || self.printer.is_closed() {
            return Break(());
        } else if let Err(refusal) = words.iter().try_for_each(|word| check_encoding(word)) {
            self.fail(&self.engine.full_line(words), &refusal.into(), origin)?;
            return Continue(None);
        } else if self.engine.is_attended
            && origin.is_none()
            && let Some((module, words, asks)) = self.engine.interview(words)
        {
            let dialogue = Dialogue::interview(self, module, words, asks);
            return Continue(Some(Task::Dialogue(dialogue.into())));
        }
        match self.execute(words, origin) {
            Executed::Done(Exit::Done) if self.shows_next_screen(origin) => {
                let exit = self.commit_and_print();
                self.conclude(exit)?;
                let screen = self.next_screen.take().filter(|_| exit == Exit::Done);
                match screen.map(|screen| Play::of(self, screen)).transpose() {
                    Ok(play) => Continue(play.map(|play| Task::Play(play.into()))),
                    Err(error) => self.fail(&join(words), &error, origin).map_continue(|()| None),
                }
            }
            Executed::Done(exit) => self.conclude(exit).map_continue(|()| None),
            Executed::Quit => {
                self.has_quit = true;
                Break(())
            }
            Executed::ForFrontEnd(words) => {
                let exit = self.commit_and_print();
                self.conclude(exit).map_continue(|()| Some(Task::Command(words)))
            }
        }
    }
}
