//! A failed read or write, as a command's error.

use std::io;
use std::path::Path;

use perim_engine::CommandError;
use perim_os::io_refusal;

pub fn unreadable(path: &Path, error: &io::Error) -> CommandError {
    CommandError::file(io_refusal("input-failed", path, error))
}

pub fn unwritable(path: &Path, error: &io::Error) -> CommandError {
    CommandError::file(io_refusal("write-failed", path, error))
}
