//! Save files on disk. A reader needs no lock, because a save is only ever replaced whole.

mod disk;
mod folder;
mod format;

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use perim_api::host::Unreadable;
use perim_api::{Message, msg, refuse};

use crate::Registry;
use crate::campaign::{Fault, Saved};
use crate::failure::{Failure, Result, shell_line, shown};
pub use disk::Lock;
pub use folder::DataFolder;
use format::{Flaw, HEADER_BYTES, MAX_BYTES, MAX_MIB};

/// Tells one version of a file from the next without reading all of it.
#[derive(Clone, PartialEq, Eq)]
pub struct Stamp {
    header: Vec<u8>,
    length: u64,
    pub modified: Option<SystemTime>,
}

#[derive(Clone)]
pub struct SaveFile {
    path: PathBuf,
    /// It is the data folder's `save.bin`, so plain `perim recover` reaches it.
    is_default: bool,
}

impl SaveFile {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), is_default: false }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    pub fn is_same_file(&self, other: &Self) -> bool {
        let real = |file: &Self| fs::canonicalize(&file.path).ok();
        real(self).is_some_and(|path| Some(path) == real(other))
    }

    /// `None` if there is no such file.
    pub fn stamp(&self) -> Result<Option<Stamp>> {
        Ok(self.open()?.map(|(_, stamp)| stamp))
    }

    /// `None` if there is no such file.
    pub fn read(&self) -> Result<Option<(Saved, Stamp)>> {
        let Some((file, stamp)) = self.open()? else { return Ok(None) };
        format::check_magic(&stamp.header).map_err(|flaw| self.flawed(flaw))?;
        if stamp.length > MAX_BYTES as u64 {
            return Err(self.flawed(Flaw::TooLarge));
        }
        let mut bytes = Vec::with_capacity(stamp.length as usize);
        bytes.extend(&stamp.header);
        file.take(stamp.length).read_to_end(&mut bytes).map_err(|error| self.unreadable(&error))?;
        Ok(Some((format::decode(&bytes).map_err(|flaw| self.flawed(flaw))?, stamp)))
    }

    /// Reads a file that must exist, and validates every section of it.
    pub fn read_whole(&self, registry: &Registry) -> Result<Saved> {
        let (saved, _) = self.read()?.ok_or_else(|| self.missing())?;
        saved.validate(registry).map_err(|fault| self.explain(fault))?;
        Ok(saved)
    }

    /// Whether perim wrote this version of the file, and so has a copy of it.
    pub fn is_backed_up(&self, stamp: &Stamp) -> bool {
        self.backup().stamp().is_ok_and(|copy| copy.is_some_and(|c| c.header == stamp.header))
    }

    pub fn lock(&self) -> Result<Lock> {
        if let Some(folder) = self.path.parent().filter(|_| self.is_default) {
            fs::create_dir_all(folder).map_err(|error| self.unwritable(&error))?;
        }
        Lock::acquire(&self.path).map_err(|error| match error.kind() {
            ErrorKind::TimedOut => Failure::file(refuse!("save-busy", path = shown(&self.path))),
            _ => self.unwritable(&error),
        })
    }

    pub fn write(&self, lock: &Lock, saved: &mut Saved) -> Result<()> {
        let too_large = |_| Failure::file(refuse!("campaign-too-large", limit = MAX_MIB));
        let bytes = format::encode(saved).map_err(too_large)?;
        lock.replace(&bytes).map_err(|error| self.unwritable(&error))?;
        lock.sync_folder().map_err(|error| Failure::io("save-unsynced", &self.path, &error))?;
        // The campaign is safe by now, so a copy that fails is no reason to fail the command.
        _ = lock.back_up(&bytes);
        Ok(())
    }

    /// Sets a damaged file aside, returning its new path, and puts the backup in its place.
    pub fn recover(&self, registry: &Registry) -> Result<Option<PathBuf>> {
        let is_lost = || match self.read_whole(registry) {
            Err(failure) if failure.refusal.code() == "save-newer" => Err(failure),
            Err(_) if self.path.exists() || self.backup().path.exists() => Ok(()),
            _ => Err(refuse!("nothing-to-recover").into()),
        };
        is_lost()?;
        let no_backup = |_| Failure::file(refuse!("no-backup", path = shown(&self.path)));
        let mut saved = self.backup().read_whole(registry).map_err(no_backup)?;
        let lock = self.lock()?;
        // Another process may have recovered it in the meantime.
        is_lost()?;
        let mut names = (1..).map(|n| lock.path().with_added_extension(format!("damaged-{n}")));
        let aside = names.find(|name| !name.exists()).filter(|_| self.path.exists());
        if let Some(aside) = &aside {
            fs::rename(lock.path(), aside).map_err(|error| self.unwritable(&error))?;
        }
        self.write(&lock, &mut saved)?;
        Ok(aside)
    }

    pub fn missing(&self) -> Failure {
        Failure::file(refuse!("save-missing", path = shown(&self.path)))
    }

    /// A fault of the campaign that came from this file.
    pub fn explain(&self, fault: Fault) -> Failure {
        match fault {
            Fault::Host(refusal) => refusal.into(),
            Fault::Module(module, refusal) => Failure::of_module(module, refusal),
            Fault::Section(_, Unreadable::Newer) => self.flawed(Flaw::Newer),
            Fault::Section(module, Unreadable::Invalid(why)) => {
                self.damaged(msg!("flaw-state", module, why = why.0))
            }
        }
    }

    fn backup(&self) -> Self {
        let real = fs::canonicalize(&self.path).unwrap_or_else(|_| self.path.clone());
        Self::at(disk::companion(&real, "backup"))
    }

    fn open(&self) -> Result<Option<(File, Stamp)>> {
        let open = || {
            let file = File::open(&self.path)?;
            let (metadata, mut header) = (file.metadata()?, Vec::with_capacity(HEADER_BYTES));
            (&file).take(HEADER_BYTES as u64).read_to_end(&mut header)?;
            Ok((file, Stamp { header, length: metadata.len(), modified: metadata.modified().ok() }))
        };
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            // Opening a pipe or a device could block for ever.
            Ok(metadata) if !metadata.is_file() => Err(self.flawed(Flaw::Foreign)),
            _ => open().map(Some).map_err(|error| self.unreadable(&error)),
        }
    }

    fn unreadable(&self, error: &io::Error) -> Failure {
        Failure::io("save-unreadable", &self.path, error)
    }

    fn unwritable(&self, error: &io::Error) -> Failure {
        Failure::io("save-failed", &self.path, error)
    }

    fn flawed(&self, flaw: Flaw) -> Failure {
        let path = shown(&self.path);
        match flaw {
            Flaw::Empty => self.damaged(msg!("flaw-empty")),
            Flaw::Checksum => self.damaged(msg!("flaw-checksum")),
            Flaw::Malformed(why) => self.damaged(msg!("flaw-malformed", why = why.0)),
            Flaw::TooLarge => self.damaged(msg!("flaw-too-large", limit = MAX_MIB)),
            Flaw::Newer => Failure::file(refuse!("save-newer", path)),
            Flaw::Foreign => Failure::file(refuse!("save-foreign", path, way = self.way_out())),
        }
    }

    fn damaged(&self, flaw: Message) -> Failure {
        Failure::file(refuse!("save-damaged", path = shown(&self.path), flaw, way = self.way_out()))
    }

    fn way_out(&self) -> Message {
        match (self.backup().path.exists(), self.is_default) {
            (true, true) => msg!("way-recover", command = "perim recover"),
            (true, false) => {
                let words = ["perim", "--load", &shown(&self.path), "recover"];
                msg!("way-recover", command = shell_line(words))
            }
            (false, true) => msg!("way-move"),
            (false, false) => msg!("way-other-file"),
        }
    }
}
