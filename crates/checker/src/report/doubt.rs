//! A wording that only a tutor can rule on, and what a ruling does to a report.

use perim_api::View;
use serde::{Deserialize, Serialize};

use super::{Evidence, Report, Verdict};
use crate::reading::Wording;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Doubt {
    pub wording: Wording,
    /// The shortest case in which the program used it.
    pub example: Evidence,
    /// Which of the report's outcomes hang on it.
    pub(crate) cases: Vec<usize>,
    /// `Unsure` until a tutor has ruled.
    pub(crate) verdict: Verdict,
}

impl Doubt {
    /// The example, as a tutor needs it to rule.
    pub fn draw(&self, view: &mut View) {
        self.example.draw_case(view);
    }
}

impl Report {
    /// Those that no tutor has ruled on, and that could still change a case's verdict.
    pub fn open_doubts(&self) -> impl Iterator<Item = &Doubt> {
        let is_open = |&case: &usize| {
            self.outcomes.get(case).is_some_and(|outcome| outcome.verdict == Verdict::Unsure)
        };
        let unruled = self.doubts.iter().filter(|doubt| doubt.verdict == Verdict::Unsure);
        unruled.filter(move |doubt| doubt.cases.iter().any(is_open))
    }

    /// Takes the verdict on each wording, in place of any earlier one.
    pub(crate) fn settle_doubts(&mut self, verdict_on: impl Fn(&Wording) -> Verdict) {
        if self.doubts.is_empty() {
            return;
        }
        for doubt in &mut self.doubts {
            doubt.verdict = verdict_on(&doubt.wording);
        }
        self.set_outcomes(Verdict::Pass);
        let fails_anyway = self.outcomes.iter().any(|case| case.verdict != Verdict::Pass);
        self.set_outcomes(Verdict::Unsure);
        self.set_outcomes(Verdict::Wrong);
        if fails_anyway {
            return;
        }
        let with = |verdict| self.doubts.iter().find(|doubt| doubt.verdict == verdict);
        let worst = with(Verdict::Wrong).or(with(Verdict::Unsure));
        self.verdict = worst.map_or(Verdict::Pass, |doubt| doubt.verdict);
        self.cases =
            worst.and_then(|doubt| doubt.cases.first()).map_or(self.outcomes.len(), |at| at + 1);
        self.evidence = worst.map(|doubt| doubt.example.clone());
    }

    /// `Pass` clears the cases of every doubt. Another verdict goes to those of its own doubts.
    fn set_outcomes(&mut self, verdict: Verdict) {
        let doubts =
            self.doubts.iter().filter(|d| verdict == Verdict::Pass || d.verdict == verdict);
        for &case in doubts.flat_map(|doubt| &doubt.cases) {
            if let Some(outcome) = self.outcomes.get_mut(case) {
                outcome.verdict = verdict;
            }
        }
    }
}
