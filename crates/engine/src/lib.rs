//! The middle of perim: it routes a command's words to a module or to the host, and keeps the
//! campaign and its history. It is handed its modules, a [`store::Store`] and a [`System`], and
//! touches nothing else. It is no part of the public contract.

mod campaign;
pub mod config;
mod engine;
mod error;
mod export;
mod host;
pub mod json_text;
pub mod keys;
mod modules;
mod reply;
mod session;
pub mod store;

pub use campaign::{Challenge, Ending, JsonState, Record, Replay, Saved, SectionError, format};
pub use engine::{
    Candidates, ClassicName, Command, Engine, FrontCommands, Glossary, HelpGroup, HelpPage,
    Located, ModuleName, PlayableName, Routed, Setup, Work, in_english, takes,
};
pub use error::{CommandError, Exit, Result};
pub use export::FORMAT_NAME as EXPORT_FORMAT_NAME;
pub use host::{Host, LOCALES, System, parse_lang, parse_seed};
pub use modules::ModuleSource;
pub use reply::{Body, NextScreen, Notation, Reply};
pub use session::{Changes, Pending};
