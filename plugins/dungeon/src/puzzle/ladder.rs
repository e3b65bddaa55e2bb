//! Three puzzles in a row, each harder than the last, for one score.

use perim_api::{Invalid, ensure};
use serde::{Deserialize, Serialize};

use super::content::Grade;
use super::rules::{PAR_SCORE, Puzzle};

pub const RUNGS: [Grade; 3] = [Grade::Normal, Grade::Hard, Grade::Fiendish];

/// The puzzle at hand tells the rung, by its grade.
#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Ladder {
    /// The scores of the rungs below.
    pub banked: u32,
}

/// From 1, or 0 for a grade that is on no rung.
pub fn rung(puzzle: &Puzzle) -> usize {
    RUNGS.iter().position(|&grade| grade == puzzle.grade).map_or(0, |below| below + 1)
}

impl Ladder {
    pub fn validate(self, puzzle: &Puzzle) -> Result<(), Invalid> {
        let below = rung(puzzle).checked_sub(1);
        let is_earned = below.is_some_and(|below| self.banked <= PAR_SCORE * below as u32);
        ensure(is_earned, "a ladder with more points than rungs")
    }
}
