//! Why there is no verdict. A student's fault is never one of these: that is a report.

use std::io;
use std::path::Path;

use perim_api::{Refusal, refuse};
use perim_os::{cause, io_refusal, shown};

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

impl JudgeError {
    /// A failed system call. The message for `code` gets `$path` and `$cause`.
    pub fn io(code: &'static str, path: &Path, error: &io::Error) -> Self {
        Self::Unavailable(io_refusal(code, path, error))
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::io("input-failed", path, error)
    }

    pub(crate) fn scratch(error: io::Error) -> Self {
        let path = shown(&std::env::temp_dir());
        Self::Machine(refuse!("scratch-failed", path, cause = cause(&error)))
    }

    pub(crate) fn disk_full() -> Self {
        Self::scratch(io::ErrorKind::StorageFull.into())
    }
}

/// Of a file that this system cannot hold, though its author's could.
pub fn unusable_name(path: &str) -> Refusal {
    refuse!("unusable-name", path = perim_api::Arg::excerpt(path))
}
