//! Reads a zip, within limits.

use std::collections::HashSet;
use std::io::{self, Read, Seek, Write};

use perim_api::{Arg, Message, Refusal, refuse};
use perim_zip_file::{Entry, Kind, OpenError, UnpackError, ZipFile};

use crate::names::{ENVIRONMENT_MARKER, is_clutter, is_environment_folder};

/// What may still be unpacked.
pub struct UnpackLimits {
    max_entries: usize,
    max_mib: u64,
    entries: usize,
    bytes: u64,
}

impl UnpackLimits {
    pub fn of_student() -> Self {
        Self::new(5_000, 100)
    }

    pub fn of_class() -> Self {
        Self::new(60_000, 2_000)
    }

    fn new(max_entries: usize, max_mib: u64) -> Self {
        Self { max_entries, max_mib, entries: max_entries, bytes: max_mib << 20 }
    }

    /// What is refused costs nothing.
    pub fn spend(&mut self, name: &str, entries: usize, bytes: u64) -> Result<(), Refusal> {
        if entries > self.entries {
            return Err(refuse!("too-many-entries", path = name, limit = self.max_entries));
        }
        if bytes > self.bytes {
            return Err(refuse!("zip-too-large", path = name, limit = self.max_mib));
        }
        self.entries -= entries;
        self.bytes -= bytes;
        Ok(())
    }
}

pub struct Archive<R> {
    name: String,
    zip: ZipFile<R>,
}

impl<R: Read + Seek> Archive<R> {
    /// Checks a whole zip, and lists its files. Clutter is left out, and counts towards no limit.
    pub fn open(
        file: R,
        name: &str,
        limits: &mut UnpackLimits,
    ) -> Result<(Self, Vec<Entry>), Refusal> {
        let (zip, mut files) = ZipFile::open(file).map_err(|error| match error {
            OpenError::Unreadable(cause) => bad_zip(name, cause),
            OpenError::Escapes(entry) => {
                refuse!("zip-escapes", path = name, entry = Arg::excerpt(&entry))
            }
        })?;
        files.retain(|entry| matches!(entry.kind, Kind::File | Kind::Executable));
        remove_clutter(&mut files);
        let bytes = files.iter().fold(0u64, |sum, file| sum.saturating_add(file.size));
        limits.spend(name, files.len(), bytes)?;
        Ok((Self { name: name.to_owned(), zip }, files))
    }

    /// Refuses a file that is locked or damaged. The inner error is that of `to`.
    pub fn unpack(&mut self, file: &Entry, to: &mut impl Write) -> Result<io::Result<()>, Refusal> {
        match self.zip.unpack(file, to) {
            Ok(()) => Ok(Ok(())),
            Err(UnpackError::Unreadable(cause)) => Err(bad_zip(&self.name, cause)),
            Err(UnpackError::Write(error)) => Ok(Err(error)),
        }
    }
}

fn bad_zip(name: &str, cause: Message) -> Refusal {
    refuse!("bad-zip", path = name, cause)
}

fn remove_clutter(files: &mut Vec<Entry>) {
    let markers = files.iter().filter_map(|file| file.path.strip_suffix(ENVIRONMENT_MARKER));
    let environments: HashSet<_> = markers.map(str::to_owned).collect();
    files.retain(|file| {
        let mut start = 0;
        for name in file.path.split('/') {
            let is_environment =
                is_environment_folder(name) && environments.contains(&file.path[..start]);
            if is_environment || is_clutter(name) {
                return false;
            }
            start += name.len() + 1;
        }
        true
    });
}
