//! Builds, runs and judges students' programs. It returns a report and prints nothing.
//!
//! Open a [`Workshop`], take an [`Exercise`], and set a [`Judge`] on it. Then hand the judge the
//! programs of each [`Submission`], or a command as an [`Executable`], and get a [`Report`].

mod exercise;
mod games;
mod judge;
mod reading;
mod report;
mod review;
mod rules;
mod stop;
mod submission;
#[cfg(test)]
#[cfg(unix)]
mod tests;
mod trial;
mod workshop;

use perim_api::{Locale, locale};

pub use exercise::{Exercise, Group};
pub use judge::Judge;
pub use reading::{Meaning, Wording};
pub use report::{CaseOutcome, Doubt, Evidence, Excerpt, Remark, Report, ScreenLine, Verdict};
pub use review::{OpenWording, OpenWordings, Review};
pub use rules::Rules;
pub use stop::{Result, Stop};
pub use submission::{
    BuildError, DataFile, Executable, Language, Program, SourceFile, Submission, Submissions,
};
pub use trial::{Milestone, OnMilestone};
pub use workshop::{DEFAULT_MEMORY_MIB, Workshop};

/// The messages of every report and every [`Stop`].
pub const LOCALES: [Locale; 3] = [locale!(), locale!("running"), locale!("submission")];
