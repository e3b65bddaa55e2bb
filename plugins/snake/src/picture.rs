//! The field of full-screen play, in tiles two columns wide.

use std::ops::RangeInclusive;

use perim_api::art::Sprite;
use perim_api::grid::{Direction, Pos};
use perim_api::play::{Key, Progress};
use perim_api::{Tone, View, msg};

use crate::rules::Round;
use crate::rules::board::Tile;

#[rustfmt::skip]
pub const COVER: Sprite = [
    ".LlLlLlL................",
    ".l.....l.............l..",
    ".L.....L....llll....rNr.",
    ".l.....lLlLllkll.r.rrrrr",
    ".L..........llllr..rwrrr",
    ".lLlLl...........r.rrrrr",
    ".....L..............rrr.",
    "..lLll..................",
];

type Look = (Tone, &'static str);

const GRASS: [u8; 2] = [234, 235];
const BODY: [u8; 2] = [34, 40];
const WALL: Look = (Tone::Tile { ink: 137, paper: 94 }, "▒▒");
const CRASH: Look = (Tone::Tile { ink: 231, paper: 160 }, "><");
const FOOD: Look = (Tone::Tile { ink: 231, paper: 160 }, "()");
const FOOD_THAT_WAY: Look = (Tone::Tile { ink: 203, paper: GRASS[0] }, "!!");

fn head(heading: Direction) -> Look {
    let face = match heading {
        Direction::Up => "/\\",
        Direction::Left => "<:",
        Direction::Down => "\\/",
        Direction::Right => ":>",
    };
    (Tone::Tile { ink: 16, paper: 154 }, face)
}

fn body(ink: u8) -> Look {
    (Tone::Ink(ink), "██")
}

/// The rows, or columns, on show. A board that does not fit scrolls, with the head in the middle,
/// and then the places just off the board, 0 and `side + 1`, are drawn as its edge.
fn visible(side: u32, head: u32, room: usize) -> RangeInclusive<u32> {
    let room = u32::try_from(room).unwrap_or(u32::MAX).max(1);
    if side <= room {
        return 1..=side;
    }
    let first = head.saturating_sub(room / 2).min(side + 2 - room);
    first..=first + room - 1
}

/// `room` is in rows and columns of tiles. While `gulp` runs, the snake glows.
pub fn field(round: &Round, room: (usize, usize), gulp: Progress, view: &mut View) {
    let (at, side) = (round.head(), round.setup().size);
    let (rows, cols) = (visible(side, at.row, room.0), visible(side, at.col, room.1));
    // Food that is out of sight shows on the rim of the window, nearest to where it lies.
    let nearest = |at: u32, range: &RangeInclusive<u32>| at.clamp(*range.start(), *range.end());
    let food_marker = round.food().and_then(|food| {
        let rim = Pos::new(nearest(food.row, &rows), nearest(food.col, &cols));
        (rim != food).then_some(rim)
    });
    let [line, column] = [(at.row, &rows), (at.col, &cols)]
        .map(|(at, range)| at.saturating_sub(*range.start()) as usize);
    offer_clicks(round.heading(), line, 2 * column, rows.clone().count(), view);
    for row in rows {
        for col in cols.clone() {
            let (pos, shade) = (Pos::new(row, col), (row + col) as usize % 2);
            let (tone, tile) = match round.board().get(pos) {
                _ if pos == at && round.hit().is_some() => CRASH,
                _ if pos == at => head(round.heading()),
                _ if Some(pos) == food_marker => FOOD_THAT_WAY,
                Some(Tile::Snake) => body(if gulp.is_done() { BODY[shade] } else { 226 }),
                Some(Tile::Food) => FOOD,
                Some(Tile::Floor) => (Tone::Tile { ink: 238, paper: GRASS[shade] }, "· "),
                Some(Tile::Wall) | None => WALL,
            };
            view.put(tone, tile);
        }
        view.end_line();
    }
}

/// A click to either side of the head turns that way.
fn offer_clicks(heading: Direction, line: usize, column: usize, lines: usize, view: &mut View) {
    let (all, press) = (0..usize::MAX, |way| vec![Key::Arrow(way)]);
    view.clickable(0..lines, all.clone(), press(heading));
    if let Direction::Left | Direction::Right = heading {
        view.clickable(0..line, all.clone(), press(Direction::Up));
        view.clickable(line + 1..lines, all, press(Direction::Down));
    } else {
        view.clickable(0..lines, 0..column, press(Direction::Left));
        view.clickable(0..lines, column + 2..usize::MAX, press(Direction::Right));
    }
}

pub fn legend(round: &Round, room: (usize, usize), view: &mut View) {
    let scrolls = round.setup().size as usize > room.0.min(room.1);
    let entries = [
        Some((head(round.heading()), "legend-head")),
        Some((body(BODY[0]), "legend-body")),
        Some((FOOD, "legend-food")),
        scrolls.then_some((FOOD_THAT_WAY, "legend-food-that-way")),
        (scrolls || round.setup().walls() > 0).then_some((WALL, "legend-wall")),
    ];
    for ((tone, tile), meaning) in entries.into_iter().flatten() {
        view.put(tone, tile).put(Tone::Plain, " ").say(msg!(meaning));
    }
    view.end_line();
}
