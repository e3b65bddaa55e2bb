//! The snake: one food that can be reached, a body that follows and grows, and walls that kill.

use std::collections::VecDeque;

use perim_api::fold;

use super::board::{Board, KEYS, Square};
use super::table::{Foul, Table};
use crate::report::Breach;
use crate::trial::offered_keys;

const MODES: [[&str; 2]; 2] = [["facil", "easy"], ["dificil", "hard"]];
const MAX_OPENING: usize = 5;
const MEALS: usize = 3;
const MAX_MOVES: usize = 80;

/// The head may have a symbol of its own.
fn is_snake(cell: char) -> bool {
    !"-AM".contains(cell)
}

fn map(table: &Table, size: usize) -> Option<Board> {
    let suits = |board: &Board| (1..size * 2).contains(&board.all(is_snake).len());
    let has_food = |board: &Board| suits(board) && !board.all(|cell| cell == 'A').is_empty();
    Board::find(&table.screen, (size, size), has_food)
        .or_else(|| Board::find(&table.screen, (size, size), suits))
}

/// What to type for a mode, if the prompt offers both: the key beside its name, or else the name.
fn mode_key(prompt: &str, is_hard: bool) -> Option<String> {
    let folded = fold(prompt);
    let named = |mode: [&'static str; 2]| {
        mode.into_iter().find_map(|name| Some((folded.rfind(name)?, name)))
    };
    let [easy, hard] = [named(MODES[0])?, named(MODES[1])?];
    let (own, other) = if is_hard { (hard, easy) } else { (easy, hard) };
    let start = folded[..easy.0.min(hard.0)].rfind('\n').map_or(0, |at| at + 1);
    let key = offered_keys(&folded[start..]).get(usize::from(own.0 > other.0)).cloned();
    let as_printed = |wanted: String| {
        let words = prompt.split(|c: char| !c.is_alphanumeric());
        words.rev().find(|word| fold(word) == wanted).map_or(wanted.clone(), str::to_owned)
    };
    Some(as_printed(key.unwrap_or(own.1.to_owned())))
}

/// Answers its questions, and gives the first board with how many walls it may have.
fn open(table: &mut Table, size: usize) -> Result<(Board, Vec<usize>), Foul> {
    let (is_hard, mut walls, mut has_size) = (table.dice.chance(60), vec![0, size], false);
    for _ in 0..MAX_OPENING {
        if let Some(board) = map(table, size) {
            return Ok((board, walls));
        }
        match mode_key(&table.prompt(), is_hard).filter(|_| walls.len() > 1) {
            Some(key) => {
                walls = vec![if is_hard { size } else { 0 }];
                table.say(key);
            }
            None if has_size && walls.len() > 1 => table.say(1 + usize::from(is_hard)),
            None => {
                has_size = true;
                table.say(size);
            }
        }
    }
    Err(table.no_map((size, size)))
}

fn check_layout(table: &Table, board: &Board, walls: &[usize]) -> Result<Square, Foul> {
    let (foods, found) = (board.all(|cell| cell == 'A'), board.all(|cell| cell == 'M').len());
    let foul = |breach, square| Err(table.foul(breach, Some(board.printed(square))));
    let &[food] = &foods[..] else {
        return foul(Breach::OneFood, foods.last().copied().unwrap_or((0, 0)));
    };
    if !walls.contains(&found) {
        return foul(Breach::WallCount(walls[walls.len() - 1]), (0, 0));
    }
    match board.way(board.all(is_snake)[0], food, |square| board.at(square) != 'M') {
        Some(_) => Ok(food),
        None => foul(Breach::NoWayToFood, food),
    }
}

pub fn play(table: &mut Table) -> Result<(), Foul> {
    let size = table.dice.between(6..=10) as usize;
    let (mut board, walls) = open(table, size)?;
    let mut food = check_layout(table, &board, &walls)?;
    let (mut body, mut behind, mut meals) = (VecDeque::from(board.all(is_snake)), None, 0);
    let mut is_growing = false;
    for moves in 0..MAX_MOVES {
        let is_open =
            |square| board.at(square) != 'M' && !body.contains(&square) && Some(square) != behind;
        let is_free =
            |from: &Square, key| board.step(*from, key).is_some_and(|to| is_open(to) && to != food);
        let wall = board.all(|cell| cell == 'M').into_iter().filter(|_| meals >= MEALS);
        let to_wall = wall.filter_map(|wall| {
            board.way(body[0], wall, |at| at == wall || is_open(at) && at != food)
        });
        let key = match moves {
            // Which end is the head, and which way it faces, shows only once it has moved.
            0 => KEYS.into_iter().rev().find(|&key| body.iter().all(|from| is_free(from, key))),
            _ if meals < MEALS => board.way(body[0], food, is_open).map(|way| way[0]),
            _ => to_wall.min_by_key(Vec::len).map(|way| way[0]),
        };
        let Some((key, mut head)) = key.and_then(|key| Some((key, board.step(body[0], key)?)))
        else {
            break;
        };
        table.say(key.to_ascii_uppercase());
        if board.at(head) == 'M' {
            return lose(table, &board, size, body[0]);
        }
        let now = map(table, size).filter(|_| table.ending.is_none());
        let now = now.ok_or_else(|| table.no_map((size, size)))?;
        let shown = now.all(is_snake);
        if let (0, Some(&new)) = (moves, shown.iter().find(|square| !body.contains(square))) {
            head = new;
            body.make_contiguous()
                .sort_by_key(|&(row, col)| row.abs_diff(new.0) + col.abs_diff(new.1));
        } else if moves == 0 {
            // It may have refused to turn straight back.
            behind = Some(head);
            continue;
        }
        behind = Some(body[0]);
        body.push_front(head);
        // It may grow as it eats, or with the next move.
        let (eats, has_grown) = (head == food, shown.len() == body.len());
        let was_growing = std::mem::replace(&mut is_growing, eats && !has_grown);
        is_growing |= was_growing && eats;
        if !(was_growing || eats && has_grown) {
            body.pop_back();
        }
        if shown.len() != body.len() || !body.iter().all(|square| shown.contains(square)) {
            let odd = shown.iter().find(|square| !body.contains(square)).unwrap_or(&shown[0]);
            let breach = if shown.contains(&head) {
                Breach::SnakeBody(body.len())
            } else {
                Breach::WrongStep
            };
            return Err(table.foul(breach, Some(now.printed(*odd))));
        }
        meals += usize::from(eats);
        (food, board) = (check_layout(table, &now, &walls)?, now);
    }
    Ok(())
}

/// After touching a wall, no key may move the snake among the same walls.
fn lose(table: &mut Table, before: &Board, size: usize, head: Square) -> Result<(), Foul> {
    let walls = before.all(|cell| cell == 'M');
    let free = KEYS
        .into_iter()
        .filter(|&key| before.step(head, key).is_some_and(|to| before.at(to) == '-'));
    if map(table, size).is_none() && table.ending.is_some() {
        return Ok(());
    }
    let was = map(table, size).unwrap_or(before.clone()).all(is_snake);
    for key in free.take(1) {
        table.say(key.to_ascii_uppercase());
        let is_same_game =
            |now: &Board| now.all(|cell| cell == 'M').iter().all(|at| walls.contains(at));
        if let Some(now) =
            map(table, size).filter(|now| is_same_game(now) && now.all(is_snake) != was)
        {
            return Err(table.foul(Breach::SurvivedWall, Some(now.printed(now.all(is_snake)[0]))));
        }
    }
    // What it makes of a key at a "play again?" is its own business.
    table.ending = None;
    Ok(())
}
