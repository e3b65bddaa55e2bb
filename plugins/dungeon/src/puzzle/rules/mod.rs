//! The rules of one puzzle.

mod builder;
mod position;
mod solver;

use perim_api::grid::{Direction, Grid, Pos};
use perim_api::play::Status;
use perim_api::{Dice, Invalid, Name, ensure};
use serde::{Deserialize, Serialize};

use super::content::Grade;
use crate::content::Tile;
use crate::rules::{Event, Move, Step};
pub use position::{FLOOR_POTION_LIFE, Position};

/// The torch lasts this many times par, so that every attempt ends.
const TORCH: usize = 3;
pub const PAR_SCORE: u32 = 1_000;

#[derive(Serialize, Deserialize)]
pub struct Puzzle {
    pub name: Name,
    pub grade: Grade,
    /// As it was drawn. How it stands now follows from `trail`.
    map: Grid<Tile>,
    best: Vec<Direction>,
    trail: Vec<Direction>,
    was_solved: bool,
}

impl Puzzle {
    pub fn new(name: Name, grade: Grade, dice: &mut Dice) -> Self {
        let (map, best) = builder::build(grade, dice);
        Self { name, grade, map, best, trail: Vec::new(), was_solved: false }
    }

    pub fn par(&self) -> usize {
        self.best.len()
    }

    pub fn walked(&self) -> usize {
        self.trail.len()
    }

    /// What it is worth, once it is won.
    pub fn score(&self) -> u32 {
        (PAR_SCORE as usize * self.par() / self.walked().max(1)) as u32
    }

    /// The steps that are left before the torch goes out.
    pub fn torch(&self) -> usize {
        (TORCH * self.par()).saturating_sub(self.walked())
    }

    pub fn was_solved(&self) -> bool {
        self.was_solved
    }

    pub fn at_entrance(&self) -> Position {
        Position::entered(self.map.clone())
    }

    pub fn position(&self) -> Position {
        let mut position = self.at_entrance();
        position.follow(&self.trail);
        position
    }

    pub fn status(&self) -> Status {
        self.status_in(&self.position())
    }

    fn status_in(&self, position: &Position) -> Status {
        match position.status() {
            Status::Playing if self.torch() == 0 => Status::Lost,
            status => status,
        }
    }

    /// A step in each direction that is open.
    pub fn moves(&self) -> Vec<String> {
        let position = self.position();
        Direction::ALL
            .into_iter()
            .filter(|&way| position.is_open(way))
            .map(Direction::command)
            .collect()
    }

    /// What each key did, up to the end of the attempt.
    pub fn make(&mut self, moves: &[Move]) -> Vec<Step> {
        let mut position = self.position();
        let mut steps = Vec::new();
        for &action in moves {
            if self.status_in(&position) != Status::Playing {
                break;
            }
            let event = match action {
                Move::Walk(way) => {
                    let from = position.at;
                    let event = position.walk(way);
                    if position.at != from {
                        self.trail.push(way);
                    }
                    event
                }
                Move::Drink => Event::NoPotion,
            };
            steps.push(Step { key: action.key(), event, explorer: position.explorer() });
        }
        self.was_solved |= position.status() == Status::Won;
        steps
    }

    /// Returns whether there was anything to take back.
    pub fn retry(&mut self) -> bool {
        !std::mem::take(&mut self.trail).is_empty()
    }

    /// The keys of the fewest steps from here, and the life that is left at their end.
    pub fn way_out(&self) -> Option<(String, u32)> {
        let mut position = self.position();
        let route = solver::fewest_steps(&position).filter(|route| route.len() <= self.torch())?;
        position.follow(&route);
        Some((keys(&route), position.supplies.life.into()))
    }

    /// The keys of the best route: a secret, unless the puzzle stands won.
    pub fn best_route(&self) -> Option<String> {
        (self.status() == Status::Won).then(|| keys(&self.best))
    }

    pub fn best_cells(&self) -> Vec<Pos> {
        self.at_entrance().follow(&self.best)
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let plan = self.grade.plan();
        let items = self.map.cells().iter().filter(|tile| tile.is_used_up()).count();
        ensure(self.map.size() == plan.size() && items <= plan.items(), "a map beyond its grade")?;
        let ends = [Pos::TOP_LEFT, plan.size().bottom_right()].map(|pos| self.map.get(pos));
        ensure(ends == [Some(&Tile::Floor); 2], "something on the entrance or the treasure")?;
        let mut position = self.at_entrance();
        let is_whole = position.follow(&self.best).len() == self.par();
        ensure(is_whole && position.status() == Status::Won, "a best route that does not win")?;
        let is_whole = self.at_entrance().follow(&self.trail).len() == self.walked();
        ensure(is_whole && self.walked() <= TORCH * self.par(), "steps that cannot be taken")
    }
}

fn keys(route: &[Direction]) -> String {
    route.iter().map(|way| way.key()).collect()
}
