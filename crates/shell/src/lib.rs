//! All of a front end that does not depend on where it runs. It never waits: it is handed a line or
//! a key, and gives saved replies to a [`Terminal`], or a frame.
//!
//! A front end gives each [`Line`] to [`Shell::run`], and carries out any [`Task`] that comes back.

mod commands;
pub mod editing;
pub mod games;
mod line;
mod menu;
mod play;
mod printer;
mod questionnaire;
mod shell;
mod style;
mod terminal;
mod text;
mod welcome;

pub use commands::{ShellCommand, Task};
pub use line::Line;
pub use menu::{Dialogue, Typed};
pub use play::{ButtonGroup, Controls, Input, Play};
pub use printer::{Origin, Printer};
pub use questionnaire::Questionnaire;
pub use shell::Shell;
pub use style::{paint, render};
pub use terminal::{Stream, Terminal};
pub use text::{check_encoding, check_length};

pub const LOCALE: perim_api::Locale = perim_api::locale!();
