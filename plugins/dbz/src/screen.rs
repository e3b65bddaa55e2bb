//! Full-screen play: the list of modes, and the keys that both games share.

use perim_api::play::{Confirmation, Game, Key, ModePicker, Place, Screen};
use perim_api::{Tone, msg};

use crate::content::Opponent;
use crate::state::State;
use crate::tournament::choices::{RACES, beginning};
use crate::{duel, tournament, view};

#[derive(Default)]
pub struct Controls {
    /// While it is closed, a game that has ended stays in view.
    modes: ModePicker,
    resigning: Confirmation,
}

impl Controls {
    fn shows_modes(&self, state: &State) -> bool {
        let has_ended = state.last_duel.is_some() || state.tournament.is_some();
        state.opponent().is_none() && (self.modes.is_open || !has_ended)
    }
}

/// The keys of the game under way, each with its command.
fn keys(state: &State) -> Vec<(char, String)> {
    match &state.tournament {
        Some(it) => tournament::screen::keys(it),
        None => state.hero.as_ref().map_or(Vec::new(), duel::screen::keys),
    }
}

impl Game<State> for Controls {
    fn open(&mut self, _: &State) -> Option<String> {
        self.modes.is_open = true;
        None
    }

    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        let is_playing = state.opponent().is_some();
        let resigns = self.resigning.press(is_playing && key == Key::Char('r'));
        if self.shows_modes(state) {
            return self.modes.pick(key, modes(state));
        }
        if !is_playing {
            self.modes.is_open = matches!(key, Key::Enter | Key::Escape | Key::Char('m' | 'n'));
            return None;
        }
        self.modes.is_open = false;
        if resigns {
            return Some("resign".into());
        }
        keys(state).into_iter().find(|&(it, _)| key == Key::Char(it)).map(|(_, command)| command)
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        if self.shows_modes(state) {
            return draw_modes(state, screen);
        }
        if let Some(it) = &state.tournament {
            tournament::screen::draw(it, screen);
        } else if let (Some(hero), Some(it)) = (&state.hero, state.duel.or(state.last_duel)) {
            duel::screen::draw(hero, &it, screen);
        }
        if state.opponent().is_none() {
            screen.panel(Place::Main, msg!("panel-history"), |view| view::history(state, view));
            return screen.key("Enter", msg!("key-modes"));
        }
        if let [(first, _), .., (last, _)] = keys(state)[..] {
            screen.key(&format!("{first}-{last}"), msg!("key-choose"));
        }
        let resign = if self.resigning.is_pending() { "key-resign.again" } else { "key-resign" };
        screen.key("r", msg!(resign));
    }
}

fn modes(state: &State) -> Vec<String> {
    let mut modes = RACES.map(beginning).to_vec();
    modes.push("create".into());
    if state.hero.is_some() {
        modes.extend(Opponent::ALL.map(duel::choices::challenge));
    }
    modes
}

fn draw_modes(state: &State, screen: &mut Screen) {
    screen.panel(Place::Main, msg!("mode-tournament"), |view| {
        view.line(Tone::Dim, msg!("mode-tournament.rules"));
        for (number, race) in (1..).zip(RACES) {
            view.option(number, Tone::Plain, tournament::view::contender(race));
        }
    });
    screen.panel(Place::Main, msg!("mode-duel"), |view| {
        view.option(4, Tone::Plain, msg!("help-new"));
        let Some(hero) = &state.hero else { return };
        for (number, opponent) in (5..).zip(Opponent::ALL) {
            let label = msg!("versus", name = &hero.name, opponent = opponent.label());
            view.option(number, Tone::Plain, label);
        }
    });
    screen.digit_keys(modes(state).len(), msg!("key-choose"));
    screen.key("Enter", msg!("key-tournament"));
}
