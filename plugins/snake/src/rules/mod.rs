//! One game, step by step.

pub mod board;

use std::collections::{BTreeSet, VecDeque};

use perim_api::grid::{Direction, Grid, Pos, Size};
use perim_api::play::Status;
use perim_api::{Dice, Invalid, ensure};
use serde::{Deserialize, Serialize};

use board::{SIDES, STARTING_LENGTH, Setup, Tile};

#[derive(Serialize, Deserialize)]
pub struct Round {
    setup: Setup,
    board: Grid<Tile>,
    /// Head first.
    body: VecDeque<Pos>,
    hit: Option<Obstacle>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Obstacle {
    Edge,
    Wall,
    Body,
}

/// What the keys of one command did.
#[derive(Default, Serialize)]
pub struct Walk {
    pub steps: u32,
    pub eaten: u32,
    /// Keys that would have turned the snake straight back.
    pub ignored: u32,
}

impl Round {
    pub fn new(setup: Setup, dice: &mut Dice) -> Self {
        let mut board = board::lay_out(setup, dice);
        let body: VecDeque<_> =
            (1..=STARTING_LENGTH).rev().map(|col| Pos::new(setup.starting_row(), col)).collect();
        for &segment in &body {
            board.replace(segment, Tile::Snake);
        }
        let mut round = Self { setup, board, body, hit: None };
        round.drop_food(dice);
        round
    }

    pub fn setup(&self) -> Setup {
        self.setup
    }

    pub fn board(&self) -> &Grid<Tile> {
        &self.board
    }

    pub fn body(&self) -> impl Iterator<Item = Pos> {
        self.body.iter().copied()
    }

    pub fn head(&self) -> Pos {
        self.body().next().unwrap_or(Pos::TOP_LEFT)
    }

    pub fn hit(&self) -> Option<Obstacle> {
        self.hit
    }

    pub fn food(&self) -> Option<Pos> {
        self.places(Tile::Food).next()
    }

    pub fn score(&self) -> u32 {
        self.body.len() as u32 - STARTING_LENGTH
    }

    pub fn heading(&self) -> Direction {
        let mut around = self.board.size().neighbours(self.head());
        let neck = around.find(|(_, pos)| self.body.get(1) == Some(pos));
        neck.map_or(Direction::Right, |(back, _)| back.opposite())
    }

    /// Straight on, and then the two sides.
    pub fn turns(&self) -> impl Iterator<Item = Direction> + use<> {
        let ahead = self.heading();
        let sides = Direction::ALL.into_iter().filter(move |&way| is_turn(ahead, way));
        [ahead].into_iter().chain(sides)
    }

    pub fn status(&self) -> Status {
        let floor = self.board.size().area() - self.setup.walls() as usize;
        match self.hit {
            Some(_) => Status::Lost,
            None if self.body.len() == floor => Status::Won,
            None => Status::Playing,
        }
    }

    /// The cell that a step would reach. The one that the tail is leaving counts as free.
    pub fn look(&self, way: Direction) -> Result<Pos, Obstacle> {
        let next = self.board.size().step(self.head(), way).ok_or(Obstacle::Edge)?;
        match self.board.get(next) {
            Some(Tile::Wall) => Err(Obstacle::Wall),
            Some(Tile::Snake) if self.body.back() != Some(&next) => Err(Obstacle::Body),
            _ => Ok(next),
        }
    }

    /// Takes the steps until the game ends.
    pub fn walk(&mut self, ways: Vec<Direction>, dice: &mut Dice) -> Walk {
        let mut walk = Walk::default();
        for way in ways {
            if self.status() != Status::Playing {
                break;
            }
            match self.look(way) {
                _ if way == self.heading().opposite() => walk.ignored += 1,
                Err(obstacle) => self.hit = Some(obstacle),
                Ok(next) => {
                    walk.steps += 1;
                    walk.eaten += u32::from(self.advance(next, dice));
                }
            }
        }
        walk
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let (side, size) = (self.setup.size, self.board.size());
        ensure(SIDES.contains(&side) && size == Size::new(side, side), "a wrong board size")?;
        let count = |tile| self.places(tile).count();
        ensure(count(Tile::Wall) == self.setup.walls() as usize, "a wrong number of walls")?;
        let whole = self.body.len() >= STARTING_LENGTH as usize
            && self.body.len() == count(Tile::Snake)
            && self.body().collect::<BTreeSet<_>>() == self.places(Tile::Snake).collect()
            && (self.body().zip(self.body().skip(1)))
                .all(|(one, other)| size.neighbours(one).any(|(_, next)| next == other));
        ensure(whole, "a broken snake")?;
        ensure(board::is_open(&self.board, self.head()), "walls that trap the snake")?;
        let room = count(Tile::Floor) + count(Tile::Food);
        ensure(count(Tile::Food) == room.min(1), "a wrong amount of food")
    }

    /// Returns whether the snake ate.
    fn advance(&mut self, next: Pos, dice: &mut Dice) -> bool {
        let eats = self.board.get(next) == Some(&Tile::Food);
        if !eats && let Some(tail) = self.body.pop_back() {
            self.board.replace(tail, Tile::Floor);
        }
        self.body.push_front(next);
        self.board.replace(next, Tile::Snake);
        if eats {
            self.drop_food(dice);
        }
        eats
    }

    fn drop_food(&mut self, dice: &mut Dice) {
        if let Some(&spot) = dice.pick(&self.places(Tile::Floor).collect::<Vec<_>>()) {
            self.board.replace(spot, Tile::Food);
        }
    }

    fn places(&self, wanted: Tile) -> impl Iterator<Item = Pos> {
        self.board.iter().filter(move |(_, tile)| **tile == wanted).map(|(pos, _)| pos)
    }
}

pub fn is_turn(from: Direction, to: Direction) -> bool {
    to != from && to != from.opposite()
}
