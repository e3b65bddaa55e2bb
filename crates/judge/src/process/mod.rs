//! Runs programs within limits of time and output, and stops whatever they leave behind.

mod activity;
mod launch;
mod pipes;
mod strays;
#[cfg_attr(not(unix), path = "no_terminal.rs")]
mod terminal;
mod warden;

pub use launch::{
    Ending, Folder, IsWanted, JAVA_LOCALE, Launch, Limits, MAX_OUTPUT_MIB, Turn, Typed,
};
pub use pipes::{Piped, pipe};
pub use terminal::{Talk, Terminal};
pub use warden::Warden;
