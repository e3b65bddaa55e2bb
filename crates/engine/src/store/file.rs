//! One save file: reading, writing and recovering it, and saying what is wrong with it.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bytes::Bytes;
use perim_api::host::Unreadable;
use perim_api::{Message, msg, refuse};
use serde::{Deserialize, Serialize};

use super::disk::{self, Lock};
use super::format::{self, Flaw, HEADER_BYTES, MAX_BYTES, MAX_MIB};
use crate::campaign::{Fault, Saved};
use crate::failure::{Failure, Result, shell_line, shown};
use crate::surroundings::Surroundings;

/// Finds any impossible state in a campaign.
pub type Validate<'a> = &'a dyn Fn(&Saved) -> Result<(), Fault>;

/// Tells one version of a file from the next without reading all of it.
#[derive(Clone, PartialEq, Eq, Serialize, Deserialize)]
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

    pub(super) fn of_data_folder(path: PathBuf) -> Self {
        Self { path, is_default: true }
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
        Ok(Some((format::decode(&bytes.into()).map_err(|flaw| self.flawed(flaw))?, stamp)))
    }

    /// Reads a file that must exist, and validates every section of it.
    pub fn read_whole(&self, validate: Validate) -> Result<Saved> {
        let (saved, _) = self.read()?.ok_or_else(|| self.missing())?;
        validate(&saved).map_err(|fault| self.explain(fault))?;
        Ok(saved)
    }

    /// Whether perim wrote this version of the file, and so has a copy of it.
    pub fn is_backed_up(&self, stamp: &Stamp) -> bool {
        self.backup().stamp().is_ok_and(|copy| copy.is_some_and(|c| c.header == stamp.header))
    }

    pub fn lock(&self, surroundings: &Surroundings) -> Result<Lock> {
        let lock = Lock::acquire(&self.path, surroundings).or_else(|error| {
            let folder = self
                .path
                .parent()
                .filter(|_| self.is_default && error.kind() == ErrorKind::NotFound);
            fs::create_dir_all(folder.ok_or(error)?)?;
            Lock::acquire(&self.path, surroundings)
        });
        lock.map_err(|error| self.unwritable(&error))
    }

    /// Writes the campaign, and a backup of it.
    pub fn write(&self, lock: &Lock, saved: &Saved, model: Option<Metadata>) -> Result<()> {
        let pieces = self.write_alone(lock, saved, model)?;
        // The campaign is safe by now, so a copy that fails is no reason to fail the command.
        _ = lock.back_up(&pieces);
        Ok(())
    }

    /// Writes this one file, and leaves nothing beside it.
    pub fn write_copy(&self, saved: &Saved, surroundings: &Surroundings) -> Result<()> {
        let lock =
            Lock::visit(&self.path, surroundings).map_err(|error| self.unwritable(&error))?;
        self.write_alone(&lock, saved, None).map(drop)
    }

    fn write_alone(
        &self,
        lock: &Lock,
        saved: &Saved,
        model: Option<Metadata>,
    ) -> Result<Vec<Bytes>> {
        let too_large = |_| Failure::file(refuse!("campaign-too-large", limit = MAX_MIB));
        let pieces = format::encode(saved).map_err(too_large)?;
        lock.replace(&pieces, model).map_err(|error| self.unwritable(&error))?;
        lock.sync_folder().map_err(|error| Failure::io("save-unsynced", &self.path, &error))?;
        Ok(pieces)
    }

    /// Sets a damaged file aside, returning its new path, and puts the backup in its place.
    pub fn recover(
        &self,
        validate: Validate,
        surroundings: &Surroundings,
    ) -> Result<Option<PathBuf>> {
        let is_lost = || match self.read_whole(validate) {
            Err(failure) if ["save-newer", "save-link-broken"].contains(&failure.code()) => {
                Err(failure)
            }
            Err(_) if self.path.exists() || self.backup().path.exists() => Ok(()),
            _ => Err(refuse!("nothing-to-recover").into()),
        };
        is_lost()?;
        let no_backup = |_| Failure::file(refuse!("no-backup", path = shown(&self.path)));
        let saved = self.backup().read_whole(validate).map_err(no_backup)?;
        let lock = self.lock(surroundings)?;
        // Another process may have recovered it in the meantime.
        is_lost()?;
        let model = fs::metadata(&self.path).or_else(|_| fs::metadata(self.backup().path)).ok();
        let mut names = (1..).map(|n| lock.path().with_added_extension(format!("damaged-{n}")));
        let aside = names.find(|name| !name.exists()).filter(|_| self.path.exists());
        if let Some(aside) = &aside {
            fs::rename(lock.path(), aside).map_err(|error| self.unwritable(&error))?;
        }
        self.write(&lock, &saved, model.filter(Metadata::is_file))?;
        Ok(aside)
    }

    pub fn missing(&self) -> Failure {
        Failure::file(refuse!("save-missing", path = shown(&self.path)))
    }

    /// A fault of the campaign that came from this file.
    pub fn explain(&self, fault: Fault) -> Failure {
        match fault {
            Fault::Failed(failure) => failure,
            Fault::Section(_, Unreadable::Newer) => self.flawed(Flaw::Newer),
            Fault::Section(module, Unreadable::Invalid(why)) => {
                self.damaged(msg!("flaw-state", module, why = why.0))
            }
        }
    }

    fn backup(&self) -> Self {
        Self::at(disk::companion(&disk::real_path(&self.path), "backup"))
    }

    fn open(&self) -> Result<Option<(File, Stamp)>> {
        let open = || {
            let file = File::open(&self.path)?;
            let (metadata, mut header) = (file.metadata()?, Vec::with_capacity(HEADER_BYTES));
            (&file).take(HEADER_BYTES as u64).read_to_end(&mut header)?;
            Ok((file, Stamp { header, length: metadata.len(), modified: metadata.modified().ok() }))
        };
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                match disk::missing_target(&self.path) {
                    Some(target) => {
                        let (path, target) = (shown(&self.path), shown(&target));
                        Err(Failure::file(refuse!("save-link-broken", path, target)))
                    }
                    None => Ok(None),
                }
            }
            // Opening a pipe or a device could block for ever.
            Ok(metadata) if !metadata.is_file() => Err(self.flawed(Flaw::Foreign)),
            _ => open().map(Some).map_err(|error| self.unreadable(&error)),
        }
    }

    fn unreadable(&self, error: &io::Error) -> Failure {
        Failure::io("save-unreadable", &self.path, error)
    }

    pub fn unwritable(&self, error: &io::Error) -> Failure {
        match error.kind() {
            ErrorKind::TimedOut => Failure::file(refuse!("save-busy", path = shown(&self.path))),
            _ => Failure::io("save-failed", &self.path, error),
        }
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
