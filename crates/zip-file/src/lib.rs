//! Reads a stranger's zip. No path that it lists climbs out, and no entry unpacks to more than it
//! claims, so a caller can check its limits before it writes anything.

mod builder;

use std::io::{self, BufReader, Read, Seek, Write};

use perim_api::{Arg, Locale, Message, locale, msg};
use unicode_normalization::UnicodeNormalization;
use yore::code_pages::CP850;
use zip::ZipArchive;
use zip::result::ZipError;

pub use builder::ZipBuilder;

/// The causes in its errors. Each is a clause, with no full stop.
pub const LOCALE: Locale = locale!();

pub struct ZipFile<R>(ZipArchive<BufReader<R>>);

pub struct Entry {
    /// With `/` between folders.
    pub path: String,
    pub size: u64,
    pub kind: Kind,
    index: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Folder,
    File,
    Executable,
    /// Its content is its target, which may be anywhere.
    Link,
}

pub enum OpenError {
    Unreadable(Message),
    /// The path of an entry that would land outside.
    Escapes(String),
}

pub enum UnpackError {
    Unreadable(Message),
    /// The fault is this machine's, not the zip's.
    Write(io::Error),
}

impl<R: Read + Seek> ZipFile<R> {
    pub fn open(file: R) -> Result<(Self, Vec<Entry>), OpenError> {
        let not_whole = |_| OpenError::Unreadable(msg!("zip-not-whole"));
        let zip = ZipArchive::new(BufReader::new(file)).map_err(not_whole)?;
        let mut entries = Vec::new();
        for index in 0..zip.len() {
            let entry = zip.by_index_data(index).map_err(not_whole)?;
            let path = decode_name(entry.name_raw()).replace('\\', "/");
            let parts: Vec<_> = path.split('/').filter(|part| !matches!(*part, "" | ".")).collect();
            let is_drive = |text: &str| text.get(1..2) == Some(":");
            let is_rooted = path.starts_with('/') || parts.first().is_some_and(|it| is_drive(it));
            if is_rooted || parts.contains(&"..") || path.contains('\0') {
                return Err(OpenError::Escapes(path));
            }
            let kind = if entry.is_dir() || path.ends_with('/') {
                Kind::Folder
            } else if entry.is_symlink() {
                Kind::Link
            } else if entry.unix_mode().is_some_and(|mode| mode & 0o111 != 0) {
                Kind::Executable
            } else {
                Kind::File
            };
            if !parts.is_empty() {
                entries.push(Entry { path: parts.join("/"), size: entry.size(), kind, index });
            }
        }
        Ok((Self(zip), entries))
    }

    /// The `zip` crate checks the CRC once an entry is read to its end, and stops at the size that
    /// the entry claimed.
    pub fn unpack(&mut self, entry: &Entry, to: &mut impl Write) -> Result<(), UnpackError> {
        let fault = |key| UnpackError::Unreadable(msg!(key, entry = Arg::excerpt(&entry.path)));
        let mut content = self.0.by_index(entry.index).map_err(|error| match error {
            ZipError::UnsupportedArchive(ZipError::PASSWORD_REQUIRED) => fault("zip-entry-locked"),
            ZipError::CompressionMethodNotSupported(_) => fault("zip-entry-method"),
            _ => fault("zip-entry-damaged"),
        })?;
        // Not `io::copy`, which would not say which side failed.
        let mut buffer = [0; 16 << 10];
        loop {
            match content.read(&mut buffer).map_err(|_| fault("zip-entry-damaged"))? {
                0 => return Ok(()),
                length => to.write_all(&buffer[..length]).map_err(UnpackError::Write)?,
            }
        }
    }
}

/// Windows writes names in its console's code page, which is 850 in Brazil and western Europe.
/// macOS writes accents apart from their letters.
fn decode_name(bytes: &[u8]) -> String {
    str::from_utf8(bytes)
        .map_or_else(|_| CP850.decode(bytes).into_owned(), |name| name.nfc().collect())
}
