//! What lives where in the user's folders.

use std::path::{Path, PathBuf};

use directories::{BaseDirs, ProjectDirs};
use perim_api::refuse;

use super::file::SaveFile;
use crate::failure::{Failure, Result};

/// Absent on a machine that has no home folder, which matters only once something needs it.
#[derive(Default)]
pub struct DataFolder(Option<Folders>);

struct Folders {
    data: PathBuf,
    config: PathBuf,
}

/// Inside the prompt there is no shell to expand a tilde.
pub fn expand_home(path: impl AsRef<Path>) -> PathBuf {
    let in_home = |rest| Some(BaseDirs::new()?.home_dir().join(rest));
    path.as_ref().strip_prefix("~").ok().and_then(in_home).unwrap_or_else(|| path.as_ref().into())
}

impl DataFolder {
    pub fn locate(flag: Option<PathBuf>) -> Self {
        let variable = || std::env::var_os("PERIM_DATA_DIR").filter(|path| !path.is_empty());
        let chosen = flag.or_else(|| variable().map(PathBuf::from));
        let usual = || {
            let project = ProjectDirs::from("", "", "perim")?;
            Some(Folders { data: project.data_dir().into(), config: project.config_dir().into() })
        };
        Self(chosen.map(|data| Folders { config: data.clone(), data }).or_else(usual))
    }

    pub fn campaign(&self) -> Result<SaveFile> {
        Ok(SaveFile::of_data_folder(self.path("save.bin")?))
    }

    pub fn config(&self) -> Result<PathBuf> {
        Ok(self.folders()?.config.join("config.toml"))
    }

    pub fn path(&self, name: &str) -> Result<PathBuf> {
        Ok(self.folders()?.data.join(name))
    }

    fn folders(&self) -> Result<&Folders> {
        self.0.as_ref().ok_or_else(|| Failure::file(refuse!("no-data-folder")))
    }
}
