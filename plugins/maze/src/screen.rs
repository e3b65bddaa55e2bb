//! `play maze`.

use perim_api::play::{Game, Key, Place, Screen};
use perim_api::{Tone, command, msg};

use crate::{Expedition, view};

pub struct Explorer;

impl Game<Option<Expedition>> for Explorer {
    fn open(&mut self, state: &Option<Expedition>) -> Option<String> {
        (!state.as_ref().is_some_and(Expedition::is_open)).then(|| command!["new"])
    }

    fn press(&mut self, state: &Option<Expedition>, key: Key) -> Option<String> {
        match key {
            Key::Char('n') => Some(command!["new"]),
            Key::Enter => self.open(state),
            Key::Char('h') => Some(command!["hint"]),
            _ => Some(command!["move", key.direction()?.key()]),
        }
    }

    fn draw(&self, state: &Option<Expedition>, screen: &mut Screen) {
        if let Some(trip) = state {
            screen.panel(Place::Main, msg!("panel-map"), |view| view::map(&trip.maze, view));
            screen.panel(Place::Side, msg!("panel-score"), |view| {
                view.prose(Tone::Plain, msg!("maze-goal")).end_line();
                view.prose(if trip.is_open() { Tone::Plain } else { Tone::Good }, trip.score());
            });
            if trip.is_open() {
                screen.key("wasd", msg!("key-walk"));
                screen.key("h", msg!("key-hint"));
            }
        }
        screen.key("n", msg!("key-new"));
    }
}
