//! `play maze`.

use perim_api::art::Sprite;
use perim_api::play::{Cover, Game, GiveUp, Key, Mode, Place, Screen, Shelf};
use perim_api::{Tone, command, msg};

use crate::state::{Expedition, State};
use crate::view;

#[rustfmt::skip]
const COVER: Sprite = [
    "PPPPPPPPPPPPPPPPPPPPPPPP",
    "Prr..P.......P.........P",
    "Prr..P..PPP..P..PPPPP..P",
    "P....P....P.....P......P",
    "P..PPPPP..PPPPPPP..PPPPP",
    "P.........P..........ccP",
    "P..PPPP......PPPPP...ccP",
    "PPPPPPPPPPPPPPPPPPPPPPPP",
];

pub struct Controls;

impl Game<State> for Controls {
    fn press(&mut self, _: &State, key: Key) -> Option<String> {
        match key {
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
                screen.aid_key("h", msg!("key-hint"));
            }
        }
    }

    fn covers(&self, state: &State) -> Vec<Cover> {
        let standing = state.as_ref().map(Expedition::score);
        vec![Cover { shelf: Shelf::Classic, key: "cover", picture: COVER, standing }]
    }

    fn modes(&self, _: &State) -> Vec<Mode> {
        vec![Mode::new(Shelf::Classic, msg!("help-new"), "new")]
    }

    fn under_way(&self, state: &State) -> Option<Shelf> {
        state.as_ref().filter(|it| it.is_open()).map(|_| Shelf::Classic)
    }

    fn giving_up(&self, state: &State) -> Option<GiveUp> {
        state.as_ref().filter(|it| it.is_open() && it.steps > 0).map(|_| GiveUp::by_replacing())
    }
}
