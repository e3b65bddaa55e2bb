//! A case as a program played it, and its verdict.

use super::checker::Miss;
use super::run::Run;
use crate::exercise::TestCase;
use crate::report::Verdict;

pub struct Played {
    pub case: TestCase,
    pub run: Run,
}

/// A case that the program did not pass.
pub struct Finding {
    pub verdict: Verdict,
    pub played: Played,
    /// The one that makes it wrong, or those that make it unsure.
    pub misses: Vec<Miss>,
}

impl Played {
    pub fn finding(self, mut misses: Vec<Miss>) -> Option<Finding> {
        let verdict = self.verdict(&misses);
        misses.retain(|_| matches!(verdict, Verdict::Wrong | Verdict::Unsure));
        (verdict != Verdict::Pass).then_some(Finding { verdict, played: self, misses })
    }

    pub fn verdict(&self, misses: &[Miss]) -> Verdict {
        match (self.run.breakdown(), misses.first()) {
            (Some(verdict), _) => verdict,
            (None, Some(miss)) if !miss.is_sure() => Verdict::Unsure,
            (None, Some(Miss { said: None, .. })) if self.run.stray_code().is_some() => {
                Verdict::Crash
            }
            (None, Some(_)) => Verdict::Wrong,
            (None, None) => Verdict::Pass,
        }
    }
}
