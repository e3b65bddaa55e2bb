//! From the transcripts of a program's runs to a verdict on each, and the evidence for it.

mod checker;
mod doubts;
mod escapes;
mod evidence;
mod failed_case;
mod transcript;

pub use checker::{Checked, Checker, Mismatch};
pub use doubts::add_doubts;
pub use escapes::visible;
pub use failed_case::{CaseRun, FailedCase};
pub use transcript::{Span, Transcript};
