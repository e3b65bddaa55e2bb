//! Players who take the shortest way through each maze, with no items of their own.

use perim_api::grid::{Direction, Pos};
use serde::Deserialize;

use super::grid_of;
use crate::game::Game;

#[derive(Deserialize)]
struct Seen {
    mode: String,
    map: Vec<String>,
}

pub fn auto(game: &mut Game) {
    walk_or(game, "auto");
}

pub fn only_attacks(game: &mut Game) {
    walk_or(game, "attack");
}

fn walk_or(game: &mut Game, in_battle: &str) {
    let seen: Seen = game.state();
    if seen.mode == "battle" {
        return game.play(in_battle);
    }
    let map = grid_of(&seen.map);
    let (team, _) = map.iter().find(|&(_, &cell)| cell == 'E').unwrap();
    let way = map.shortest_way(team, Pos::TOP_LEFT, |_, &cell| cell != 'x').unwrap();
    game.play(&format!("move {}", String::from_iter(way.into_iter().map(Direction::key))));
}
