//! One run of a program, and how it ended.

use std::time::Duration;

use perim_run::{Ending, Exceeded, MAX_OUTPUT_MIB, Turn, Typed};

use super::runnable::Runnable;
use crate::checking::{self, Transcript};
use crate::report::Cause;

pub struct Run {
    pub turns: Vec<Turn>,
    /// These three are as in a [`Transcript`].
    pub steps: Vec<usize>,
    pub input: String,
    pub outstayed: bool,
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
        let turn = |Turn { typed, out, err }| checking::Turn {
            typed: match typed {
                Typed::Line(line) => Some(line),
                Typed::Nothing | Typed::EndOfInput => None,
            },
            out,
            err: program.without_paths(&err),
        };
        Transcript {
            breakdown: self.breakdown(),
            stray_code: self.stray_code(),
            turns: self.turns.into_iter().map(turn).collect(),
            steps: self.steps,
            input: self.input,
            outstayed: self.outstayed,
        }
    }
}
