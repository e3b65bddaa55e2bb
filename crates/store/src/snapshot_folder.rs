//! The named snapshots, what each holds, and the ones that were saved over.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use perim_api::{Name, fold, refuse};
use perim_engine::store::Summary;
use perim_engine::{CommandError, Result};
use perim_os::file::{companion, rename};
use perim_os::file_name::{is_device, is_reserved};
use perim_os::io_refusal;
use serde::{Deserialize, Serialize};

use crate::save_file::{SaveFile, Stamp};

/// A file's name holds 255 bytes, and those of its companions are longer than its own.
const MAX_NAME_BYTES: usize = 236;
const SUMMARIES: &str = ".summaries";
const REPLACED: &str = "replaced";

/// Kept beside the snapshots, so that listing them need not decode them.
#[derive(Serialize, Deserialize)]
struct Remembered(Stamp, Summary);

/// Each name and its file, by the folded name.
type Listing = BTreeMap<String, Vec<(String, PathBuf)>>;

pub struct SnapshotFolder {
    folder: PathBuf,
    /// With the time of the folder's last change when it was listed.
    listing: Option<(Option<SystemTime>, Listing)>,
}

/// A name that every system can hold: what Windows forbids is written as `%XX`.
fn file_name(name: &Name) -> Result<String> {
    let name = name.as_str();
    let encoded: String = (name.char_indices())
        .map(|(at, c)| match c {
            _ if at == 0 && is_device(name) => format!("%{:02X}", c as u32),
            _ if c == '%' || is_reserved(c) => {
                utf8_percent_encode(&c.to_string(), NON_ALPHANUMERIC).to_string()
            }
            _ => c.to_string(),
        })
        .collect();
    if encoded.len() > MAX_NAME_BYTES {
        return Err(refuse!("snapshot-name-too-long", limit = MAX_NAME_BYTES).into());
    }
    Ok(encoded + ".bin")
}

impl SnapshotFolder {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, listing: None }
    }

    /// In alphabetical order.
    pub fn all(&mut self) -> Vec<(String, SaveFile)> {
        self.listing = None;
        self.listing()
            .values()
            .flatten()
            .map(|(name, path)| (name.clone(), SaveFile::at(path)))
            .collect()
    }

    /// The file that has this name, whatever its case and accents, or else the one that would.
    pub fn file(&mut self, name: &Name) -> Result<SaveFile> {
        let known = self.listing().get(&fold(name.as_str())).and_then(|found| found.first());
        match known.map(|(_, path)| path.clone()) {
            Some(path) => Ok(SaveFile::at(path)),
            None => Ok(SaveFile::at(self.folder.join(file_name(name)?))),
        }
    }

    pub fn create_folder(&self) -> Result<()> {
        let folder = self.folder.join(SUMMARIES);
        fs::create_dir_all(folder)
            .map_err(|error| CommandError::file(io_refusal("save-failed", &self.folder, &error)))
    }

    /// Notes a snapshot that was just written, so that the folder need not be listed again.
    pub fn remember(&mut self, name: &Name, file: &SaveFile, summary: Summary) {
        let changed = self.changed();
        if let Some((listed, names)) = &mut self.listing {
            *listed = changed;
            names
                .entry(fold(name.as_str()))
                .or_insert_with(|| vec![(name.to_string(), file.path().into())]);
        }
        // Without it, `saves` only takes longer.
        if let Ok(Some(stamp)) = file.stamp()
            && let Ok(json) = serde_json::to_vec(&Remembered(stamp, summary))
        {
            _ = fs::write(self.beside(SUMMARIES, file), json);
        }
    }

    /// What a snapshot held when it was written, if it has not been touched since.
    pub fn summary(&self, file: &SaveFile, stamp: &Stamp) -> Option<Summary> {
        let json = fs::read(self.beside(SUMMARIES, file)).ok()?;
        let Remembered(written, summary) = serde_json::from_slice(&json).ok()?;
        (written == *stamp).then_some(summary)
    }

    /// Keeps a copy of a file that is about to be saved over, and returns where.
    pub fn keep_replaced(&self, file: &SaveFile) -> Result<PathBuf> {
        let copy = if file.path().parent() == Some(&self.folder) {
            self.beside(REPLACED, file)
        } else {
            let whole = std::path::absolute(file.path()).unwrap_or_default();
            let key = crc32fast::hash(whole.as_os_str().as_encoded_bytes());
            self.folder.join(REPLACED).join(format!("file-{key:08x}.bin"))
        };
        let kept = fs::create_dir_all(self.folder.join(REPLACED)).and_then(|()| {
            _ = fs::remove_file(&copy);
            fs::copy(file.path(), &copy)
        });
        kept.map_err(|error| CommandError::file(io_refusal("save-failed", &copy, &error)))?;
        Ok(copy)
    }

    pub fn delete(&mut self, file: &SaveFile) -> Result<()> {
        fs::remove_file(file.path()).map_err(|error| file.unwritable(&error))?;
        for path in self.companions(file) {
            _ = fs::remove_file(path);
        }
        self.listing = None;
        Ok(())
    }

    pub fn rename(&mut self, file: &SaveFile, name: &Name) -> Result<SaveFile> {
        let taken = self.file(name)?;
        if taken.path().exists() && taken.path() != file.path() {
            return Err(refuse!("snapshot-exists", name).into());
        }
        let renamed = SaveFile::at(self.folder.join(file_name(name)?));
        rename(file.path(), renamed.path()).map_err(|error| renamed.unwritable(&error))?;
        for (old, new) in self.companions(file).iter().zip(self.companions(&renamed)) {
            _ = rename(old, new);
        }
        self.listing = None;
        Ok(renamed)
    }

    fn companions(&self, file: &SaveFile) -> [PathBuf; 4] {
        let [lock, backup] = ["lock", "backup"].map(|role| companion(file.path(), role));
        [self.beside(SUMMARIES, file), self.beside(REPLACED, file), lock, backup]
    }

    fn beside(&self, folder: &str, file: &SaveFile) -> PathBuf {
        self.folder.join(folder).join(file.path().file_name().unwrap_or_default())
    }

    fn changed(&self) -> Option<SystemTime> {
        fs::metadata(&self.folder).and_then(|folder| folder.modified()).ok()
    }

    fn listing(&mut self) -> &Listing {
        let changed = self.changed();
        self.listing.take_if(|(listed, _)| *listed != changed);
        &self.listing.get_or_insert_with(|| (changed, list(&self.folder))).1
    }
}

fn list(folder: &Path) -> Listing {
    let mut names: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        if let Some(stem) = entry.file_name().to_str().and_then(|name| name.strip_suffix(".bin")) {
            // An earlier release wrote names as they were, per cent signs and all.
            let decoded =
                percent_decode_str(stem).decode_utf8().ok().and_then(|it| it.parse().ok());
            let is_ours =
                |name: &Name| file_name(name).is_ok_and(|ours| entry.file_name() == *ours);
            let name = decoded.filter(is_ours).map_or(stem.to_owned(), |name| name.to_string());
            names.entry(fold(&name)).or_default().push((name, entry.path()));
        }
    }
    names
}
