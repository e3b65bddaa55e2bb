//! For an exercise in which the student's program draws its own map. The module plays the game
//! against that program, and checks its invariants.

use std::ops::Range;

use crate::grid::{Grid, Pos, Size};
use crate::{Dice, Locale, Message, locale, msg};

/// The violations that every game has. A referee lists it before its own messages.
pub const LOCALE: Locale = locale!("referee");

#[derive(Clone, Copy)]
pub struct Referee {
    /// Plays one game.
    pub play: fn(&mut dyn Interactor) -> Result<(), Violation>,
    pub locales: &'static [Locale],
}

/// The rule that a program broke.
pub struct Violation {
    pub message: Message,
    /// Where that shows on the last screen.
    pub at: Option<Range<usize>>,
}

/// A running program, which is waiting for a line or has ended.
pub trait Interactor {
    /// Types a line, and waits until the program wants another.
    fn say(&mut self, line: &str);
    /// What it printed after the last line.
    fn screen(&self) -> &str;
    /// The same with its prompt, which Python puts on standard error.
    fn prompt(&self) -> String;
    /// Each number on the screen, and where it stands.
    fn numbers(&self) -> Vec<(f64, Range<usize>)>;
    /// The keys that this text seems to offer, as a menu does.
    fn offered_keys(&self, menu: &str) -> Vec<String>;
    fn has_ended(&self) -> bool;
    /// However it has ended so far is not held against it.
    fn excuse_ending(&mut self);
    fn dice(&mut self) -> &mut Dice;

    /// A key in either case.
    fn press(&mut self, key: char) {
        let key = if self.dice().chance(25) { key.to_ascii_uppercase() } else { key };
        self.say(&key.to_string());
    }

    /// The violation of a program that shows no map where one is due.
    fn no_map(&self, Size { rows, cols }: Size) -> Violation {
        match self.has_ended() {
            true => msg!("violation-ended-early").into(),
            false => msg!("violation-no-map", rows, cols).into(),
        }
    }
}

impl From<Message> for Violation {
    fn from(message: Message) -> Self {
        Self { message, at: None }
    }
}

/// A map as a program printed it.
#[derive(Clone)]
pub struct PrintedMap {
    pub cells: Grid<char>,
    /// Where each cell stands in the text.
    offsets: Grid<usize>,
}

impl PrintedMap {
    /// The last block of lines that has this size and `suits`.
    pub fn find(text: &str, size: Size, suits: impl Fn(&Self) -> bool) -> Option<Self> {
        let mut lines = Vec::new();
        let mut start = 0;
        for line in text.split_inclusive('\n') {
            if !line.trim().is_empty() {
                lines.push(cells(line, start));
            }
            start += line.len();
        }
        let blocks = lines.windows(size.rows as usize).rev();
        let blocks = blocks.filter(|rows| rows.iter().all(|row| row.len() == size.cols as usize));
        let map = |rows: &[Vec<(usize, char)>]| {
            let (offsets, cells) = rows.concat().into_iter().unzip();
            let cells = Grid::from_cells(size, cells).ok()?;
            Some(Self { cells, offsets: Grid::from_cells(size, offsets).ok()? })
        };
        blocks.filter_map(map).find(suits)
    }

    /// Off the map, a space.
    pub fn at(&self, pos: Pos) -> char {
        self.cells.get(pos).copied().unwrap_or(' ')
    }

    pub fn all(&self, is_wanted: impl Fn(char) -> bool) -> Vec<Pos> {
        self.cells.iter().filter(|(_, cell)| is_wanted(**cell)).map(|(pos, _)| pos).collect()
    }

    /// All of the text that it takes up.
    pub fn span(&self) -> Range<usize> {
        self.printed(Pos::TOP_LEFT).start..self.printed(self.cells.size().bottom_right()).end
    }

    /// A violation that shows in this cell.
    pub fn violation(&self, pos: Pos, message: Message) -> Violation {
        Violation { message, at: Some(self.printed(pos)) }
    }

    fn printed(&self, pos: Pos) -> Range<usize> {
        self.offsets.get(pos).map_or(0..0, |&start| start..start + self.at(pos).len_utf8())
    }
}

/// A line's characters with their offsets, but for spacing, frames and the number of the row.
fn cells(line: &str, start: usize) -> Vec<(usize, char)> {
    let is_cell = |(_, c): &(usize, char)| !c.is_whitespace() && !"|[],│║".contains(*c);
    let all = line.char_indices().filter(is_cell).skip_while(|(_, c)| c.is_ascii_digit());
    all.map(|(at, c)| (start + at, c)).collect()
}
