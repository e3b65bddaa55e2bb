//! Replies, and their JSON.

use perim_api::Refusal;
use perim_api::grid::Pos;
use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use crate::{Bag, Item, Stats};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Added(Placed),
    Selected(Placed),
    Removed(Placed),
    Moved {
        #[serde(flatten)]
        item: Placed,
        swapped: Option<Placed>,
    },
    Edited {
        #[serde(flatten)]
        item: Placed,
        changed: bool,
    },
    Listing {
        items: Vec<Placed>,
    },
}

impl Reply {
    pub fn listing(bag: &Bag) -> Self {
        let items = bag.items().map(|(pos, item)| Placed::new(pos, item.clone()));
        Self::Listing { items: items.collect() }
    }
}

/// An item and its slot.
#[derive(Serialize)]
pub struct Placed {
    pub(crate) row: u32,
    pub(crate) col: u32,
    #[serde(flatten)]
    pub(crate) details: Details,
}

impl Placed {
    pub(crate) fn new(Pos { row, col }: Pos, item: Item) -> Self {
        Self { row, col, details: Details(item) }
    }

    pub(crate) fn at(bag: &Bag, pos: Pos) -> Result<Self, Refusal> {
        Ok(Self::new(pos, bag.item(pos)?.clone()))
    }
}

/// An item as JSON shows it, which is not how a save holds it.
#[derive(Debug)]
pub struct Details(pub Item);

impl Serialize for Details {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self(item) = self;
        let mut fields = serializer.serialize_struct("Details", 5)?;
        fields.serialize_field("kind", &item.kind)?;
        fields.serialize_field("name", item.name())?;
        fields.serialize_field("symbol", &item.symbol)?;
        fields.serialize_field("level", &item.level)?;
        fields.serialize_field("stats", &NonZero(item.stats))?;
        fields.end()
    }
}

struct NonZero(Stats);

impl Serialize for NonZero {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|(stat, value)| (stat.word(), value)))
    }
}
