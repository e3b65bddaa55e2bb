//! One run of a program, and how it ended.

use std::time::Duration;

use perim_checker::Cause;
use perim_checker::checking::{self, Transcript};
use perim_os::{Ending, Exceeded, MAX_OUTPUT_MIB, Turn, Typed, exit_code};

use crate::submission::Executable;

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
            Ending::Exited(status) if !status.success() && self.stray_code().is_none() => {
                exit_code(status).map_or(Cause::Signal, Cause::ExitCode)
            }
            _ => return None,
        })
    }

    fn stray_code(&self) -> Option<i32> {
        let Ending::Exited(status) = self.ending else { return None };
        exit_code(status).filter(|&code| code != 0 && self.may_stray)
    }

    /// It has no path of this machine.
    pub fn transcript(self, executable: &Executable) -> Transcript {
        let turn = |Turn { typed, out, err }| checking::Turn {
            typed: match typed {
                Typed::Line(line) => Some(line),
                Typed::Nothing | Typed::EndOfInput => None,
            },
            out,
            err: executable.without_paths(&err),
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
