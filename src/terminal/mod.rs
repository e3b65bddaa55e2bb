//! Reading lines and keys, and giving the terminal back as it was found.

mod assistant;
mod console;
mod feed;
pub mod history;
pub mod modes;
pub mod pager;
pub mod progress;
pub mod signals;

pub use console::{Console, Typed, is_terminal};
pub use feed::{Feed, check_encoding, check_length};
