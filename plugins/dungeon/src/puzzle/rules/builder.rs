//! Draws rooms, then makes the best route deadly, again and again, while another is left.

use perim_api::Dice;
use perim_api::grid::{Direction, Grid, Pos};
use perim_api::play::Status;

use super::position::Position;
use super::solver::fewest_steps;
use crate::content::{Tile, Trap};
use crate::puzzle::content::{Grade, PITCH, Plan};
use crate::rules::TREASURE;

/// What a gap in a wall holds at first, each as likely as the others.
const GAPS: [Tile; 11] = [
    Tile::Wall,
    Tile::Floor,
    Tile::Floor,
    Tile::Floor,
    Tile::Trap(Trap::Spikes),
    Tile::Trap(Trap::Spikes),
    Tile::Trap(Trap::Arrows),
    Tile::Trap(Trap::Pit),
    Tile::Trap(Trap::Pit),
    Tile::Trap(Trap::Flames),
    Tile::Trap(Trap::Flames),
];

/// The percentage of cells inside a room that hold spikes.
const CLUTTER: u32 = 5;

/// A map and its best route.
pub fn build(grade: Grade, dice: &mut Dice) -> (Grid<Tile>, Vec<Direction>) {
    let plan = grade.plan();
    loop {
        if let Some(puzzle) = tighten(&plan, draw(&plan, dice), dice) {
            return puzzle;
        }
    }
}

fn is_in_wall(pos: Pos) -> bool {
    pos.row.is_multiple_of(PITCH) || pos.col.is_multiple_of(PITCH)
}

fn draw(plan: &Plan, dice: &mut Dice) -> Grid<Tile> {
    let size = plan.size();
    let mut map = Grid::from_fn(size, |pos| match pos {
        _ if is_in_wall(pos) => Tile::Wall,
        _ if pos == TREASURE || pos == size.bottom_right() || !dice.chance(CLUTTER) => Tile::Floor,
        _ => Tile::Trap(Trap::Spikes),
    });
    let inside =
        |room: u32, dice: &mut Dice| room * PITCH - 1 - dice.below(PITCH as usize - 1) as u32;

    let mut gaps = Vec::new();
    for Pos { row, col } in plan.rooms.positions() {
        gaps.push(Pos::new(row * PITCH, inside(col, dice)));
        gaps.push(Pos::new(inside(row, dice), col * PITCH));
    }
    gaps.retain(|&gap| size.contains(gap));
    dice.shuffle(&mut gaps);
    for (count, gap) in gaps.into_iter().enumerate() {
        map.replace(
            gap,
            if count < plan.doors { Tile::Door } else { GAPS[dice.below(GAPS.len())] },
        );
    }

    let mut rooms: Vec<_> = plan.rooms.positions().skip(1).take(plan.rooms.area() - 2).collect();
    dice.shuffle(&mut rooms);
    for (count, room) in rooms.into_iter().take(plan.keys + plan.potions).enumerate() {
        let pos = Pos::new(inside(room.row, dice), inside(room.col, dice));
        map.replace(pos, if count < plan.keys { Tile::Key } else { Tile::Potion });
    }
    map
}

/// Gives up once no way is left, since a fresh map is quicker to tighten than a spoilt one.
fn tighten(
    plan: &Plan,
    mut map: Grid<Tile>,
    dice: &mut Dice,
) -> Option<(Grid<Tile>, Vec<Direction>)> {
    // Seldom more than the distance to the corner, so it is worked out only when it may matter.
    let mut shortest = (plan.size().rows + plan.size().cols - 2) as usize;
    loop {
        let mut position = Position::entered(map.clone());
        let best = fewest_steps(&position)?;
        let cells = position.follow(&best);
        let changes = map.cells().iter().zip(position.map.cells());
        let items_used = changes.filter(|&(&old, &new)| old != new && old != Tile::Key).count();
        if best.len() >= shortest + plan.detour && items_used >= plan.items_used {
            shortest = fewest_steps(&Position::entered(disarmed(&map)))?.len();
            if best.len() >= shortest + plan.detour {
                return Some((map, best));
            }
        }
        map = deadly(map, &best, &cells, dice)?;
    }
}

/// The map with only its walls, keys and doors.
fn disarmed(map: &Grid<Tile>) -> Grid<Tile> {
    Grid::from_fn(map.size(), |pos| match map.get(pos) {
        Some(&tile @ (Tile::Wall | Tile::Key | Tile::Door)) => tile,
        _ => Tile::Floor,
    })
}

/// The map with worse traps in the gaps that `route` goes through, just enough for it to die.
fn deadly(
    mut map: Grid<Tile>,
    route: &[Direction],
    cells: &[Pos],
    dice: &mut Dice,
) -> Option<Grid<Tile>> {
    loop {
        let gaps = cells.iter().filter(|&&pos| is_in_wall(pos));
        let changes: Vec<_> = gaps.filter_map(|&pos| Some((pos, worse(*map.get(pos)?)?))).collect();
        let &(pos, trap) = dice.pick(&changes)?;
        map.replace(pos, Tile::Trap(trap));
        let mut position = Position::entered(map.clone());
        position.follow(route);
        if position.status() == Status::Lost {
            return Some(map);
        }
    }
}

fn worse(tile: Tile) -> Option<Trap> {
    match tile {
        Tile::Floor => Some(Trap::Spikes),
        Tile::Trap(trap) => {
            Trap::ALL.into_iter().find(|it| it.facts().damage > trap.facts().damage)
        }
        _ => None,
    }
}
