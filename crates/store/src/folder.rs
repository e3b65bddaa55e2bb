//! What lives where in the user's folders, and the config's file.

use std::fs;
use std::path::PathBuf;

use directories::ProjectDirs;
use perim_api::refuse;
use perim_engine::store::ConfigStore;
use perim_engine::{CommandError, Result};
use perim_os::{file, io_refusal, shown};

const MAX_CONFIG_MIB: u64 = 1;

/// Absent on a machine that has no home folder, which matters only once something needs it.
#[derive(Clone)]
pub struct DataFolder(Option<Folders>);

#[derive(Clone)]
struct Folders {
    data: PathBuf,
    config: PathBuf,
}

pub fn no_data_folder() -> CommandError {
    CommandError::file(refuse!("no-data-folder"))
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

    pub fn path(&self, name: &str) -> Result<PathBuf> {
        Ok(self.0.as_ref().ok_or_else(no_data_folder)?.data.join(name))
    }

    fn config(&self) -> Result<PathBuf> {
        Ok(self.0.as_ref().ok_or_else(no_data_folder)?.config.join("config.toml"))
    }
}

impl ConfigStore for DataFolder {
    fn location(&self) -> Result<String> {
        Ok(shown(&self.config()?))
    }

    fn read(&self) -> Result<Vec<u8>> {
        match self.config() {
            Ok(path) if path.exists() => {
                file::read_bytes(&path, MAX_CONFIG_MIB).map_err(CommandError::file)
            }
            _ => Ok(Vec::new()),
        }
    }

    fn write(&self, text: &str) -> Result<()> {
        let path = self.config()?;
        let made = path.parent().map_or(Ok(()), fs::create_dir_all);
        made.and_then(|()| file::replace(&path, text.as_bytes()))
            .map_err(|error| CommandError::file(io_refusal("write-failed", &path, &error)))
    }
}
