//! The players. Each call makes one move or more.

pub mod dbz;
pub mod dungeon;
pub mod rpg;
pub mod shop;

use perim_api::grid::{Grid, Size};

use crate::game::Game;

pub type Player = fn(&mut Game);

pub fn random(game: &mut Game) {
    let actions = game.observe().actions;
    let action = game.player_dice.pick(&actions).unwrap();
    game.play(action);
}

/// `munchkin` lists the move that it suggests first.
pub fn first(game: &mut Game) {
    game.play(&game.observe().actions[0]);
}

/// The same, but it never sells or uses an ability.
pub fn first_plain(game: &mut Game) {
    let is_plain = |line: &&String| !line.starts_with("sell") && !line.starts_with("ability");
    game.play(game.observe().actions.iter().find(is_plain).unwrap());
}

/// The game's own bot.
pub fn auto(game: &mut Game) {
    game.play("auto");
}

/// The rows of a map as a grid.
fn grid_of(rows: &[String]) -> Grid<char> {
    let size = Size::new(rows.len() as u32, rows[0].len() as u32);
    Grid::from_cells(size, rows.concat().chars().collect()).unwrap()
}
