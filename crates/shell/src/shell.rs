//! Saving before printing: nothing is shown until it is saved, and nothing is waited for while it
//! is not.
//!
//! A script's commands are saved in groups. A quick command takes the lock as soon as it has changed
//! something, and the group keeps it. Slow commands run without it, so a group of those is tentative
//! to its end. Whatever another process has overtaken runs again: nobody has seen its reply.

use std::rc::Rc;
use std::time::Duration;

use perim_api::host::{Medium, Module, borrowed};
use perim_engine::config::{Animation, ColourWhen};
use perim_engine::{
    Changes, Command, Engine, Exit, NextScreen, Notation, Pending, Reply, Result, Routed, Work,
};

use crate::printer::{Origin, Printer};
use crate::terminal::Terminal;

/// A group lasts this long, or ten times as long as the last save took, so that saving stays a
/// small part of the work whatever the campaign's size.
const GROUP_TIME: Duration = Duration::from_millis(250);
const MAX_UNSAVED_REPLY_BYTES: usize = 4 << 20;
const MAX_SAVED_REPLY_BYTES: usize = 64 << 10;

pub enum Executed {
    /// Any error has been reported.
    Done(Exit),
    Quit,
    ForFrontEnd(Vec<String>),
}

/// A slow command that is to run again if another process overtakes it.
struct Tentative {
    words: Vec<String>,
    origin: Option<Origin>,
    exit: Exit,
}

pub struct Shell {
    pub engine: Engine,
    pub printer: Printer,
    pub keep_going: bool,
    /// The gravest so far.
    pub exit: Exit,
    pub has_quit: bool,
    terminal: Rc<dyn Terminal>,
    /// `--color`, which outranks the config.
    colour: Option<ColourWhen>,
    /// What the last command would go on to show.
    pub(crate) next_screen: Option<NextScreen>,
    tentative: Vec<Tentative>,
    group_ends: Option<Duration>,
    last_commit: Duration,
}

impl Shell {
    pub fn new(engine: Engine, terminal: Rc<dyn Terminal>, colour: Option<ColourWhen>) -> Self {
        let json = engine.notation == Notation::Json;
        let when = colour.unwrap_or(engine.config().color);
        Self {
            printer: Printer::new(Rc::clone(engine.host()), Rc::clone(&terminal), json, when),
            engine,
            keep_going: false,
            exit: Exit::Done,
            has_quit: false,
            terminal,
            colour,
            next_screen: None,
            tentative: Vec::new(),
            group_ends: None,
            last_commit: Duration::ZERO,
        }
    }

    /// Saves, then prints what is waiting. This comes before any wait.
    pub fn commit_and_print(&mut self) -> Exit {
        let exit = self.commit();
        self.printer.flush();
        exit
    }

    /// The same, at the end of what a person asked for, which may be too long for the screen.
    pub fn commit_and_page(&mut self) -> Exit {
        let exit = self.commit();
        self.printer.flush_paged(self.engine.config().pager.as_deref());
        exit
    }

    pub fn stops_after(&self, exit: Exit) -> bool {
        exit != Exit::Done && !self.keep_going
    }

    /// Makes one change and saves it, for whoever shows the result itself. Nothing else may be
    /// waiting for a commit.
    pub fn commit_one<T>(
        &mut self,
        work: Work,
        change: impl FnMut(&mut Engine) -> Result<T>,
    ) -> Result<T> {
        let was_deferred = self.terminal.defer_suspension(true);
        let result = self.transact(work, change);
        let committed = self.engine.commit();
        self.terminal.defer_suspension(was_deferred);
        committed.and(result)
    }

    /// [`Self::commit_one`], for a module's command.
    pub(crate) fn commit_move(
        &mut self,
        module: &'static dyn Module,
        words: &[&str],
        medium: Medium,
    ) -> Result<Reply> {
        self.commit_one(Work::of(module), |it| it.run_module(module, words, Notation::Text(medium)))
    }

    pub(crate) fn is_interactive(&self) -> bool {
        self.terminal.has_screen() && self.terminal.has_keyboard()
    }

    pub(crate) fn uptime(&self) -> Duration {
        (self.engine.host().system.uptime)()
    }

    /// The present, unless effects are off.
    pub(crate) fn effects_start(&self) -> Option<Duration> {
        let are_on = self.engine.config().animation == Animation::On && self.printer.has_colour();
        are_on.then(|| self.uptime())
    }

    /// Runs a command, and holds its reply or its error for [`Self::commit_and_print`].
    pub(crate) fn execute(&mut self, words: &[&str], origin: Option<&Origin>) -> Executed {
        let mut exit = Exit::Done;
        let mut routed = self.engine.prepare(words);
        if self.is_group_over() || !self.fits_the_group(&routed) {
            exit = self.commit_and_print();
            if self.stops_after(exit) || self.printer.is_closed() {
                return Executed::Done(exit);
            }
            routed = self.engine.prepare(words);
        }
        if self.engine.pending() == Pending::Nothing {
            self.printer.mark_safe();
            self.terminal.defer_suspension(true);
        }
        let command = match routed {
            Ok(Routed::Front(words)) => {
                self.exit = self.exit.max(exit);
                return Executed::ForFrontEnd(words.iter().map(ToString::to_string).collect());
            }
            Ok(Routed::Engine(command)) => Ok(command),
            Err(error) => Err(error),
        };
        let own = match command {
            Ok(command) if command.work == Work::Slow => {
                self.run_tentatively(&command, words, origin)
            }
            Ok(command) if command.quits() => {
                self.run_for_good(Ok(command), words, origin);
                return Executed::Quit;
            }
            command => self.run_for_good(command, words, origin),
        };
        Executed::Done(exit.max(own))
    }

