//! Marks a class. It returns the marks and the text of each file, and prints nothing.
//!
//! Read an [`Assignment`] and a [`Roster`], let a [`Gradebook`] match its rows to the roster, and
//! hand both to a [`Marker`]. The gradebook then lays the tutor's own grades over the
//! [`ClassMarks`], which can be drawn, or made into [`feedback()`] and a [`page()`].

mod assignment;
mod cache;
mod checksum;
mod copies;
mod escape;
mod feedback;
mod gradebook;
mod identity;
mod leads;
mod marker;
mod marks;
mod moodle;
mod outputs;
mod page;
mod pairing;
mod review;
mod roster;
mod score;
mod summary;
mod text_file;
mod upload;

pub use assignment::Assignment;
pub use cache::ResultCache;
pub use escape::inert;
pub use feedback::feedback;
pub use gradebook::{ColumnName, CsvDialect, FilledGradebook, GradeHistory, Gradebook};
pub use marker::{MarkOptions, Marker};
pub use marks::ClassMarks;
pub use outputs::{Existing, OutputFolder};
pub use page::{is_page, page};
pub use pairing::best_of;
pub use roster::Roster;
pub use score::Grade;

/// This crate's messages. A catalog needs the judge's too.
pub const LOCALE: perim_api::Locale = perim_api::locale!();
