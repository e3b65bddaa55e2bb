//! Reads a zip, within limits.

use std::collections::HashSet;
use std::fs::File;
use std::io::{BufReader, Read, Write};

use perim_api::{Arg, Message, Refusal, msg, refuse};
use unicode_normalization::UnicodeNormalization;
use yore::code_pages::CP850;
use zip::ZipArchive;
use zip::result::ZipError;

use super::names::{ENVIRONMENT_MARKER, is_clutter, is_environment_folder};
use crate::error::{JudgeError, Result};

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

pub struct Archive {
    name: String,
    zip: ZipArchive<BufReader<File>>,
}

pub struct ArchivedFile {
    /// With `/` between folders.
    pub path: String,
    pub size: u64,
    index: usize,
}

impl Archive {
    /// Checks a whole zip, and lists its files. Clutter is left out, and counts towards no limit.
    pub fn open(
        file: File,
        name: &str,
        limits: &mut UnpackLimits,
    ) -> Result<(Self, Vec<ArchivedFile>), Refusal> {
        let not_a_zip = |_| bad_zip(name, msg!("zip-not-whole"));
        let zip = ZipArchive::new(BufReader::new(file)).map_err(not_a_zip)?;
        let mut files = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(not_a_zip)?;
            let path = decode_name(entry.name_raw()).replace('\\', "/");
            let parts: Vec<_> = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            let is_rooted = path.starts_with('/') || path.get(1..2) == Some(":");
            if is_rooted || parts.contains(&"..") || path.contains('\0') {
                return Err(refuse!("zip-escapes", path = name, entry = Arg::excerpt(&path)));
            }
            if entry.is_file() && !path.ends_with('/') && !parts.is_empty() {
                files.push(ArchivedFile { path: parts.join("/"), size: entry.size(), index });
            }
        }
        remove_clutter(&mut files);
        let bytes = files.iter().fold(0u64, |sum, file| sum.saturating_add(file.size));
        limits.spend(name, files.len(), bytes)?;
        Ok((Self { name: name.to_owned(), zip }, files))
    }

    /// Refuses a file that is locked or damaged. The `zip` crate checks the CRC once it is read to
    /// its end, and stops at the size that the entry claimed.
    pub fn unpack(&mut self, file: &ArchivedFile, to: &mut impl Write) -> Result<()> {
        let fault = |key| bad_zip(&self.name, msg!(key, entry = Arg::excerpt(&file.path)));
        let mut content = self.zip.by_index(file.index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => fault("zip-entry-locked"),
            ZipError::CompressionMethodNotSupported(_) => fault("zip-entry-method"),
            _ => fault("zip-entry-damaged"),
        })?;
        // Not `io::copy`: a failure to read is the zip's, and one to write is this machine's.
        let mut buffer = [0; 16 << 10];
        loop {
            match content.read(&mut buffer).map_err(|_| fault("zip-entry-damaged"))? {
                0 => return Ok(()),
                length => to.write_all(&buffer[..length]).map_err(JudgeError::scratch)?,
            }
        }
    }
}

fn bad_zip(name: &str, cause: Message) -> Refusal {
    refuse!("bad-zip", path = name, cause)
}

/// Windows writes names in its console's code page, which is 850 in Brazil and western Europe.
/// macOS writes accents apart from their letters.
fn decode_name(bytes: &[u8]) -> String {
    str::from_utf8(bytes)
        .map_or_else(|_| CP850.decode(bytes).into_owned(), |name| name.nfc().collect())
}

fn remove_clutter(files: &mut Vec<ArchivedFile>) {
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
