//! Draws an exercise's cases, and reads a program's answers from a transcript of its runs. It has
//! no file, process, thread or clock: `perim-judge` runs the programs.

pub mod checking;
pub mod exercise;
mod reading;
mod report;
mod review;

pub use reading::{Meaning, Numerals, Wording, mentions};
pub use report::{
    CaseOutcome, Cause, Doubt, Evidence, Excerpt, Remark, Report, ScreenLine, Verdict,
};
pub use review::{OpenWording, OpenWordings, Review};

/// The messages of every report, and of every fault of an exercise.
pub const LOCALE: perim_api::Locale = perim_api::locale!();
