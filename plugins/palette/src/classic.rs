//! The exercise's input: a matrix, then three `ROW COL` pairs for each mix, until `0 0`.

use perim_api::classic::{Answer, BadLine, Case, Classic, Flow, Reader};
use perim_api::grid::Grid;
use perim_api::sheet::{GridReader, Taken};
use perim_api::{Dice, Refusal, refuse};

use crate::{LIMITS, cases, colours, mix};

pub struct Exercise;

impl Classic for Exercise {
    fn reader(&self) -> Box<dyn Reader> {
        let grids = GridReader::new(LIMITS, |_| Ok(()));
        Box::new(InputReader { grids, palette: None, pairs: Vec::new() })
    }

    fn fixed_cases(&self) -> Vec<Case> {
        cases::fixed()
    }

    fn random_case(&self, dice: &mut Dice) -> Case {
        cases::random(dice)
    }
}

struct InputReader {
    grids: GridReader<u8>,
    palette: Option<Grid<u8>>,
    /// The rows and columns of the mix in hand.
    pairs: Vec<i64>,
}

impl Reader for InputReader {
    fn line(&mut self, line: &str, answers: &mut Vec<Answer>) -> Result<Flow, BadLine> {
        self.grids.feed(line, self.palette.is_none()).map_err(BadLine::Fatal)?;
        let palette = match &mut self.palette {
            Some(palette) => palette,
            none => match self.grids.grid().map_err(BadLine::Fatal)? {
                Taken::Grid(palette) => none.insert(palette),
                Taken::Quit => return Ok(Flow::Quit),
                Taken::Nothing => return Ok(Flow::More),
            },
        };
        // A cell off the grid is reported on its own line, and costs only its own mix.
        let mut fault = None;
        while let Some(number) = self.grids.number() {
            self.pairs.push(number);
            match self.pairs.as_chunks() {
                ([.., [0, 0]], []) => {
                    self.pairs.truncate(self.pairs.len() - 2);
                    let ended = fault.map_or_else(|| self.end(answers), Err);
                    return ended.map(|()| Flow::Quit).map_err(BadLine::Fatal);
                }
                (&[.., [row, col]], []) => fault = fault.or(palette.size().locate(row, col).err()),
                _ => {}
            }
            if self.pairs.len() == 6 {
                answers.extend(mix(palette, &self.pairs).map(|(rgb, _)| colours::answer(rgb)));
                self.pairs.clear();
            }
        }
        fault.map_or(Ok(Flow::More), |fault| Err(BadLine::Skipped(fault)))
    }

    fn end(&mut self, _: &mut Vec<Answer>) -> Result<(), Refusal> {
        if !self.pairs.is_empty() {
            return Err(refuse!("unfinished-mix").not_understood());
        }
        self.grids.end()
    }
}
