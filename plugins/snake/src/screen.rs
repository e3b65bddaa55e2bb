//! Real-time play. Keys queue turns, and each tick is one `move`.

use std::collections::VecDeque;
use std::ops::RangeInclusive;
use std::time::Duration;

use perim_api::grid::{Direction, Pos};
use perim_api::play::{Game, Key, Place, Screen, Status};
use perim_api::{Tone, View, msg};

use crate::rules::board::{Mode, SIDES, Setup};
use crate::rules::{Round, is_turn};
use crate::state::State;
use crate::view::tone;

/// Enough for a U-turn typed between two ticks.
const QUEUED_TURNS: usize = 2;
const SIDE_PANEL_COLUMNS: usize = 26;

#[derive(Default)]
pub struct Controls {
    running: bool,
    turns: VecDeque<Direction>,
    /// The head's place after the last tick. If it is anywhere else, as after an undo, play waits.
    expected: Option<Pos>,
}

impl Controls {
    fn moving<'a>(&self, state: &'a State) -> Option<&'a Round> {
        state.playing().filter(|round| self.running && self.expected == Some(round.head()))
    }

    fn resume(&mut self, round: &Round) {
        *self = Self { running: true, turns: VecDeque::new(), expected: Some(round.head()) };
    }

    /// Between games, or before the first food, keys choose another board.
    fn restart(&mut self, state: &State, key: Key) -> Option<String> {
        let Setup { mut size, mut mode } =
            state.round.as_ref().map(Round::setup).unwrap_or_default();
        match key {
            Key::Char('n') => {}
            Key::Enter | Key::Char(' ') if state.playing().is_none() => {}
            _ if !nothing_to_lose(state) => return None,
            Key::Char('m') => mode = if mode == Mode::Easy { Mode::Hard } else { Mode::Easy },
            Key::Char('+' | '=') if size < *SIDES.end() => size += 1,
            Key::Char('-') if size > *SIDES.start() => size -= 1,
            _ => return None,
        }
        self.running = false;
        Some(Setup { size, mode }.command())
    }
}

fn nothing_to_lose(state: &State) -> bool {
    state.playing().is_none_or(|round| round.score() == 0)
}

impl Game<State> for Controls {
    fn open(&mut self, state: &State) -> Option<String> {
        if state.playing().is_some() { None } else { self.restart(state, Key::Enter) }
    }

    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        let moving = self.moving(state).is_some();
        match (state.playing(), key.direction(), key) {
            (Some(round), Some(way), _) => {
                if !moving {
                    self.resume(round);
                }
                let last = self.turns.back().copied().unwrap_or(round.heading());
                if is_turn(last, way) && self.turns.len() < QUEUED_TURNS {
                    self.turns.push_back(way);
                }
            }
            (Some(_), _, Key::Char('p' | ' ') | Key::Escape) if moving => self.running = false,
            (Some(round), _, Key::Char('p' | ' ')) => self.resume(round),
            _ if moving => {}
            _ => return self.restart(state, key),
        }
        None
    }

    /// The snake speeds up as it grows.
    fn pace(&self, state: &State) -> Option<Duration> {
        let eaten = u64::from(self.moving(state)?.score());
        Some(Duration::from_millis(200 - 3 * eaten.min(40)))
    }

    fn tick(&mut self, state: &State) -> Option<String> {
        let round = self.moving(state)?;
        let way = self.turns.pop_front().unwrap_or(round.heading());
        self.expected = round.look(way).ok();
        Some(way.command())
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        let moving = self.moving(state).is_some();
        if let Some(round) = &state.round {
            let (columns, rows) = screen.room();
            let cells =
                (rows.saturating_sub(2), columns.saturating_sub(SIDE_PANEL_COLUMNS + 3) / 2);
            screen.panel(Place::Main, round.setup().label(), |view| window(round, cells, view));
            screen.panel(Place::Side, msg!("panel-score"), |view| {
                view.say(msg!("score", score = round.score()));
                view.say(msg!("best", best = state.best(round.setup()))).end_line();
                match round.status() {
                    Status::Playing if moving => view.line(Tone::Dim, msg!("legend-screen")),
                    Status::Playing => view.line(Tone::Warning, msg!("paused")),
                    Status::Won => view.line(Tone::Good, msg!("screen-won")),
                    Status::Lost => view.line(Tone::Bad, msg!("screen-lost")),
                };
            });
        }
        if state.playing().is_some() {
            screen.key("wasd", msg!("key-steer"));
            screen.key("p", msg!(if moving { "key-pause" } else { "key-resume" }));
        }
        if !moving {
            screen.key("n", msg!("key-new"));
        }
        if !moving && nothing_to_lose(state) {
            screen.key("m", msg!("key-mode"));
            screen.key("+/-", msg!("key-size"));
        }
    }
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

fn window(round: &Round, room: (usize, usize), view: &mut View) {
    let (head, side) = (round.head(), round.setup().size);
    let (rows, cols) = (visible(side, head.row, room.0), visible(side, head.col, room.1));
    // Food that is out of sight shows on the rim of the window, nearest to where it lies.
    let nearest = |at: u32, range: &RangeInclusive<u32>| at.clamp(*range.start(), *range.end());
    let food_marker = round.food().and_then(|food| {
        let rim = Pos::new(nearest(food.row, &rows), nearest(food.col, &cols));
        (rim != food).then_some(rim)
    });
    for row in rows {
        for col in cols.clone() {
            let pos = Pos::new(row, col);
            let (tone, symbol) = match round.board().get(pos) {
                _ if pos == head && round.hit().is_some() => (Tone::Bad, 'X'),
                _ if pos == head => (Tone::Accent, '@'),
                _ if Some(pos) == food_marker => (Tone::Warning, 'a'),
                Some(&tile) => (tone(tile), tile.symbol()),
                None => (Tone::Bad, '#'),
            };
            view.put(Tone::Plain, if col == *cols.start() { "" } else { " " }).put(tone, symbol);
        }
        view.end_line();
    }
}
