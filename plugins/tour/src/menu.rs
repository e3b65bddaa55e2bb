//! The numbered menu: every legal move, by name.

use perim_api::menu::{Entry, Menu};
use perim_api::{Message, msg};

use crate::battle::Act;
use crate::career::TourCareer;
use crate::run::{Move, Run, Scene};
use crate::{notation, words};

pub fn of(career: &TourCareer) -> Menu {
    let moves: Vec<Entry> = match career.playing() {
        Some(run) => {
            let entry = |chosen| Entry::new(label(chosen, run), notation::line(chosen, run));
            run.moves().into_iter().map(entry).collect()
        }
        None => (career.unlocked().iter())
            .map(|&it| {
                Entry::new(msg!("menu-new", level = words::level(it)), notation::beginning(it))
            })
            .collect(),
    };
    let query = if career.playing().is_some() { "setlist" } else { "records" };
    Menu::new(moves.into_iter().chain([query, "rules"].map(Entry::command))).opening("show")
}

fn label(chosen: Move, run: &Run) -> Message {
    match (chosen, &run.scene) {
        (Move::Fight(Act::Play { slot, target }), Scene::Battle(battle)) => {
            let (card, enemy) =
                (battle.board.hand[slot], words::enemy(battle.board.enemies[target].foe));
            let song = words::song(card);
            if card.needs_target() {
                msg!("menu-song", song, enemy, number = target + 1)
            } else {
                song
            }
        }
        (Move::Fight(Act::Step(hero)), _) => msg!("menu-step", hero = hero.row().name),
        (Move::Fight(_), _) => msg!("help-end"),
        (Move::Go(number), _) => {
            msg!("menu-go", number, site = words::site(&run.road.sites[number]))
        }
        (Move::Pick(option), Scene::Offer(offer)) => {
            words::gain(offer.options(&run.band)[option].gain).0
        }
        _ => msg!("help-skip"),
    }
}
