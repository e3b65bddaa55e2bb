//! A grid of whole numbers that someone types in and looks at. `matrix` and `palette` hold one.

mod draw;
mod reader;

use std::ops::RangeInclusive;

use serde::Serialize;

use crate::grid::{Grid, Pos, Size};
use crate::{Arg, Invalid, Locale, Outcome, Refusal, ensure, locale, msg, number, refuse};

pub use draw::draw;
pub use reader::{GridReader, Taken};

pub const LOCALE: Locale = locale!("sheet");

/// A cell's type.
pub trait Value: Copy + PartialOrd + TryFrom<i64> + Into<Arg> + ToString {}

impl Value for i32 {}
impl Value for u8 {}

pub struct Limits<T> {
    values: RangeInclusive<T>,
}

impl<T: Value> Limits<T> {
    const MAX_SIDE: usize = 1_000;
    const MAX_CELLS: usize = Self::MAX_SIDE * Self::MAX_SIDE;

    pub const fn of(values: RangeInclusive<T>) -> Self {
        Self { values }
    }

    pub fn check_size(&self, size: Size) -> Result<(), Refusal> {
        if size.area() <= Self::MAX_CELLS {
            return Ok(());
        }
        let limit = Self::MAX_CELLS;
        let side = Self::MAX_SIDE;
        Err(refuse!("too-large", rows = size.rows, cols = size.cols, limit, side))
    }

    /// Takes values row by row.
    pub fn grid(&self, size: Size, values: &[i64]) -> Result<Grid<T>, Refusal> {
        self.check_size(size)?;
        if values.len() != size.area() {
            let Pos { row, col } = place(size, values.len().min(size.area() - 1));
            let code =
                if values.len() < size.area() { "too-few-values" } else { "too-many-values" };
            let wanted = size.area();
            let given = values.len();
            return Err(refuse!(code, rows = size.rows, cols = size.cols, wanted, given, row, col));
        }
        let cells = values.iter().enumerate().map(|(index, &value)| self.cell(size, index, value));
        Grid::from_cells(size, cells.collect::<Result<_, _>>()?)
    }

    pub fn validate(&self, grid: &Grid<T>) -> Result<(), Invalid> {
        ensure(self.check_size(grid.size()).is_ok(), "too many cells")?;
        ensure(grid.cells().iter().all(|cell| self.values.contains(cell)), "a cell out of range")
    }

    fn cell(&self, size: Size, index: usize, value: i64) -> Result<T, Refusal> {
        match T::try_from(value) {
            Ok(cell) if self.values.contains(&cell) => Ok(cell),
            // The place is put into words only for the one value in a million that needs it.
            _ => {
                let Pos { row, col } = place(size, index);
                number::within(value, self.values.clone(), msg!("cell", row, col))
            }
        }
    }
}

/// Where the cell with this index stands, counting row by row from 0.
pub fn place(size: Size, index: usize) -> Pos {
    let cols = size.cols as usize;
    Pos::new((index / cols + 1) as u32, (index % cols + 1) as u32)
}

/// The reply that shows a whole grid.
#[derive(Serialize)]
pub struct Rows<T> {
    rows: Vec<Vec<T>>,
}

impl<T: Value> Rows<T> {
    pub fn of(grid: &Grid<T>) -> Self {
        Self { rows: grid.rows().map(<[T]>::to_vec).collect() }
    }
}

pub fn store<T: Value>(slot: &mut Option<Grid<T>>, grid: Grid<T>) -> Outcome<Rows<T>> {
    let outcome = Outcome::new(Rows::of(&grid), slot.as_ref() != Some(&grid));
    *slot = Some(grid);
    outcome
}

/// Reads a well-formed `set SIZE V...`, whose million words would cost clap dearly.
pub fn set_command(words: &[&str]) -> Option<(Size, Vec<i64>)> {
    let ["set", size, values @ ..] = words else { return None };
    let values = values.iter().map(|value| value.parse().ok()).collect::<Option<Vec<_>>>()?;
    (!values.is_empty()).then_some((size.parse().ok()?, values))
}
