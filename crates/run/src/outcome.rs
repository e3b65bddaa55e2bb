//! What a program printed, and how it ended.

use crate::limits::Exceeded;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(i32),
    /// By a signal, or by an exception on Windows.
    Crashed,
    Exceeded(Exceeded),
    /// The disk filled up though the program kept within its limit, so the run proves nothing.
    DiskFull,
    TimedOut,
    Flooded,
    /// It had said all that it was going to, and was stopped.
    Dismissed,
    /// Its result is no longer wanted.
    Abandoned,
}

impl Ending {
    /// It stopped by itself, and not well.
    pub fn is_failure(self) -> bool {
        self == Self::Crashed || matches!(self, Self::Exited(code) if code != 0)
    }
}

/// Of a run through pipes.
pub struct Output {
    pub ending: Ending,
    pub out: String,
    pub err: String,
}

impl Output {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exited(0)
    }
}

/// What was typed, and what the program printed before it next waited.
#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub typed: Typed,
    pub out: String,
    pub err: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Typed {
    /// The program has just started.
    #[default]
    Nothing,
    Line(String),
    EndOfInput,
}
