//! Plug-ins in any language: a folder with a manifest and a program, as one more
//! [`Module`](perim_api::host::Module).

mod commands;
mod conformance;
mod consent;
mod installed;
mod launcher;
mod manifest;
mod module;
mod player;
mod process;
mod protocol;
mod scaffold;
mod schema;

pub use commands::{PluginCommand, PluginName};
pub use consent::Confirm;
pub use installed::InstalledPlugins;

pub const LOCALE: perim_api::Locale = perim_api::locale!();
