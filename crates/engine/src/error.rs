//! What went wrong, and the exit code for it.

use perim_api::Refusal;
use perim_api::host::{Catalog, Module, ModuleError, WordedRefusal, escape_controls};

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

pub struct CommandError {
    reason: Reason,
    pub exit: Exit,
}

/// By whose messages explain it.
enum Reason {
    Host(Refusal),
    Module(&'static dyn Module, Refusal),
    Worded(Box<WordedRefusal>),
}

pub type Result<T, E = CommandError> = std::result::Result<T, E>;

fn exit_of(refusal: &Refusal) -> Exit {
    if refusal.was_understood() { Exit::Refused } else { Exit::NotUnderstood }
}

impl From<Refusal> for CommandError {
    fn from(refusal: Refusal) -> Self {
        Self { exit: exit_of(&refusal), reason: Reason::Host(refusal) }
    }
}

impl std::fmt::Debug for CommandError {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.code())
    }
}

impl CommandError {
    pub fn of_module(module: &'static dyn Module, refusal: Refusal) -> Self {
        Self { exit: exit_of(&refusal), reason: Reason::Module(module, refusal) }
    }

    pub fn of_module_error(module: &'static dyn Module, error: ModuleError) -> Self {
        match error {
            ModuleError::Refused(refusal) => Self::of_module(module, refusal),
            ModuleError::Worded(text) => Self { reason: Reason::Worded(text), exit: Exit::Refused },
            ModuleError::Broken(refusal) => Self::file(refusal),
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

    /// A file, the machine or a plug-in is at fault, and not the command.
    pub fn file(refusal: Refusal) -> Self {
        Self { exit: Exit::File, ..refusal.into() }
    }
}
