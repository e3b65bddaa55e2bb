//! Which cards are in which decks, indexed both ways so that no removal has to search.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::fields::Id;

/// The number of copies, by deck and then card.
type Counts = BTreeMap<(Id, Id), u32>;

/// As a list, which bincode writes just as it does a map, and which JSON can hold.
type Listed = Vec<((Id, Id), u32)>;

#[derive(Default, Deserialize)]
#[serde(from = "Listed")]
pub struct Copies {
    counts: Counts,
    /// The keys of `counts`, card first.
    holders: BTreeSet<(Id, Id)>,
}

impl Serialize for Copies {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(&self.counts)
    }
}

impl From<Listed> for Copies {
    fn from(listed: Listed) -> Self {
        let counts = Counts::from_iter(listed);
        Self { holders: counts.keys().map(|&(deck, card)| (card, deck)).collect(), counts }
    }
}

fn starting_with(id: Id) -> RangeInclusive<(Id, Id)> {
    (id, Id::FIRST)..=(id, Id::LAST)
}

impl Copies {
    pub fn count(&self, deck: Id, card: Id) -> u32 {
        self.counts.get(&(deck, card)).copied().unwrap_or(0)
    }

    pub fn set(&mut self, deck: Id, card: Id, count: u32) {
        if count == 0 {
            self.counts.remove(&(deck, card));
            self.holders.remove(&(card, deck));
        } else {
            self.counts.insert((deck, card), count);
            self.holders.insert((card, deck));
        }
    }

    /// Each deck, card and count.
    pub fn all(&self) -> impl Iterator<Item = (Id, Id, u32)> {
        self.counts.iter().map(|(&(deck, card), &count)| (deck, card, count))
    }

    pub fn in_deck(&self, deck: Id) -> impl Iterator<Item = (Id, u32)> {
        self.counts.range(starting_with(deck)).map(|(&(_, card), &count)| (card, count))
    }

    pub fn decks_with(&self, card: Id) -> impl Iterator<Item = Id> {
        self.holders.range(starting_with(card)).map(|&(_, deck)| deck)
    }
}
