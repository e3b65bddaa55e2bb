//! Windows itself ends the jobs of a perim that is killed. The next perim removes its files.

use std::fs::{self, File};
use std::os::windows::fs::OpenOptionsExt;
use std::path::Path;
use std::{env, io};

use tempfile::TempDir;

const PREFIX: &str = "perim-";
/// Nobody can open it while its perim lives.
const CLAIM: &str = ".perim-running";

pub struct Watchdog {
    // It is dropped first, or the folder could not be.
    _claim: File,
    folder: TempDir,
}

impl Watchdog {
    pub fn start() -> io::Result<Self> {
        for entry in fs::read_dir(env::temp_dir()).into_iter().flatten().flatten() {
            let is_ours = entry.file_name().to_string_lossy().starts_with(PREFIX);
            let claim = entry.path().join(CLAIM);
            if is_ours && File::open(&claim).is_ok() && fs::remove_dir_all(entry.path()).is_err() {
                // Something still uses it, so it is left for the next perim.
                _ = File::create(claim);
            }
        }
        let folder = tempfile::Builder::new().prefix(PREFIX).tempdir()?;
        let claim = folder.path().join(CLAIM);
        let claim = File::options().write(true).create_new(true).share_mode(0).open(claim)?;
        Ok(Self { _claim: claim, folder })
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    pub fn watch(&self, _group: u32) {}

    pub fn forget(&self, _group: u32) {}
}
