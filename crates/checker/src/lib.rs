//! Draws an exercise's cases, plays them to a program, and reads its answers from the transcript.
//! It has no file, process, thread or clock: it is handed a [`testing::Machine`] and the program.

pub mod checking;
pub mod exercise;
mod reading;
mod report;
mod review;
pub mod testing;

pub use reading::{Meaning, Numerals, Wording, mentions};
pub use report::{
    CaseOutcome, Cause, Doubt, Evidence, Excerpt, Remark, Report, ScreenLine, Verdict,
};
pub use review::{OpenWording, OpenWordings, Review};

/// The messages of every report, and of every fault of an exercise.
pub const LOCALE: perim_api::Locale = perim_api::locale!();
