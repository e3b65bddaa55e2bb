//! What a beaten enemy gives, and where it goes.

use std::collections::VecDeque;

use perim_api::{Dice, Invalid, ensure};
use perim_inv::{Bag, Details, Group, Item};
use serde::{Deserialize, Serialize};

use crate::content::Foe;
use crate::rules::event::Event;

/// A chance in a hundred, and the groups of item that it draws from.
type Roll = (u32, &'static [Group]);

const MOB_ROLLS: [Roll; 3] =
    [(10, &[Group::Weapon, Group::Armour]), (10, &[Group::Stone]), (15, &[Group::Consumable])];
const BOSS_ROLLS: [Roll; 3] = [(75, &[Group::Weapon, Group::Armour, Group::Stone]); 3];

pub fn experience(foe: Foe, dice: &mut Dice) -> u32 {
    let factor = dice.between(if foe.is_boss() { 6..=10 } else { 1..=5 });
    foe.row().level * factor as u32
}

pub fn drops(foe: Foe, dice: &mut Dice) -> Vec<Item> {
    let rolls = match (foe.is_boss(), foe.phase().next()) {
        (false, _) => MOB_ROLLS,
        (true, Some(_)) => BOSS_ROLLS,
        (true, None) => return Vec::new(),
    };
    let roll = |(percent, groups): Roll| {
        let listed = foe.phase().row().drops.iter();
        let listed: Vec<_> = listed.filter(|drop| groups.contains(&drop.kind.group())).collect();
        if dice.chance(percent) { Some(dice.pick(&listed)?.roll(dice)) } else { None }
    };
    rolls.into_iter().filter_map(roll).collect()
}

/// The bag, and the drops that wait for room in it, oldest first.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Inventory {
    pub bag: Bag,
    waiting: VecDeque<Item>,
}

impl Inventory {
    pub fn waiting(&self) -> &VecDeque<Item> {
        &self.waiting
    }

    pub fn receive(&mut self, item: Item, events: &mut Vec<Event>) {
        let slot = self.bag.first_free();
        events.push(Event::Found { item: Details(item.clone()), waits: slot.is_err() });
        match slot {
            Ok(pos) => _ = self.bag.replace(pos, Some(item)),
            Err(_) => self.waiting.push_back(item),
        }
    }

    /// Moves waiting drops into whatever room there is.
    pub fn stow(&mut self, events: &mut Vec<Event>) {
        while let Ok(pos) = self.bag.first_free()
            && let Some(item) = self.waiting.pop_front()
        {
            events.push(Event::Stowed { item: Details(item.clone()) });
            self.bag.replace(pos, Some(item));
        }
    }

    /// Gives up the oldest waiting drop, or all of them.
    pub fn abandon(&mut self, all: bool, events: &mut Vec<Event>) {
        let count = self.waiting.len().min(if all { usize::MAX } else { 1 });
        self.waiting.drain(..count);
        if count > 0 {
            events.push(Event::Abandoned { count });
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        self.bag.validate()?;
        ensure(self.waiting.is_empty() || self.bag.first_free().is_err(), "a drop waits in vain")?;
        self.waiting.iter().try_for_each(Item::validate)
    }
}
