//! Tells the files that perim wrote, and nobody has changed, from all others.
//!
//! Their checksums are in a hidden file in the same folder, so they go wherever the folder goes.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use crate::checksum::checksum;

/// A line for each version of each file: the checksums of its name and of its content.
const RECORD: &str = ".perim-checksums";
/// No more of a file is read, and so a larger one is never taken for perim's.
const MAX_BYTES: u64 = 256 << 20;

pub struct OutputFolder {
    record: PathBuf,
    /// The oldest first.
    versions: HashMap<u64, Vec<u64>>,
}

/// What is at a path.
pub enum Existing {
    /// No file, an empty one, or a device.
    Nothing,
    Unchanged(Vec<u8>),
    Changed(Vec<u8>),
    /// Someone else's, or one of perim's that has no checksum here.
    Unrecorded(Vec<u8>),
}

impl OutputFolder {
    pub fn at(folder: &Path) -> Self {
        let record = folder.join(RECORD);
        let mut versions = HashMap::<_, Vec<_>>::new();
        for line in fs::read_to_string(&record).unwrap_or_default().lines() {
            let mut sums = line.split(' ').map(|sum| u64::from_str_radix(sum, 16));
            if let (Some(Ok(name)), Some(Ok(content))) = (sums.next(), sums.next()) {
                versions.entry(name).or_default().push(content);
            }
        }
        Self { record, versions }
    }

    pub fn holding(file: &Path) -> Self {
        Self::at(file.parent().unwrap_or(Path::new("")))
    }

    pub fn existing(&self, file: &Path) -> io::Result<Existing> {
        let mut bytes = Vec::new();
        if file.is_file() {
            File::open(file)?.take(MAX_BYTES).read_to_end(&mut bytes)?;
        }
        Ok(match self.versions.get(&name_sum(file)) {
            _ if bytes.is_empty() => Existing::Nothing,
            Some(versions) if versions.contains(&checksum(&bytes)) => Existing::Unchanged(bytes),
            Some(_) => Existing::Changed(bytes),
            None => Existing::Unrecorded(bytes),
        })
    }

    /// Where a file has no checksum, `has_our_form` decides.
    pub fn may_replace(&self, file: &Path, has_our_form: fn(&[u8]) -> bool) -> io::Result<bool> {
        Ok(match self.existing(file)? {
            Existing::Nothing | Existing::Unchanged(_) => true,
            Existing::Changed(_) => false,
            Existing::Unrecorded(bytes) => has_our_form(&bytes),
        })
    }

    /// Whether this is what perim last wrote there.
    pub fn is_latest(&self, file: &Path, bytes: &[u8]) -> bool {
        self.versions.get(&name_sum(file)).and_then(|it| it.last()) == Some(&checksum(bytes))
    }

    /// Call before writing the file, so that it is known whether or not that succeeds. If the record
    /// cannot be written, the file is only harder to replace, so that is no error.
    pub fn record(&self, file: &Path, bytes: &[u8]) {
        let is_device = file.exists() && !file.is_file();
        if is_device || self.is_latest(file, bytes) {
            return;
        }
        let line = format!("{:016x} {:016x}\n", name_sum(file), checksum(bytes));
        if let Ok(mut record) = File::options().create(true).append(true).open(&self.record) {
            _ = record.write_all(line.as_bytes());
        }
    }
}

fn name_sum(file: &Path) -> u64 {
    checksum(file.file_name().unwrap_or_default().to_string_lossy().as_bytes())
}
