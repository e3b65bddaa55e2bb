//! Submissions as they arrive: a source file, a folder or a zip.

mod build;
mod class;
mod executable;
mod gather;
mod stand_in;
#[cfg(test)]
mod tests;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

pub use build::{Toolchain, build, require_support};
pub use class::Submissions;
pub use executable::Executable;
use gather::{Origin, gather, name_of};
use perim_api::{Refusal, refuse};
use perim_os::shown;
use perim_sources::data::Mentions;
use perim_sources::names;
use perim_sources::program::{self, Program};
use perim_sources::source::{self, SourceFile};

use crate::error::Result;

/// One student's work.
#[derive(Clone, Debug, Default)]
pub struct Submission {
    /// Each file that starts a program, in order of path.
    pub programs: Vec<Program>,
    /// Every source, whether or not a program uses it.
    pub sources: Vec<SourceFile>,
    /// The path of every other file, but for zips and clutter.
    pub other_files: Vec<String>,
    /// Why a part of it was left out, such as a broken zip among the other files.
    pub faults: Vec<Refusal>,
}

impl Submission {
    /// Whether the name is that of a source file or a zip.
    pub fn is_named_like(path: &str) -> bool {
        source::is_source(path) || names::is_zip(path)
    }

    /// Whether the name is that of something which a compiler or an IDE makes.
    pub fn is_build_output(path: &str) -> bool {
        names::is_build_output(path)
    }

    /// A file's name without its extension: `ana`, for `ana.zip` and for `ana.c.txt`.
    pub fn stem(name: &str) -> &str {
        let name = source::as_meant(name);
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// Refuses a zip that is damaged, escapes its folder or passes a limit, unless it lies among
    /// other files that hold a program.
    pub fn open(path: &Path) -> Result<Self> {
        if path.is_file() && names::is_other_archive(&name_of(path)) {
            return Err(refuse!("other-archive", path = shown(path)).into());
        }
        Self::read(Origin::Whole(path), |_| true)?.unless_only_faults()
    }

    /// The same, but a single source file may use the files beside it. That is for a student's own
    /// file or an exercise's solution: in a class, what lies beside a file is someone else's.
    pub fn open_among_neighbours(path: &Path) -> Result<Self> {
        let alone = Self::open(path)?;
        if let [file] = &alone.sources[..]
            && path.is_file()
            && source::is_source(&name_of(path))
            && let Ok(among) =
                Self::read(Origin::Neighbours(&path.with_file_name(".")), |it| it == file)
            && among.sources.contains(file)
        {
            return Ok(among);
        }
        Ok(alone)
    }

    /// Files that belong together, each with the name that its author gave it.
    pub fn of_loose_files(files: &[(String, PathBuf)]) -> Result<Self> {
        Self::read(Origin::Loose(files), |_| true)?.unless_only_faults()
    }

    fn read(origin: Origin, may_start: impl Fn(&SourceFile) -> bool) -> Result<Self> {
        let mut files = gather(origin, &HashSet::new())?;
        let mut programs = program::find(&files.sources, may_start);
        // Only now is it known which other files are named, and no other is ever read.
        let mentions = Mentions::in_sources(programs.iter().flat_map(Program::sources));
        let is_data = |path: &&str| mentions.has(path) && !names::is_build_output(path);
        let wanted: HashSet<_> = files.others.iter().map(String::as_str).filter(is_data).collect();
        if !wanted.is_empty() {
            files = gather(origin, &wanted)?;
            for program in &mut programs {
                program.take_its_data(&files.data);
            }
        }
        Ok(Self {
            programs,
            sources: files.sources,
            other_files: files.others,
            faults: files.faults,
        })
    }

    fn unless_only_faults(self) -> Result<Self> {
        match self.faults.first() {
            Some(fault) if self.programs.is_empty() => Err(fault.clone().into()),
            _ => Ok(self),
        }
    }
}
