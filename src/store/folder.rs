//! What lives where in the user's data folder.

use std::fs;
use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};
use perim_api::{Name, fold, refuse};

use super::SaveFile;
use crate::failure::{Failure, Result};

/// Absent on a machine that has no home folder, which matters only once something needs it.
pub struct DataFolder(Option<PathBuf>);

impl DataFolder {
    pub fn locate(flag: Option<PathBuf>) -> Self {
        let variable = || std::env::var_os("PERIM_DATA_DIR").filter(|path| !path.is_empty());
        let usual = || Some(ProjectDirs::from("", "", "perim")?.data_dir().to_owned());
        Self(flag.or_else(|| variable().map(PathBuf::from)).or_else(usual))
    }

    pub fn campaign(&self) -> Result<SaveFile> {
        Ok(SaveFile { path: self.path()?.join("save.bin"), is_default: true })
    }

    pub fn repl_history(&self) -> Option<PathBuf> {
        Some(self.0.as_ref()?.join("history.txt"))
    }

    /// The named snapshots, in alphabetical order.
    pub fn snapshots(&self) -> Vec<(String, SaveFile)> {
        let entries = self.snapshot_folder().ok().and_then(|folder| fs::read_dir(folder).ok());
        let mut snapshots: Vec<_> = (entries.into_iter().flatten().flatten())
            .filter_map(|entry| {
                let name = entry.file_name().to_str()?.strip_suffix(".bin")?.to_owned();
                Some((name, SaveFile::at(entry.path())))
            })
            .collect();
        snapshots.sort_by_cached_key(|(name, _)| fold(name));
        snapshots
    }

    /// The file that `save WORD` and `restore WORD` mean.
    pub fn snapshot(&self, word: &str) -> Result<SaveFile> {
        if Self::is_path(word) {
            // Inside the REPL there is no shell to expand a tilde.
            let in_home = || Some(BaseDirs::new()?.home_dir().join(word.strip_prefix("~/")?));
            return Ok(SaveFile::at(in_home().unwrap_or_else(|| word.into())));
        }
        let name: Name = word.parse()?;
        match self.snapshots().into_iter().find(|(known, _)| name.matches(known)) {
            Some((_, file)) => Ok(file),
            None => Ok(SaveFile::at(self.snapshot_folder()?.join(format!("{name}.bin")))),
        }
    }

    pub fn is_path(word: &str) -> bool {
        word.contains(['/', '\\']) || word.to_ascii_lowercase().ends_with(".bin")
    }

    pub fn create_snapshot_folder(&self) -> Result<()> {
        let folder = self.snapshot_folder()?;
        fs::create_dir_all(&folder).map_err(|error| Failure::io("save-failed", &folder, &error))
    }

    fn snapshot_folder(&self) -> Result<PathBuf> {
        Ok(self.path()?.join("snapshots"))
    }

    fn path(&self) -> Result<&Path> {
        self.0.as_deref().ok_or_else(|| Failure::file(refuse!("no-data-folder")))
    }
}
