//! The cards and decks, and every change to them.

use std::collections::BTreeMap;

use perim_api::{Invalid, Name, Refusal, ensure, refuse};
use serde::{Deserialize, Serialize};

use crate::card::Card;
use crate::copies::Copies;
use crate::fields::Id;

pub const MAX_DECK_SIZE: u32 = 1_000_000;

#[derive(Default, Serialize, Deserialize)]
pub struct Collection {
    cards: BTreeMap<Id, Card>,
    decks: BTreeMap<Id, Deck>,
    copies: Copies,
    card_capacity: Capacity<10>,
    deck_capacity: Capacity<9>,
}

#[derive(Serialize, Deserialize)]
pub struct Deck {
    pub name: Name,
    /// The sum of its copies.
    pub size: u32,
}

/// The exercise's array size, which doubles when it is exceeded and never shrinks.
#[derive(Default, Serialize, Deserialize)]
struct Capacity<const FIRST: u64> {
    doublings: u8,
}

impl<const FIRST: u64> Capacity<FIRST> {
    fn get(&self) -> u64 {
        FIRST << self.doublings
    }

    /// Returns whether it had to double.
    fn make_room_for(&mut self, count: usize) -> bool {
        let exceeded = count as u64 > self.get();
        self.doublings += u8::from(exceeded);
        exceeded
    }

    fn holds(&self, count: usize) -> bool {
        self.doublings <= 48 && count as u64 <= self.get()
    }
}

impl Collection {
    pub fn cards(&self) -> &BTreeMap<Id, Card> {
        &self.cards
    }

    pub fn decks(&self) -> &BTreeMap<Id, Deck> {
        &self.decks
    }

    pub fn copies(&self) -> &Copies {
        &self.copies
    }

    pub fn card_capacity(&self) -> u64 {
        self.card_capacity.get()
    }

    pub fn deck_capacity(&self) -> u64 {
        self.deck_capacity.get()
    }

    pub fn card(&self, id: Id) -> Result<&Card, Refusal> {
        self.cards.get(&id).ok_or_else(|| refuse!("unknown-card", id))
    }

    pub fn deck(&self, id: Id) -> Result<&Deck, Refusal> {
        self.decks.get(&id).ok_or_else(|| refuse!("unknown-deck", id))
    }

    /// Returns whether the capacity doubled.
    pub fn add_card(&mut self, id: Id, card: Card) -> Result<bool, Refusal> {
        card.power.check()?;
        if let Some(taken) = self.cards.get(&id) {
            let free = free_id(&self.cards);
            return Err(refuse!("duplicate-card", id, name = &taken.name, free));
        }
        self.cards.insert(id, card);
        Ok(self.card_capacity.make_room_for(self.cards.len()))
    }

    /// Returns its name, and the decks that held it.
    pub fn remove_card(&mut self, id: Id) -> Result<(Name, Vec<Id>), Refusal> {
        let name = self.card(id)?.name.clone();
        let decks: Vec<_> = self.copies.decks_with(id).collect();
        for &deck in &decks {
            self.set_copies(deck, id, 0);
        }
        self.cards.remove(&id);
        Ok((name, decks))
    }

    /// Returns whether the capacity doubled.
    pub fn create_deck(&mut self, id: Id, name: Name) -> Result<bool, Refusal> {
        if let Some(taken) = self.decks.get(&id) {
            let free = free_id(&self.decks);
            return Err(refuse!("duplicate-deck", id, name = &taken.name, free));
        }
        self.decks.insert(id, Deck { name, size: 0 });
        Ok(self.deck_capacity.make_room_for(self.decks.len()))
    }

    pub fn delete_deck(&mut self, id: Id) -> Result<Name, Refusal> {
        let name = self.deck(id)?.name.clone();
        for (card, _) in self.copies.in_deck(id).collect::<Vec<_>>() {
            self.copies.set(id, card, 0);
        }
        self.decks.remove(&id);
        Ok(name)
    }

    /// Returns the previous name.
    pub fn rename_deck(&mut self, id: Id, name: Name) -> Result<Name, Refusal> {
        let Deck { name: previous, size } = self.deck(id)?;
        let previous = previous.clone();
        let size = *size;
        self.decks.insert(id, Deck { name, size });
        Ok(previous)
    }

    pub fn add_copy(&mut self, deck: Id, card: Id) -> Result<(), Refusal> {
        if self.deck(deck)?.size >= MAX_DECK_SIZE {
            return Err(refuse!("deck-full", limit = MAX_DECK_SIZE));
        }
        self.card(card)?;
        self.set_copies(deck, card, self.copies.count(deck, card) + 1);
        Ok(())
    }

    pub fn remove_copy(&mut self, deck: Id, card: Id) -> Result<(), Refusal> {
        self.deck(deck)?;
        let name = &self.card(card)?.name;
        let left = self.copies.count(deck, card).checked_sub(1);
        let left = left.ok_or_else(|| refuse!("not-in-deck", name, deck))?;
        self.set_copies(deck, card, left);
        Ok(())
    }

    pub fn is_blank(&self) -> bool {
        let doublings = self.card_capacity.doublings + self.deck_capacity.doublings;
        self.cards.is_empty() && self.decks.is_empty() && doublings == 0
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure(self.card_capacity.holds(self.cards.len()), "a wrong card capacity")?;
        ensure(self.deck_capacity.holds(self.decks.len()), "a wrong deck capacity")?;
        let mut ids = self.cards.keys().chain(self.decks.keys());
        ensure(ids.all(|&id| id >= Id::FIRST), "a negative id")?;
        ensure(self.cards.values().all(|card| card.power.check().is_ok()), "a lifeless creature")?;
        for (deck, card, count) in self.copies.all() {
            let known = self.decks.contains_key(&deck) && self.cards.contains_key(&card);
            ensure(known && count > 0, "a copy of nothing")?;
        }
        self.decks.iter().try_for_each(|(&id, deck)| {
            let size: u64 = self.copies.in_deck(id).map(|(_, count)| u64::from(count)).sum();
            ensure(size == u64::from(deck.size) && deck.size <= MAX_DECK_SIZE, "a wrong deck size")
        })
    }

    fn set_copies(&mut self, deck: Id, card: Id, copies: u32) {
        let before = self.copies.count(deck, card);
        self.copies.set(deck, card, copies);
        if let Some(deck) = self.decks.get_mut(&deck) {
            deck.size = deck.size - before + copies;
        }
    }
}

/// The id after the highest or, if that is the last there is, the lowest free one.
pub fn free_id<T>(taken: &BTreeMap<Id, T>) -> Id {
    let next = taken.last_key_value().map_or(Some(1), |(last, _)| last.0.checked_add(1));
    let lowest = || (1..).map(Id).find(|id| !taken.contains_key(id));
    next.map(Id).or_else(lowest).unwrap_or(Id::FIRST)
}
