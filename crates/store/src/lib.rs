//! The engine's [`Store`], in files: the data folder, the campaign and its lock, snapshots, exports
//! and the config.

mod campaign;
mod folder;
mod lock;
mod save_file;
mod snapshot_folder;
mod snapshots;

use std::path::Path;
use std::rc::Rc;

use perim_api::{Locale, locale, msg, refuse};
use perim_engine::store::Store;
use perim_engine::{CommandError, Host, Result};
use perim_os::{shell_line, shown};

use campaign::CampaignFile;
pub use folder::DataFolder;
use save_file::SaveFile;
use snapshot_folder::SnapshotFolder;
use snapshots::Snapshots;

pub const LOCALE: Locale = locale!();

/// Touches no file yet. `load` stands in for the folder's own campaign.
pub fn open(folder: &DataFolder, load: Option<&Path>, persists: bool, host: &Rc<Host>) -> Store {
    let own = || folder.path("save.bin").ok().filter(|_| persists).map(SaveFile::of_data_folder);
    let file = load.map(SaveFile::at).or_else(own);
    let written = file.clone().filter(|_| persists);
    Store {
        campaign: Box::new(CampaignFile::new(file, persists, Rc::clone(host))),
        snapshots: Box::new(Snapshots::new(folder, written, Rc::clone(host))),
        config: Box::new(folder.clone()),
    }
}

/// A missing `--load` file is an error even if no command would read it.
pub fn check_exists(load: &Path, folder: &DataFolder) -> Result<()> {
    if load.exists() {
        return Ok(());
    }
    let name = shown(load);
    let snapshot =
        || SnapshotFolder::new(folder.path("snapshots").ok()?).file(&name.parse().ok()?).ok();
    if snapshot().is_some_and(|file| file.path().exists()) {
        let way = msg!("way-restore", command = shell_line(["perim", "restore", &name]));
        return Err(CommandError::file(refuse!("save-missing", path = name, way)));
    }
    SaveFile::at(load).read_whole(&|_| Ok(())).map(drop)
}
