//! The contract between perim and its modules.
//!
//! A module implements [`Plugin`] and gets parsing, help, completion, JSON, undo, saves and menus
//! from the host. It does no I/O, reads no clock, and rolls only the [`Dice`] that it is handed.
//! `docs/plugins.md` walks through a whole module. What it shows is kept from release to release;
//! the rest of this crate serves the built-in modules and the host, and may change.

mod alphabet;
pub mod art;
mod attempts;
pub mod classic;
mod codec;
mod controls;
mod dice;
mod effect;
mod exact;
pub mod grid;
pub mod host;
mod invalid;
mod key;
mod lang;
mod locale;
pub mod menu;
mod message;
mod name;
pub mod number;
pub mod play;
mod plugin;
mod refusal;
pub mod sheet;
mod spelling;
#[cfg(feature = "testing")]
pub mod testing;
mod view;
mod words;

pub use alphabet::alphabetical;
pub use attempts::Attempts;
pub use codec::{decode, decode_adding, decode_export};
pub use dice::Dice;
pub use exact::Wide;
pub use invalid::{Invalid, ensure};
pub use lang::Lang;
pub use locale::Locale;
pub use message::{Arg, Message};
pub use name::{Name, closest, fold, suggestion};
pub use plugin::{Outcome, Plugin};
pub use refusal::Refusal;
pub use spelling::{named, spelling};
pub use view::{Cell, Tone, View};
pub use words::{join, quote};
