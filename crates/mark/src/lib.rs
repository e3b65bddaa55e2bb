//! Marks a class. It returns the marks and the text of each file, and prints nothing.
//!
//! Read an [`Assignment`] and a [`Roster`], and hand both to a [`Marker`]. A [`Gradebook`] then
//! lays the tutor's own grades over the [`ClassMarks`], which can be drawn, or made into
//! [`feedback`] and a [`page`].

mod assignment;
mod copies;
mod escape;
mod feedback;
mod gradebook;
mod marker;
mod marks;
mod memory;
mod page;
mod pairing;
mod roster;
mod score;
mod summary;
mod text_file;

pub use assignment::Assignment;
pub use escape::inert;
pub use feedback::feedback;
pub use gradebook::{ColumnName, FilledGradebook, Gradebook};
pub use marker::Marker;
pub use marks::ClassMarks;
pub use memory::ResultCache;
pub use page::page;
pub use roster::Roster;
pub use score::Grade;

/// This crate's messages. A catalog needs the judge's too.
pub const LOCALE: perim_api::Locale = perim_api::locale!();
