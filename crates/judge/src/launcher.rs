//! An executable, as the checker wants a program.

use std::time::Duration;

use perim_checker::testing::{Runnable, TerminalRun};
use perim_os::{Budget, Conversation, Ending, Limits, Output, Runner, Turn, Typed};
use perim_sources::source::Language;

use crate::context::JudgeContext;
use crate::error::{Result, disk_full};
use crate::submission::{Executable, Toolchain};

pub struct Launcher<'a> {
    executable: &'a Executable,
    context: &'a JudgeContext,
    runner: Runner<'a>,
}

struct Launched<'a> {
    conversation: Conversation<'a>,
    runner: &'a Runner<'a>,
    ending: Option<Ending>,
}

impl<'a> Launcher<'a> {
    pub fn new(executable: &'a Executable, context: &'a JudgeContext) -> Self {
        Self { executable, context, runner: executable.runner(context) }
    }
}

impl Runnable for Launcher<'_> {
    fn start_on_terminal<'a>(
        &'a self,
        budget: Budget<'a>,
        _: &[&str],
    ) -> Result<Option<Box<dyn TerminalRun + 'a>>> {
        let runner = &self.runner;
        let started = runner.converse(budget).map_err(|error| self.executable.blame(&error))?;
        let Some(conversation) = started else { return Ok(None) };
        Ok(Some(Box::new(Launched { conversation, runner, ending: None })))
    }

    fn run(&self, input: &str, pause: Duration, budget: Budget) -> Result<Output> {
        self.executable.checked(self.runner.run(input, pause, budget))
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

impl TerminalRun for Launched<'_> {
    fn say(&mut self, typed: Typed) -> Option<Ending> {
        self.ending = self.conversation.say(typed);
        self.ending
    }

    fn limit_rest(&mut self, time: Duration, bytes: usize) {
        self.conversation.limit_rest(time, bytes);
    }

    fn turns(&self) -> &[Turn] {
        &self.conversation.turns
    }

    fn finish(self: Box<Self>) -> Result<Vec<Turn>> {
        if self.ending == Some(Ending::DiskFull) {
            return Err(disk_full());
        }
        Ok(self.runner.finish(self.conversation))
    }
}
