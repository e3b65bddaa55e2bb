//! Builds, runs and judges students' programs. It returns a report and prints nothing.
//!
//! Open a [`JudgeContext`], take an [`Exercise`], and set a [`Judge`] on it. Then hand the judge the
//! programs of each [`Submission`], or a command as an [`Executable`], and get a [`Report`].

mod context;
mod error;
mod exercise;
mod judge;
mod launcher;
mod review_file;
mod submission;

use perim_api::{Locale, locale};

pub use context::{DEFAULT_MEMORY_MIB, JudgeContext};
pub use error::{JudgeError, Result, io_error};
pub use exercise::Exercise;
pub use judge::Judge;
pub use perim_checker::exercise::{FILE_NAME, Group};
pub use perim_checker::testing::{JudgeEvent, JudgeOptions};
pub use perim_checker::{CaseOutcome, OpenWording, OpenWordings, Report, Review, Verdict};
pub use perim_sources::names::MOODLE_INFIX;
pub use perim_sources::program::Program;
pub use perim_sources::source::{Language, SourceFile};
pub use review_file::save_ruling;
pub use submission::{Executable, Submission, Submissions, Toolchain};

/// The messages of every report and every [`JudgeError`].
pub const LOCALES: [Locale; 3] = [perim_checker::LOCALE, perim_sources::LOCALE, locale!()];
