//! Replies as text.

use std::collections::BTreeMap;

use perim_api::grid::{Direction, Grid, Pos};
use perim_api::{Tone, View, msg, sheet};

use crate::{Reply, questions};

/// A longer sum than this is not written out.
const MAX_TERMS: usize = 40;

pub fn reply(reply: &Reply, matrix: &Grid<i32>, view: &mut View) {
    match reply {
        Reply::Rows(_) => {
            sheet::draw(matrix, &BTreeMap::new(), view);
            view.next(questions(matrix));
        }
        Reply::Subset { target, possible: false, .. } => {
            view.line(Tone::Bad, msg!("impossible", target = *target));
        }
        Reply::Subset { target, cells, .. } => {
            view.line(Tone::Good, msg!("possible", target = *target));
            sheet::draw(matrix, &cells.iter().map(|&pos| (pos, String::new())).collect(), view);
            working(cells, *target, matrix, view);
        }
        Reply::Path { sum, cells } => {
            view.line(Tone::Good, msg!("path", sum = *sum, cells = cells.len()));
            let onward = cells.iter().skip(1).map(Some).chain([None]);
            let marks = cells.iter().zip(onward).map(|(&pos, next)| {
                let way = matrix.size().neighbours(pos).find(|(_, near)| Some(near) == next);
                (pos, way.map_or("", |(way, _)| arrow(way)).to_owned())
            });
            sheet::draw(matrix, &marks.collect(), view);
            working(cells, *sum, matrix, view);
        }
    }
}

fn arrow(way: Direction) -> &'static str {
    match way {
        Direction::Up => "↑",
        Direction::Left => "←",
        Direction::Down => "↓",
        Direction::Right => "→",
    }
}

/// Writes the cells as a sum, such as `1 - 5 + 2 = -2`.
fn working(cells: &[Pos], sum: i64, matrix: &Grid<i32>, view: &mut View) {
    if !(2..=MAX_TERMS).contains(&cells.len()) {
        return;
    }
    let values = cells.iter().filter_map(|&pos| matrix.get(pos));
    let terms = values.enumerate().map(|(index, value)| match (index, value) {
        (0, _) => value.to_string(),
        (_, ..0) => format!(" - {}", -value),
        _ => format!(" + {value}"),
    });
    view.prose(Tone::Plain, format!("{} = {sum}", terms.collect::<String>()));
}
