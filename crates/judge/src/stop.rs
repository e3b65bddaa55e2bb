//! Why there is no verdict. A student's fault is never one of these: that is a report.

use std::io;
use std::path::Path;

use perim_api::{Arg, Refusal, msg, refuse};

#[derive(Clone, Debug, PartialEq)]
pub enum Stop {
    /// The request, the exercise or a zip is at fault.
    Refused(Refusal),
    /// A file or a tool is missing or cannot be used: exit code 3.
    Unavailable(Refusal),
    Cancelled,
}

pub type Result<T, E = Stop> = std::result::Result<T, E>;

impl From<Refusal> for Stop {
    fn from(refusal: Refusal) -> Self {
        Self::Refused(refusal)
    }
}

impl Stop {
    /// A failed system call. The message for `code` gets `$path` and `$cause`.
    pub fn io(code: &'static str, path: &Path, error: &io::Error) -> Self {
        let cause: Arg = match error.kind() {
            io::ErrorKind::NotFound => msg!("cause-not-found").into(),
            io::ErrorKind::PermissionDenied => msg!("cause-denied").into(),
            _ => error.to_string().into(),
        };
        Self::Unavailable(refuse!(code, path = shown(path), cause))
    }

    pub(crate) fn unreadable(path: &Path, error: &io::Error) -> Self {
        Self::io("input-failed", path, error)
    }

    pub(crate) fn scratch(error: io::Error) -> Self {
        Self::io("scratch-failed", &std::env::temp_dir(), &error)
    }
}

pub(crate) fn shown(path: &Path) -> String {
    path.display().to_string()
}
