//! What every front end works with: the engine, the printer and the console, kept in step so that
//! nothing is shown before it is saved, and nothing is waited for while it is not.

use std::collections::VecDeque;
use std::time::{Duration, Instant};

use perim_api::host::borrowed;
use perim_api::{Message, fold, msg};
use perim_engine::config::ColourWhen;
use perim_engine::{Commit, Engine, Exit, Result, Step};

use crate::printer::{Origin, Printer};
use crate::terminal::{Console, Typed, signals};

/// A script's commands are saved in groups. A group lasts this long, or ten times as long as the
/// last save took, so that saving stays a small part of the work whatever the campaign's size.
const GROUP_TIME: Duration = Duration::from_millis(250);
const MAX_UNSAVED_REPLY_BYTES: usize = 4 << 20;
const MAX_SAVED_REPLY_BYTES: usize = 64 << 10;

/// What a run does after a command.
pub enum Next {
    /// Any failure has been reported.
    Done(Exit),
    Quit,
    /// The words of a command that starts a front end.
    Request(Vec<String>),
}

pub struct Shell {
    pub engine: Engine,
    pub printer: Printer,
    pub console: Console,
    /// `--seed`, for what draws its own cases.
    pub seed: Option<u64>,
    pub keep_going: bool,
    /// `--color`, which outranks the config.
    colour: Option<ColourWhen>,
    /// The commands to run again if another process overtakes them.
    tentative: Vec<(Vec<String>, Option<Origin>)>,
    group_ends: Option<Instant>,
    last_commit: Duration,
}

impl Shell {
    pub fn new(engine: Engine, flags: &crate::flags::Flags) -> Self {
        let colour = flags.color.unwrap_or(engine.config().color);
        Self {
            printer: Printer::new(engine.surroundings().clone(), flags.json, colour),
            engine,
            console: Console::default(),
            seed: flags.seed,
            keep_going: flags.keep_going,
            colour: flags.color,
            tentative: Vec::new(),
            group_ends: None,
            last_commit: Duration::ZERO,
        }
    }

    /// Runs a command, and holds its reply or its error for [`Self::settle`].
    pub fn execute(&mut self, words: &[&str], origin: Option<&Origin>) -> Next {
        let (mut exit, mut is_due) = (Exit::Done, self.is_group_over());
        loop {
            if is_due {
                exit = exit.max(self.settle());
                if exit != Exit::Done && !self.keep_going || self.printer.is_closed() {
                    return Next::Done(exit);
                }
            }
            match self.attempt(words, origin) {
                // Whether it really fails is known only once the changes before it have stood.
                Some(Next::Done(failed)) if failed != Exit::Done && self.engine.is_tentative() => {
                    let (settled, ran_again) = self.save();
                    return Next::Done(exit.max(if ran_again {
                        settled
                    } else {
                        settled.max(failed)
                    }));
                }
                Some(Next::Done(own)) => return Next::Done(exit.max(own)),
                Some(next) => return next,
                None => is_due = true,
            }
        }
    }

    /// Saves, then prints what is waiting. This comes before any wait.
    pub fn settle(&mut self) -> Exit {
        let (exit, _) = self.save();
        self.printer.flush();
        exit
    }

    /// The same, at the end of what a person asked for, which may be too long for the screen.
    pub fn settle_for_reading(&mut self) -> Exit {
        let (exit, _) = self.save();
        self.printer.flush_paged(self.engine.config().pager.as_deref());
        exit
    }

    /// Gives a warning, and asks whether to go on. Only a yes is a yes.
    pub fn confirm(&mut self, warning: Message) -> Result<bool> {
        self.settle();
        self.engine.surroundings().warn(warning);
        let prompt = self.printer.translate(&msg!("confirm-prompt")) + " ";
        let Typed::Line(line) = self.console.ask(&prompt)? else { return Ok(false) };
        Ok(matches!(&*fold(line.trim()), "y" | "yes" | "s" | "sim"))
    }

    fn is_group_over(&mut self) -> bool {
        let (now, time) = (Instant::now(), GROUP_TIME.max(self.last_commit * 10));
        let room = if self.engine.has_unsaved_changes() {
            MAX_UNSAVED_REPLY_BYTES
        } else {
            MAX_SAVED_REPLY_BYTES
        };
        now >= *self.group_ends.get_or_insert(now + time)
            || self.printer.held_bytes() >= room
            || signals::is_asked_to_suspend()
    }

    /// `None` if what is unsaved must be committed first.
    fn attempt(&mut self, words: &[&str], origin: Option<&Origin>) -> Option<Next> {
        if !self.engine.has_unsaved_changes() {
            self.printer.mark_safe();
            signals::defer_suspension(true);
        }
        let command = if self.printer.json { self.engine.full_line(words) } else { String::new() };
        let next = match self.engine.execute(words) {
            Ok(Step::CommitFirst) => return None,
            Ok(Step::Request(words)) => Next::Request(words),
            Ok(Step::Quit(reply)) => {
                self.printer.show(&command, &reply);
                Next::Quit
            }
            Ok(Step::Replied(reply)) => {
                self.printer.set_colour(self.colour.unwrap_or(self.engine.config().color));
                self.printer.show(&command, &reply);
                Next::Done(reply.exit)
            }
            Err(failure) => {
                self.printer.failure(&command, &failure, origin);
                Next::Done(failure.exit)
            }
        };
        if self.engine.is_tentative() {
            self.tentative.push((words.iter().map(ToString::to_string).collect(), origin.cloned()));
        }
        Some(next)
    }

    /// Also returns whether any command had to run again.
    fn save(&mut self) -> (Exit, bool) {
        let (mut exit, mut again, mut ran_again) = (Exit::Done, VecDeque::new(), false);
        loop {
            let (started, tentative) = (Instant::now(), std::mem::take(&mut self.tentative));
            let had_changes = self.engine.has_unsaved_changes();
            match self.engine.commit() {
                Ok(Commit::Saved) if had_changes => {
                    self.last_commit = started.elapsed().min(GROUP_TIME * 4)
                }
                Ok(Commit::Saved) => {}
                // One at a time, so that a long group cannot be overtaken for ever.
                Ok(Commit::Overtaken) => {
                    self.printer.retract();
                    tentative.into_iter().rev().for_each(|command| again.push_front(command));
                    ran_again = true;
                }
                Err(failure) => {
                    self.printer.replace_unsaved(&failure);
                    exit = exit.max(failure.exit);
                }
            }
            let Some((words, origin)) =
                again.pop_front().filter(|_| exit == Exit::Done || self.keep_going)
            else {
                break;
            };
            if let Some(Next::Done(own)) = self.attempt(&borrowed(&words), origin.as_ref()) {
                exit = exit.max(own);
            }
        }
        self.printer.mark_safe();
        self.group_ends = None;
        signals::defer_suspension(false);
        (exit, ran_again)
    }
}
