//! The fewest steps to the treasure, alive.

use std::collections::VecDeque;

use perim_api::grid::{Direction, Pos};

use super::position::{Position, Supplies};
use crate::content::Tile;
use crate::rules::TREASURE;

/// One way to have come to a cell.
#[derive(Clone, Copy)]
struct Visit {
    cell: u16,
    /// A bit for each key, door and potion that is gone.
    used: u16,
    supplies: Supplies,
    way: Direction,
    previous: u32,
}

/// A*, by the distance to the corner: a step up or left keeps the estimate, and any other adds two,
/// so a double-ended queue keeps the order. A visit is dropped if an earlier one came to the same
/// cell, with the same things used up and no less life.
pub fn fewest_steps(position: &Position) -> Option<Vec<Direction>> {
    // A border of wall spares every test for the edge.
    let size = position.map.size();
    let width = size.cols as usize + 1;
    let index = |pos: Pos| pos.row as usize * width + pos.col as usize;
    let mut cells = vec![(Tile::Wall, 0u16); (size.rows as usize + 2) * width];
    let mut sets = 1;
    for (pos, &tile) in position.map.iter() {
        cells[index(pos)] = (tile, if tile.is_used_up() { sets } else { 0 });
        sets <<= u8::from(tile.is_used_up());
    }
    let offsets = [-(width as isize), -1, width as isize, 1];

    // The most life seen in each cell: a page of them for each set of used things that comes up.
    let mut most_life = vec![0; cells.len()];
    let mut pages = vec![0u16; sets.into()];
    let start = index(position.at) as u16;
    let mut visits = vec![Visit {
        cell: start,
        used: 0,
        supplies: position.supplies,
        way: Direction::Up,
        previous: 0,
    }];
    let mut queue = VecDeque::from([0]);
    let mut next = loop {
        let next = queue.pop_front()?;
        let from = visits[next];
        if usize::from(from.cell) == index(TREASURE) {
            break next;
        }
        let page = &mut pages[usize::from(from.used)];
        if *page == 0 {
            *page = (most_life.len() / cells.len()) as u16;
            most_life.resize(most_life.len() + cells.len(), 0);
        }
        let most_life = &mut most_life[usize::from(*page) * cells.len()..];
        if from.supplies.life <= most_life[usize::from(from.cell)] {
            continue;
        }
        most_life[usize::from(from.cell)] = from.supplies.life;
        for (way, offset) in Direction::ALL.into_iter().zip(offsets) {
            let cell = usize::from(from.cell).wrapping_add_signed(offset);
            let (tile, bit) = cells[cell];
            let tile = if from.used & bit == 0 { tile } else { Tile::Floor };
            // A cell is never entered without using up what it holds, so this page will do.
            let Some(supplies) = from.supplies.after(tile).filter(|it| it.life > most_life[cell])
            else {
                continue;
            };
            if offset < 0 {
                queue.push_front(visits.len())
            } else {
                queue.push_back(visits.len())
            }
            visits.push(Visit {
                cell: cell as u16,
                used: from.used | bit,
                supplies,
                way,
                previous: next as u32,
            });
        }
    };
    let mut route = Vec::new();
    while next != 0 {
        route.push(visits[next].way);
        next = visits[next].previous as usize;
    }
    route.reverse();
    Some(route)
}
