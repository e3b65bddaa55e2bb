//! The rules of the bag: one item a slot.

use std::collections::BTreeSet;

use perim_api::grid::{Direction, Grid, Pos, Size};
use perim_api::{Invalid, Refusal, alphabetical, ensure, refuse};
use serde::{Deserialize, Serialize};

use crate::Item;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bag(Grid<Option<Item>>);

impl Default for Bag {
    fn default() -> Self {
        Self(Grid::from_fn(Self::SIZE, |_| None))
    }
}

impl Bag {
    pub const SIZE: Size = Size::new(6, 10);

    /// Row by row.
    pub fn items(&self) -> impl Iterator<Item = (Pos, &Item)> {
        self.0.iter().filter_map(|(pos, slot)| Some((pos, slot.as_ref()?)))
    }

    pub fn is_empty(&self) -> bool {
        self.items().next().is_none()
    }

    pub fn get(&self, pos: Pos) -> Option<&Item> {
        self.0.get(pos)?.as_ref()
    }

    /// The item that a command needs to find at `pos`.
    pub fn item(&self, pos: Pos) -> Result<&Item, Refusal> {
        self.get(pos).ok_or_else(|| empty_slot(pos))
    }

    pub fn first_free(&self) -> Result<Pos, Refusal> {
        (Self::SIZE.positions().find(|&pos| self.get(pos).is_none()))
            .ok_or_else(|| refuse!("bag-full", slots = Self::SIZE.area()))
    }

    /// Fills or clears a slot, and returns what it held.
    pub fn replace(&mut self, pos: Pos, item: Option<Item>) -> Option<Item> {
        self.0.replace(pos, item).flatten()
    }

    pub fn take(&mut self, pos: Pos) -> Result<Item, Refusal> {
        self.replace(pos, None).ok_or_else(|| empty_slot(pos))
    }

    /// Moves an item. One that was in the way goes to `from`.
    pub(crate) fn shift(&mut self, from: Pos, to: Pos) -> Result<(), Refusal> {
        let item = self.take(from)?;
        if let Some(displaced) = self.replace(to, Some(item)) {
            self.replace(from, Some(displaced));
        }
        Ok(())
    }

    /// Packed from the top left by kind, then level, then name.
    pub(crate) fn sorted(&self) -> Self {
        let mut items: Vec<_> = self.items().map(|(_, item)| item).collect();
        items.sort_by_cached_key(|item| (item.kind, item.level, alphabetical(item.name())));
        let mut items = items.into_iter().cloned();
        Self(Grid::from_fn(Self::SIZE, |_| items.next()))
    }

    /// For Tab: the rows or the columns that hold something, or the keys of the directions.
    pub fn complete(&self, argument: &str) -> Vec<String> {
        if argument == "direction" {
            return Direction::ALL.map(|way| way.key().into()).into();
        }
        let coordinate = |(pos, _): (Pos, _)| match argument {
            "row" => Some(pos.row),
            "col" => Some(pos.col),
            _ => None,
        };
        let used: BTreeSet<_> = self.items().filter_map(coordinate).collect();
        used.iter().map(u32::to_string).collect()
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure(self.0.size() == Self::SIZE, "a bag of the wrong size")?;
        self.items().try_for_each(|(_, item)| item.validate())
    }
}

fn empty_slot(Pos { row, col }: Pos) -> Refusal {
    refuse!("empty-slot", row, col)
}
