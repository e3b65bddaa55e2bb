//! The `data` of each reply, and the order of listings.

use std::iter::repeat_n;

use perim_api::{Name, Refusal, alphabetical};
use serde::{Serialize, Serializer};

use crate::card::{Card, Kind, Power, Text};
use crate::collection::Collection;
use crate::fields::Id;

perim_api::exact_keys!(id, deck, card, decks);

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    CardAdded {
        #[serde(flatten, serialize_with = "exact::id")]
        id: Id,
        kind: Kind,
        name: Name,
        capacity: u64,
        doubled: bool,
    },
    CardRemoved {
        #[serde(flatten, serialize_with = "exact::id")]
        id: Id,
        name: Name,
        #[serde(flatten, serialize_with = "exact::decks")]
        decks: Vec<Id>,
    },
    Card(Face),
    Cards {
        cards: Vec<Face>,
        capacity: u64,
    },
    DeckCreated {
        #[serde(flatten, serialize_with = "exact::id")]
        id: Id,
        name: Name,
        capacity: u64,
        doubled: bool,
    },
    DeckDeleted {
        #[serde(flatten, serialize_with = "exact::id")]
        id: Id,
        name: Name,
    },
    DeckRenamed {
        #[serde(flatten, serialize_with = "exact::id")]
        id: Id,
        name: Name,
        previous: Name,
    },
    Copies {
        #[serde(flatten, serialize_with = "exact::deck")]
        deck: Id,
        #[serde(flatten, serialize_with = "exact::card")]
        card: Id,
        copies: u32,
        size: u32,
    },
    Deck {
        #[serde(flatten, serialize_with = "exact::id")]
        id: Id,
        name: Name,
        cards: Contents,
    },
    Decks {
        decks: Vec<DeckSummary>,
        capacity: u64,
    },
    Cleared {
        cards: usize,
        decks: usize,
    },
    Stopped {},
}

/// All that is printed on a card.
#[derive(Serialize)]
pub struct Face {
    #[serde(flatten, serialize_with = "exact::id")]
    pub id: Id,
    pub kind: Kind,
    pub name: Name,
    pub cost: u32,
    pub text: Text,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub attack: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub life: Option<i32>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ability: Option<Text>,
}

impl Face {
    fn new(id: Id, card: &Card) -> Self {
        let Card { name, cost, text, power } = card.clone();
        let kind = power.kind();
        let (attack, life, ability) = match power {
            Power::Equipment { attack, life } | Power::Creature { attack, life } => {
                (Some(attack), Some(life), None)
            }
            Power::SpecialCreature { attack, life, ability } => {
                (Some(attack), Some(life), Some(ability))
            }
            Power::AttackSpell { attack } => (Some(attack), None, None),
            Power::EffectSpell => (None, None, None),
        };
        Self { id, kind, name, cost, text, attack, life, ability }
    }

    fn rank(&self) -> impl Ord + use<> {
        (self.kind, self.cost, alphabetical(self.name.as_str()), self.id)
    }
}

/// A deck's cards, with the number of each. JSON has an entry for every copy.
pub struct Contents(pub Vec<(Face, u32)>);

impl Serialize for Contents {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let copies = self.0.iter().flat_map(|(face, count)| repeat_n(face, *count as usize));
        serializer.collect_seq(copies)
    }
}

#[derive(Serialize)]
pub struct DeckSummary {
    #[serde(flatten, serialize_with = "exact::id")]
    pub id: Id,
    pub name: Name,
    pub size: u32,
}

impl Reply {
    pub fn card(collection: &Collection, id: Id) -> Result<Self, Refusal> {
        Ok(Self::Card(Face::new(id, collection.card(id)?)))
    }

    pub fn cards(collection: &Collection) -> Self {
        let mut cards: Vec<_> =
            collection.cards().iter().map(|(&id, card)| Face::new(id, card)).collect();
        cards.sort_by_cached_key(Face::rank);
        Self::Cards { cards, capacity: collection.card_capacity() }
    }

    pub fn deck(collection: &Collection, id: Id) -> Result<Self, Refusal> {
        let name = collection.deck(id)?.name.clone();
        let mut cards = (collection.copies().in_deck(id))
            .map(|(card, count)| Ok((Face::new(card, collection.card(card)?), count)))
            .collect::<Result<Vec<_>, Refusal>>()?;
        cards.sort_by_cached_key(|(face, _)| face.rank());
        Ok(Self::Deck { id, name, cards: Contents(cards) })
    }

    pub fn copies(collection: &Collection, deck: Id, card: Id) -> Result<Self, Refusal> {
        let (copies, size) = (collection.copies().count(deck, card), collection.deck(deck)?.size);
        Ok(Self::Copies { deck, card, copies, size })
    }

    pub fn decks(collection: &Collection) -> Self {
        let mut decks: Vec<_> = (collection.decks().iter())
            .map(|(&id, deck)| DeckSummary { id, name: deck.name.clone(), size: deck.size })
            .collect();
        decks.sort_by_cached_key(|deck| alphabetical(deck.name.as_str()));
        Self::Decks { decks, capacity: collection.deck_capacity() }
    }
}
