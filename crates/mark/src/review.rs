//! Why a person should look at a student's work.

use perim_api::Refusal;

use crate::identity::Identity;

/// A question is named by its position.
#[derive(Clone)]
pub enum ReviewFlag {
    Unreadable(Refusal),
    /// The files that came in place of a program.
    NoSource(Vec<String>),
    /// This machine could not judge a question, or open the upload at all.
    MachineFault(Option<usize>, Refusal),
    /// The program wants what this machine lacks.
    Unsupported(usize, Refusal),
    /// With the files that answer no question.
    Missing(usize, Vec<String>),
    /// None of the programs that were tried is right, and there are more.
    TooManyPrograms(usize),
    /// The score hangs on a wording that the tutor has not ruled on.
    Unsure(usize),
    BuildFailed(usize),
    Guessed(usize),
    NothingRight(usize),
    TimedOut(usize),
    NotInWorksheet,
    /// The row that has the student's number.
    NameMismatch(Identity),
    AmbiguousRow(Vec<Identity>),
    /// The worksheet's grade may be the tutor's, or an old one of perim's.
    WhoseGrade,
    ChangedSinceOverride,
    /// The name of a feedback file that was kept, though the result has changed.
    StaleFeedback(String),
}

impl ReviewFlag {
    pub fn code(&self) -> &'static str {
        match self {
            Self::Unreadable(_) => "unreadable",
            Self::NoSource(_) => "no-source",
            Self::MachineFault(_, fault) | Self::Unsupported(_, fault) => fault.code(),
            Self::Missing(..) => "missing",
            Self::TooManyPrograms(_) => "too-many-programs",
            Self::Unsure(_) => "unsure",
            Self::BuildFailed(_) => "build-failed",
            Self::Guessed(_) => "guessed",
            Self::NothingRight(_) => "nothing-right",
            Self::TimedOut(_) => "timeout",
            Self::NotInWorksheet => "not-in-worksheet",
            Self::NameMismatch(_) => "name-mismatch",
            Self::AmbiguousRow(_) => "ambiguous-row",
            Self::WhoseGrade => "whose-grade",
            Self::ChangedSinceOverride => "changed-since-override",
            Self::StaleFeedback(_) => "stale-feedback",
        }
    }

    pub fn question(&self) -> Option<usize> {
        match *self {
            Self::MachineFault(question, _) => question,
            Self::Missing(question, _)
            | Self::Unsupported(question, _)
            | Self::TooManyPrograms(question)
            | Self::Unsure(question)
            | Self::BuildFailed(question)
            | Self::Guessed(question)
            | Self::NothingRight(question)
            | Self::TimedOut(question) => Some(question),
            _ => None,
        }
    }

    /// Some of the work was not judged, so any grade could be unfair.
    pub fn holds_the_grade(&self) -> bool {
        match self {
            Self::Unreadable(_)
            | Self::NoSource(_)
            | Self::MachineFault(..)
            | Self::Unsupported(..)
            | Self::Unsure(_)
            | Self::TooManyPrograms(_) => true,
            Self::Missing(_, left_over) => !left_over.is_empty(),
            _ => false,
        }
    }

    /// A grade from the tutor settles whatever was known when it was given, but not these.
    pub fn outlasts_an_override(&self) -> bool {
        matches!(self, Self::WhoseGrade | Self::ChangedSinceOverride | Self::StaleFeedback(_))
    }
}
