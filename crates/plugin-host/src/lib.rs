//! Plug-ins in any language: a folder with a manifest and a program, as one more
//! [`Module`](perim_api::host::Module).

mod archive;
mod arguments;
mod colour;
mod commands;
mod conformance;
mod consent;
mod contents;
mod error;
mod git;
mod installed;
mod launcher;
mod manifest;
mod menu;
mod migration;
mod module;
mod notes;
mod package;
mod player;
mod process;
mod protocol;
mod record;
mod scaffold;
mod schema;
mod upgrade;

pub use commands::{PluginCommand, PluginName};
pub use consent::Confirm;
pub use installed::InstalledPlugins;

pub const LOCALE: perim_api::Locale = perim_api::locale!();
