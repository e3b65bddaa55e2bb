//! What can be done now: as command lines, and as a menu.

use std::collections::BTreeMap;

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, Name, msg};

use crate::card::{Kind, Power};
use crate::collection::{Collection, MAX_DECK_SIZE, free_id};
use crate::fields::{self, Id};

/// How many cards or decks `choices` names.
const SAMPLED: usize = 3;
/// With more cards or decks than this, the menu asks for an id instead of listing them.
const LISTED: usize = 20;

/// A command that adds a card of this kind, worded to pass in either language.
pub fn sample(kind: Kind, id: Id) -> String {
    let fields = match kind {
        Kind::Equipment => "Katana,2,Samurai,3,0",
        Kind::Creature => "Orc,3,Brutal,2,5",
        Kind::SpecialCreature => "Golem,6,Colossal,4,8,Radar",
        Kind::AttackSpell => "Tornado,4,Fatal,6",
        Kind::EffectSpell => "Eclipse,1,Total",
    };
    format!("{} {id},{fields}", kind.command())
}

pub fn choices(collection: &Collection) -> Vec<String> {
    let (cards, decks) = (collection.cards(), collection.decks());
    let id = free_id(cards);
    let mut choices = Kind::ALL.map(|kind| sample(kind, id)).to_vec();
    choices.push(format!("create {},Horda", free_id(decks)));
    for card in cards.keys().take(SAMPLED) {
        choices.extend([format!("dispc {card}"), format!("rem {card}")]);
    }
    for (&id, deck) in decks.iter().take(SAMPLED) {
        choices.extend([format!("dispd {id}"), format!("rename {id},Elite"), format!("del {id}")]);
        let addable = cards.keys().take(if deck.size < MAX_DECK_SIZE { SAMPLED } else { 0 });
        choices.extend(addable.map(|card| format!("addd {id},{card}")));
        let held = collection.copies().in_deck(id).take(SAMPLED);
        choices.extend(held.map(|(card, _)| format!("remd {id},{card}")));
    }
    choices.extend(["dispallc", "dispalld", "clearall"].map(String::from));
    choices
}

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
