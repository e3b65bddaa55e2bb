//! What the judge found. It holds no path of this machine, and can be saved and drawn later.

mod doubt;
mod excerpt;
mod view;

use std::time::Duration;

use serde::{Deserialize, Serialize};

pub use doubt::Doubt;
pub use excerpt::{Excerpt, ScreenLine};

use crate::exercise::Group;
use crate::reading::Wording;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Pass,
    Wrong,
    /// The answers follow the right ones, but a wording or an order is not understood.
    Unsure,
    Crash,
    Timeout,
    OutputLimit,
    MemoryLimit,
    DiskLimit,
    BuildFailed,
    NoProgram,
    /// Only in a class, where it must not stop the rest.
    NotStarted,
}

impl Verdict {
    /// As in JSON. Its name in the reader's language is the message `verdict-ID`.
    pub fn id(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Unsure => "unsure",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::OutputLimit => "output-limit",
            Self::MemoryLimit => "memory-limit",
            Self::DiskLimit => "disk-limit",
            Self::BuildFailed => "build-failed",
            Self::NoProgram => "no-program",
            Self::NotStarted => "not-started",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub verdict: Verdict,
    /// The number of the first case that failed, or else how many passed.
    pub cases: usize,
    /// The file that starts the program, within its submission, if perim built it.
    pub program: Option<String>,
    /// The compiler's first error, or why a zip was refused.
    pub error: Option<String>,
    pub remarks: Vec<Remark>,
    pub evidence: Option<Evidence>,
    /// One for each case that was run: all of them, if the judge went on after a failure.
    pub outcomes: Vec<CaseOutcome>,
    /// They are kept once a tutor has ruled, since a ruling may change.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CaseOutcome {
    pub group: Group,
    pub verdict: Verdict,
}

/// Worth telling, though it does not change the verdict.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Remark {
    StrayExitCode,
    WaitsAfterQuit,
    NoTerminal,
    /// The failing input gave another result when it was run again.
    Unsteady,
}

/// The smallest failing case that was found.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Evidence {
    /// As it was typed to this program.
    pub input: String,
    pub expected: String,
    pub actual: String,
    pub stderr: String,
    pub conversation: Excerpt,
    /// The program drew its own map, so the same input need not fail again, and nothing is expected.
    pub is_of_a_game: bool,
    pub(crate) answers: Excerpt,
    pub(crate) answers_in_portuguese: Option<Excerpt>,
    pub(crate) cause: Cause,
    pub(crate) ignored_quit: bool,
}

/// Why a case was not passed.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cause {
    WrongAnswer,
    NoAnswer,
    TooMuch,
    /// It is in doubt, or a tutor has ruled against it.
    Wording(Wording),
    /// A line is not exactly the expected one.
    Differs,
    ExitCode(i32),
    Signal,
    Timeout(Duration),
    Flood {
        limit_mib: usize,
    },
    Memory {
        limit_mib: u64,
    },
    Disk {
        limit_mib: u64,
    },
    Processes {
        limit: usize,
    },
    /// A game's rule that was broken, in each language, since only its module has the words.
    Violation {
        english: String,
        portuguese: String,
    },
}

impl Cause {
    pub fn verdict(&self) -> Verdict {
        match self {
            Self::ExitCode(_) | Self::Signal | Self::Processes { .. } => Verdict::Crash,
            Self::Timeout(_) => Verdict::Timeout,
            Self::Flood { .. } => Verdict::OutputLimit,
            Self::Memory { .. } => Verdict::MemoryLimit,
            Self::Disk { .. } => Verdict::DiskLimit,
            _ => Verdict::Wrong,
        }
    }
}

impl Report {
    /// A verdict with nothing to show for it.
    pub fn of(verdict: Verdict) -> Self {
        let (remarks, outcomes, doubts) = Default::default();
        Self {
            verdict,
            cases: 0,
            program: None,
            error: None,
            remarks,
            evidence: None,
            outcomes,
            doubts,
        }
    }

    /// The evidence, unless it only shows a doubt.
    pub fn counterexample(&self) -> Option<&Evidence> {
        self.evidence.as_ref().filter(|_| self.verdict != Verdict::Unsure)
    }

    /// The documented keys of `perim check --json`.
    pub fn summary(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct Summary<'a> {
            verdict: Verdict,
            cases: usize,
            #[serde(skip_serializing_if = "Option::is_none")]
            program: Option<&'a str>,
            #[serde(skip_serializing_if = "Option::is_none")]
            error: Option<&'a str>,
            #[serde(skip_serializing_if = "<[_]>::is_empty")]
            remarks: &'a [Remark],
            #[serde(skip_serializing_if = "Vec::is_empty")]
            wordings: Vec<&'a Wording>,
            #[serde(flatten)]
            failure: Option<Failure<'a>>,
        }
        #[derive(Serialize)]
        struct Failure<'a> {
            input: &'a str,
            expected: &'a str,
            actual: &'a str,
            stderr: &'a str,
            conversation: &'a [ScreenLine],
        }
        let failure = self.evidence.as_ref().map(|e| {
            let Evidence { input, expected, actual, stderr, conversation, .. } = e;
            Failure { input, expected, actual, stderr, conversation: &conversation.lines }
        });
        let (program, error) = (self.program.as_deref(), self.error.as_deref());
        Summary {
            verdict: self.verdict,
            cases: self.cases,
            program,
            error,
            remarks: &self.remarks,
            wordings: self.open_doubts().map(|doubt| &doubt.wording).collect(),
            failure,
        }
    }
}
