//! A whole class's submissions: the entries of a folder, or of a zip such as Moodle's.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use perim_api::{fold, refuse};
use tempfile::TempDir;

use super::gather::{Allowance, damaged, is_clutter, is_zip};
use super::source::is_source;
use crate::stop::{Result, Stop, shown};
use crate::workshop::Workshop;

pub struct Submissions {
    /// Each entry's name and where it lies, hidden ones aside, in alphabetical order.
    pub entries: Vec<(String, PathBuf)>,
    _unpacked: Option<TempDir>,
}

impl Submissions {
    pub fn open(path: &Path, workshop: &Workshop) -> Result<Self> {
        let unpacked = (path.is_file() && is_zip(&shown(path))).then(|| unpack(path, workshop));
        let unpacked = unpacked.transpose()?;
        let listing = fs::read_dir(unpacked.as_ref().map_or(path, TempDir::path));
        let listing = listing.and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let mut entries: Vec<_> = (listing.map_err(|error| Stop::unreadable(path, &error))?.iter())
            .map(|entry| (entry.file_name().to_string_lossy().into_owned(), entry.path()))
            .filter(|(name, _)| !is_clutter(name))
            .collect();
        if entries.is_empty() {
            return Err(refuse!("no-submissions", path = shown(path)).into());
        }
        entries.sort_by_cached_key(|(name, _)| (fold(name), name.clone()));
        Ok(Self { entries, _unpacked: unpacked })
    }
}

/// Files that are neither sources nor zips are left empty: they only show who sent something.
fn unpack(zip: &Path, workshop: &Workshop) -> Result<TempDir> {
    let (folder, name) = (workshop.warden.scratch().map_err(Stop::scratch)?, shown(zip));
    let file = File::open(zip).map_err(|error| Stop::unreadable(zip, &error))?;
    Allowance::of_class().unzip(file, &name, |_, inside, content| {
        workshop.go_on()?;
        let path = folder.path().join(&inside);
        let made = fs::create_dir_all(path.parent().unwrap_or(&path));
        let mut file = made.and_then(|()| File::create(&path)).map_err(|e| damaged(&name, &e))?;
        if is_source(&inside) || is_zip(&inside) {
            io::copy(content, &mut file).map_err(|error| damaged(&name, &error))?;
        }
        Ok(())
    })?;
    Ok(folder)
}
