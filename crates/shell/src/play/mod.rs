//! Full-screen play as a state machine: a key, a click or some time in, a frame out. Keys become
//! ordinary commands, and each is saved before it is drawn.

mod controls;
mod display;
mod finish;
mod form;
mod game;
mod key_bar;
mod layout;
mod log;
mod modes;
mod next;
mod painter;
mod picker;
mod replay;

use std::ops::ControlFlow::{self, Break, Continue};
use std::time::Duration;

use perim_api::play::{Key, Shelf};
use perim_api::{Arg, refuse};
use perim_engine::{NextScreen, Reply, Result};
use ratatui::Frame;
use ratatui::layout::{Position, Rect};

use crate::shell::Shell;
pub use controls::{ButtonGroup, Controls};
use finish::Finish;
use game::GameScreen;
use next::Next;
use painter::Painter;
use picker::Picker;
use replay::ReplayScreen;

#[derive(Clone, Copy)]
pub enum Input {
    /// A letter may be in either case.
    Key(Key),
    /// One of the [`Controls`], which the config does not remap.
    Button(Key),
    /// Counted from 0.
    Click { column: u16, row: u16 },
}

/// From taking the screen to giving it back.
pub struct Play {
    page: Page,
    /// What `q` goes back to, if play began there.
    picker: Option<Picker>,
    /// Of the last frame: where a click presses keys, the topmost last.
    clickable: Vec<(Rect, Vec<Key>)>,
    /// When the last frame goes out of date, by the uptime.
    redraw_at: Option<Duration>,
    /// Of challenges, to stay once the screen has gone.
    results: Vec<Reply>,
    /// Those of the last frame, once the front end has asked for them.
    controls: Option<Controls>,
}

enum Page {
    Picker(Picker),
    Game(Box<GameScreen>),
    Finish(Box<Finish>),
    Replay(Box<ReplayScreen>),
}

impl Play {
    /// Without a game, it is that of the module in use, or else the list of games.
    /// With a shelf, it is as if it had been picked from that one.
    pub fn open(shell: &mut Shell, name: Option<&str>, shelf: Option<Shelf>) -> Result<Self> {
        let named = name.map(|name| shell.engine.module(Some(name))).transpose()?;
        let module = named.or(shell.engine.current().filter(|it| it.player().is_some()));
        if let Some(module) = module.filter(|module| module.player().is_none()) {
            let games = shell.engine.names_of_modules(|module| module.player().is_some());
            let options = Arg::list(games);
            return Err(refuse!("no-game", module = module.name(), options).into());
        } else if shell.printer.json {
            return Err(refuse!("not-with-json", command = "play").not_understood().into());
        } else if !shell.is_interactive() {
            let module = module.map_or("games", |module| module.name());
            return Err(refuse!("needs-terminal", module).into());
        }
        match module {
            Some(module) => {
                Ok(Self::showing(Page::Game(GameScreen::open(shell, module, shelf)?.into())))
            }
            None => Self::of_picker(shell),
        }
    }

    pub(crate) fn of_picker(shell: &mut Shell) -> Result<Self> {
        Ok(Self::showing(Page::Picker(Picker::open(shell)?)))
    }

    pub(crate) fn of(shell: &mut Shell, screen: NextScreen) -> Result<Self> {
        Ok(Self::showing(match screen {
            NextScreen::Game(module) => Page::Game(GameScreen::open(shell, module, None)?.into()),
            NextScreen::Replay(replay) => Page::Replay(ReplayScreen::open(shell, *replay)?.into()),
        }))
    }

    fn showing(page: Page) -> Self {
        Self {
            page,
            picker: None,
            clickable: Vec::new(),
            redraw_at: None,
            results: Vec::new(),
            controls: None,
        }
    }

    /// From now on, the front end shows the [`Controls`] itself.
    pub fn use_buttons(&mut self) {
        self.controls = Some(Controls::default());
    }

    pub fn take_controls(&mut self) -> Controls {
        self.controls.as_mut().map(std::mem::take).unwrap_or_default()
    }

