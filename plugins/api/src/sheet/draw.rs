//! A grid of numbers as text, with some cells marked.

use std::collections::BTreeMap;

use super::Value;
use crate::grid::{Grid, Pos};
use crate::{Tone, View, msg};

const MAX_ROWS: u32 = 40;

/// Draws as much of the grid as fits a page, under row and column numbers. A marked cell stands in
/// brackets, followed by its note.
pub fn draw<T: Value>(grid: &Grid<T>, marks: &BTreeMap<Pos, String>, view: &mut View) {
    let size = grid.size();
    let rows = size.rows.min(MAX_ROWS);
    let margin = rows.to_string().len();
    let mut room = View::WIDTH - margin - 2;
    let columns: Vec<_> = (1..=size.cols)
        .map(|col| column(grid, marks, rows, col))
        .map_while(|column| {
            room = room.checked_sub(column.first()?.1.chars().count())?;
            Some(column)
        })
        .collect();
    for row in 0..=rows as usize {
        let number = if row == 0 { String::new() } else { row.to_string() };
        view.put(Tone::Dim, format!("{number:>margin$} │"));
        for (index, column) in columns.iter().enumerate() {
            let (tone, text) = &column[row];
            view.put(*tone, if index + 1 == columns.len() { text.trim_end() } else { text });
        }
        view.end_line();
        if row == 0 {
            let width = columns.iter().map(|column| column[0].1.len()).sum();
            view.line(Tone::Dim, format!("{}┼{}", "─".repeat(margin + 1), "─".repeat(width)));
        }
    }
    if rows < size.rows || columns.len() < size.cols as usize {
        let shown = format!("{rows}x{}", columns.len());
        let whole = format!("{}x{}", size.rows, size.cols);
        view.line(Tone::Dim, msg!("corner-only", shown, whole));
    }
}

/// A column's number and then its cells, all padded to one width.
fn column<T: Value>(
    grid: &Grid<T>,
    marks: &BTreeMap<Pos, String>,
    rows: u32,
    col: u32,
) -> Vec<(Tone, String)> {
    let cells = (1..=rows).map(|row| Pos::new(row, col)).filter_map(|pos| {
        let value = grid.get(pos)?.to_string();
        Some(match marks.get(&pos) {
            Some(note) => (Tone::Accent, format!("[{value}"), format!("]{note}")),
            None => (Tone::Plain, format!(" {value}"), " ".to_owned()),
        })
    });
    let heading = (Tone::Dim, col.to_string(), String::new());
    let parts: Vec<_> = std::iter::once(heading).chain(cells).collect();
    let left = parts.iter().map(|(_, value, _)| value.len()).max().unwrap_or(0);
    let right = parts.iter().map(|(.., note)| note.chars().count()).max().unwrap_or(0);
    let padded = |(tone, value, note)| (tone, format!(" {value:>left$}{note:<right$}"));
    parts.into_iter().map(padded).collect()
}
