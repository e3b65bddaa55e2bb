//! The labyrinth: the boss can be reached, a step goes where its key says, and a wall stops it.

use super::board::{Board, KEYS, Square};
use super::table::{Foul, Table};
use crate::report::Breach;

const SIZE: Square = (6, 10);
const BOSS: Square = (0, 0);
/// How many questions may come before the map.
const MAX_OPENING: usize = 4;

fn is_wall(cell: char) -> bool {
    cell.eq_ignore_ascii_case(&'x')
}

fn map(table: &Table) -> Option<Board> {
    Board::find(&table.screen, SIZE, |board| {
        board.all(|cell| !"BEXx_".contains(cell)).len() < SIZE.1
    })
}

pub fn play(table: &mut Table) -> Result<(), Foul> {
    for _ in 0..MAX_OPENING {
        if map(table).is_none() {
            table.say(1);
        }
    }
    let board = map(table).ok_or_else(|| table.no_map(SIZE))?;
    let (teams, walls) = (board.all(|cell| cell == 'E'), board.all(is_wall));
    let (&[mut team], 'B', false) = (&teams[..], board.at(BOSS), walls.is_empty()) else {
        return Err(table.foul(Breach::MazeLayout, Some(board.printed(BOSS))));
    };
    let way = board.way(team, BOSS, |square| !walls.contains(&square));
    let way = way.ok_or_else(|| table.foul(Breach::NoWayToBoss, Some(board.printed(BOSS))))?;
    for onward in way {
        // On the way, it bumps into whatever is there, and takes a step back now and then.
        let mut keys = Vec::new();
        for (index, key) in KEYS.into_iter().enumerate() {
            match board.step(team, key).filter(|square| !walls.contains(square)) {
                None if table.dice.chance(30) => keys.push(key),
                Some(next) if next != BOSS && table.dice.chance(5) => {
                    keys.extend([key, KEYS[(index + 2) % 4]])
                }
                _ => {}
            }
        }
        for key in keys.into_iter().chain([onward]) {
            let ahead = board.step(team, key);
            let (goal, breach) = match ahead {
                None => (team, Breach::LeftTheMap),
                Some(square) if walls.contains(&square) => (team, Breach::WentThroughWall),
                Some(square) => (square, Breach::WrongStep),
            };
            table.press(key);
            if goal == BOSS {
                return Ok(());
            } else if goal != team && map(table).is_none() {
                // A monster may have to be waved away first.
                table.say("");
            }
            match map(table) {
                Some(now) if now.all(|cell| cell == 'E') != [goal] => {
                    let shown = now.all(|cell| cell == 'E').into_iter().find(|&at| at != goal);
                    return Err(table.foul(breach, Some(now.printed(shown.unwrap_or(goal)))));
                }
                Some(now) if now.all(is_wall) != walls => {
                    let moved = now
                        .all(|_| true)
                        .into_iter()
                        .find(|&at| is_wall(now.at(at)) != walls.contains(&at));
                    return Err(table.foul(Breach::WallsMoved, moved.map(|at| now.printed(at))));
                }
                None if goal != team || table.ending.is_some() => return Err(table.no_map(SIZE)),
                _ => team = goal,
            }
        }
    }
    Ok(())
}
