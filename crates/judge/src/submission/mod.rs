//! Submissions as they arrive: a source file, a folder or a zip.

mod build;
mod class;
mod gather;
mod java;
mod program;
mod source;

use std::path::Path;

pub use build::{BuildError, Executable};
pub use class::Submissions;
use gather::Gatherer;
pub use program::Program;
pub use source::{Language, SourceFile};

use crate::stop::Result;

/// One student's work.
#[derive(Clone, Debug)]
pub struct Submission {
    /// Each file that starts a program, in order of path.
    pub programs: Vec<Program>,
}

impl Submission {
    /// Whether the name is that of a source file or a zip.
    pub fn is_named_like(path: &str) -> bool {
        source::is_source(path) || gather::is_zip(path)
    }

    /// Refuses a zip that is damaged, escapes its folder or passes a limit.
    pub fn open(path: &Path) -> Result<Self> {
        Ok(Self { programs: program::find(&Gatherer::gather(path, usize::MAX)?, |_| true) })
    }

    /// The same, but a single source file may use the files beside it.
    pub fn open_among_neighbours(path: &Path) -> Result<Self> {
        let files = Gatherer::gather(path, usize::MAX)?;
        let is_named = |file: &SourceFile| path.file_name().is_some_and(|name| *name == *file.path);
        if let [file] = &files[..]
            && is_named(file)
            && let Ok(neighbours) = Gatherer::gather(&path.with_file_name("."), 1)
            && neighbours.contains(file)
        {
            return Ok(Self { programs: program::find(&neighbours, is_named) });
        }
        Ok(Self { programs: program::find(&files, |_| true) })
    }
}
