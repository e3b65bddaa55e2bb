//! A case as a program played it, and its verdict.

use super::checker::Mismatch;
use super::transcript::Transcript;
use crate::exercise::TestCase;
use crate::report::Verdict;

pub struct CaseRun {
    pub case: TestCase,
    pub run: Transcript,
}

/// A case that the program did not pass.
pub struct FailedCase {
    pub verdict: Verdict,
    pub played: CaseRun,
    /// The one that makes it wrong, or those that make it unsure.
    pub mismatches: Vec<Mismatch>,
}

impl CaseRun {
    pub fn failure(self, mut mismatches: Vec<Mismatch>) -> Option<FailedCase> {
        let verdict = self.verdict(&mismatches);
        mismatches.retain(|_| matches!(verdict, Verdict::Wrong | Verdict::Unsure));
        (verdict != Verdict::Pass).then_some(FailedCase { verdict, played: self, mismatches })
    }

    pub fn verdict(&self, mismatches: &[Mismatch]) -> Verdict {
        match (&self.run.breakdown, mismatches.first()) {
            (Some(cause), _) => cause.verdict(),
            (None, Some(mismatch)) if !mismatch.is_sure() => Verdict::Unsure,
            (None, Some(Mismatch { said: None, .. })) if self.run.stray_code.is_some() => {
                Verdict::Crash
            }
            (None, Some(_)) => Verdict::Wrong,
            (None, None) => Verdict::Pass,
        }
    }
}
