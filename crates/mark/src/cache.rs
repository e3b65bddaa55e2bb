//! What one run leaves for the next: a small file for each fact, named by a hash of all that the
//! fact depends on. So a run that is cut short keeps what it has done, and runs can overlap.

use std::fs;
use std::hash::Hash;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use serde::Serialize;
use serde::de::DeserializeOwned;
use siphasher::sip128::{Hasher128, SipHasher13};

#[derive(Default)]
pub struct ResultCache {
    folder: Option<PathBuf>,
    fault: OnceLock<io::Error>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Digest(u128);

impl Digest {
    pub fn of(facts: impl Hash) -> Self {
        let mut hasher = SipHasher13::new();
        facts.hash(&mut hasher);
        Self(hasher.finish128().into())
    }
}

impl ResultCache {
    /// With no folder, nothing is remembered.
    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, fault: OnceLock::new() }
    }

    /// Whether all that it was told will be there next time.
    pub fn is_lasting(&self) -> bool {
        self.folder.is_some() && self.fault().is_none()
    }

    /// The first failure to write. It costs the next run some time, and stops nothing.
    pub fn fault(&self) -> Option<(&Path, &io::Error)> {
        self.folder.as_deref().zip(self.fault.get())
    }

    /// A file that is cut short or damaged is as good as none.
    pub(crate) fn recall<T: DeserializeOwned>(&self, key: Digest) -> Option<T> {
        serde_json::from_slice(&fs::read(self.path(key)?).ok()?).ok()
    }

    pub(crate) fn keep(&self, key: Digest, fact: &impl Serialize) {
        let Some((folder, path)) = self.folder.as_ref().zip(self.path(key)) else { return };
        let write = || fs::create_dir_all(folder).and(fs::write(path, serde_json::to_vec(fact)?));
        if let Err(error) = write() {
            _ = self.fault.set(error);
        }
    }

    fn path(&self, Digest(key): Digest) -> Option<PathBuf> {
        Some(self.folder.as_ref()?.join(format!("{key:032x}.json")))
    }
}