    pub fn draw(&mut self, shell: &mut Shell, frame: &mut Frame) -> Result<()> {
        let (now, remapped) = (shell.uptime(), shell.engine.config().keys.clone());
        let Shell { engine, printer, .. } = shell;
        let mut painter = Painter::new(frame, printer, &remapped, now, self.controls.is_some());
        match (painter.fits(), &mut self.page) {
            (false, Page::Game(game)) => game.hold_ticks(),
            (false, _) => {}
            (_, Page::Picker(picker)) => picker.draw(&mut painter),
            (_, Page::Game(game)) => game.draw(engine, &mut painter)?,
            (_, Page::Finish(finish)) => finish.draw(&mut painter)?,
            (_, Page::Replay(replay)) => replay.draw(&mut painter)?,
        }
        (self.clickable, self.redraw_at) = (painter.clickable, painter.redraw_at);
        self.controls = painter.has_buttons.then_some(painter.controls);
        Ok(())
    }

    /// How long to wait for input, before an [`Self::update`] without any. `None` while nothing
    /// on the screen moves.
    pub fn timeout(&self, shell: &Shell) -> Option<Duration> {
        Some(self.redraw_at?.saturating_sub(shell.uptime()))
    }

    /// Breaks when the player leaves.
    pub fn update(&mut self, shell: &mut Shell, input: Option<Input>) -> Result<ControlFlow<()>> {
        let mut keys = self.keys_of(shell, input);
        if let Page::Game(game) = &mut self.page
            && game.is_overtaken(shell)?
        {
            // They were meant for a game that is no longer there.
            keys.retain(|&key| key == Key::Char('q') && !game.is_typing());
        }
        for key in keys {
            let next = match &mut self.page {
                Page::Picker(picker) => picker.press(shell, key)?,
                Page::Game(game) => game.press(shell, key)?,
                Page::Finish(finish) => finish.press(shell, key)?,
                Page::Replay(replay) => replay.press(shell, key)?,
            };
            if !matches!(next, Next::Stay) {
                return self.follow(shell, next);
            }
        }
        let next = match &mut self.page {
            Page::Game(game) => game.pass_time(shell)?,
            Page::Replay(replay) => replay.pass_time(shell).map(|()| Next::Stay)?,
            Page::Picker(_) | Page::Finish(_) => Next::Stay,
        };
        self.follow(shell, next)
    }

    pub fn close(mut self, shell: &mut Shell) {
        if let Page::Finish(finish) = self.page {
            self.results.push(finish.reply);
        }
        for result in &self.results {
            shell.printer.show("", result);
        }
    }

    /// As the config means them, except while text is being typed.
    fn keys_of(&self, shell: &Shell, input: Option<Input>) -> Vec<Key> {
        match (input, &self.page) {
            (Some(Input::Click { column, row }), _) => {
                let at = Position::new(column, row);
                let hit = self.clickable.iter().rfind(|(area, _)| area.contains(at));
                hit.map_or(Vec::new(), |(_, keys)| keys.clone())
            }
            (Some(Input::Button(key)), _) => vec![key],
            (Some(Input::Key(key)), Page::Game(game)) if game.is_typing() => vec![key],
            (Some(Input::Key(key)), _) => {
                let pressed = match key {
                    Key::Char(letter) => Key::Char(letter.to_ascii_lowercase()),
                    key => key,
                };
                let meant = shell.engine.config().keys.iter().find(|(key, _)| *key == pressed);
                vec![meant.map_or(pressed, |(_, meant)| *meant)]
            }
            (None, _) => Vec::new(),
        }
    }

    fn follow(&mut self, shell: &mut Shell, next: Next) -> Result<ControlFlow<()>> {
        let page = match next {
            Next::Stay => return Ok(Continue(())),
            Next::Game(module, shelf) => Page::Game(GameScreen::open(shell, module, shelf)?.into()),
            Next::Finish(ending) => Page::Finish(Finish::open(shell, *ending)?.into()),
            Next::Replay(replay) => Page::Replay(ReplayScreen::open(shell, *replay)?.into()),
            Next::Leave => match self.picker.take() {
                Some(picker) => Page::Picker(picker.reopen(shell)?),
                None => return Ok(Break(())),
            },
        };
        match std::mem::replace(&mut self.page, page) {
            Page::Picker(picker) => self.picker = Some(picker),
            Page::Finish(finish) => self.results.push(finish.reply),
            Page::Game(_) | Page::Replay(_) => {}
        }
        Ok(Continue(()))
    }
}
