//! What the host needs of this crate. It is no part of the contract, and may change in any release.

mod adapter;
mod completion;
mod grammar;
mod module;
mod node;
mod usage;

pub use crate::codec::encode;
pub use crate::controls::escape_controls;
pub use crate::dice::{DicePosition, fnv1a};
pub use crate::locale::Catalog;
pub use crate::view::{Clickable, Medium, Text};
pub use crate::words::{
    Token, TokenKind, Words, closing_mark, commands, split, split_owned, tokens,
};
pub use adapter::module;
pub use completion::next_words;
pub use grammar::{Grammar, Parsed, with_hyphens};
pub use module::{
    Effect, Encoding, Instance, JsonError, Module, ModuleError, Player, Showable, StateError,
    WordedRefusal,
};
pub use node::CommandNode;
pub use usage::{synopsis, unknown};

/// How many times the first action of `observe` may be needed before a game is under way.
pub const MAX_OPENING_ACTIONS: usize = 16;

/// Borrows each word, as [`Instance::run`] takes them.
pub fn borrowed<T: AsRef<str>>(words: &[T]) -> Vec<&str> {
    words.iter().map(AsRef::as_ref).collect()
}
