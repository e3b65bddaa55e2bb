//! `play maze`.

use perim_api::play::{Game, Key, Place, Screen};
use perim_api::{Tone, command, msg};

use crate::state::{Expedition, State};
use crate::view;

pub struct Controls;

impl Game<State> for Controls {
    fn open(&mut self, state: &State) -> Option<String> {
        (!state.as_ref().is_some_and(Expedition::is_open)).then(|| command!["new"])
    }

    fn press(&mut self, state: &State, key: Key) -> Option<String> {
        match key {
            Key::Char('n') => Some(command!["new"]),
            Key::Enter => self.open(state),
            Key::Char('h') => Some(command!["hint"]),
            _ => Some(key.direction()?.command()),
        }
    }

    fn draw(&self, state: &State, screen: &mut Screen) {
        if let Some(expedition) = state {
            screen.panel(Place::Main, msg!("panel-map"), |view| view::map(&expedition.maze, view));
            screen.panel(Place::Side, msg!("panel-score"), |view| {
                view.prose(Tone::Plain, msg!("maze-goal")).end_line();
                view.prose(
                    if expedition.is_open() { Tone::Plain } else { Tone::Good },
                    expedition.score(),
                );
            });
            if expedition.is_open() {
                screen.key("wasd", msg!("key-walk"));
                screen.key("h", msg!("key-hint"));
            }
        }
        screen.key("n", msg!("key-new"));
    }
}
