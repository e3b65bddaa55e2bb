//! A whole class's submissions: the entries of a folder, or of a zip such as Moodle's.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use perim_api::{Arg, Refusal, fold, msg, refuse};
use perim_os::file_name::is_usable;
use perim_os::{System, shown};
use perim_sources::archive::{Archive, UnpackLimits};
use perim_sources::data::MAX_DATA_MIB;
use perim_sources::names::{is_clutter, is_other_archive, is_zip};
use perim_sources::source::is_source;
use tempfile::TempDir;

use super::gather::name_of;
use super::stand_in::{shortened, stand_in};
use crate::context::JudgeContext;
use crate::error::{JudgeError, Result, scratch_failed, unreadable};

pub struct Submissions {
    /// Each entry's name and where it lies, clutter aside, in alphabetical order.
    pub entries: Vec<(String, PathBuf)>,
    unpacked: Option<Arc<Unpacked>>,
}

/// A class's zip, in a scratch folder.
struct Unpacked {
    folder: TempDir,
    /// Each name that could not be written, by the one that it has on disk.
    real_names: HashMap<String, String>,
    /// Where each file that could not be unpacked would lie, and why it does not.
    faults: Vec<(PathBuf, Refusal)>,
}

impl Submissions {
    /// The tutor's own files may lie among the submissions, and are `ignored`.
    pub fn open(path: &Path, ignored: &[PathBuf], context: &JudgeContext) -> Result<Self> {
        let name = name_of(path);
        if !path.is_file() {
            Self::list(path, path, ignored, None)
        } else if is_zip(&name) {
            let unpacked = Arc::new(Unpacked::of(path, context)?);
            Self::list(path, unpacked.clone().folder.path(), ignored, Some(unpacked))
        } else if is_other_archive(&name) {
            Err(JudgeError::Unavailable(refuse!("other-archive", path = shown(path))))
        } else {
            Err(JudgeError::Unavailable(refuse!("not-a-class", path = shown(path))))
        }
    }

    /// The class that one of the entries holds.
    pub fn open_entry(
        &self,
        entry: &Path,
        ignored: &[PathBuf],
        context: &JudgeContext,
    ) -> Result<Self> {
        match entry.is_dir() {
            true => Self::list(entry, entry, ignored, self.unpacked.clone()),
            false => Self::open(entry, ignored, context),
        }
    }

    /// Why a file of this entry is missing from it, though the class's zip listed it.
    pub fn fault(&self, entry: &Path) -> Option<&Refusal> {
        let mut faults = self.unpacked.as_ref()?.faults.iter();
        faults.find(|(path, _)| path.starts_with(entry)).map(|(_, fault)| fault)
    }

    fn list(
        named: &Path,
        folder: &Path,
        ignored: &[PathBuf],
        unpacked: Option<Arc<Unpacked>>,
    ) -> Result<Self> {
        let listing = fs::read_dir(folder).and_then(Iterator::collect::<io::Result<Vec<_>>>);
        let ignored: Vec<_> = ignored.iter().flat_map(|path| path.canonicalize()).collect();
        let mut entries = Vec::new();
        for entry in listing.map_err(|error| unreadable(named, &error))? {
            let name = entry.file_name().to_string_lossy().into_owned();
            let real_name = unpacked.as_ref().and_then(|it| it.real_names.get(&name));
            let is_ignored = entry.path().canonicalize().is_ok_and(|path| ignored.contains(&path));
            if !is_clutter(&name) && !is_ignored {
                entries.push((real_name.cloned().unwrap_or(name), entry.path()));
            }
        }
        if entries.is_empty() {
            return Err(refuse!("no-submissions", path = shown(named)).into());
        }
        entries.sort_by_cached_key(|(name, _)| (fold(name), name.clone()));
        Ok(Self { entries, unpacked })
    }
}

impl Unpacked {
    /// One student's bad file does not stop the class.
    fn of(zip: &Path, context: &JudgeContext) -> Result<Self> {
        let folder = context.temporary_folder()?;
        let opened = File::open(zip).map_err(|error| unreadable(zip, &error))?;
        let (mut archive, files) =
            Archive::open(opened, &shown(zip), &mut UnpackLimits::of_class())?;
        let mut unpacked = Self { folder, real_names: HashMap::new(), faults: Vec::new() };
        let mut spellings = HashMap::new();
        for file in files {
            context.check_cancelled()?;
            let path = unpacked.place(&file.path, &mut spellings);
            match write(&mut archive, &file, &path, zip) {
                Err(JudgeError::Refused(fault)) => unpacked.faults.push((path, fault)),
                written => written?,
            }
        }
        Ok(unpacked)
    }

    /// Where an entry goes on disk. `spellings` has each name as it was first met, by its folder
    /// and its lower case.
    fn place(
        &mut self,
        entry: &str,
        spellings: &mut HashMap<(PathBuf, String), String>,
    ) -> PathBuf {
        let mut path = self.folder.path().to_owned();
        for name in entry.split('/') {
            let has_twin = System::HERE.ignores_case()
                && spellings
                    .entry((path.clone(), name.to_lowercase()))
                    .or_insert_with(|| name.to_owned())
                    != name;
            let on_disk =
                if has_twin || !is_usable(name) { stand_in(name) } else { shortened(name) };
            path.push(&on_disk);
            if on_disk != name {
                self.real_names.insert(on_disk, name.to_owned());
            }
        }
        path
    }
}

fn write(
    archive: &mut Archive<File>,
    file: &perim_zip_file::Entry,
    path: &Path,
    zip: &Path,
) -> Result<()> {
    let made = fs::create_dir_all(path.parent().unwrap_or(path));
    let mut written = made.and_then(|()| File::create(path)).map_err(|error| {
        use io::ErrorKind::{AlreadyExists, InvalidFilename, IsADirectory, NotADirectory};
        let cause = msg!("zip-entry-name", entry = Arg::excerpt(&file.path));
        match error.kind() {
            AlreadyExists | InvalidFilename | IsADirectory | NotADirectory => {
                refuse!("bad-zip", path = shown(zip), cause).into()
            }
            _ => scratch_failed(error),
        }
    })?;
    let limit = MAX_DATA_MIB << 20;
    if file.size > limit && !is_source(&file.path) && !is_zip(&file.path) {
        // Nothing will read it. A hole shows that it came, and that it is past the limit.
        return written.set_len(limit + 1).map_err(scratch_failed);
    }
    let unpacked = archive.unpack(file, &mut written).map_err(JudgeError::from);
    let unpacked = unpacked.and_then(|written| written.map_err(scratch_failed));
    if unpacked.is_err() {
        // Half a file must not be judged. An empty one still shows who sent something.
        written.set_len(0).map_err(scratch_failed)?;
    }
    unpacked
}
