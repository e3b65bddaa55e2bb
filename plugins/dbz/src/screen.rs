//! Full-screen play: the keys that both games share, and how each begins and ends.

use perim_api::art::Sprite;
use perim_api::play::{Cover, Game, GiveUp, Key, Mode, Occasion, Place, Screen, Shelf, Status};
use perim_api::{Message, Tone, msg};

use crate::content::Opponent;
use crate::state::State;
use crate::tournament::choices::{RACES, beginning};
use crate::{duel, tournament, view};

#[rustfmt::skip]
const BEAM: Sprite = [
    "y.y.y...............wwP.",
    ".yyyy.........c.....wkw.",
    "yysks.......ccwc....www.",
    ".osss..cccccwwwwc.wwPww.",
    ".oobssswwwwwwwwwwc..wPw.",
    ".bbb...cccccwwwwc...www.",
    ".o.oo.......ccwc...ww.ww",
    "bb..bb........c....w...w",
];

#[rustfmt::skip]
const ORBS: Sprite = [
    "........oooo........",
    "..ooo..oYoooo..ooo..",
    ".oYooo.ooRRoo.oYooo.",
    ".ooRoo.ooRRoo.oRoRo.",
    ".ooooo.oooooo.ooooo.",
    "..ooo...oooo...ooo..",
    "....................",
    ".LlLlLlLlLlLlLlLlLl.",
];

pub struct Controls;

/// The keys of the game under way, each with its command.
fn keys(state: &State) -> Vec<(char, String)> {
    match (&state.tournament, state.opponent()) {
        (_, None) => Vec::new(),
        (Some(it), _) => tournament::screen::keys(it),
        (None, _) => state.hero.as_ref().map_or(Vec::new(), duel::screen::keys),
    }
}

/// What a move has brought about, if it deserves a banner.
fn headline(before: &State, state: &State) -> Option<(Tone, Message)> {
    let knockout = Some((Tone::Good, msg!("banner-knockout")));
    let Some(it) = &state.tournament else {
        let ended = state.last_duel.filter(|_| before.duel.is_some())?;
        return if ended.status() == Status::Won {
            knockout
        } else {
            Some((Tone::Bad, msg!("banner-lost")))
        };
    };
    let was_fighting = before.tournament_under_way().is_ok_and(|was| !was.bout.is_over());
    match it.status() {
        Status::Won => Some((Tone::Warning, msg!("banner-champion"))),
        Status::Lost => Some((Tone::Bad, msg!("banner-lost"))),
        Status::Playing if it.bout.is_over() => knockout,
        Status::Playing => {
            (!was_fighting).then(|| (Tone::Accent, tournament::view::panels::title(it)))
        }
    }
}

impl Game<State> for Controls {
    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        keys(state).into_iter().find(|&(it, _)| key == Key::Char(it)).map(|(_, command)| command)
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        match (&state.tournament, &state.hero, state.duel.or(state.last_duel)) {
            (Some(it), ..) => tournament::screen::draw(it, screen),
            (None, Some(hero), Some(it)) => duel::screen::draw(hero, &it, screen),
            _ => return,
        }
        match keys(state)[..] {
            [(first, _), .., (last, _)] => {
                screen.key(&format!("{first}-{last}"), msg!("key-choose"))
            }
            _ if screen.occasion != Occasion::OwnGame => {}
            _ => {
                screen.panel(Place::Main, msg!("panel-history"), |view| view::history(state, view))
            }
        }
    }

    fn draw_move(&self, before: &State, state: &State, screen: &mut Screen) {
        self.draw(state, screen);
        if let Some((tone, words)) = headline(before, state) {
            screen.banner(tone, words);
        }
    }

    fn covers(&self, state: &State) -> Vec<Cover> {
        let record = state.tournaments;
        let record = (!record.is_blank())
            .then(|| msg!("cover-tournament.record", wins = record.wins, losses = record.losses));
        let tournament =
            state.tournament_under_way().ok().map(tournament::view::progress).or(record);
        vec![
            Cover {
                shelf: Shelf::Featured,
                key: "cover-tournament",
                picture: BEAM,
                standing: tournament,
            },
            Cover {
                shelf: Shelf::Classic,
                key: "cover-duel",
                picture: ORBS,
                standing: view::hero_progress(state),
            },
        ]
    }

    fn modes(&self, state: &State) -> Vec<Mode> {
        let contender =
            |race| Mode::new(Shelf::Featured, tournament::view::contender(race), beginning(race));
        let mut modes = Vec::from(RACES.map(contender));
        if let Some(hero) = &state.hero {
            modes.extend(Opponent::ALL.map(|opponent| {
                let label = msg!("versus", name = &hero.name, opponent = opponent.label());
                Mode::new(Shelf::Classic, label, duel::choices::challenge(opponent))
                    .usual_if(state.tournament.is_none())
            }));
        }
        modes.push(Mode::new(Shelf::Classic, msg!("help-new"), "create"));
        modes
    }

    fn under_way(&self, state: &State) -> Option<Shelf> {
        state
            .opponent()
            .map(|_| if state.duel.is_some() { Shelf::Classic } else { Shelf::Featured })
    }

    fn giving_up(&self, state: &State) -> Option<GiveUp> {
        state
            .opponent()
            .map(|_| GiveUp { warning: msg!("resigning"), command: Some("resign".into()) })
    }
}
