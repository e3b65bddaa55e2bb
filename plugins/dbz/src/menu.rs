//! The numbered menu.

use perim_api::menu::{Entry, Menu};
use perim_api::msg;

use crate::content::Opponent;
use crate::duel::choices::challenge;
use crate::state::State;
use crate::{duel, tournament};

pub fn menu(state: &State) -> Menu {
    let [create, enter] = [duel::menu::creation(), tournament::menu::entrance()];
    match (state.tournament_under_way(), &state.hero, &state.duel) {
        (Ok(it), ..) => tournament::menu::menu(it),
        (_, Some(hero), Some(it)) => duel::menu::menu(hero, it),
        (_, Some(_), None) => {
            let fights = Opponent::ALL
                .map(|it| Entry::new(msg!("menu-fight", opponent = it.label()), challenge(it)));
            let others = ["leave", "show", "techniques"].map(Entry::command);
            Menu::new(fights.into_iter().chain(others).chain([create, enter])).opening("show")
        }
        (_, None, _) => Menu::new([create, Entry::command("techniques"), enter]),
    }
}
