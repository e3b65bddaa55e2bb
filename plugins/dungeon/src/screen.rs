//! Full-screen play.

use perim_api::grid::Direction;
use perim_api::play::{Game, Key, ModePicker, Place, Screen, Status};
use perim_api::{Message, Tone, msg};

use crate::puzzle::content::Grade;
use crate::rules::POTION_KEY;
use crate::state::{Mode, State};
use crate::{choices, expedition, picture, puzzle, view};

#[derive(Default)]
pub struct Controls {
    modes: ModePicker,
}

impl Controls {
    fn shown<'a>(&self, state: &'a State) -> Option<&'a Mode> {
        state.game.as_ref().filter(|_| !self.modes.is_open)
    }
}

impl Game<State> for Controls {
    fn open(&mut self, state: &State) -> Option<String> {
        self.modes.is_open = state.under_way().is_err();
        None
    }

    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        let Some(game) = self.shown(state) else {
            if matches!(key, Key::Escape | Key::Char('m')) {
                self.modes.is_open = false;
            }
            let modes = ["new".into()].into_iter().chain(Grade::ALL.map(Grade::command));
            return self.modes.pick(if key == Key::Char('n') { Key::Enter } else { key }, modes);
        };
        match (game.status() == Status::Playing, key) {
            (_, Key::Char('m')) => {
                self.modes.is_open = true;
                None
            }
            (_, Key::Char('n')) | (false, Key::Enter) => Some(choices::another(game)),
            (_, Key::Char('r')) => Some("retry".into()),
            (false, _) => None,
            (_, Key::Char(POTION_KEY)) => Some("potion".into()),
            (_, Key::Char('h')) => Some("hint".into()),
            _ => key.direction().map(Direction::command),
        }
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        let Some(game) = self.shown(state) else { return draw_modes(state, screen) };
        let is_puzzle = matches!(game, Mode::Puzzle(_));
        match game {
            Mode::Expedition(it) => screen.panel(Place::Main, msg!("panel-map"), |view| {
                expedition::view::board(&it.map, it.explorer, view);
            }),
            Mode::Puzzle(it) => {
                let title = msg!("panel-puzzle", grade = it.grade.label());
                screen.panel(Place::Main, title, |view| puzzle::view::board(it, view));
            }
        }
        screen.panel(Place::Side, Message::verbatim(game.name()), |view| {
            match game {
                Mode::Expedition(it) => expedition::view::vitals(it.explorer, view),
                Mode::Puzzle(it) => puzzle::view::vitals(it, view),
            }
            view.end_line().say(msg!("legend-goal"));
            for (tone, trap) in picture::traps() {
                view.line(tone, trap);
            }
            if is_puzzle {
                let [key, potion] = puzzle::view::items();
                view.say(key).say(potion);
            }
            if is_puzzle && game.status() == Status::Won {
                view.line(Tone::Accent, msg!("legend-route"));
            } else {
                view.end_line();
            }
            view.line(Tone::Dim, view::tally(state, game));
        });
        if game.status() == Status::Playing {
            screen.key("wasd", msg!("key-walk"));
            if !is_puzzle {
                screen.key("p", msg!("key-potion"));
            }
            screen.key("h", msg!("key-hint"));
        }
        screen.key("r", msg!("key-retry"));
        screen.key("n", msg!("key-new"));
        screen.key("m", msg!("key-modes"));
    }
}

fn draw_modes(state: &State, screen: &mut Screen) {
    screen.panel(Place::Main, msg!("help"), |view| {
        view.end_line().option(1, Tone::Plain, msg!("mode-expedition"));
        view.end_line().line(Tone::Dim, msg!("mode-puzzles"));
        for (number, grade) in (2..).zip(Grade::ALL) {
            view.option(number, Tone::Plain, grade.describe());
        }
    });
    screen.digit_keys(1 + Grade::ALL.len(), msg!("key-choose"));
    screen.key("Enter", msg!("key-expedition"));
    if state.game.is_some() {
        screen.key("Esc", msg!("key-back"));
    }
}
