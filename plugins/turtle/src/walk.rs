//! The field, the turtle on it, and the orders that she follows.

use std::fmt;
use std::str::FromStr;

use perim_api::grid::{Direction, Grid, Pos, Size};
use perim_api::{Arg, Invalid, Outcome, Refusal, ensure, refuse};
use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

const MAX_CELLS: usize = 1_000_000;
pub const MAX_HITS: usize = 1_000_000;
/// Enough for any letter or emoji, but not for a pile of accents that hits would multiply.
const MAX_SYMBOL_BYTES: usize = 40;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    Step(Direction),
    Hit,
    Quit,
}

impl Order {
    pub const ALL: [Self; 6] = {
        let [up, left, down, right] = Direction::ALL;
        [
            Self::Step(up),
            Self::Step(left),
            Self::Step(down),
            Self::Step(right),
            Self::Hit,
            Self::Quit,
        ]
    };
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(way) => way.key().fmt(f),
            Self::Hit => f.write_str("hit"),
            Self::Quit => f.write_str("quit"),
        }
    }
}

impl FromStr for Order {
    type Err = Refusal;

    fn from_str(word: &str) -> Result<Self, Refusal> {
        match word.to_ascii_lowercase().as_str() {
            "hit" => Some(Self::Hit),
            "quit" => Some(Self::Quit),
            key => key.parse().ok().and_then(Direction::from_key).map(Self::Step),
        }
        .ok_or_else(|| refuse!("unknown-word", word = Arg::excerpt(word)))
    }
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Plot {
    /// One character as a reader sees it, so a letter keeps its accents however they are encoded.
    pub symbol: String,
    pub hits: u32,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Walk {
    field: Grid<Plot>,
    at: Pos,
    hits: Vec<Pos>,
}

/// What came of some orders.
#[derive(Default, Serialize)]
pub struct Spelling {
    /// One for each `quit`.
    pub texts: Vec<String>,
    /// Steps that would have left the field.
    pub blocked: usize,
}

pub fn length(row: &str) -> usize {
    row.graphemes(true).count()
}

pub fn check_size(size: Size) -> Result<(), Refusal> {
    if size.area() > MAX_CELLS { Err(refuse!("too-large", limit = MAX_CELLS)) } else { Ok(()) }
}

/// Row `row` must have `wanted` characters, each of which can be shown.
pub fn check_row(text: &str, row: usize, wanted: usize) -> Result<(), Refusal> {
    if let Some(index) = text.graphemes(true).position(|symbol| !is_symbol(symbol)) {
        return Err(refuse!("bad-character", row, col = index + 1));
    }
    match length(text) {
        0 => Err(refuse!("empty-row", row)),
        given if given != wanted => Err(refuse!("ragged", row, given, wanted)),
        _ => Ok(()),
    }
}

fn is_symbol(symbol: &str) -> bool {
    (1..=MAX_SYMBOL_BYTES).contains(&symbol.len()) && !symbol.contains(char::is_control)
}

impl Walk {
    pub fn on(rows: &[String]) -> Result<Self, Refusal> {
        let cols = rows.first().map_or(0, |row| length(row));
        let side = |count: usize| u32::try_from(count).unwrap_or(u32::MAX);
        let size = Size::new(side(rows.len()), side(cols));
        check_size(size)?;
        rows.iter().zip(1..).try_for_each(|(text, row)| check_row(text, row, cols))?;
        let symbols = rows.iter().flat_map(|row| row.graphemes(true));
        let plots = symbols.map(|symbol| Plot { symbol: symbol.into(), hits: 0 }).collect();
        Ok(Self { field: Grid::from_cells(size, plots)?, at: Pos::TOP_LEFT, hits: Vec::new() })
    }

    pub fn field(&self) -> &Grid<Plot> {
        &self.field
    }

    pub fn at(&self) -> Pos {
        self.at
    }

    /// The characters hit so far, in order.
    pub fn marked(&self) -> impl DoubleEndedIterator<Item = &str> + ExactSizeIterator {
        self.hits.iter().map(|&pos| self.field.get(pos).map_or("", |plot| &plot.symbol))
    }

    pub fn follow(&mut self, orders: &[Order]) -> Result<Outcome<Spelling>, Refusal> {
        let mut earlier = self.hits.len();
        for stretch in orders.split(|&order| order == Order::Quit) {
            let hits = stretch.iter().filter(|&&order| order == Order::Hit).count();
            if std::mem::take(&mut earlier) + hits > MAX_HITS {
                return Err(refuse!("too-many-hits", limit = MAX_HITS));
            }
        }
        // A walk that starts over may end up just as it was. Without a `quit`, hits only grow.
        let (start, count) = (self.at, self.hits.len());
        let old_hits = orders.contains(&Order::Quit).then(|| self.hits.clone());
        let mut report = Spelling::default();
        for &order in orders {
            match order {
                Order::Step(way) => match self.field.size().step(self.at, way) {
                    Some(next) => self.at = next,
                    None => report.blocked += 1,
                },
                Order::Hit => {
                    self.hits.push(self.at);
                    if let Some(plot) = self.field.get_mut(self.at) {
                        plot.hits += 1;
                    }
                }
                Order::Quit => report.texts.push(self.start_over()),
            }
        }
        let same_hits = old_hits.map_or(count == self.hits.len(), |old| old == self.hits);
        Ok(Outcome::new(report, self.at != start || !same_hits))
    }

    /// Ends the walk, and returns its text.
    pub fn start_over(&mut self) -> String {
        let text = self.marked().collect();
        for pos in self.hits.drain(..) {
            if let Some(plot) = self.field.get_mut(pos) {
                plot.hits = 0;
            }
        }
        self.at = Pos::TOP_LEFT;
        text
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let size = self.field.size();
        ensure(check_size(size).is_ok() && self.hits.len() <= MAX_HITS, "a walk past its limits")?;
        ensure(size.contains(self.at), "the turtle is off the field")?;
        let mut counts = Grid::from_fn(size, |_| 0);
        for &pos in &self.hits {
            *counts.get_mut(pos).ok_or(Invalid("a hit off the field"))? += 1;
        }
        let plots = || self.field.cells().iter();
        ensure(plots().map(|plot| &plot.hits).eq(counts.cells()), "a wrong count of hits")?;
        ensure(plots().all(|plot| is_symbol(&plot.symbol)), "a cell that is not a character")
    }
}
