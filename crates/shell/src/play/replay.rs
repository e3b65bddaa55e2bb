//! A challenge played back, with pause, step and speed.

use std::time::Duration;

use perim_api::grid::Direction;
use perim_api::host::{Medium, Showable};
use perim_api::play::{Key, Occasion};
use perim_api::{Arg, Tone, msg};
use perim_engine::{Body, Notation, Replay, Result};

use super::display::{Display, Shown};
use super::key_bar::KeyBar;
use super::log::Log;
use super::next::Next;
use super::painter::Painter;
use crate::shell::Shell;

/// At the first speed, a replay lasts about this long, with its moves within [`MOVE_TIMES`].
const USUAL_LENGTH: Duration = Duration::from_secs(90);
const MOVE_TIMES: [Duration; 2] = [Duration::from_millis(200), Duration::from_millis(700)];
const MOMENT_TIME: Duration = Duration::from_secs(3);
/// In halves of the first.
const SPEEDS: [(u32, &str); 6] = [(1, "½"), (2, "1"), (4, "2"), (8, "4"), (16, "8"), (32, "16")];

pub struct ReplayScreen {
    replay: Replay,
    display: Display,
    speed: usize,
    is_paused: bool,
    moved_at: Duration,
}

impl ReplayScreen {
    pub fn open(shell: &Shell, replay: Replay) -> Result<Self> {
        let (display, moved_at) = (Display::new(replay.module)?, shell.uptime());
        let mut screen = Self { replay, display, speed: 1, is_paused: false, moved_at };
        screen.go_to(shell, 0)?;
        Ok(screen)
    }

    pub fn press(&mut self, shell: &Shell, key: Key) -> Result<Next> {
        let position = self.replay.position();
        match (key, key.direction()) {
            (Key::Char('q') | Key::Escape, _) => return Ok(Next::Leave),
            (Key::Enter, _) if self.display.shown == Shown::Moment => self.display.forget_move(),
            (Key::Enter | Key::Char(' ' | 'p'), _) if !self.is_over() => self.is_paused ^= true,
            (_, Some(Direction::Right)) => {
                self.is_paused = true;
                self.advance(shell)?;
            }
            (_, Some(Direction::Left)) => {
                self.is_paused = true;
                self.go_to(shell, position.saturating_sub(1))?;
            }
            (Key::Char('+' | '='), _) | (_, Some(Direction::Up)) => {
                self.speed = (self.speed + 1).min(SPEEDS.len() - 1);
            }
            (Key::Char('-'), _) | (_, Some(Direction::Down)) => {
                self.speed = self.speed.saturating_sub(1)
            }
            (Key::Char('r'), _) => {
                self.is_paused = false;
                self.go_to(shell, 0)?;
            }
            (Key::Char('e'), _) => self.go_to(shell, self.replay.moves())?,
            _ => {}
        }
        Ok(Next::Stay)
    }

    pub fn pass_time(&mut self, shell: &Shell) -> Result<()> {
        if self.next_move_at().is_some_and(|due| shell.uptime() >= due) {
            self.advance(shell)?;
        }
        Ok(())
    }

    pub fn draw(&mut self, painter: &mut Painter) -> Result<()> {
        let Replay { code, ending, score, .. } = &self.replay;
        painter.controls.replayed = Some((self.replay.module.name(), code.clone()));
        let (position, moves) = (self.replay.position(), self.replay.moves());
        let badge = if self.is_over() {
            msg!("badge-replayed", code, status = ending.label(), score = Arg::decimal(score))
        } else {
            let key = if self.is_paused { "badge-replay.paused" } else { "badge-replay" };
            msg!(key, code, position, moves, speed = SPEEDS[self.speed].1)
        };
        let badge = painter.line(Tone::Warning, format!(" {} ", painter.say(badge)));
        let pause = ("p", if self.is_paused { "key-resume" } else { "key-pause" });
        let keys = [
            pause,
            ("- +", "key-speed"),
            ("e", "key-to-end"),
            ("←→", "key-step"),
            ("r", "key-again"),
            ("q", "key-leave"),
        ];
        let keys = KeyBar::new(painter, Vec::new(), &keys[if self.is_over() { 3 } else { 0 }..]);
        let frame = self.display.describe(painter, self.replay.game(), Occasion::Replay)?;
        self.display.draw(painter, self.replay.game(), frame, badge, keys);
        if let Some(due) = self.next_move_at() {
            painter.redraw_by(due);
        }
        Ok(())
    }

    fn is_over(&self) -> bool {
        self.replay.position() == self.replay.moves()
    }

    fn next_move_at(&self) -> Option<Duration> {
        let [least, most] = MOVE_TIMES;
        let wait = match self.display.shown {
            _ if self.is_paused => return None,
            Shown::Moment => MOMENT_TIME,
            _ if self.is_over() => return None,
            _ => (USUAL_LENGTH / self.replay.moves().max(1) as u32).clamp(least, most),
        };
        Some(self.moved_at + wait * 2 / SPEEDS[self.speed].0)
    }

    fn advance(&mut self, shell: &Shell) -> Result<()> {
        if self.display.shown == Shown::Moment || self.is_over() {
            self.display.forget_move();
            self.moved_at = shell.uptime();
            return Ok(());
        }
        let before = self.replay.copy_of_game();
        self.seek(shell, self.replay.position() + 1)?;
        if let Some(before) = before {
            self.display.note_move(shell, before);
        }
        Ok(())
    }

    fn go_to(&mut self, shell: &Shell, position: usize) -> Result<()> {
        self.display.log = Log::default();
        self.seek(shell, position)
    }

    fn seek(&mut self, shell: &Shell, position: usize) -> Result<()> {
        let (module, lang, log) = (self.replay.module, shell.engine.lang(), &mut self.display.log);
        self.replay.seek(position, &mut |reply: &dyn Showable| {
            if let Body::Text(text) =
                Body::of(reply, Notation::Text(Medium::Log), module, lang, true)
            {
                log.push(text);
            }
        })?;
        log.skip_pages();
        self.display.forget_move();
        self.moved_at = shell.uptime();
        Ok(())
    }
}
