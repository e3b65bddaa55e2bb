//! A game on the screen, with its log and the effects of its last move. It takes no part in play.

use std::time::Duration;

use perim_api::host::{Instance, Module, Player};
use perim_api::play::{Frame, Gauge, Key, Occasion, Screen};
use perim_api::{Arg, refuse};
use perim_engine::{CommandError, Result};
use ratatui::text::Line;

use super::key_bar::KeyBar;
use super::layout::{Scene, draw_moment};
use super::log::Log;
use super::painter::Painter;
use crate::shell::Shell;

const KEY_ROWS: usize = 2;

pub struct Display {
    pub module: &'static dyn Module,
    pub player: Box<dyn Player>,
    pub log: Log,
    /// Until the next key.
    last_move: Option<LastMove>,
    /// Of the last frame.
    gauges: Vec<Gauge>,
    pub shown: Shown,
}

struct LastMove {
    before: Box<dyn Instance>,
    gauges: Vec<Gauge>,
    /// `None` if its effects are off, or were skipped.
    made_at: Option<Duration>,
}

/// What the last frame had in front.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Shown {
    Game,
    Moment,
    /// Of the log.
    Page,
}

impl Display {
    pub fn new(module: &'static dyn Module) -> Result<Self> {
        let no_game = || refuse!("no-game", module = module.name(), options = Arg::from("play"));
        let (player, log) = (module.player().ok_or_else(no_game)?, Log::default());
        Ok(Self { module, player, log, last_move: None, gauges: Vec::new(), shown: Shown::Game })
    }

    pub fn note_move(&mut self, shell: &Shell, before: Box<dyn Instance>) {
        let (gauges, made_at) = (self.gauges.clone(), shell.effects_start());
        self.last_move = Some(LastMove { before, gauges, made_at });
    }

    pub fn forget_move(&mut self) {
        (self.last_move, self.shown) = (None, Shown::Game);
    }

    /// Any key ends the effects. Returns whether a page in front of the game has taken this one.
    pub fn takes(&mut self, key: Key) -> bool {
        let goes_on = matches!(key, Key::Enter | Key::Escape | Key::Char(' '));
        match (self.shown, &mut self.last_move) {
            // A story follows the last blow of a fight, and one key too many must not skip it.
            (Shown::Moment, Some(last)) if !goes_on => last.made_at = None,
            (Shown::Moment, _) => self.forget_move(),
            _ if self.log.is_paging() => {
                self.last_move = None;
                if key == Key::Escape {
                    self.log.skip_pages();
                } else if goes_on {
                    self.log.turn_page();
                }
            }
            _ => {
                self.forget_move();
                return false;
            }
        }
        true
    }

    /// What the game makes of its state now.
    pub fn describe(
        &self,
        painter: &Painter,
        game: &dyn Instance,
        occasion: Occasion,
    ) -> Result<Frame> {
        let (catalog, window) = (self.module.catalog(painter.printer.lang()), painter.area);
        // A game leaves room for the keys, which buttons do not take.
        let rows = usize::from(window.height) + if painter.has_buttons { KEY_ROWS } else { 0 };
        let mut screen = Screen::new(catalog, window.width.into(), rows);
        let last = self.last_move.as_ref();
        screen.occasion = occasion;
        screen.since_move =
            last.and_then(|it| Some((painter.now.saturating_sub(it.made_at?), &it.gauges[..])));
        let drawn = self.player.draw(last.map(|it| &*it.before), game, &mut screen);
        drawn.map_err(|error| CommandError::of_module_error(self.module, error))?;
        Ok(screen.finish())
    }

    pub fn draw(
        &mut self,
        painter: &mut Painter,
        game: &dyn Instance,
        frame: Frame,
        badge: Line<'static>,
        keys: KeyBar,
    ) {
        let Frame { panels, moment, banner, gauges, is_moving, is_upright, .. } = frame;
        self.gauges = gauges;
        self.shown = if let Some((title, text)) = &moment {
            draw_moment(painter, title, text, is_upright);
            Shown::Moment
        } else {
            let covers = if panels.is_empty() { self.player.covers(game) } else { Vec::new() };
            let cover = covers.first().map(|cover| &cover.picture);
            let scene = Scene {
                panels: &panels,
                cover,
                banner,
                log: &mut self.log,
                badge,
                keys,
                is_upright,
            };
            if scene.draw(painter) { Shown::Game } else { Shown::Page }
        };
        if is_moving && self.shown != Shown::Page {
            painter.keep_moving();
        }
    }
}
