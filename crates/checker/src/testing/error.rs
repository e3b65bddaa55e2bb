//! Why there is no verdict. A student's fault is never one of these: that is a report.

use perim_api::Refusal;

#[derive(Clone, Debug, PartialEq)]
pub enum JudgeError {
    /// The request, the exercise or a zip is at fault.
    Refused(Refusal),
    /// A file is missing or cannot be used.
    Unavailable(Refusal),
    /// A command that was given cannot be started.
    NotStarted(Refusal),
    /// This machine cannot judge the program now: a compiler is missing or broken, the disk is
    /// full, or the sandbox does not start. The work is left pending, and the rest can go on.
    Machine(Refusal),
    /// The program may be right, but wants what this machine lacks: a later compiler, a package or
    /// a screen. It is left to a person.
    Unsupported(Refusal),
    Cancelled,
}

pub type Result<T, E = JudgeError> = std::result::Result<T, E>;

impl From<Refusal> for JudgeError {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}
