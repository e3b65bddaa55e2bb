//! A number a line, and cases for the judge.

use perim_api::classic::{
    Answer, BadLine, Case, Classic, Flow, Reader, drawn, samples, uncommented,
};
use perim_api::{Dice, number};

use crate::{checked, fatlascou};

/// The last n whose value fits in a signed 64-bit integer. From 8 on, none fits in 32 bits.
pub const MAX_JUDGED: i64 = 13;

pub struct Exercise;

impl Classic for Exercise {
    fn reader(&self) -> Box<dyn Reader> {
        Box::new(Self)
    }

    fn fixed_cases(&self) -> Vec<Case> {
        samples((1..=MAX_JUDGED).map(|n| format!("{n}\n")))
    }

    /// The exercise speaks only of positive numbers, and has no way to quit, so a fair run is a
    /// single number from 1 up.
    fn random_case(&self, dice: &mut Dice) -> Case {
        drawn(dice, |draws| Some(format!("{}\n", draws.integer(1..=MAX_JUDGED))))
    }
}

impl Reader for Exercise {
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine> {
        for word in uncommented(line).split_whitespace() {
            if word.eq_ignore_ascii_case("quit") {
                return Ok(Flow::Quit);
            }
            answers.push(Answer::Number(fatlascou(checked(number::integer(word)?)?)));
        }
        Ok(Flow::More)
    }
}
