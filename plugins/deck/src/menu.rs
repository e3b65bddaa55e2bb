//! The numbered menu.

use std::collections::BTreeMap;

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, Name, msg};

use crate::card::{Kind, Power};
use crate::collection::{Collection, free_id};
use crate::fields::{self, Id};

/// With more cards or decks than this, the menu asks for an id instead of listing them.
const LISTED: usize = 20;

pub fn menu(collection: &Collection) -> Menu {
    let (cards, decks) = (collection.cards(), collection.decks());
    let card = which(msg!("arg-card"), cards, |card| &card.name);
    let deck = which(msg!("arg-deck"), decks, |deck| &deck.name);
    let name = || ask("NAME", false).glued(',');
    let entry = |command: &str, asks: &[Ask]| {
        Entry::asking(msg!(format!("help-{command}")), command, asks.to_vec())
    };
    let deck_and_card = [deck.clone(), card.clone().glued(',')];
    let (card, rename, deck) = ([card], [deck.clone(), name()], [deck]);
    Menu::new([
        Entry::submenu(msg!("menu-add"), Kind::ALL.map(|kind| adding(kind, free_id(cards)))),
        entry("rem", &card),
        entry("dispc", &card),
        entry("dispallc", &[]),
        entry("create", &[ask("ID", false).or(free_id(decks)), name()]),
        entry("del", &deck),
        entry("rename", &rename),
        entry("addd", &deck_and_card),
        entry("remd", &deck_and_card),
        entry("dispd", &deck),
        entry("dispalld", &[]),
        entry("clearall", &[]),
    ])
}

fn adding(kind: Kind, id: Id) -> Entry {
    let is_creature = matches!(kind, Kind::Creature | Kind::SpecialCreature);
    let rest = kind.layout().split(',').skip(1).map(|field| ask(field, is_creature).glued(','));
    let asks = [ask("ID", false).or(id)].into_iter().chain(rest);
    Entry::asking(msg!(format!("help-{}", kind.command())), kind.command(), asks)
}

/// Asks for one field of a layout, and checks the answer at once.
fn ask(field: &'static str, is_creature: bool) -> Ask {
    Ask::text(fields::label(field)).checked(move |typed, _| {
        fields::check(field, typed)?;
        let points = typed.trim().parse().unwrap_or_default();
        match field {
            "ATTACK" if is_creature => Power::Creature { attack: points, life: 1 }.check(),
            "LIFE" if is_creature => Power::Creature { attack: 0, life: points }.check(),
            _ => Ok(()),
        }
    })
}

fn which<T>(prompt: Message, all: &BTreeMap<Id, T>, name: impl Fn(&T) -> &Name) -> Ask {
    let option =
        |(&id, item): (&Id, &T)| (msg!("menu-option", id, name = name(item)), id.to_string());
    match all.len() {
        1..=LISTED => Ask::pick(prompt, all.iter().map(option)),
        _ => Ask::text(msg!("menu-by-id", prompt)).checked(|typed, _| fields::check("ID", typed)),
    }
}
