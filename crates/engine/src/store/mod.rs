//! Saves on disk. A reader needs no lock, because a save is only ever replaced whole.

mod disk;
mod file;
mod folder;
mod format;
mod snapshots;

pub use disk::{Lock, replace_file};
pub use file::{SaveFile, Stamp};
pub use folder::{DataFolder, expand_home};
pub use snapshots::{Snapshots, Summary};
