//! A program that is ready to run, as the judge sees it.

use std::time::Duration;

use perim_run::{Budget, Ending, Limits, Output, Turn, Typed};
use perim_sources::source::Language;

use super::error::Result;

pub trait Runnable: Send + Sync {
    /// Starts it on a terminal, if there is one. `planned` is what will be typed first.
    fn start_on_terminal<'a>(
        &'a self,
        budget: Budget<'a>,
        planned: &[&str],
    ) -> Result<Option<Box<dyn TerminalRun + 'a>>>;
    /// Runs it to its end through pipes, with `pause` before each line of the input.
    fn run(&self, input: &str, pause: Duration, budget: Budget) -> Result<Output>;
    /// `None` for a command that was given as it is.
    fn language(&self) -> Option<Language>;
    fn limits(&self) -> Limits;
    /// Text that it printed, without the path of the folder in which it was built.
    fn without_paths(&self, text: &str) -> String;
    /// Stops unless its language is known to work here. It is asked before a solution is blamed.
    fn self_test(&self) -> Result<()>;
}

/// A program that is running on a terminal.
pub trait TerminalRun {
    /// Types, and listens. Gives `None` once the program waits for more, and otherwise stops it.
    fn say(&mut self, typed: Typed) -> Option<Ending>;
    /// From now on it may take only this much more time, and print only this much more.
    fn limit_rest(&mut self, time: Duration, bytes: usize);
    fn turns(&self) -> &[Turn];
    /// Stops the program. It fails if a fault of the machine has made the run worthless.
    fn finish(self: Box<Self>) -> Result<Vec<Turn>>;
}
