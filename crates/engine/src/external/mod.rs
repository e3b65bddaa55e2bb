//! Plug-ins in any language: a folder with a manifest and a program, as a [`perim_api::host::Module`].

mod consent;
mod launcher;
mod manifest;
mod module;
mod player;
mod program;
mod scaffold;
mod schema;
mod shelf;
mod trial;
mod wire;

pub use consent::{Approval, ConsentFlags, ConsentRequest, add_command, described, no_sandbox};
pub use manifest::Manifest;
pub use scaffold::{Language, scaffold};
pub use schema::is_module_name;
pub use shelf::Shelf;
pub use trial::{Trial, try_out};
