//! The middle of perim: it routes a command's words to a module or to the host, and keeps the
//! campaign, its history and its files. It never touches a terminal.
//!
//! A front end calls [`Engine::execute`], holds the reply until [`Engine::commit`] has saved it,
//! and then shows it. This crate is no part of the public contract.

mod campaign;
pub mod config;
mod engine;
mod export;
mod external;
mod failure;
mod json_text;
pub mod keys;
mod modules;
mod questionnaire;
mod reply;
mod session;
mod store;
mod surroundings;
mod text_file;

pub use engine::{
    Candidates, ClassicName, Engine, ExerciseName, Glossary, HelpGroup, HelpPage, ModuleName,
    PlayableName, Setup, Spot, Step,
};
pub use external::{ConsentRequest, no_sandbox};
pub use failure::{Exit, Failure, Result, cause, shell_line, shown};
pub use questionnaire::Questionnaire;
pub use reply::{Body, Notation, Reply};
pub use session::Commit;
pub use store::{expand_home, replace_file};
pub use surroundings::{LOCALES, Surroundings, parse_lang, parse_seed};
