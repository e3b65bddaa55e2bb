//! The menu of a tournament.

use perim_api::menu::{Entry, Menu};
use perim_api::{Arg, msg};

use super::choices::{RACES, beginning};
use super::rules::Tournament;
use super::view::contender;
use super::view::panels::{move_label, offer, remark};

pub fn entrance() -> Entry {
    let races = RACES.map(|race| Entry::new(contender(race), beginning(race)));
    Entry::submenu(msg!("help-tournament"), races)
}

/// Moves that lack ki stay, so that the numbers do.
pub fn menu(tournament: &Tournament) -> Menu {
    let bout = &tournament.bout;
    let offers = tournament.offers.iter().map(|&training| {
        let (name, details) = offer(tournament, training);
        Entry::new(msg!("described", name, details), training.command())
    });
    let moves = tournament.moves().filter(|_| !bout.is_over()).map(|chosen| {
        let cost = chosen.cost();
        let figures = bout.preview(chosen).map_or(msg!("needs-ki", cost), |it| {
            msg!("figures", cost, dealt = it.dealt, taken = it.taken)
        });
        let details = Arg::list([figures, remark(bout, chosen).1]);
        Entry::new(msg!("described", name = move_label(chosen), details), chosen.command())
    });
    Menu::new(offers.chain(moves).chain(["leave", "resign"].map(Entry::command))).opening("show")
}
