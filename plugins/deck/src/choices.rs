//! What can be done now, as command lines.

use crate::card::Kind;
use crate::collection::{Collection, MAX_DECK_SIZE, free_id};
use crate::fields::Id;

/// How many cards or decks `choices` names.
const SAMPLED: usize = 3;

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

pub fn all(collection: &Collection) -> Vec<String> {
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
