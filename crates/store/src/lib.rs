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

use perim_api::{Locale, locale};
use perim_engine::store::Store;
use perim_engine::{Host, Result};

use campaign::CampaignFile;
pub use folder::DataFolder;
use save_file::SaveFile;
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
pub fn check_exists(load: &Path) -> Result<()> {
    if load.exists() { Ok(()) } else { SaveFile::at(load).read_whole(&|_| Ok(())).map(drop) }
}
