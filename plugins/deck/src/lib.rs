//! `deck`: a collection of cards, and the decks built from it.

mod card;
mod choices;
mod classic;
mod collection;
mod command;
mod copies;
mod fields;
mod menu;
mod reply;
#[cfg(test)]
mod tests;
mod view;

use perim_api::classic::Classic;
use perim_api::menu::Menu;
use perim_api::{Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, locale, msg};

use card::Kind;
use collection::Collection;
use command::Command;
use fields::Id;
use reply::Reply;

pub struct Deck;

impl Plugin for Deck {
    const NAME: &'static str = "deck";
    const LOCALES: &'static [Locale] = &[locale!()];

    type State = Collection;
    type Command = Command;
    type Reply = Reply;

    fn run(
        collection: &mut Collection,
        command: Command,
        _: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        let mut add = |kind, words: &[String]| {
            let (id, card) = fields::card(kind, words)?;
            let (name, kind) = (card.name.clone(), card.power.kind());
            let doubled = collection.add_card(id, card)?;
            let capacity = collection.card_capacity();
            Ok(Outcome::changed(Reply::CardAdded { id, kind, name, capacity, doubled }))
        };
        match command {
            Command::Adde { fields } => add(Kind::Equipment, &fields),
            Command::Addcc { fields } => add(Kind::Creature, &fields),
            Command::Addce { fields } => add(Kind::SpecialCreature, &fields),
            Command::Addma { fields } => add(Kind::AttackSpell, &fields),
            Command::Addme { fields } => add(Kind::EffectSpell, &fields),
            Command::Rem { card: id } => {
                let (name, decks) = collection.remove_card(id)?;
                Ok(Outcome::changed(Reply::CardRemoved { id, name, decks }))
            }
            Command::Dispc { card } => Reply::card(collection, card).map(Outcome::shown),
            Command::Dispallc => Ok(Outcome::shown(Reply::cards(collection))),
            Command::Create { fields } => {
                let (id, name) = fields::deck_and_name(&fields)?;
                let doubled = collection.create_deck(id, name.clone())?;
                let capacity = collection.deck_capacity();
                Ok(Outcome::changed(Reply::DeckCreated { id, name, capacity, doubled }))
            }
            Command::Del { deck: id } => {
                Ok(Outcome::changed(Reply::DeckDeleted { id, name: collection.delete_deck(id)? }))
            }
            Command::Rename { deck_and_name } => {
                let (id, name) = fields::deck_and_name(&deck_and_name)?;
                let previous = collection.rename_deck(id, name.clone())?;
                let changed = name != previous;
                Ok(Outcome::new(Reply::DeckRenamed { id, name, previous }, changed))
            }
            Command::Addd { deck_and_card } => {
                let (deck, card) = fields::deck_and_card(&deck_and_card)?;
                collection.add_copy(deck, card)?;
                Reply::copies(collection, deck, card).map(Outcome::changed)
            }
            Command::Remd { deck_and_card } => {
                let (deck, card) = fields::deck_and_card(&deck_and_card)?;
                collection.remove_copy(deck, card)?;
                Reply::copies(collection, deck, card).map(Outcome::changed)
            }
            Command::Dispd { deck } => Reply::deck(collection, deck).map(Outcome::shown),
            Command::Dispalld => Ok(Outcome::shown(Reply::decks(collection))),
            Command::Clearall => {
                let old = std::mem::take(collection);
                let (cards, decks) = (old.cards().len(), old.decks().len());
                Ok(Outcome::new(Reply::Cleared { cards, decks }, !old.is_blank()))
            }
            Command::Stop => Ok(Outcome::shown(Reply::Stopped {}).and_leave()),
        }
    }

    fn view(reply: &Reply, collection: &Collection, view: &mut View) {
        view::reply(reply, collection, view);
    }

    fn choices(collection: &Collection) -> Vec<String> {
        choices::all(collection)
    }

    fn validate(collection: &Collection) -> Result<(), Invalid> {
        collection.validate()
    }

    fn complete(collection: &Collection, argument: &str) -> Vec<String> {
        let decks = collection.decks().keys();
        match argument {
            "card" => collection.cards().keys().map(Id::to_string).collect(),
            "deck" => decks.map(Id::to_string).collect(),
            "deck_and_name" => decks.map(|id| format!("{id},")).collect(),
            "deck_and_card" => decks.chain(collection.cards().keys()).map(Id::to_string).collect(),
            _ => Vec::new(),
        }
    }

    fn progress(collection: &Collection) -> Option<Message> {
        let (cards, decks) = (collection.cards().len(), collection.decks().len());
        (cards + decks > 0).then(|| msg!("progress", cards, decks))
    }

    fn classic() -> Option<&'static dyn Classic> {
        Some(&classic::Exercise)
    }

    fn menu(collection: &Collection) -> Option<Menu> {
        Some(menu::menu(collection))
    }
}
