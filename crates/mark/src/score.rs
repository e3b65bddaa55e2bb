//! From cases passed to a grade.

use std::collections::BTreeMap;

use perim_api::{Arg, Refusal, number, refuse};
use perim_judge::{Group, Report, Verdict};
use serde::{Deserialize, Serialize};

const MAX_GRADE: u32 = 1_000_000;

/// Exact to the hundredth, so that it is the same after a trip through a spreadsheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Grade {
    hundredths: u32,
}

impl Grade {
    pub const TEN: Self = Self { hundredths: 1_000 };

    /// With either decimal mark.
    pub fn parse(text: &str) -> Result<Self, Refusal> {
        let hundredths = u32::try_from(number::decimal(text, 2)?).ok();
        let hundredths = hundredths.filter(|&hundredths| hundredths <= MAX_GRADE * 100);
        let refusal = || refuse!("bad-grade", value = Arg::excerpt(text), limit = MAX_GRADE);
        hundredths.map(|hundredths| Self { hundredths }).ok_or_else(refusal)
    }

    /// The same, for the top of a scale.
    pub fn parse_maximum(text: &str) -> Result<Self, Refusal> {
        let grade = Self::parse(text).map_err(Refusal::not_understood)?;
        let refusal = || refuse!("bad-grade", value = "0", limit = MAX_GRADE).not_understood();
        (grade.hundredths > 0).then_some(grade).ok_or_else(refusal)
    }

    pub(crate) fn times(self, share: f64) -> Self {
        // Adding a half and cutting needs no maths library, which would slow every start.
        Self { hundredths: (f64::from(self.hundredths) * share + 0.5) as u32 }
    }

    pub(crate) fn share_of(self, whole: Self) -> f64 {
        f64::from(self.hundredths) / f64::from(whole.hundredths.max(1))
    }

    pub(crate) fn value(self) -> f64 {
        f64::from(self.hundredths) / 100.0
    }

    /// For a cell: two places, and no thousands.
    pub(crate) fn written(self, decimal_mark: char) -> String {
        format!("{}{decimal_mark}{:02}", self.hundredths / 100, self.hundredths % 100)
    }
}

impl From<Grade> for Arg {
    fn from(grade: Grade) -> Self {
        Self::decimal(grade.value())
    }
}

/// How many cases of a group were passed.
#[derive(Clone, Copy, Default, Serialize)]
pub struct GroupTally {
    pub passed: u32,
    pub total: u32,
}

pub fn tallies(report: &Report) -> BTreeMap<Group, GroupTally> {
    let mut tallies = BTreeMap::<_, GroupTally>::new();
    for outcome in &report.outcomes {
        let tally = tallies.entry(outcome.group).or_default();
        tally.passed += u32::from(outcome.verdict == Verdict::Pass);
        tally.total += 1;
    }
    tallies
}

/// Each group weighs the same, so one mistake costs one group, however many cases show it.
pub fn share_passed(report: &Report) -> f64 {
    let tallies = tallies(report);
    let shares = tallies.values().map(|tally| f64::from(tally.passed) / f64::from(tally.total));
    shares.fold(0.0, |sum, share| sum + share) / tallies.len().max(1) as f64
}

/// Only a full score is 100, and only none is 0.
pub fn percent(share: f64) -> u32 {
    let nearest = (share * 100.0 + 0.5) as u32;
    if share > 0.0 && share < 1.0 { nearest.clamp(1, 99) } else { nearest }
}

#[cfg(test)]
mod tests {
    use perim_judge::CaseOutcome;

    use super::*;

    #[test]
    fn a_mistake_costs_its_group_however_many_cases_show_it() {
        let cases = |group, verdict, count| vec![CaseOutcome { group, verdict }; count];
        let outcomes = [
            cases(Group::Samples, Verdict::Pass, 2),
            cases(Group::Ordinary, Verdict::Pass, 10),
            cases(Group::Zero, Verdict::Pass, 3),
            cases(Group::Zero, Verdict::Crash, 1),
            cases(Group::Negatives, Verdict::Wrong, 84),
        ];
        let report = Report { outcomes: outcomes.concat(), ..Report::of(Verdict::Wrong) };
        assert_eq!(share_passed(&report), 2.75 / 4.0);
        assert_eq!(share_passed(&Report::of(Verdict::NoProgram)).to_string(), "0");
    }

    #[test]
    fn grades_are_read_with_either_mark_and_rounded_to_the_hundredth() {
        for text in ["7,5", "7.50", " 7.50000 "] {
            assert_eq!(Grade::parse(text).unwrap().written(','), "7,50");
        }
        assert_eq!(Grade::TEN.times(2.0 / 3.0).written('.'), "6.67");
        assert!(["-1", "A", "1e3", "9999999"].iter().all(|text| Grade::parse(text).is_err()));
        assert_eq!([0.0, 0.001, 0.857, 0.999, 1.0].map(percent), [0, 1, 86, 99, 100]);
    }
}
