//! Reading lines and keys, writing replies, and giving the terminal back as it was found.

mod console;
mod helper;
pub mod history;
mod line_reader;
mod locale;
#[cfg_attr(windows, path = "no_modes.rs")]
mod modes;
mod pager;
pub mod progress;
pub mod screen;
pub mod signals;
mod stdio;

pub use console::{Console, yes_or_no};
pub use line_reader::LineReader;
pub use locale::system_lang;
pub use stdio::{Stdio, is_terminal};
