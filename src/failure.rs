//! What went wrong, and the exit code for it.

use std::io;
use std::path::Path;

use perim_api::{Arg, Refusal, msg, refuse};

/// In order of gravity, so that a run with several failures exits with the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Exit {
    Done,
    Refused,
    NotUnderstood,
    File,
    Signal(u8),
}

impl Exit {
    pub fn code(self) -> u8 {
        match self {
            Self::Done => 0,
            Self::Refused => 1,
            Self::NotUnderstood => 2,
            Self::File => 3,
            Self::Signal(number) => 128u8.saturating_add(number),
        }
    }
}

#[derive(Debug)]
pub struct Failure {
    pub refusal: Refusal,
    /// Whose messages explain it: a module's, or else the host's.
    pub module: Option<&'static str>,
    pub exit: Exit,
}

pub type Result<T, E = Failure> = std::result::Result<T, E>;

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        let exit = if refusal.was_understood() { Exit::Refused } else { Exit::NotUnderstood };
        Self { refusal, module: None, exit }
    }
}

impl Failure {
    pub fn of_module(module: &'static str, refusal: Refusal) -> Self {
        Self { module: Some(module), ..refusal.into() }
    }

    pub fn file(refusal: Refusal) -> Self {
        Self { exit: Exit::File, ..refusal.into() }
    }

    /// A failed system call. The message for `code` gets `$path` and `$cause`.
    pub fn io(code: &'static str, path: &Path, error: &io::Error) -> Self {
        Self::file(refuse!(code, path = shown(path), cause = cause(error)))
    }
}

pub fn shown(path: &Path) -> String {
    path.display().to_string()
}

/// The usual causes in the user's language, and the others in the system's own words.
pub fn cause(error: &io::Error) -> Arg {
    use io::ErrorKind::*;
    match error.kind() {
        NotFound => msg!("io-not-found"),
        PermissionDenied | ReadOnlyFilesystem => msg!("io-denied"),
        StorageFull | QuotaExceeded | FileTooLarge => msg!("io-full"),
        NotADirectory => msg!("io-not-a-folder"),
        IsADirectory => msg!("io-is-a-folder"),
        _ => return error.to_string().into(),
    }
    .into()
}

/// A command to paste into a shell, with each word quoted if it needs to be.
pub fn shell_line<T: AsRef<str>>(words: impl IntoIterator<Item = T>) -> String {
    shell_words::join(words)
}
