//! Finds a game's map in what a program prints, and ways across it.

use std::collections::VecDeque;
use std::ops::Range;

/// A row and a column, from 0.
pub type Square = (usize, usize);

/// Up, left, down and right.
pub const KEYS: [char; 4] = ['w', 'a', 's', 'd'];

#[derive(Clone, Debug)]
pub struct Board {
    rows: Vec<Vec<char>>,
    /// Where each cell stands in the printed text.
    offsets: Vec<Vec<usize>>,
}

/// A line's cells: its characters, but for spacing, frames and the number of the row.
fn cells(line: &str, start: usize) -> (Vec<char>, Vec<usize>) {
    let is_cell = |(_, c): &(usize, char)| !c.is_whitespace() && !"|[],│║".contains(*c);
    let all = line.char_indices().filter(is_cell).skip_while(|(_, c)| c.is_ascii_digit());
    all.map(|(at, c)| (c, start + at)).unzip()
}

impl Board {
    /// The last block of lines that has this size and `suits`.
    pub fn find(text: &str, (rows, cols): Square, suits: impl Fn(&Self) -> bool) -> Option<Self> {
        let (mut start, mut lines) = (0, Vec::new());
        for line in text.split_inclusive('\n') {
            lines.extend((!line.trim().is_empty()).then(|| cells(line, start)));
            start += line.len();
        }
        let blocks = lines.windows(rows).rev();
        let blocks = blocks.filter(|block| block.iter().all(|(row, _)| row.len() == cols));
        let board = |block: &[_]| {
            let (rows, offsets) = block.iter().cloned().unzip();
            Self { rows, offsets }
        };
        blocks.map(board).find(suits)
    }

    pub fn at(&self, (row, col): Square) -> char {
        self.rows[row][col]
    }

    /// Where a cell was printed.
    pub fn printed(&self, square @ (row, col): Square) -> Range<usize> {
        self.offsets[row][col]..self.offsets[row][col] + self.at(square).len_utf8()
    }

    /// All of the text that it takes up.
    pub fn span(&self) -> Range<usize> {
        self.offsets[0][0]..self.printed((self.rows.len() - 1, self.rows[0].len() - 1)).end
    }

    pub fn all(&self, wanted: impl Fn(char) -> bool) -> Vec<Square> {
        let squares =
            (0..self.rows.len()).flat_map(|r| (0..self.rows[r].len()).map(move |c| (r, c)));
        squares.filter(|&square| wanted(self.at(square))).collect()
    }

    /// Where a key leads, unless that is off the map.
    pub fn step(&self, (row, col): Square, key: char) -> Option<Square> {
        let (row, col) = match key {
            'w' => (row.checked_sub(1)?, col),
            'a' => (row, col.checked_sub(1)?),
            's' => (row + 1, col),
            _ => (row, col + 1),
        };
        self.rows.get(row)?.get(col).map(|_| (row, col))
    }

    /// The keys of a shortest way.
    pub fn way(
        &self,
        from: Square,
        to: Square,
        is_open: impl Fn(Square) -> bool,
    ) -> Option<Vec<char>> {
        let (mut seen, mut pending) = (vec![from], VecDeque::from([(from, Vec::new())]));
        while let Some((at, keys)) = pending.pop_front() {
            if at == to {
                return Some(keys);
            }
            for key in KEYS {
                if let Some(next) = self.step(at, key).filter(|&n| is_open(n) && !seen.contains(&n))
                {
                    seen.push(next);
                    pending.push_back((next, [&keys[..], &[key]].concat()));
                }
            }
        }
        None
    }
}
