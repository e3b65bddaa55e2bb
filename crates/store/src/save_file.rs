//! One save file: reading, writing and recovering it, and saying what is wrong with it.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use bytes::Bytes;
use perim_api::{Message, msg, refuse};
use perim_engine::format::{self, FormatError, HEADER_BYTES, MAX_BYTES};
use perim_engine::store::{self, DecodeError, Validate};
use perim_engine::{CommandError, EXPORT_FORMAT_NAME, Host, Result, Saved, SectionError};
use perim_os::file::{companion, real_path, rename, sync_folder_of};
use perim_os::{io_refusal, shell_line, shown};
use serde::{Deserialize, Serialize};

use crate::lock::Lock;

/// Why a save cannot be read.
pub enum SaveError {
    Missing,
    /// A link on the way to it leads to this, as to a drive that is not mounted.
    BrokenLink(PathBuf),
    Io(io::Error),
    Decode(DecodeError),
}

impl From<FormatError> for SaveError {
    fn from(error: FormatError) -> Self {
        Self::Decode(DecodeError::Format(error))
    }
}

impl From<SectionError> for SaveError {
    fn from(error: SectionError) -> Self {
        Self::Decode(DecodeError::Section(error))
    }
}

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

pub fn is_export(path: &Path) -> bool {
    let mut start = Vec::new();
    path.is_file()
        && File::open(path).and_then(|file| file.take(1_024).read_to_end(&mut start)).is_ok()
        && encoding_rs::UTF_8.decode(&start).0.contains(EXPORT_FORMAT_NAME)
}

