//! A module's own exercise, whose reader gives the answers.

use perim_api::classic::Classic;
use perim_api::{Dice, Refusal};

use super::cases::{self, Group, GroupedCase};
use super::test_case::{TestCase, read_digits_as_words};
use crate::reading::AnswerKind;

/// How many cases tell whether any answer is a word.
const SURVEYED_CASES: usize = 30;

pub struct ClassicExercise {
    classic: &'static dyn Classic,
    has_words: bool,
}

impl ClassicExercise {
    /// Gives its first `count` cases with it, or fewer once they are no longer wanted.
    pub fn with_cases(
        classic: &'static dyn Classic,
        count: usize,
        mut dice: Dice,
        is_wanted: &dyn Fn() -> bool,
    ) -> Result<(Self, Vec<GroupedCase>), Refusal> {
        let fixed = classic.fixed_cases().into_iter().map(Group::pair).collect();
        let cases = cases::choose(fixed, count, is_wanted, || Ok(classic.random_case(&mut dice)))?;
        let solved = cases.iter().take(SURVEYED_CASES);
        let solved = solved.flat_map(|(case, _)| TestCase::of_classic(classic, case.input()));
        let mut expected = solved.flat_map(|case| case.questions).flat_map(|it| it.expected);
        let has_words = expected.any(|expected| expected.topic.0 == AnswerKind::Word);
        Ok((Self { classic, has_words }, cases))
    }

    pub fn case(&self, input: String) -> Result<TestCase, Refusal> {
        let mut case = TestCase::of_classic(self.classic, input)?;
        if self.has_words {
            read_digits_as_words(&mut case);
        }
        Ok(case)
    }
}
