//! Builds, runs and judges students' programs. It returns a report and prints nothing.
//!
//! Open a [`JudgeContext`], take an [`Exercise`], and set a [`Judge`] on it. Then hand the judge the
//! programs of each [`Submission`], or a command as an [`Executable`], and get a [`Report`].

mod context;
mod error;
mod exercise;
mod games;
mod judge;
mod options;
mod review_file;
mod submission;
mod testing;

use perim_api::{Locale, locale};

pub use context::{DEFAULT_MEMORY_MIB, JudgeContext};
pub use error::{JudgeError, Result};
pub use exercise::Exercise;
pub use judge::Judge;
pub use options::JudgeOptions;
pub use perim_checker::exercise::Group;
pub use perim_checker::{CaseOutcome, OpenWording, OpenWordings, Report, Review, Verdict};
pub use review_file::save_ruling;
pub use submission::{Executable, Language, Program, SourceFile, Submission, Submissions};
pub use testing::JudgeEvent;

/// The messages of every report and every [`JudgeError`].
pub const LOCALES: [Locale; 3] = [perim_checker::LOCALE, locale!("running"), locale!("submission")];
