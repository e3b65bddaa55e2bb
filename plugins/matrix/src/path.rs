//! The cheapest walk from the top left to the bottom right that enters no cell twice.

use std::collections::HashMap;

use perim_api::grid::{Grid, Pos};
use perim_api::sheet::place;
use perim_api::{Refusal, refuse};

/// With negative cells the problem is NP-hard, so exact answers have to stop somewhere.
pub const MAX_CELLS_WITH_NEGATIVES: usize = 36;

pub struct Path {
    pub sum: i64,
    pub cells: Vec<Pos>,
}

fn has_negatives(matrix: &Grid<i32>) -> bool {
    matrix.cells().iter().any(|&value| value < 0)
}

pub fn check(matrix: &Grid<i32>) -> Result<(), Refusal> {
    let cells = matrix.cells().len();
    if cells > MAX_CELLS_WITH_NEGATIVES && has_negatives(matrix) {
        return Err(refuse!("path-limit", cells, limit = MAX_CELLS_WITH_NEGATIVES));
    }
    Ok(())
}

/// Of the cheapest paths, one with the fewest cells.
pub fn cheapest(matrix: &Grid<i32>) -> Result<Path, Refusal> {
    check(matrix)?;
    let cells = if has_negatives(matrix) { Search::new(matrix).walk() } else { dijkstra(matrix) };
    let sum = cells.iter().filter_map(|&pos| matrix.get(pos)).map(|&value| i64::from(value)).sum();
    Ok(Path { sum, cells })
}

fn dijkstra(matrix: &Grid<i32>) -> Vec<Pos> {
    let size = matrix.size();
    let cost = |_, value: &i32| value.unsigned_abs().into();
    let ways = matrix.cheapest_way(Pos::TOP_LEFT, size.bottom_right(), cost);
    let mut ways = ways.into_iter().flatten();
    std::iter::successors(Some(Pos::TOP_LEFT), |&pos| size.step(pos, ways.next()?)).collect()
}

/// A set of cells, with a bit for each, row by row.
type Cells = u64;

/// A sum, and then a count of cells to break ties.
type Price = (i32, u32);

/// Tries every path, but solves each situation once. What is left to pay depends only on where the
/// walk stands and on which unvisited cells are still joined to the goal, and a great many walks
/// agree on those. The work depends on the matrix's shape alone, so no values make it slow.
struct Search<'a> {
    matrix: &'a Grid<i32>,
    goal: Cells,
    first_column: Cells,
    last_column: Cells,
    solved: HashMap<(Cells, Cells), Price>,
}

impl<'a> Search<'a> {
    fn new(matrix: &'a Grid<i32>) -> Self {
        let size = matrix.size();
        let first_column: Cells = (0..size.rows).map(|row| 1 << (row * size.cols)).sum();
        let (goal, last_column) = (1 << (size.area() - 1), first_column << (size.cols - 1));
        Self { matrix, goal, first_column, last_column, solved: HashMap::new() }
    }

    fn walk(mut self) -> Vec<Pos> {
        let (size, everywhere) = (self.matrix.size(), (self.goal << 1) - 1);
        let steps = std::iter::successors(Some((1, everywhere)), |&(here, open)| {
            let open = self.joined_to_goal(open & !here);
            Some((self.best_step(here, open)?.1, open))
        });
        steps.map(|(here, _)| place(size, here.trailing_zeros() as usize)).collect()
    }

    /// The cheapest way on from `here` through `open` cells: its price and its first cell.
    fn best_step(&mut self, here: Cells, open: Cells) -> Option<(Price, Cells)> {
        let mut options = self.around(here) & open;
        let options = std::iter::from_fn(|| {
            let next = 1u64.checked_shl(options.trailing_zeros())?;
            options ^= next;
            Some(next)
        });
        options.map(|next| (self.price(next, self.joined_to_goal(open & !next)), next)).min()
    }

    /// The price of `here` and of the cheapest way on from it. At the goal, nothing is `open`.
    fn price(&mut self, here: Cells, open: Cells) -> Price {
        if let Some(&price) = self.solved.get(&(here, open)) {
            return price;
        }
        let ((sum, length), _) = self.best_step(here, open).unwrap_or_default();
        let price = (sum + self.matrix.cells()[here.trailing_zeros() as usize], length + 1);
        self.solved.insert((here, open), price);
        price
    }

    fn around(&self, cells: Cells) -> Cells {
        let cols = self.matrix.size().cols;
        let sideways = (cells & !self.last_column) << 1 | (cells & !self.first_column) >> 1;
        sideways | cells << cols | cells >> cols
    }

    fn joined_to_goal(&self, open: Cells) -> Cells {
        let mut joined = self.goal & open;
        loop {
            let grown = joined | self.around(joined) & open;
            if grown == joined {
                return joined;
            }
            joined = grown;
        }
    }
}
