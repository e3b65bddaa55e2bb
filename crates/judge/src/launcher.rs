//! An executable, as the checker wants a program.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use perim_checker::testing::{Runnable, Talk};
use perim_os::{Budget, Conversation, Ending, Limits, Output, Terminal, Turn, Typed};
use perim_sources::source::Language;

use crate::context::JudgeContext;
use crate::error::{Result, disk_full};
use crate::submission::{Executable, Toolchain};

pub struct Launcher<'a> {
    executable: &'a Executable,
    context: &'a JudgeContext,
    /// What one conversation has learnt of this, the next starts with.
    is_plain_reader: AtomicBool,
}

struct Launched<'a> {
    conversation: Conversation<'a>,
    is_plain_reader: &'a AtomicBool,
    ending: Option<Ending>,
}

impl<'a> Launcher<'a> {
    pub fn new(executable: &'a Executable, context: &'a JudgeContext) -> Self {
        Self { executable, context, is_plain_reader: false.into() }
    }
}

impl Runnable for Launcher<'_> {
    fn talk<'a>(&'a self, budget: Budget<'a>, _: &[&str]) -> Result<Option<Box<dyn Talk + 'a>>> {
        let Ok(terminal) = Terminal::open() else { return Ok(None) };
        let mut conversation = self.executable.converse(terminal, budget, self.context)?;
        let is_plain_reader = &self.is_plain_reader;
        conversation.is_plain_reader = is_plain_reader.load(Relaxed);
        Ok(Some(Box::new(Launched { conversation, is_plain_reader, ending: None })))
    }

    fn run(&self, input: &str, pause: Duration, budget: Budget) -> Result<Output> {
        self.executable.run(input, pause, budget, self.context)
    }

    fn language(&self) -> Option<Language> {
        self.executable.language
    }

    fn limits(&self) -> Limits {
        self.context.limits
    }

    fn without_paths(&self, text: &str) -> String {
        self.executable.without_paths(text)
    }

    fn self_test(&self) -> Result<()> {
        self.language().map_or(Ok(()), |language| Toolchain(language).self_test(self.context))
    }
}

impl Talk for Launched<'_> {
    fn say(&mut self, typed: Typed) -> Option<Ending> {
        self.ending = self.conversation.say(typed);
        self.ending
    }

    fn hurry(&mut self, time: Duration, bytes: usize) {
        self.conversation.hurry(time, bytes);
    }

    fn turns(&self) -> &[Turn] {
        &self.conversation.turns
    }

    fn finish(mut self: Box<Self>) -> Result<Vec<Turn>> {
        if self.ending == Some(Ending::DiskFull) {
            return Err(disk_full());
        }
        self.is_plain_reader.fetch_or(self.conversation.is_plain_reader, Relaxed);
        Ok(std::mem::take(&mut self.conversation.turns))
    }
}