impl SaveFile {
    pub fn at(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), is_default: false }
    }

    pub fn of_data_folder(path: PathBuf) -> Self {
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
        match self.open() {
            Err(SaveError::Missing) => Ok(None),
            opened => opened.map(|(_, stamp)| Some(stamp)).map_err(|error| self.explain(error)),
        }
    }

    /// `None` if it is the data folder's, and has yet to be written.
    pub fn read(&self) -> Result<Option<(Saved, Stamp)>> {
        match self.decode() {
            Err(SaveError::Missing) if self.is_default => Ok(None),
            decoded => decoded.map(Some).map_err(|error| self.explain(error)),
        }
    }

    /// Reads a file that must exist, and validates every section of it.
    pub fn read_whole(&self, validate: Validate) -> Result<Saved> {
        self.validated(validate).map_err(|error| self.explain(error))
    }

    /// Whether perim wrote this version of the file, and so has a copy of it.
    pub fn is_backed_up(&self, stamp: &Stamp) -> bool {
        self.backup().stamp().is_ok_and(|copy| copy.is_some_and(|c| c.header == stamp.header))
    }

    pub fn lock(&self, host: &Host) -> Result<Lock> {
        let lock = Lock::acquire(&self.path, host).or_else(|error| {
            let folder = self
                .path
                .parent()
                .filter(|_| self.is_default && error.kind() == ErrorKind::NotFound);
            fs::create_dir_all(folder.ok_or(error)?)?;
            Lock::acquire(&self.path, host)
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
    pub fn write_copy(&self, saved: &Saved, host: &Host) -> Result<()> {
        let lock = Lock::visit(&self.path, host).map_err(|error| self.unwritable(&error))?;
        self.write_alone(&lock, saved, None).map(drop)
    }

    fn write_alone(
        &self,
        lock: &Lock,
        saved: &Saved,
        model: Option<Metadata>,
    ) -> Result<Vec<Bytes>> {
        let pieces = store::encode(saved)?;
        lock.replace(&pieces, model).map_err(|error| self.unwritable(&error))?;
        sync_folder_of(lock.path())
            .map_err(|error| CommandError::file(io_refusal("save-unsynced", &self.path, &error)))?;
        Ok(pieces)
    }

    /// Sets a damaged file aside, returning its new path, and puts the backup in its place.
    pub fn recover(&self, validate: Validate, host: &Host) -> Result<Option<PathBuf>> {
        let is_lost = || match self.validated(validate) {
            Err(error @ SaveError::BrokenLink(_)) => Err(self.explain(error)),
            Err(SaveError::Decode(why)) if why.is_newer() => {
                Err(self.explain(SaveError::Decode(why)))
            }
            Err(_) if self.path.exists() || self.backup().path.exists() => Ok(()),
            _ => Err(refuse!("nothing-to-recover").into()),
        };
        is_lost()?;
        let no_backup = |_| CommandError::file(refuse!("no-backup", path = shown(&self.path)));
        let saved = self.backup().read_whole(validate).map_err(no_backup)?;
        let lock = self.lock(host)?;
        // Another process may have recovered it in the meantime.
        is_lost()?;
        let model = fs::metadata(&self.path).or_else(|_| fs::metadata(self.backup().path)).ok();
        let mut names = (1..).map(|n| lock.path().with_added_extension(format!("damaged-{n}")));
        let aside = names.find(|name| !name.exists()).filter(|_| self.path.exists());
        if let Some(aside) = &aside {
            rename(lock.path(), aside).map_err(|error| self.unwritable(&error))?;
        }
        self.write(&lock, &saved, model.filter(Metadata::is_file))?;
        Ok(aside)
    }

    pub fn explain(&self, error: SaveError) -> CommandError {
        let path = shown(&self.path);
        CommandError::file(match error {
            SaveError::Missing => refuse!("save-missing", path, way = msg!("way-save")),
            SaveError::BrokenLink(to) => refuse!("save-link-broken", path, target = shown(&to)),
            SaveError::Io(error) => io_refusal("save-unreadable", &self.path, &error),
            SaveError::Decode(DecodeError::Format(FormatError::Foreign))
                if is_export(&self.path) =>
            {
                let way = msg!("way-import", command = shell_line(["perim", "import", &path]));
                refuse!("save-foreign", path, way)
            }
            SaveError::Decode(why) => return why.explain(&path, self.way_out()),
        })
    }

    pub fn unwritable(&self, error: &io::Error) -> CommandError {
        CommandError::file(match error.kind() {
            ErrorKind::TimedOut => refuse!("save-busy", path = shown(&self.path)),
            _ => io_refusal("save-failed", &self.path, error),
        })
    }

    fn backup(&self) -> Self {
        Self::at(companion(&real_path(&self.path), "backup"))
    }

    fn validated(&self, validate: Validate) -> Result<Saved, SaveError> {
        let (saved, _) = self.decode()?;
        validate(&saved)?;
        Ok(saved)
    }

    fn decode(&self) -> Result<(Saved, Stamp), SaveError> {
        let (file, stamp) = self.open()?;
        format::check_magic(&stamp.header)?;
        if stamp.length > MAX_BYTES as u64 {
            return Err(FormatError::TooLarge.into());
        }
        let mut bytes = Vec::with_capacity(stamp.length as usize);
        bytes.extend(&stamp.header);
        file.take(stamp.length).read_to_end(&mut bytes).map_err(SaveError::Io)?;
        Ok((format::decode(&bytes.into())?, stamp))
    }

    fn open(&self) -> Result<(File, Stamp), SaveError> {
        let open = || {
            let file = File::open(&self.path)?;
            let metadata = file.metadata()?;
            let mut header = Vec::with_capacity(HEADER_BYTES);
            (&file).take(HEADER_BYTES as u64).read_to_end(&mut header)?;
            Ok((file, Stamp { header, length: metadata.len(), modified: metadata.modified().ok() }))
        };
        match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                Err(self.missing_target().map_or(SaveError::Missing, SaveError::BrokenLink))
            }
            // Opening a pipe or a device could block for ever.
            Ok(metadata) if !metadata.is_file() => Err(FormatError::Foreign.into()),
            _ => open().map_err(SaveError::Io),
        }
    }

    fn missing_target(&self) -> Option<PathBuf> {
        let nearest = self.path.ancestors().find(|path| path.symlink_metadata().is_ok())?;
        fs::read_link(nearest).ok().filter(|_| !nearest.exists())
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
