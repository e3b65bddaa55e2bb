//! Replies as text.

use std::ops::RangeInclusive;

use perim_api::grid::Pos;
use perim_api::{Cell, Tone, View, msg};
use unicode_width::UnicodeWidthStr;

use crate::Reply;
use crate::walk::{Plot, Walk};

/// The most that is drawn of a field, and of the text so far.
const WINDOW_ROWS: u32 = 15;
const WINDOW_COLS: u32 = 15;
const LATEST_HITS: usize = 28;
/// Room for the brackets in every cell, so that the field holds still while the turtle moves.
const MIN_WIDTH: usize = 3;

pub fn reply(reply: &Reply, walk: &Walk, view: &mut View) {
    if let Reply::Ran { report, .. } = reply {
        if report.blocked > 0 {
            view.line(Tone::Warning, msg!("blocked", steps = report.blocked));
        }
        for text in &report.texts {
            match text.as_str() {
                "" => view.line(Tone::Dim, msg!("nothing-marked")),
                text => view.line(Tone::Good, text),
            };
        }
        let is_back_at_start = walk.at() == Pos::TOP_LEFT && walk.marked().len() == 0;
        if !report.texts.is_empty() && is_back_at_start {
            return;
        }
    }
    view.figure(|view| field(walk, view));
    let (Pos { row, col }, hits) = (walk.at(), walk.marked().len());
    view.say(msg!("position", row, col));
    if hits == 0 {
        view.next(["run hit d s hit"]);
        return;
    }
    let mut latest: Vec<_> = walk.marked().rev().take(LATEST_HITS).collect();
    if hits > LATEST_HITS {
        latest.push("…");
    }
    view.say(msg!("marked", text = latest.into_iter().rev().collect::<String>()));
    view.next(["run quit"]);
}

/// The turtle's cell is in brackets, and a cell that was hit is followed by its count.
fn field(walk: &Walk, view: &mut View) {
    let (size, at) = (walk.field().size(), walk.at());
    let rows = around(at.row, WINDOW_ROWS, size.rows);
    let label = |row, col| {
        let Some(Plot { symbol, hits }) = walk.field().get(Pos::new(row, col)) else {
            return (Tone::Plain, String::new());
        };
        let count = if *hits == 0 { String::new() } else { format!("×{hits}") };
        match (Pos::new(row, col) == at, hits) {
            (true, _) => (Tone::Accent, format!("[{symbol}]{count}")),
            (false, 0) => (Tone::Plain, format!(" {symbol}")),
            (false, _) => (Tone::Good, format!(" {symbol}{count}")),
        }
    };
    let width = |col| rows.clone().map(|row| label(row, col).1.width()).fold(MIN_WIDTH, usize::max);
    let mut windows = (1..=WINDOW_COLS).rev().map(|count| around(at.col, count, size.cols));
    let fits = |cols: &RangeInclusive<u32>| {
        cols.clone().map(|col| width(col) + 2).sum::<usize>() <= View::WIDTH
    };
    let cols = windows.find(fits).unwrap_or(at.col..=at.col);
    let cell = |row, col| {
        let (tone, text) = label(row, col);
        let padding = if col == *cols.end() { 0 } else { MIN_WIDTH.saturating_sub(text.width()) };
        Cell::toned(tone, text + &" ".repeat(padding))
    };
    view.table(rows.clone().map(|row| cols.clone().map(move |col| cell(row, col))));
    if (&rows, &cols) != (&(1..=size.rows), &(1..=size.cols)) {
        let (top, bottom) = rows.into_inner();
        let (left, right) = cols.into_inner();
        let note = msg!("window", top, bottom, left, right, rows = size.rows, cols = size.cols);
        view.line(Tone::Dim, note);
    }
}

/// Up to `count` of the numbers from 1 to `last`, with `centre` as near their middle as can be.
fn around(centre: u32, count: u32, last: u32) -> RangeInclusive<u32> {
    let end = (centre + count / 2).max(count).min(last);
    end.saturating_sub(count) + 1..=end
}
