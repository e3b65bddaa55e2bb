//! One run of a program, and how it ended.

use std::time::Duration;

use perim_run::{Ending, Exceeded, MAX_OUTPUT_MIB, Turn};

use super::runnable::Runnable;
use crate::checking::Transcript;
use crate::report::Cause;

pub struct Run {
    pub turns: Vec<Turn>,
    /// These three are as in a [`Transcript`].
    pub steps: Vec<usize>,
    pub input: String,
    pub waited_after_quit: bool,
    pub ending: Ending,
    pub time_limit: Duration,
    /// Its exit code means nothing, as after C's `void main()`.
    pub may_stray: bool,
}

impl Run {
    /// How it ended, if that fails it whatever it printed.
    pub fn breakdown(&self) -> Option<Cause> {
        Some(match self.ending {
            Ending::TimedOut => Cause::Timeout(self.time_limit),
            Ending::Flooded => Cause::Flood { limit_mib: MAX_OUTPUT_MIB },
            Ending::Exceeded(Exceeded::Memory { limit_mib }) => Cause::Memory { limit_mib },
            Ending::Exceeded(Exceeded::Disk { limit_mib }) => Cause::Disk { limit_mib },
            Ending::Exceeded(Exceeded::Tasks { limit }) => Cause::Processes { limit },
            Ending::Exited(code) if code != 0 && !self.may_stray => Cause::ExitCode(code),
            Ending::Crashed => Cause::Signal,
            _ => return None,
        })
    }

    fn stray_code(&self) -> Option<i32> {
        let Ending::Exited(code) = self.ending else { return None };
        (code != 0 && self.may_stray).then_some(code)
    }

    /// It has no path of this machine.
    pub fn transcript(self, program: &dyn Runnable) -> Transcript {
        let turn = |turn: Turn| Turn { err: program.without_paths(&turn.err), ..turn };
        Transcript {
            breakdown: self.breakdown(),
            stray_code: self.stray_code(),
            turns: self.turns.into_iter().map(turn).collect(),
            steps: self.steps,
            input: self.input,
            waited_after_quit: self.waited_after_quit,
        }
    }
}
