//! From cases passed to a grade.

use std::collections::BTreeMap;

use perim_api::{Arg, Refusal, number, refuse};
use perim_judge::{Group, Report, Verdict};
use serde::{Deserialize, Serialize};

const MAX_GRADE: u64 = 1_000_000;
/// As many as Moodle keeps.
const PLACES: u32 = 5;
const UNITS_IN_ONE: u64 = 10u64.pow(PLACES);
const UNITS_IN_HUNDREDTH: u64 = UNITS_IN_ONE / 100;

/// An exact decimal, so that it is the same after a trip through a spreadsheet.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(from = "StoredGrade", into = "StoredGrade")]
pub struct Grade {
    units: u64,
}

/// A grade in the data folder.
#[derive(Serialize, Deserialize)]
struct StoredGrade {
    hundredths: u32,
    /// The places after the second.
    #[serde(default)]
    rest: u16,
}

impl From<StoredGrade> for Grade {
    fn from(stored: StoredGrade) -> Self {
        Self { units: u64::from(stored.hundredths) * UNITS_IN_HUNDREDTH + u64::from(stored.rest) }
    }
}

impl From<Grade> for StoredGrade {
    fn from(Grade { units }: Grade) -> Self {
        Self {
            hundredths: (units / UNITS_IN_HUNDREDTH) as u32,
            rest: (units % UNITS_IN_HUNDREDTH) as u16,
        }
    }
}

impl Grade {
    pub const TEN: Self = Self { units: 10 * UNITS_IN_ONE };

    /// The top of a scale, as typed with either decimal mark.
    pub fn parse_maximum(text: &str) -> Result<Self, Refusal> {
        let units = number::decimal(text, PLACES).map_err(Refusal::not_understood)?;
        Self::of_units(units).filter(|grade| !grade.is_zero()).ok_or_else(|| {
            refuse!("bad-grade", value = Arg::excerpt(text), limit = MAX_GRADE).not_understood()
        })
    }

    /// Moodle never groups thousands, so a comma is a decimal mark even in `10,000`.
    pub(crate) fn in_cell(text: &str) -> Option<Self> {
        Self::of_units(number::decimal(&text.replace(',', "."), PLACES).ok()?)
    }

    fn of_units(units: i128) -> Option<Self> {
        let units = u64::try_from(units).ok()?;
        (units <= MAX_GRADE * UNITS_IN_ONE).then_some(Self { units })
    }

    pub(crate) fn is_zero(self) -> bool {
        self.units == 0
    }

    /// A hundredth, or the last place of a grade that has more than two.
    fn step(self) -> u64 {
        let mut steps = [UNITS_IN_HUNDREDTH, 100, 10].into_iter();
        steps.find(|&step| self.units.is_multiple_of(step)).unwrap_or(1)
    }

    fn nearest(units: f64, step: u64) -> Self {
        Self { units: ((units / step as f64).round() as u64).saturating_mul(step) }
    }

    /// Rounded to this grade's own places, so that full marks never pass it.
    pub(crate) fn times(self, share: f64) -> Self {
        Self::nearest(self.units as f64 * share, self.step())
    }

    /// The same share of another maximum, with as many places.
    pub(crate) fn rescaled(self, from: Self, to: Self) -> Self {
        Self::nearest(to.units as f64 * self.share_of(from), self.step().min(to.step()))
    }

    pub(crate) fn share_of(self, whole: Self) -> f64 {
        self.units as f64 / whole.units.max(1) as f64
    }

    pub(crate) fn value(self) -> f64 {
        self.units as f64 / UNITS_IN_ONE as f64
    }

    /// For a cell: at least two places, and no thousands.
    pub(crate) fn written(self, decimal_mark: char) -> String {
        let places = PLACES - self.step().ilog10();
        number::fixed((self.units / self.step()).into(), places)
            .replace('.', &decimal_mark.to_string())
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
        let read = |text| Grade::in_cell(text).unwrap();
        for (text, written) in [
            ("7,5", "7,50"),
            (" 7.50000 ", "7,50"),
            ("8.125", "8,125"),
            ("10,000", "10,00"),
            ("0,00001", "0,00001"),
        ] {
            assert_eq!(read(text).written(','), written);
            let stored = serde_json::to_string(&read(text)).unwrap();
            assert_eq!(serde_json::from_str::<Grade>(&stored).unwrap(), read(text));
        }
        assert_eq!(read("8.125").times(1.0), read("8.125"));
        assert_eq!(read("8.125").rescaled(read("5"), Grade::TEN), read("16.25"));
        assert_eq!(Grade::TEN.times(2.0 / 3.0).written('.'), "6.67");
        assert!(["-1", "A", "1e3", "9999999"].iter().all(|text| Grade::in_cell(text).is_none()));
        assert_eq!([0.0, 0.001, 0.857, 0.999, 1.0].map(percent), [0, 1, 86, 99, 100]);
    }
}
