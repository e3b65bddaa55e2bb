//! A duel on the full screen.

use perim_api::play::{Place, Screen};
use perim_api::{Tone, msg};

use super::rules::{Duel, Hero};
use super::{choices, view};

/// Each key with its command.
pub fn keys(hero: &Hero) -> Vec<(char, String)> {
    ('1'..).zip(hero.actions().map(choices::command)).collect()
}

pub fn draw(hero: &Hero, duel: &Duel, screen: &mut Screen) {
    screen.panel(Place::Main, msg!("turn", turn = duel.turn), |view| {
        view::gauge(Tone::Good, (&hero.name).into(), duel.player.into(), view);
        view::gauge(Tone::Bad, duel.against.label().into(), duel.opponent.into(), view);
    });
    if duel.winner().is_none() {
        screen.panel(Place::Main, msg!("panel-moves"), |view| {
            for (number, (tone, forecast)) in (1..).zip(view::forecasts(hero, duel)) {
                view.option(number, tone, forecast);
            }
        });
    }
}
