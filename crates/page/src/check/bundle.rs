//! An exercise's folder, as a zip.

use std::collections::BTreeMap;
use std::io::Cursor;
use std::path::{Component, Path, PathBuf};

use perim_api::{Arg, Refusal, refuse};
use perim_checker::Review;
use perim_checker::exercise::{AnswerKey, ExerciseFile, FILE_NAME, REVIEW_EXTENSION};
use perim_sources::archive::{Archive, UnpackLimits};
use perim_sources::data::DataFile;
use perim_sources::program::{self, Program};
use perim_sources::source::{SourceFile, extension, is_source};

pub struct Bundle {
    name: String,
    files: BTreeMap<PathBuf, Vec<u8>>,
}

/// Without `.` and `..`, which only a file system would follow.
fn resolved(path: &Path) -> PathBuf {
    let mut resolved = PathBuf::new();
    for part in path.components() {
        match part {
            Component::ParentDir => _ = resolved.pop(),
            Component::CurDir => {}
            _ => resolved.push(part),
        }
    }
    resolved
}

impl Bundle {
    pub fn open(name: &str, zip: Vec<u8>) -> Result<Self, Refusal> {
        let limits = &mut UnpackLimits::of_student();
        let (mut archive, entries) = Archive::open(Cursor::new(zip), name, limits)?;
        let mut files = BTreeMap::new();
        for entry in entries {
            // Writing to memory cannot fail.
            _ = archive
                .unpack(&entry, files.entry(PathBuf::from(&entry.path)).or_insert(vec![]))?;
        }
        Ok(Self { name: name.into(), files })
    }

    /// The one with the usual name, or else the only one.
    pub fn exercise(&self) -> Result<ExerciseFile, Refusal> {
        let name_of = |path: &Path| path.to_string_lossy().to_lowercase();
        let mut found = Vec::from_iter(self.files.iter().filter(|(path, _)| {
            extension(&name_of(path)) == "toml" && !name_of(path).ends_with(REVIEW_EXTENSION)
        }));
        let is_usual = |path: &Path| Path::new(&name_of(path)).ends_with(FILE_NAME);
        if found.iter().any(|(path, _)| is_usual(path)) {
            found.retain(|(path, _)| is_usual(path));
        }
        match found[..] {
            [] => Err(refuse!("zip-has-no-exercise", path = &self.name, file = FILE_NAME)),
            [(path, bytes)] => ExerciseFile::parse(path, bytes),
            _ => {
                let files = found.iter().take(3).map(|(path, _)| path.display().to_string());
                Err(refuse!("zip-has-exercises", path = &self.name, files = Arg::list(files)))
            }
        }
    }

    /// That of a file, which may use those beside it, or the first in a folder.
    pub fn program_at(&self, path: &Path) -> Option<Program> {
        let path = resolved(path);
        let is_file = self.files.contains_key(&path);
        let folder = if is_file { path.parent()? } else { &path };
        let (mut sources, mut data) = (Vec::new(), Vec::new());
        for (file, bytes) in &self.files {
            let Some(inner) = file.strip_prefix(folder).ok().and_then(Path::to_str) else {
                continue;
            };
            if is_file && inner.contains('/') {
                continue;
            } else if is_source(inner) {
                sources.push(SourceFile::decode(inner.into(), bytes));
            } else {
                data.push(DataFile { path: inner.into(), bytes: bytes[..].into() });
            }
        }
        let may_start = |source: &SourceFile| !is_file || folder.join(&source.path) == path;
        let mut program = program::find(&sources, may_start).into_iter().next()?;
        program.take_its_data(&data);
        Some(program)
    }

    pub fn review(&self, exercise: &Path, key: &AnswerKey) -> Result<Review, Refusal> {
        let path = exercise.with_extension(REVIEW_EXTENSION);
        let bytes = self.files.get(&path).map_or(&[][..], Vec::as_slice);
        Review::parse(path, bytes, key)
    }
}
