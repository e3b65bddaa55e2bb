//! Full-screen play: which of the two games is on show, and how each begins and ends.

use perim_api::art::Sprite;
use perim_api::play::{Confirmation, Cover, Game, GiveUp, Key, Mode, Screen, Shelf, Status};
use perim_api::{Arg, msg};

use crate::cursor::Cursor;
use crate::season::rules::{GOAL, Season};
use crate::state::State;
use crate::{season, stall};

#[rustfmt::skip]
const CARAVAN: Sprite = [
    "...................yy...",
    "..rwrwrwrwrw......yyyy..",
    ".rwrwrwrwrwrw......yy...",
    ".n.l.y..p.c.n....dd.....",
    ".nllyyy.ppccn...ddkd.y.y",
    "nnnnnnnnnnnnnNNNdddd..y.",
    ".NGGNNNNNGGN....d..d.yyy",
    "..GG.....GG.....d..d.yyy",
];

#[rustfmt::skip]
const STALL: Sprite = [
    ".bwbwbwbwbwbwbwbwb.",
    "bwbwbwbwbwbwbwbwbwb",
    ".n......NNN......n.",
    ".n......sks......n.",
    ".n.r.l..sss..y.c.n.",
    ".nrrlll.vvv.yyyccn.",
    "nnnnnnnnnnnnnnnnnnn",
    ".NNNNNNNNNNNNNNNNN.",
];

#[derive(Default)]
pub struct Controls {
    /// The stall was picked, so it is on show even with nothing traded.
    is_at_stall: bool,
    cursor: Cursor,
    retiring: Confirmation,
}

impl Controls {
    fn season<'a>(&self, state: &'a State) -> Option<&'a Season> {
        state.season_under_way().or(state.season.as_ref().filter(|_| !self.is_at_stall))
    }

    fn shows_stall(&self, state: &State) -> bool {
        self.season(state).is_none() && (self.is_at_stall || !state.merchant.is_fresh())
    }
}

impl Game<State> for Controls {
    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        let shelf = self.under_way(state)?;
        if self.retiring.press(shelf == Shelf::Classic && key == Key::Char('r')) {
            return Some("retire".into());
        }
        match self.season(state) {
            Some(it) => season::screen::press(it, &mut self.cursor, key),
            None => stall::screen::press(&state.merchant, &mut self.cursor, key),
        }
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        self.draw_move(state, state, screen);
    }

    fn draw_move(&self, before: &State, state: &State, screen: &mut Screen) {
        if let Some(it) = self.season(state) {
            let before =
                before.season.as_ref().filter(|_| before.seasons.is_same_game(&state.seasons));
            season::screen::draw(before.unwrap_or(it), it, self.cursor, screen);
        } else if self.shows_stall(state) {
            stall::screen::draw(&state.merchant, self.cursor, self.retiring.is_pending(), screen);
        }
    }

    fn covers(&self, state: &State) -> Vec<Cover> {
        let best = state.best_season.map(|best| msg!("best-season", best = Arg::decimal(best)));
        let season = state.season_under_way().map(season::view::panels::heading).or(best);
        let stall = stall::view::progress(&state.merchant);
        vec![
            Cover {
                shelf: Shelf::Featured,
                key: "cover-season",
                picture: CARAVAN,
                standing: season,
            },
            Cover { shelf: Shelf::Classic, key: "cover-stall", picture: STALL, standing: stall },
        ]
    }

    fn modes(&self, state: &State) -> Vec<Mode> {
        let command = state.merchant.is_retired().then(|| "new".into());
        vec![
            Mode::new(Shelf::Featured, msg!("mode-season", goal = Arg::decimal(GOAL)), "season"),
            Mode { shelf: Shelf::Classic, label: msg!("mode-stall"), command, is_usual: false },
        ]
    }

    fn enter(&mut self, shelf: Shelf) {
        *self = Self { is_at_stall: shelf == Shelf::Classic, ..Self::default() };
    }

    fn under_way(&self, state: &State) -> Option<Shelf> {
        match self.season(state) {
            Some(it) => (it.status() == Status::Playing).then_some(Shelf::Featured),
            None => {
                (self.shows_stall(state) && !state.merchant.is_retired()).then_some(Shelf::Classic)
            }
        }
    }

    /// The stall loses nothing by waiting.
    fn giving_up(&self, state: &State) -> Option<GiveUp> {
        let ending = || GiveUp { warning: msg!("ending-early"), command: Some("retire".into()) };
        state.season_under_way().map(|_| ending())
    }
}
