//! A search of the puzzle's `rows`, apart from the game's own solver.

use std::collections::{BTreeSet, HashMap, VecDeque};

use perim_api::grid::{Grid, Pos};
use serde::Deserialize;

use super::grid_of;
use crate::game::Game;

#[derive(Deserialize)]
struct Seen {
    rows: Vec<String>,
}

#[derive(Clone)]
struct Walker {
    at: Pos,
    life: i32,
    keys: i32,
    used: BTreeSet<Pos>,
    route: String,
}

impl Walker {
    /// `None` for a step that is blocked or deadly.
    fn step(mut self, map: &Grid<char>, key: char, at: Pos) -> Option<Self> {
        let cell = if self.used.contains(&at) { '_' } else { *map.get(at)? };
        match cell {
            'x' => return None,
            '^' => self.life -= 15,
            '#' => self.life -= 25,
            '@' => self.life -= 40,
            '*' => self.life -= 60,
            '+' => self.life = (self.life + 30).min(100),
            'k' => self.keys += 1,
            'D' => self.keys -= 1,
            _ => {}
        }
        if "+kD".contains(cell) {
            self.used.insert(at);
        }
        self.at = at;
        self.route.push(key);
        (self.life > 0 && self.keys >= 0).then_some(self)
    }
}

/// Walks a shortest way that can be survived, found breadth first.
pub fn search(game: &mut Game) {
    let map = grid_of(&game.state::<Seen>().rows);
    let at = map.size().bottom_right();
    let start = Walker { at, life: 100, keys: 0, used: BTreeSet::new(), route: String::new() };
    let mut frontier = VecDeque::from([start]);
    let mut most_life = HashMap::new();
    loop {
        let from = frontier.pop_front().expect("a puzzle that can be solved");
        if from.at == Pos::TOP_LEFT {
            return game.play(&format!("move {}", from.route));
        }
        for (way, at) in map.size().neighbours(from.at) {
            let Some(next) = from.clone().step(&map, way.key(), at) else { continue };
            let most = most_life.entry((next.at, next.used.clone())).or_insert(0);
            if next.life > *most {
                *most = next.life;
                frontier.push_back(next);
            }
        }
    }
}
