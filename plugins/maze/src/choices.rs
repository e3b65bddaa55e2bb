//! What can be done now, as command lines.

use perim_api::command;

use crate::rules::Labyrinth;
use crate::state::State;

pub fn moves(maze: &Labyrinth) -> impl Iterator<Item = String> {
    maze.exits().map(|key| command!["move", key])
}

pub fn suggestions(maze: &Labyrinth) -> impl Iterator<Item = String> {
    moves(maze).chain([command!["hint"]])
}

pub fn all(state: &State) -> Vec<String> {
    let Some(expedition) = state else { return vec![command!["new"]] };
    let mut all = vec![command!["new"], command!["show"]];
    if expedition.is_open() {
        all.extend(suggestions(&expedition.maze));
        all.push(command!["move", expedition.maze.way()]);
    }
    all
}
