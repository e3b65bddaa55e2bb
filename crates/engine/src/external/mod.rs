//! Plug-ins in any language: a folder with a manifest and a program, as a [`perim_api::host::Module`].

mod manifest;
mod module;
mod pipes;
mod player;
mod program;
mod scaffold;
mod schema;
mod shelf;
mod trial;
mod wire;

pub use program::stop_programs;
pub use scaffold::{Language, scaffold};
pub use schema::is_module_name;
pub use shelf::Shelf;
pub use trial::{Trial, try_out};
