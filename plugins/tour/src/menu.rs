//! The numbered menu: every legal move, by name.

use perim_api::menu::{Entry, Menu};
use perim_api::{Message, msg};

use crate::rules::battle::Act;
use crate::rules::{Move, Run, Scene};
use crate::state::State;
use crate::{choices, labels};

pub fn menu(state: &State) -> Menu {
    let moves: Vec<Entry> = match state.playing() {
        Some(run) => {
            let entry = |chosen| Entry::new(label(chosen, run), choices::line(chosen, run));
            run.moves().into_iter().map(entry).collect()
        }
        None => (state.unlocked().iter())
            .map(|&it| {
                Entry::new(msg!("menu-new", level = labels::level(it)), choices::beginning(it))
            })
            .collect(),
    };
    let query = if state.playing().is_some() { "setlist" } else { "records" };
    Menu::new(moves.into_iter().chain([query, "rules"].map(Entry::command))).opening("show")
}

fn label(chosen: Move, run: &Run) -> Message {
    match (chosen, &run.scene) {
        (Move::Fight(Act::Play { slot, target }), Scene::Battle(battle)) => {
            let card = battle.board.hand[slot];
            let enemy = labels::enemy(battle.board.enemies[target].foe);
            let song = labels::song(card);
            if card.needs_target() {
                msg!("menu-song", song, enemy, number = target + 1)
            } else {
                song
            }
        }
        (Move::Fight(Act::Step(hero)), _) => msg!("menu-step", hero = hero.row().name),
        (Move::Fight(_), _) => msg!("help-end"),
        (Move::Go(number), _) => {
            msg!("menu-go", number, site = labels::site(&run.road.sites[number]))
        }
        (Move::Pick(option), Scene::Offer(offer)) => {
            labels::gain(offer.options(&run.band)[option].gain).0
        }
        _ => msg!("help-skip"),
    }
}
