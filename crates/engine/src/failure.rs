//! What went wrong, and the exit code for it.

use std::io;
use std::path::Path;

use perim_api::host::{Catalog, Module, Setback, Worded, escape_controls};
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

pub struct Failure {
    reason: Reason,
    pub exit: Exit,
}

/// By whose messages explain it.
enum Reason {
    Host(Refusal),
    Module(&'static dyn Module, Refusal),
    Worded(Box<Worded>),
}

pub type Result<T, E = Failure> = std::result::Result<T, E>;

fn exit_of(refusal: &Refusal) -> Exit {
    if refusal.was_understood() { Exit::Refused } else { Exit::NotUnderstood }
}

impl From<Refusal> for Failure {
    fn from(refusal: Refusal) -> Self {
        Self { exit: exit_of(&refusal), reason: Reason::Host(refusal) }
    }
}

impl std::fmt::Debug for Failure {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code())
    }
}

impl Failure {
    pub fn of_module(module: &'static dyn Module, refusal: Refusal) -> Self {
        Self { exit: exit_of(&refusal), reason: Reason::Module(module, refusal) }
    }

    pub fn of_setback(module: &'static dyn Module, setback: Setback) -> Self {
        match setback {
            Setback::Refused(refusal) => Self::of_module(module, refusal),
            Setback::Worded(text) => Self { reason: Reason::Worded(text), exit: Exit::Refused },
            Setback::Broken(refusal) => Self::file(refusal),
        }
    }

    pub fn code(&self) -> &str {
        match &self.reason {
            Reason::Host(refusal) | Reason::Module(_, refusal) => refusal.code(),
            Reason::Worded(text) => &text.code,
        }
    }

    /// The cause and the next step, in the language of the host's catalog, and safe to print.
    pub fn explain(&self, host: &Catalog) -> (String, String) {
        let (catalog, refusal) = match &self.reason {
            Reason::Host(refusal) => (host, refusal),
            Reason::Module(module, refusal) => (module.catalog(host.lang()), refusal),
            Reason::Worded(text) => {
                return (escape_controls(&text.message).into(), escape_controls(&text.hint).into());
            }
        };
        (catalog.text(&refusal.cause()), catalog.text(&refusal.hint()))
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
