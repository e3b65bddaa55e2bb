//! The failures of this machine, as errors of the judge.

use std::io;
use std::path::Path;

use perim_api::{Refusal, refuse};
pub use perim_checker::testing::{JudgeError, Result};
use perim_os::{cause, io_refusal, shown};

/// A failed system call. The message for `code` gets `$path` and `$cause`.
pub fn io_error(code: &'static str, path: &Path, error: &io::Error) -> JudgeError {
    JudgeError::Unavailable(io_refusal(code, path, error))
}

pub fn unreadable(path: &Path, error: &io::Error) -> JudgeError {
    io_error("input-failed", path, error)
}

pub fn scratch_failed(error: io::Error) -> JudgeError {
    let path = shown(&std::env::temp_dir());
    JudgeError::Machine(refuse!("scratch-failed", path, cause = cause(&error)))
}

pub fn disk_full() -> JudgeError {
    scratch_failed(io::ErrorKind::StorageFull.into())
}

/// Of a file that this system cannot hold, though its author's could.
pub fn unusable_name(path: &str) -> Refusal {
    refuse!("unusable-name", path = perim_api::Arg::excerpt(path))
}
