//! Full-screen play: the list of modes, and the keys that both games share.

use perim_api::play::{Confirmation, Game, Key, ModePicker, Place, Screen, Status};
use perim_api::{Arg, Tone, msg};

use crate::cursor::Cursor;
use crate::season::rules::{GOAL, Season};
use crate::stall::rules::Merchant;
use crate::state::{Mode, State};
use crate::{season, stall};

#[derive(Default)]
pub struct Controls {
    modes: ModePicker,
    /// The last one picked. A season under way stands in front of the stall all the same.
    mode: Mode,
    cursor: Cursor,
    retiring: Confirmation,
}

enum Shown<'a> {
    Modes,
    Stall(&'a Merchant),
    Season(&'a Season),
}

impl Controls {
    fn shown<'a>(&self, state: &'a State) -> Shown<'a> {
        match (self.mode, state.mode()) {
            _ if self.modes.is_open => Shown::Modes,
            (Mode::Stall, Mode::Stall) => Shown::Stall(&state.merchant),
            _ => state.season.as_ref().map_or(Shown::Modes, Shown::Season),
        }
    }

    fn pick_mode(&mut self, state: &State, key: Key) -> Option<String> {
        let in_season = state.mode() == Mode::Season;
        let is_new = key == Key::Char('n');
        let key = if is_new || in_season && key == Key::Escape { Key::Enter } else { key };
        let modes: &[_] = if in_season { &[Mode::Season] } else { &[Mode::Season, Mode::Stall] };
        self.mode = *self.modes.pick(key, modes)?;
        self.cursor = Cursor::default();
        match self.mode {
            Mode::Season => (is_new || !in_season).then(|| "season".into()),
            Mode::Stall => state.merchant.is_retired().then(|| "new".into()),
        }
    }
}

impl Game<State> for Controls {
    fn open(&mut self, state: &State) -> Option<String> {
        self.modes.is_open = state.status() != Some(Status::Playing);
        self.mode = state.mode();
        None
    }

    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        let shown = self.shown(state);
        let is_playing = match shown {
            Shown::Modes => false,
            Shown::Stall(merchant) => !merchant.is_retired(),
            Shown::Season(season) => season.status() == Status::Playing,
        };
        if self.retiring.press(is_playing && key == Key::Char('r')) {
            return Some("retire".into());
        }
        let is_new = matches!(key, Key::Char('n') | Key::Enter);
        match shown {
            Shown::Modes => self.pick_mode(state, key),
            _ if key == Key::Char('m') => {
                self.modes.is_open = true;
                None
            }
            Shown::Stall(it) if is_playing => stall::screen::press(it, &mut self.cursor, key),
            Shown::Season(it) if is_playing => season::screen::press(it, &mut self.cursor, key),
            Shown::Stall(_) => is_new.then(|| "new".into()),
            Shown::Season(_) => is_new.then(|| "season".into()),
        }
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        let is_retiring = self.retiring.is_pending();
        match self.shown(state) {
            Shown::Stall(it) => stall::screen::draw(it, self.cursor, is_retiring, screen),
            Shown::Season(it) => season::screen::draw(it, self.cursor, is_retiring, screen),
            Shown::Modes => return draw_modes(state, screen),
        }
        screen.key("m", msg!("key-modes"));
    }
}

fn draw_modes(state: &State, screen: &mut Screen) {
    let in_season = state.mode() == Mode::Season;
    let stall = msg!(if in_season { "mode-stall.waiting" } else { "mode-stall" });
    screen.panel(Place::Main, msg!("help"), |view| {
        view.end_line().option(1, Tone::Plain, msg!("mode-season", goal = Arg::decimal(GOAL)));
        view.line(Tone::Dim, msg!("mode-season.rules"));
        view.end_line().option(2, Tone::Plain, stall).end_line();
        if let Some(best) = state.best_season {
            view.line(Tone::Dim, msg!("best-season", best = Arg::decimal(best)));
        }
    });
    screen.key("1 Enter", msg!(if in_season { "key-resume" } else { "key-new-season" }));
    if in_season {
        screen.key("n", msg!("key-new-season"));
    } else {
        screen.key("2", msg!("key-stall"));
    }
}
