//! The exercise's input: `L C`, the rows and a target, again and again until `0 0`.

use perim_api::classic::{Answer, BadLine, Case, Classic, Flow, Reader};
use perim_api::grid::Grid;
use perim_api::sheet::{GridReader, Taken};
use perim_api::{Dice, Refusal, refuse};

use crate::{LIMITS, cases, path, subset};

pub struct Exercise;

impl Classic for Exercise {
    fn reader(&self) -> Box<dyn Reader> {
        Box::new(InputReader { grids: GridReader::new(LIMITS, subset::check), matrix: None })
    }

    fn fixed_cases(&self) -> Vec<Case> {
        cases::fixed()
    }

    fn random_case(&self, dice: &mut Dice) -> Case {
        cases::random(dice)
    }
}

struct InputReader {
    grids: GridReader<i32>,
    /// A whole matrix that waits for its target.
    matrix: Option<Grid<i32>>,
}

impl InputReader {
    fn read(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, Refusal> {
        self.grids.feed(line, self.matrix.is_none())?;
        loop {
            if let Some(matrix) = &self.matrix {
                let Some(target) = self.grids.number() else { return Ok(Flow::More) };
                let sum = path::cheapest(matrix)?.sum;
                let possible = subset::adding_up_to(target, matrix)?.is_some();
                answers.extend([Answer::YesNo(possible), Answer::Number(sum.to_string())]);
            }
            self.matrix = None;
            match self.grids.grid()? {
                Taken::Grid(matrix) => self.matrix = Some(matrix),
                Taken::Quit => return Ok(Flow::Quit),
                Taken::Nothing => return Ok(Flow::More),
            }
        }
    }
}

impl Reader for InputReader {
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine> {
        // A number means what its place in the input says, so after a fault none can be trusted.
        self.read(line, answers).map_err(BadLine::Fatal)
    }

    fn end(&mut self, _: &mut Vec<Answer>) -> Result<(), Refusal> {
        match self.matrix {
            Some(_) => Err(refuse!("no-target").not_understood()),
            None => self.grids.end(),
        }
    }
}