    /// Makes a change until no other process has overtaken it. If it changed anything, the lock is
    /// then held.
    fn retry<T>(
        &mut self,
        work: Work,
        mut change: impl FnMut(&mut Engine) -> Result<T>,
    ) -> Result<T> {
        loop {
            let result = change(&mut self.engine);
            if self.engine.lock()? == Changes::Kept {
                return result;
            } else if work == Work::Slow {
                // There is nothing to save: this only lets go of the lock.
                _ = self.engine.commit()?;
            }
        }
    }

    /// `--seed` is saved apart, so that it never makes a side effect happen twice.
    fn transact<T>(
        &mut self,
        work: Work,
        change: impl FnMut(&mut Engine) -> Result<T>,
    ) -> Result<T> {
        let done = self.retry(work, change)?;
        self.retry(Work::Quick, Engine::confirm_seed)?;
        Ok(done)
    }

    fn run_for_good(
        &mut self,
        command: Result<Command>,
        words: &[&str],
        origin: Option<&Origin>,
    ) -> Exit {
        let line = self.line_for_json(words);
        let result = command.and_then(|it| self.transact(it.work, |engine| engine.run(&it)));
        self.hold(&line, result, origin)
    }

    fn run_tentatively(
        &mut self,
        command: &Command,
        words: &[&str],
        origin: Option<&Origin>,
    ) -> Exit {
        let line = self.line_for_json(words);
        let result = self.engine.run(command);
        let result = result.and_then(|reply| self.engine.confirm_seed().map(|()| reply));
        let exit = self.hold(&line, result, origin);
        if self.engine.pending() != Pending::Tentative {
            return exit;
        }
        let words = words.iter().map(ToString::to_string).collect();
        self.tentative.push(Tentative { words, origin: origin.cloned(), exit });
        // Whether it really fails is known only once the changes before it have stood.
        if exit == Exit::Done { exit } else { self.commit() }
    }

    fn line_for_json(&self, words: &[&str]) -> String {
        if self.printer.json { self.engine.full_line(words) } else { String::new() }
    }

    fn hold(&mut self, line: &str, result: Result<Reply>, origin: Option<&Origin>) -> Exit {
        match result {
            Ok(reply) => {
                self.printer.set_colour(self.colour.unwrap_or(self.engine.config().color));
                self.printer.show(line, &reply);
                self.next_screen = reply.next_screen;
                reply.exit
            }
            Err(error) => {
                self.printer.error(line, &error, origin);
                self.next_screen = None;
                error.exit
            }
        }
    }

    fn fits_the_group(&self, routed: &Result<Routed>) -> bool {
        let work = match routed {
            Ok(Routed::Engine(command)) => command.work,
            Ok(Routed::Front(_)) => Work::SideEffect,
            Err(_) => Work::Quick,
        };
        match self.engine.pending() {
            Pending::Nothing => true,
            Pending::Locked => work == Work::Quick,
            Pending::Tentative => work == Work::Slow,
        }
    }

    fn is_group_over(&mut self) -> bool {
        let now = self.uptime();
        let room = match self.engine.pending() {
            Pending::Nothing => MAX_SAVED_REPLY_BYTES,
            Pending::Tentative | Pending::Locked => MAX_UNSAVED_REPLY_BYTES,
        };
        now >= *self.group_ends.get_or_insert_with(|| now + GROUP_TIME.max(self.last_commit * 10))
            || self.printer.held_bytes() >= room
            || self.terminal.is_asked_to_suspend()
    }

    fn commit(&mut self) -> Exit {
        let tentative = std::mem::take(&mut self.tentative);
        let exit = match self.save() {
            Ok(Changes::Kept) => tentative.last().map_or(Exit::Done, |command| command.exit),
            Ok(Changes::Overtaken) => self.run_again(&tentative),
            Err(exit) => exit,
        };
        self.group_ends = None;
        self.terminal.defer_suspension(false);
        exit
    }

    /// One at a time, so that a long group cannot be overtaken for ever.
    fn run_again(&mut self, commands: &[Tentative]) -> Exit {
        let mut exit = Exit::Done;
        for Tentative { words, origin, .. } in commands {
            let words = borrowed(words);
            let command = match self.engine.prepare(&words) {
                Ok(Routed::Engine(command)) => Ok(command),
                Ok(Routed::Front(_)) => continue,
                Err(error) => Err(error),
            };
            exit = exit.max(self.run_for_good(command, &words, origin.as_ref()));
            exit = exit.max(self.save().err().unwrap_or(Exit::Done));
            if self.stops_after(exit) {
                break;
            }
        }
        exit
    }

    /// Commits, and takes back the replies that this did not make true.
    fn save(&mut self) -> Result<Changes, Exit> {
        let started = self.uptime();
        let had_changes = self.engine.pending() != Pending::Nothing;
        let committed = self.engine.commit();
        match &committed {
            Ok(Changes::Kept) if had_changes => {
                self.last_commit = self.uptime().saturating_sub(started).min(GROUP_TIME * 4);
            }
            Ok(Changes::Kept) => {}
            Ok(Changes::Overtaken) => _ = self.printer.retract(),
            Err(error) => self.printer.replace_unsaved(error),
        }
        self.printer.mark_safe();
        committed.map_err(|error| error.exit)
    }
}
