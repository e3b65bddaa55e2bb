//! The system's paths, errors and commands, as they are shown to a person.

use std::io;
use std::path::Path;

use perim_api::{Arg, Locale, Refusal, locale, msg, refuse};

use crate::sandbox::Protection;

pub const LOCALE: Locale = locale!();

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

/// A failed system call. The message for `code` gets `$path` and `$cause`.
pub fn io_refusal(code: &'static str, path: &Path, error: &io::Error) -> Refusal {
    refuse!(code, path = shown(path), cause = cause(error))
}

pub fn no_sandbox(gaps: &[Protection]) -> Refusal {
    let gaps: Vec<_> = gaps.iter().map(|protection| protection.id()).collect();
    refuse!("no-sandbox", gaps = gaps.join("-"))
}
