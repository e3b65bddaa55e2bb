//! `deck`: a collection of cards, and the decks built from it.

mod card;
mod collection;
mod command;
mod copies;
mod fields;
mod menu;
mod reply;
#[cfg(test)]
mod tests;
mod view;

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
            collection.add_card(id, card).map(Outcome::changed)
        };
        match command {
            Command::Adde { fields } => add(Kind::Equipment, &fields),
            Command::Addcc { fields } => add(Kind::Creature, &fields),
            Command::Addce { fields } => add(Kind::SpecialCreature, &fields),
            Command::Addma { fields } => add(Kind::AttackSpell, &fields),
            Command::Addme { fields } => add(Kind::EffectSpell, &fields),
            Command::Rem { card } => collection.remove_card(card).map(Outcome::changed),
            Command::Dispc { card } => Reply::card(collection, card).map(Outcome::shown),
            Command::Dispallc => Ok(Outcome::shown(Reply::cards(collection))),
            Command::Create { fields } => {
                let (id, name) = fields::deck_and_name(&fields)?;
                collection.create_deck(id, name).map(Outcome::changed)
            }
            Command::Del { deck } => collection.delete_deck(deck).map(Outcome::changed),
            Command::Rename { deck_and_name } => {
                let (id, name) = fields::deck_and_name(&deck_and_name)?;
                collection.rename_deck(id, name)
            }
            Command::Addd { deck_and_card } => {
                let (deck, card) = fields::deck_and_card(&deck_and_card)?;
                collection.add_copy(deck, card).map(Outcome::changed)
            }
            Command::Remd { deck_and_card } => {
                let (deck, card) = fields::deck_and_card(&deck_and_card)?;
                collection.remove_copy(deck, card).map(Outcome::changed)
            }
            Command::Dispd { deck } => Reply::deck(collection, deck).map(Outcome::shown),
            Command::Dispalld => Ok(Outcome::shown(Reply::decks(collection))),
            Command::Clearall => Ok(collection.clear()),
            Command::Stop => Ok(Outcome::shown(Reply::Stopped {}).and_leave()),
        }
    }

    fn view(reply: &Reply, collection: &Collection, view: &mut View) {
        view::reply(reply, collection, view);
    }

    fn choices(collection: &Collection) -> Vec<String> {
        menu::choices(collection)
    }

    fn validate(collection: &Collection) -> Result<(), Invalid> {
        collection.validate()
    }

    fn complete(collection: &Collection, argument: &str) -> Vec<String> {
        let decks = collection.decks().keys();
        match argument {
            "card" => collection.cards().keys().map(Id::to_string).collect(),
            "deck" => decks.map(Id::to_string).collect(),
            "deck_and_name" | "deck_and_card" => decks.map(|id| format!("{id},")).collect(),
            _ => Vec::new(),
        }
    }

    fn progress(collection: &Collection) -> Option<Message> {
        let (cards, decks) = (collection.cards().len(), collection.decks().len());
        (cards + decks > 0).then(|| msg!("progress", cards, decks))
    }

    fn menu(collection: &Collection) -> Option<Menu> {
        Some(menu::menu(collection))
    }
}
