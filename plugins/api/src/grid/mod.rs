//! Grids, directions and searches. Rows and columns count from 1, row first.

mod keys;
mod search;

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::{Arg, Invalid, Refusal, ensure, fold, refuse};
pub use keys::{DIRECTION_WORDS, keys, refuse_command_words};

/// A cell's place. In JSON it is `[row, col]`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "(u32, u32)", into = "(u32, u32)")]
pub struct Pos {
    pub row: u32,
    pub col: u32,
}

impl Pos {
    pub const TOP_LEFT: Self = Self::new(1, 1);

    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }
}

impl From<(u32, u32)> for Pos {
    fn from((row, col): (u32, u32)) -> Self {
        Self { row, col }
    }
}

impl From<Pos> for (u32, u32) {
    fn from(pos: Pos) -> Self {
        (pos.row, pos.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Direction {
    #[value(aliases = ["w", "cima", "para-cima"])]
    Up,
    #[value(aliases = ["a", "esquerda", "para-a-esquerda"])]
    Left,
    #[value(aliases = ["s", "baixo", "para-baixo"])]
    Down,
    #[value(aliases = ["d", "direita", "para-a-direita"])]
    Right,
}

impl Direction {
    pub const ALL: [Self; 4] = [Self::Up, Self::Left, Self::Down, Self::Right];

    /// `w a s d`, in either case.
    pub fn from_key(key: char) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.key() == key.to_ascii_lowercase())
    }

    pub fn key(self) -> char {
        match self {
            Self::Up => 'w',
            Self::Left => 'a',
            Self::Down => 's',
            Self::Right => 'd',
        }
    }

    /// The command line for one step this way.
    pub fn command(self) -> String {
        format!("move {}", self.key())
    }

    pub fn opposite(self) -> Self {
        match self {
            Self::Up => Self::Down,
            Self::Left => Self::Right,
            Self::Down => Self::Up,
            Self::Right => Self::Left,
        }
    }
}

/// The shape of a grid. It is typed as `3x4`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Size {
    pub rows: u32,
    pub cols: u32,
}

impl Size {
    pub const fn new(rows: u32, cols: u32) -> Self {
        Self { rows, cols }
    }

    pub fn area(self) -> usize {
        (self.rows as usize).saturating_mul(self.cols as usize)
    }

    pub const fn bottom_right(self) -> Pos {
        Pos::new(self.rows, self.cols)
    }

    pub fn contains(self, pos: Pos) -> bool {
        (1..=self.rows).contains(&pos.row) && (1..=self.cols).contains(&pos.col)
    }

    /// The place that someone typed, or a refusal that gives the grid's size.
    pub fn locate(self, row: i64, col: i64) -> Result<Pos, Refusal> {
        (u32::try_from(row).ok().zip(u32::try_from(col).ok()))
            .map(Pos::from)
            .filter(|&pos| self.contains(pos))
            .ok_or_else(|| refuse!("off-grid", row, col, rows = self.rows, cols = self.cols))
    }

    /// Every place, row by row.
    pub fn positions(self) -> impl Iterator<Item = Pos> {
        (1..=self.rows).flat_map(move |row| (1..=self.cols).map(move |col| Pos::new(row, col)))
    }

    /// The next place in a direction, unless it is off the grid.
    pub fn step(self, Pos { row, col }: Pos, direction: Direction) -> Option<Pos> {
        let next = match direction {
            Direction::Up => Pos::new(row.checked_sub(1)?, col),
            Direction::Left => Pos::new(row, col.checked_sub(1)?),
            Direction::Down => Pos::new(row.checked_add(1)?, col),
            Direction::Right => Pos::new(row, col.checked_add(1)?),
        };
        self.contains(next).then_some(next)
    }

    pub fn neighbours(self, pos: Pos) -> impl Iterator<Item = (Direction, Pos)> {
        Direction::ALL.into_iter().filter_map(move |way| Some((way, self.step(pos, way)?)))
    }

    fn index(self, pos: Pos) -> Option<usize> {
        self.contains(pos)
            .then(|| (pos.row as usize - 1) * self.cols as usize + (pos.col as usize - 1))
    }
}

impl FromStr for Size {
    type Err = Refusal;

    fn from_str(text: &str) -> Result<Self, Refusal> {
        let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
        fold(text)
            .split_once(['x', '×'])
            .and_then(|(rows, cols)| Some(Self::new(side(rows)?, side(cols)?)))
            .ok_or_else(|| refuse!("not-a-size", value = Arg::excerpt(text)).not_understood())
    }
}

/// A rectangle of at least one cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Unchecked<T>")]
pub struct Grid<T> {
    size: Size,
    cells: Vec<T>,
}

#[derive(Deserialize)]
struct Unchecked<T> {
    size: Size,
    cells: Vec<T>,
}

impl<T> TryFrom<Unchecked<T>> for Grid<T> {
    type Error = Invalid;

    fn try_from(Unchecked { size, cells }: Unchecked<T>) -> Result<Self, Invalid> {
        ensure(!cells.is_empty() && cells.len() == size.area(), "a ragged grid")?;
        Ok(Self { size, cells })
    }
}

impl<T> Grid<T> {
    /// Fills the grid row by row.
    pub fn from_fn(size: Size, cell: impl FnMut(Pos) -> T) -> Self {
        Self { size, cells: size.positions().map(cell).collect() }
    }

    /// Takes cells row by row, and refuses too few or too many.
    pub fn from_cells(size: Size, cells: Vec<T>) -> Result<Self, Refusal> {
        let given = cells.len();
        let wanted = size.area();
        Self::try_from(Unchecked { size, cells })
            .map_err(|_| refuse!("cell-count", rows = size.rows, cols = size.cols, wanted, given))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn get(&self, pos: Pos) -> Option<&T> {
        self.cells.get(self.size.index(pos)?)
    }

    pub fn get_mut(&mut self, pos: Pos) -> Option<&mut T> {
        self.cells.get_mut(self.size.index(pos)?)
    }

    /// Puts `cell` at `pos` and returns what was there. Off the grid it does nothing.
    pub fn replace(&mut self, pos: Pos, cell: T) -> Option<T> {
        self.get_mut(pos).map(|slot| std::mem::replace(slot, cell))
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> &[T] {
        &self.cells
    }

    pub fn rows(&self) -> impl Iterator<Item = &[T]> {
        self.cells.chunks((self.size.cols as usize).max(1))
    }

    pub fn iter(&self) -> impl Iterator<Item = (Pos, &T)> {
        self.size.positions().zip(&self.cells)
    }

    /// One string a row, one character a cell: the `rows` of a JSON reply.
    pub fn text_rows(&self, symbol: impl Fn(Pos, &T) -> char) -> Vec<String> {
        let symbols = Grid::from_fn(self.size, |pos| self.get(pos).map(|cell| symbol(pos, cell)));
        symbols.rows().map(|row| row.iter().flatten().collect()).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_saved_grid_must_be_rectangular() {
        let ragged = crate::codec::encode(&(Size::new(2, 2), vec![1u8, 2, 3])).unwrap();
        assert!(crate::decode::<Grid<u8>>(&ragged).is_err());
    }
}
