//! A puzzle: rooms, keys, doors and potions, to be crossed in as few steps as the solver needs.

mod builder;
mod grade;
mod solver;
#[cfg(test)]
mod tests;
mod vault;

use perim_api::grid::{Direction, Grid, Pos};
use perim_api::play::Status;
use perim_api::{Dice, Invalid, Name, ensure};
use serde::{Deserialize, Serialize};

use crate::expedition::{Event, POTION_KEY, Step};
pub use grade::Grade;
pub use vault::{FLOOR_POTION_LIFE, Tile, Vault};

/// The torch lasts this many times par, so that every attempt ends.
const TORCH: usize = 3;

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

    /// The steps that are left before the torch goes out.
    pub fn torch(&self) -> usize {
        (TORCH * self.par()).saturating_sub(self.walked())
    }

    pub fn was_solved(&self) -> bool {
        self.was_solved
    }

    pub fn at_entrance(&self) -> Vault {
        Vault::entered(self.map.clone())
    }

    pub fn vault(&self) -> Vault {
        let mut vault = self.at_entrance();
        vault.follow(&self.trail);
        vault
    }

    pub fn status(&self) -> Status {
        self.status_in(&self.vault())
    }

    fn status_in(&self, vault: &Vault) -> Status {
        match vault.status() {
            Status::Playing if self.torch() == 0 => Status::Lost,
            status => status,
        }
    }

    /// What each key did, up to the end of the attempt.
    pub fn press(&mut self, keys: &[char]) -> Vec<Step> {
        let (mut vault, mut steps) = (self.vault(), Vec::new());
        for &key in keys {
            if self.status_in(&vault) != Status::Playing {
                break;
            }
            let (from, way) = (vault.at, Direction::from_key(key));
            let event = match way {
                Some(way) => vault.walk(way),
                None if key == POTION_KEY => Event::NoPotion,
                None => Event::UnknownKey,
            };
            self.trail.extend(way.filter(|_| vault.at != from));
            steps.push(Step { key, event, explorer: vault.explorer() });
        }
        self.was_solved |= vault.status() == Status::Won;
        steps
    }

    /// Returns whether there was anything to take back.
    pub fn retry(&mut self) -> bool {
        !std::mem::take(&mut self.trail).is_empty()
    }

    /// The keys of the fewest steps from here, and the life that is left at their end.
    pub fn way_out(&self) -> Option<(String, u32)> {
        let mut vault = self.vault();
        let route = solver::fewest_steps(&vault).filter(|route| route.len() <= self.torch())?;
        vault.follow(&route);
        Some((keys(&route), vault.pack.life.into()))
    }

    /// The keys of the best route and the cells on it: a secret, unless the puzzle stands won.
    pub fn best_route(&self) -> Option<(String, Vec<Pos>)> {
        (self.status() == Status::Won)
            .then(|| (keys(&self.best), self.at_entrance().follow(&self.best)))
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let plan = self.grade.plan();
        let items = self.map.cells().iter().filter(|tile| tile.is_used_up()).count();
        ensure(self.map.size() == plan.size() && items <= plan.items(), "a map beyond its grade")?;
        let ends = [Pos::TOP_LEFT, plan.size().bottom_right()].map(|pos| self.map.get(pos));
        ensure(ends == [Some(&Tile::Floor); 2], "something on the entrance or the treasure")?;
        let mut vault = self.at_entrance();
        let is_whole = vault.follow(&self.best).len() == self.par();
        ensure(is_whole && vault.status() == Status::Won, "a best route that does not win")?;
        let is_whole = self.at_entrance().follow(&self.trail).len() == self.walked();
        ensure(is_whole && self.walked() <= TORCH * self.par(), "steps that cannot be taken")
    }
}

fn keys(route: &[Direction]) -> String {
    route.iter().map(|way| way.key()).collect()
}
