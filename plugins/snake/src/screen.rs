//! Real-time play. Keys queue turns, and each tick is one `move`.

use std::collections::VecDeque;
use std::time::Duration;

use perim_api::grid::{Direction, Pos};
use perim_api::play::{
    self, Cover, Game, GiveUp, Key, Occasion, Place, Progress, Screen, Shelf, Status,
};
use perim_api::{Tone, msg};

use crate::picture;
use crate::rules::board::{Mode, SIDES, Setup};
use crate::rules::{Round, is_turn};
use crate::state::State;

/// Enough for a U-turn typed between two ticks.
const QUEUED_TURNS: usize = 2;
const GULP_TIME: Duration = Duration::from_millis(150);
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

    /// Between games, or before the first food, keys choose another size.
    fn resize(state: &State, key: Key) -> Option<String> {
        let Setup { size, mode } = setup_of(state);
        let size = match key {
            Key::Char('+' | '=') => size + 1,
            Key::Char('-') => size - 1,
            _ => return None,
        };
        (nothing_to_lose(state) && SIDES.contains(&size)).then(|| Setup { size, mode }.command())
    }
}

fn setup_of(state: &State) -> Setup {
    state.round.as_ref().map(Round::setup).unwrap_or_default()
}

fn nothing_to_lose(state: &State) -> bool {
    state.playing().is_none_or(|round| round.score() == 0)
}

impl Game<State> for Controls {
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
            // The host may put a question on the screen.
            (_, _, Key::Char('n')) => self.running = false,
            _ if moving => {}
            _ => return Self::resize(state, key),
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
        self.draw_move(state, state, screen);
    }

    fn draw_move(&self, before: &State, state: &State, screen: &mut Screen) {
        let Some(round) = &state.round else { return };
        let is_moving = self.moving(state).is_some();
        let has_eaten = before.playing().is_some_and(|was| was.score() < round.score());
        let gulp = if has_eaten { screen.effect(GULP_TIME) } else { Progress::DONE };
        let (columns, rows) = screen.room();
        let beside = if screen.is_upright() { 0 } else { SIDE_PANEL_COLUMNS };
        let cells = (rows.saturating_sub(2), columns.saturating_sub(beside + 4) / 2);
        screen.panel(Place::Main, round.setup().label(), |view| {
            picture::field(round, cells, gulp, view)
        });
        let is_waiting = !is_moving && screen.occasion != Occasion::Replay;
        screen.panel(Place::Side, msg!("panel-score"), |view| {
            view.line(
                if gulp.is_done() { Tone::Title } else { Tone::Good },
                msg!("score", score = round.score()),
            );
            view.say(msg!("best", best = state.best(round.setup()))).end_line();
            picture::legend(round, cells, view);
            match round.status() {
                Status::Playing if is_waiting => view.line(Tone::Warning, msg!("paused")),
                Status::Playing => view.end_line(),
                Status::Won => view.line(Tone::Good, msg!("screen-won")),
                Status::Lost => view.line(Tone::Bad, msg!("screen-lost")),
            };
        });
        match round.status() {
            Status::Playing => {
                screen.key("wasd", msg!("key-steer"));
                screen.key("p", msg!(if is_moving { "key-pause" } else { "key-resume" }));
            }
            _ if before.playing().is_none() => {}
            Status::Won => screen.banner(Tone::Good, msg!("screen-won")),
            Status::Lost => screen.banner(Tone::Bad, msg!("screen-lost")),
        }
        if !is_moving && nothing_to_lose(state) {
            screen.aid_key("+ -", msg!("key-size"));
        }
    }

    fn covers(&self, state: &State) -> Vec<Cover> {
        let best = state.best.values().copied().max().or(state.round.as_ref().map(|_| 0));
        let standing = best.map(|best| msg!("best", best));
        vec![Cover { shelf: Shelf::Classic, key: "cover", picture: picture::COVER, standing }]
    }

    fn modes(&self, state: &State) -> Vec<play::Mode> {
        let last = setup_of(state);
        let offer = |mode: Mode| {
            let (label, command) =
                (msg!(format!("mode-{}.menu", mode.id())), Setup { mode, ..last }.command());
            play::Mode::new(Shelf::Classic, label, command).usual_if(mode == last.mode)
        };
        [Mode::Easy, Mode::Hard].map(offer).into()
    }

    fn enter(&mut self, _: Shelf) {
        *self = Self::default();
    }

    fn under_way(&self, state: &State) -> Option<Shelf> {
        state.playing().map(|_| Shelf::Classic)
    }

    fn giving_up(&self, state: &State) -> Option<GiveUp> {
        (!nothing_to_lose(state)).then(GiveUp::by_replacing)
    }
}
