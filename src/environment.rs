//! What the front end's own commands need, besides the shell.

use std::path::PathBuf;
use std::rc::Rc;

use perim_engine::Engine;
use perim_plugin_host::InstalledPlugins;
use perim_store::DataFolder;

use crate::terminal::Console;

pub struct Environment {
    pub console: Console,
    pub folder: DataFolder,
    pub plugins: Rc<InstalledPlugins>,
    /// The file of `--load`.
    pub loaded: Option<String>,
    /// `--seed`, for what draws its own cases.
    pub seed: Option<u64>,
}

impl Environment {
    /// A place in the data folder, unless nothing is being saved.
    pub fn lasting_path(&self, engine: &Engine, name: &str) -> Option<PathBuf> {
        self.folder.path(name).ok().filter(|_| engine.persists())
    }
}
