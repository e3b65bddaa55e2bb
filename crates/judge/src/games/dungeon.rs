//! Harrison Jones: steps, the edge, potions, and life that falls by each trap's damage.

use std::collections::BTreeSet;

use super::board::{Board, Square};
use super::table::{Foul, Table};
use crate::reading::Numerals;
use crate::report::Breach;

const SIZE: Square = (10, 10);
const START: Square = (9, 9);
const TREASURE: Square = (0, 0);
const TRAPS: [(char, i64); 4] = [('^', 15), ('#', 25), ('@', 40), ('*', 60)];
const FULL_LIFE: i64 = 100;
const POTIONS: usize = 3;
const POTION: i64 = 20;

fn map(table: &Table) -> Option<Board> {
    // A frame's top or bottom edge can be as long as a row, but the player is on the map itself.
    let is_edge = |board: &Board, row| (0..SIZE.1).all(|col| "-=+".contains(board.at((row, col))));
    let has_both_edges_out = |board: &Board| !is_edge(board, 0) && !is_edge(board, SIZE.0 - 1);
    Board::find(&table.screen, SIZE, has_both_edges_out)
        .or_else(|| Board::find(&table.screen, SIZE, |_| true))
}

/// The damage that a step on to this cell may do. A map may also keep its traps hidden.
fn damages(first: &Board, square: Square) -> Vec<i64> {
    let trap = |cell| TRAPS.iter().find(|(symbol, _)| *symbol == cell).map(|(_, damage)| *damage);
    let count = |symbol| first.all(|cell| cell == symbol).len();
    let shows_traps = TRAPS.iter().filter(|(symbol, _)| count(*symbol) > 0).count() > 1
        || TRAPS.iter().any(|(symbol, _)| (1..70).contains(&count(*symbol)));
    let floor = first
        .all(|cell| trap(cell).is_none())
        .into_iter()
        .map(|at| first.at(at))
        .max_by_key(|&c| count(c));
    match trap(first.at(square)) {
        _ if square == TREASURE => vec![0],
        Some(damage) if shows_traps => vec![damage],
        None if shows_traps && Some(first.at(square)) == floor => vec![0],
        _ => [0].into_iter().chain(TRAPS.map(|(_, damage)| damage)).collect(),
    }
}

/// The way up and left that hurts least, as the cost from each cell.
fn costs(first: &Board) -> [[i64; SIZE.1]; SIZE.0] {
    let mut costs = [[0; SIZE.1]; SIZE.0];
    for (row, col) in first.all(|_| true).into_iter().skip(1) {
        let onward = ['w', 'a'].into_iter().filter_map(|key| first.step((row, col), key));
        costs[row][col] =
            damages(first, (row, col))[0] + onward.map(|(r, c)| costs[r][c]).min().unwrap_or(0);
    }
    costs
}

/// Keeps the lives that the screen shows. A number after a slash is the maximum.
fn read_life(
    table: &Table,
    possible: BTreeSet<i64>,
    breach: fn(i64) -> Breach,
) -> Result<BTreeSet<i64>, Foul> {
    let (text, span) = (&table.screen, map(table).map_or(0..0, |board| board.span()));
    let mut said = Numerals::plain().find(text);
    said.retain(|said| {
        !span.contains(&said.at.start) && !text[..said.at.start].trim_end().ends_with('/')
    });
    let shown = |life: &i64| said.iter().any(|said| said.text.parse() == Ok(*life as f64));
    let wanted = possible.last().copied().unwrap_or(0);
    let lives: BTreeSet<_> = possible.into_iter().filter(shown).collect();
    let distance =
        |text: &str| text.parse::<f64>().map_or(u64::MAX, |life| wanted.abs_diff(life as i64));
    let nearest = said.iter().min_by_key(|said| distance(&said.text)).map(|said| said.at.clone());
    if lives.is_empty() { Err(table.foul(breach(wanted), nearest)) } else { Ok(lives) }
}

pub fn play(table: &mut Table) -> Result<(), Foul> {
    table.say("Harrison");
    for line in ["", "1"] {
        if map(table).is_none() {
            table.say(line);
        }
    }
    let first = map(table).ok_or_else(|| table.no_map(SIZE))?;
    let symbol = first.at(START);
    if first.all(|cell| cell == symbol) != [START] {
        return Err(table.foul(Breach::DungeonLayout, Some(first.printed(START))));
    }
    let (costs, is_careful) = (costs(&first), table.dice.chance(50));
    let (mut at, mut lives, mut drunk) = (START, BTreeSet::from([FULL_LIFE]), 0);
    let stands_at = |table: &Table, goal: Square, breach| match map(table) {
        Some(now) if now.at(goal) != symbol => {
            let shown = now.all(|cell| cell == symbol).first().copied();
            Err(table.foul(breach, Some(now.printed(shown.unwrap_or(goal)))))
        }
        _ if table.ending.is_some() => Err(table.no_map(SIZE)),
        _ => Ok(()),
    };
    loop {
        for key in ['w', 'a', 's', 'd', 'x'] {
            if (key == 'x' || first.step(at, key).is_none())
                && table.dice.chance(if key == 'x' { 4 } else { 15 })
            {
                table.press(key);
                stands_at(
                    table,
                    at,
                    if key == 'x' { Breach::WrongStep } else { Breach::LeftTheMap },
                )?;
            }
        }
        let life = lives.last().copied().unwrap_or(0);
        if life < FULL_LIFE
            && drunk <= POTIONS
            && (life <= 60 || !is_careful && table.dice.chance(50))
        {
            table.press('p');
            drunk += 1;
            let healed = lives.iter().map(|life| FULL_LIFE.min(life + POTION)).collect();
            match read_life(table, healed, Breach::PotionLife) {
                healed if drunk <= POTIONS => lives = healed?,
                Ok(_) if read_life(table, lives.clone(), Breach::PotionLife).is_err() => {
                    return Err(table.foul(Breach::FourthPotion, None));
                }
                _ => {}
            }
            continue;
        }
        let mut onward: Vec<_> =
            ['w', 'a'].into_iter().filter_map(|key| Some((key, first.step(at, key)?))).collect();
        table.dice.shuffle(&mut onward);
        onward.sort_by_key(|&(_, (row, col))| if is_careful { costs[row][col] } else { 0 });
        let (key, next) = onward[0];
        table.press(key);
        let hurt = |life: &i64| {
            damages(&first, next).into_iter().map(|damage| life - damage).collect::<Vec<_>>()
        };
        let (alive, dead): (BTreeSet<_>, BTreeSet<_>) =
            lives.iter().flat_map(hurt).partition(|&life| life > 0);
        if next == TREASURE || alive.is_empty() {
            let breach =
                if next == TREASURE { Breach::GoesOnAfterWin } else { Breach::GoesOnAfterDeath };
            return if table.has_ended() { Ok(()) } else { Err(table.foul(breach, None)) };
        }
        let read = read_life(table, alive, Breach::TrapLife);
        if !dead.is_empty() && (table.ending.is_some() || read.is_err() && table.has_ended()) {
            return Ok(());
        }
        map(table).ok_or_else(|| table.no_map(SIZE))?;
        stands_at(table, next, Breach::WrongStep)?;
        (at, lives) = (next, read?);
    }
}
