//! Collects a submission's files from folders and zips, within limits.

use std::collections::HashSet;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use perim_api::{Refusal, refuse};
use perim_os::shown;
use perim_sources::archive::{Archive, UnpackLimits};
use perim_sources::data::{DataFile, MAX_DATA_MIB};
use perim_sources::names::{ENVIRONMENT_MARKER, is_clutter, is_environment_folder, is_zip};
use perim_sources::source::{MAX_SOURCE_MIB, SourceFile, as_meant, is_source};
use walkdir::{DirEntry, WalkDir};

use super::stand_in::shortened;
use crate::error::{JudgeError, Result, scratch_failed, unreadable};

const MAX_NESTING: usize = 3;

/// Where a submission's files are.
#[derive(Clone, Copy)]
pub enum Origin<'a> {
    /// A file, a zip, or a folder with all that is under it.
    Whole(&'a Path),
    /// The files that lie directly in a folder. Zips among them stay shut.
    Neighbours(&'a Path),
    /// Files that belong side by side, each under another name than it has on disk.
    Loose(&'a [(String, PathBuf)]),
}

#[derive(Default)]
pub struct Files {
    pub sources: Vec<SourceFile>,
    pub data: Vec<DataFile>,
    /// The path of each file that is neither a source nor a zip.
    pub others: Vec<String>,
    /// Why some of the files could not be read.
    pub faults: Vec<Refusal>,
    source_bytes: u64,
    data_bytes: u64,
}

/// Reads the sources, and of the other files only those whose paths are `wanted`.
pub fn gather(origin: Origin, wanted: &HashSet<&str>) -> Result<Files> {
    let mut gatherer =
        Gatherer { limits: UnpackLimits::of_student(), wanted, files: Files::default() };
    match origin {
        Origin::Whole(path) if path.is_file() && is_zip(&name_of(path)) => {
            gatherer.unzip(open(path)?, &name_of(path), "", 1)?;
        }
        Origin::Whole(path) if path.is_file() => gatherer.take_file(path, &name_of(path))?,
        Origin::Whole(folder) => gatherer.walk(folder, usize::MAX)?,
        Origin::Neighbours(folder) => gatherer.walk(folder, 1)?,
        Origin::Loose(files) => {
            for (name, file) in files.iter().filter(|(name, _)| !is_clutter(name)) {
                gatherer.take_file(file, &shortened(name))?;
            }
        }
    }
    let mut files = gatherer.files;
    // Where `main.c` itself is there, `main.c.txt` is only a copy of it.
    let paths: HashSet<_> = files.sources.iter().map(|source| source.path.clone()).collect();
    files.sources.retain(|it| as_meant(&it.path) == it.path || !paths.contains(as_meant(&it.path)));
    for source in &mut files.sources {
        source.path.truncate(as_meant(&source.path).len());
    }
    Ok(files)
}

pub fn name_of(path: &Path) -> String {
    path.file_name().map_or(shown(path), |name| name.to_string_lossy().into())
}

fn open(file: &Path) -> Result<File> {
    File::open(file).map_err(|error| unreadable(file, &error))
}

fn is_kept(entry: &DirEntry) -> bool {
    let name = entry.file_name().to_string_lossy();
    let is_environment =
        is_environment_folder(&name) && entry.path().with_file_name(ENVIRONMENT_MARKER).exists();
    entry.depth() == 0 || !is_clutter(&name) && !is_environment
}

struct Gatherer<'a> {
    limits: UnpackLimits,
    wanted: &'a HashSet<&'a str>,
    files: Files,
}

impl Gatherer<'_> {
    fn walk(&mut self, root: &Path, depth: usize) -> Result<()> {
        let name = name_of(root);
        for entry in WalkDir::new(root)
            .max_depth(depth)
            .sort_by_file_name()
            .into_iter()
            .filter_entry(is_kept)
        {
            let entry = entry.map_err(|error| {
                let path = error.path().unwrap_or(root).to_owned();
                unreadable(&path, &io::Error::from(error).kind().into())
            })?;
            self.limits.spend(&name, 1, 0)?;
            let inside = entry.path().strip_prefix(root).unwrap_or(entry.path());
            let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
            let path = parts.join("/");
            // Links inside a submission are not followed: they could lead anywhere.
            if entry.file_type().is_file() && (depth > 1 || !is_zip(&path)) {
                self.take_file(entry.path(), &path)?;
            }
        }
        Ok(())
    }

    fn take_file(&mut self, file: &Path, path: &str) -> Result<()> {
        if is_zip(path) {
            let zip = open(file)?;
            return self.set_aside_if_refused(|it| it.unzip(zip, path, &format!("{path}/"), 1));
        }
        let unreadable = |error| unreadable(file, &error);
        let size = file.metadata().map_err(unreadable)?.len();
        self.take(path, size, |bytes| {
            open(file)?.take(size).read_to_end(bytes).map(drop).map_err(unreadable)
        })
    }

    fn unzip(&mut self, zip: File, name: &str, folder: &str, depth: usize) -> Result<()> {
        if depth > MAX_NESTING {
            return Err(refuse!("zip-too-deep", path = name, limit = MAX_NESTING).into());
        }
        let (mut archive, files) = Archive::open(zip, name, &mut self.limits)?;
        for file in files {
            let path = format!("{folder}{}", shortened(&file.path));
            if is_zip(&path) {
                self.set_aside_if_refused(|it| {
                    let mut inner = tempfile::tempfile().map_err(scratch_failed)?;
                    archive.unpack(&file, &mut inner)?.map_err(scratch_failed)?;
                    it.unzip(inner, &path, &format!("{path}/"), depth + 1)
                })?;
            } else {
                self.take(&path, file.size, |bytes| {
                    archive.unpack(&file, bytes)?.map_err(scratch_failed)
                })?;
            }
        }
        Ok(())
    }

    /// A bad zip among other files is left out whole, and the rest still count.
    fn set_aside_if_refused(&mut self, unzip: impl FnOnce(&mut Self) -> Result<()>) -> Result<()> {
        let sources = self.files.sources.len();
        let source_bytes = self.files.source_bytes;
        match unzip(self) {
            Err(JudgeError::Refused(fault)) => {
                self.files.sources.truncate(sources);
                self.files.source_bytes = source_bytes;
                self.files.faults.push(fault);
                Ok(())
            }
            result => result,
        }
    }

    fn take(
        &mut self,
        path: &str,
        size: u64,
        read: impl FnOnce(&mut Vec<u8>) -> Result<()>,
    ) -> Result<()> {
        let files = &mut self.files;
        let mut bytes = Vec::new();
        if is_source(path) {
            if size > (MAX_SOURCE_MIB << 20) - files.source_bytes {
                return Err(refuse!("sources-too-large", path, limit = MAX_SOURCE_MIB).into());
            }
            read(&mut bytes)?;
            files.source_bytes += size;
            files.sources.push(SourceFile::decode(path.to_owned(), &bytes));
            return Ok(());
        }
        files.others.push(path.to_owned());
        if !self.wanted.contains(path) {
            return Ok(());
        }
        if size > (MAX_DATA_MIB << 20) - files.data_bytes {
            files.faults.push(refuse!("data-too-large", path, limit = MAX_DATA_MIB));
            return Ok(());
        }
        match read(&mut bytes) {
            Ok(()) => {
                files.data_bytes += size;
                files.data.push(DataFile { path: path.to_owned(), bytes: bytes.into() });
            }
            Err(JudgeError::Refused(fault) | JudgeError::Unavailable(fault)) => {
                files.faults.push(fault)
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }
}
