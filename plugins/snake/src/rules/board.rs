//! Laying out a new board.

use std::ops::RangeInclusive;

use perim_api::grid::{Grid, Pos, Size};
use perim_api::{Dice, Message, msg};
use serde::{Deserialize, Serialize};

pub const SIDES: RangeInclusive<u32> = 5..=50;
pub const STARTING_LENGTH: u32 = 3;

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Serialize,
    Deserialize,
    clap::ValueEnum,
)]
#[serde(rename_all = "lowercase")]
pub enum Mode {
    #[default]
    #[value(alias = "fácil")]
    Easy,
    #[value(alias = "difícil")]
    Hard,
}

impl Mode {
    pub fn id(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Hard => "hard",
        }
    }

    pub fn label(self) -> Message {
        msg!(format!("mode-{}", self.id()))
    }
}

/// What a best score is kept for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Setup {
    pub size: u32,
    pub mode: Mode,
}

impl Default for Setup {
    fn default() -> Self {
        Self { size: 12, mode: Mode::Easy }
    }
}

impl Setup {
    pub fn walls(self) -> u32 {
        if self.mode == Mode::Hard { self.size } else { 0 }
    }

    /// The command that starts such a game.
    pub fn command(self) -> String {
        format!("new {} {}", self.size, self.mode.id())
    }

    pub fn label(self) -> Message {
        msg!("setup", size = self.size, mode = self.mode.label())
    }

    /// The snake starts at the left of this row, which has no walls.
    pub fn starting_row(self) -> u32 {
        self.size.div_ceil(2)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Tile {
    Floor,
    Wall,
    Snake,
    Food,
}

impl Tile {
    pub fn symbol(self) -> char {
        match self {
            Self::Floor => '-',
            Self::Wall => 'M',
            Self::Snake => '*',
            Self::Food => 'A',
        }
    }
}

/// Floor and walls. Each wall is tried at random, and stays only if it traps nothing.
pub fn lay_out(setup: Setup, dice: &mut Dice) -> Grid<Tile> {
    let size = Size::new(setup.size, setup.size);
    let start = Pos::new(setup.starting_row(), 1);
    let mut spots: Vec<_> = size.positions().filter(|pos| pos.row != start.row).collect();
    loop {
        let mut board = Grid::from_fn(size, |_| Tile::Floor);
        let mut wanted = setup.walls();
        dice.shuffle(&mut spots);
        for &spot in &spots {
            if wanted == 0 {
                return board;
            }
            board.replace(spot, Tile::Wall);
            if is_open(&board, start) {
                wanted -= 1;
            } else {
                board.replace(spot, Tile::Floor);
            }
        }
    }
}

/// Whether every cell that is not a wall can be reached from `start`, and has two ways out.
pub fn is_open(board: &Grid<Tile>, start: Pos) -> bool {
    let distances = board.distances(start, |_, &tile| tile != Tile::Wall);
    let reached = |pos| distances.get(pos).is_some_and(Option::is_some);
    board.iter().filter(|(_, tile)| **tile != Tile::Wall).all(|(pos, _)| {
        board.size().neighbours(pos).filter(|&(_, next)| reached(next)).count() >= 2
    })
}
