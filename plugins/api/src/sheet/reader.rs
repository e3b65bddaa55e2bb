//! A grid in classic input: its two sides, then its cells.
//!
//! Numbers may be spread over lines in any way, as they may for a Java `Scanner`. But once the
//! first row has had a line to itself, a row of another length is taken for the slip that it is.

use std::collections::VecDeque;

use super::{Limits, Value, place};
use crate::classic::uncommented;
use crate::grid::{Grid, Pos, Size};
use crate::{Refusal, number, refuse};

pub struct GridReader<T> {
    limits: Limits<T>,
    check_size: fn(Size) -> Result<(), Refusal>,
    stage: Stage<T>,
    /// What is left of the current line, and how many numbers it had.
    line: VecDeque<i64>,
    line_length: usize,
}

enum Stage<T> {
    Rows,
    Cols { rows: i64 },
    Cells { size: Size, cells: Vec<T>, row_a_line: bool },
}

pub enum Taken<T> {
    Grid(Grid<T>),
    /// The size was `0 0`.
    Quit,
    /// The line ran out first.
    Nothing,
}

impl<T: Value> GridReader<T> {
    /// `check_size` may refuse a grid before any of its cells is read.
    pub fn new(limits: Limits<T>, check_size: fn(Size) -> Result<(), Refusal>) -> Self {
        Self { limits, check_size, stage: Stage::Rows, line: VecDeque::new(), line_length: 0 }
    }

    /// Starts on a line, which may end in a `//` comment. Where `size_is_due`, `3x4` is two numbers.
    pub fn feed(&mut self, line: &str, size_is_due: bool) -> Result<(), Refusal> {
        let line = uncommented(line);
        let has_size = size_is_due && !matches!(self.stage, Stage::Cells { .. });
        let words = line.split(|c: char| c.is_whitespace() || has_size && "xX×".contains(c));
        let numbers = words.filter(|word| !word.is_empty()).map(number::integer);
        self.line = numbers.collect::<Result<_, _>>()?;
        self.line_length = self.line.len();
        Ok(())
    }

    /// The line's next number, for what follows a grid.
    pub fn number(&mut self) -> Option<i64> {
        self.line.pop_front()
    }

    /// Takes numbers from the line until a grid is whole.
    pub fn grid(&mut self) -> Result<Taken<T>, Refusal> {
        while let Some(number) = self.number() {
            self.stage = match std::mem::replace(&mut self.stage, Stage::Rows) {
                Stage::Rows => Stage::Cols { rows: number },
                Stage::Cols { rows: 0 } if number == 0 => return Ok(Taken::Quit),
                Stage::Cols { rows } => {
                    let size = format!("{rows}x{number}").parse()?;
                    (self.check_size)(size)?;
                    self.limits.check_size(size)?;
                    Stage::Cells { size, cells: Vec::new(), row_a_line: false }
                }
                Stage::Cells { size, mut cells, mut row_a_line } => {
                    let given = self.line_length;
                    let wanted = size.cols as usize;
                    if self.line.len() + 1 == given {
                        row_a_line |= cells.is_empty() && given == wanted && wanted > 1;
                        if row_a_line && given != wanted {
                            let row = place(size, cells.len()).row;
                            return Err(refuse!("ragged", row, given, wanted));
                        }
                    }
                    cells.push(self.limits.cell(size, cells.len(), number)?);
                    if cells.len() == size.area() {
                        return Grid::from_cells(size, cells).map(Taken::Grid);
                    }
                    Stage::Cells { size, cells, row_a_line }
                }
            };
        }
        Ok(Taken::Nothing)
    }

    /// Refuses input that ends in the middle of a grid.
    pub fn end(&self) -> Result<(), Refusal> {
        match &self.stage {
            Stage::Rows => Ok(()),
            Stage::Cols { .. } => Err(refuse!("half-a-size").not_understood()),
            Stage::Cells { size, cells, .. } => {
                let Pos { row, col } = place(*size, cells.len());
                Err(refuse!("unfinished-grid", row, col).not_understood())
            }
        }
    }
}
