//! The character, and what can happen to it.

use perim_api::{Refusal, refuse};
use serde::{Deserialize, Serialize};

use crate::content::items::{Item, Slot};
use crate::content::titles::{Class, Race, Title};
use crate::rules::event::Event;

pub const WINNING_LEVEL: u8 = 10;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub level: u8,
    pub race: Race,
    pub class: Option<Class>,
    pub gear: Vec<Item>,
    /// It may hold too much, until the player says what to drop.
    pub bag: Vec<Item>,
}

impl Hero {
    pub fn strength(&self) -> u32 {
        1 + u32::from(self.level) + self.bonus()
    }

    /// What the gear adds to strength.
    pub fn bonus(&self) -> u32 {
        self.gear.iter().map(|item| item.facts().bonus).sum()
    }

    pub fn capacity(&self) -> usize {
        if self.race == Race::Dwarf { 6 } else { 5 }
    }

    pub fn excess(&self) -> usize {
        self.bag.len().saturating_sub(self.capacity())
    }

    pub fn places(&self, slot: Slot) -> usize {
        if (self.race, slot) == (Race::Dwarf, Slot::Weapon) { 2 } else { 1 }
    }

    pub fn worn(&self, slot: Slot) -> impl Iterator<Item = Item> {
        self.gear.iter().copied().filter(move |item| item.facts().slot == slot)
    }

    /// The weakest item in a slot.
    pub fn weakest(&self, slot: Slot) -> Option<Item> {
        self.worn(slot).min_by_key(|item| item.facts().bonus)
    }

    /// What would have to come off for this item to go on.
    pub fn displaced_by(&self, item: Item) -> Option<Item> {
        let slot = item.facts().slot;
        self.weakest(slot).filter(|_| self.worn(slot).count() >= self.places(slot))
    }

    pub fn is_upgrade(&self, item: Item) -> bool {
        self.displaced_by(item).is_none_or(|old| old.facts().bonus < item.facts().bonus)
    }

    pub fn take_off(&mut self, item: Item) {
        if let Some(at) = self.gear.iter().position(|&worn| worn == item) {
            self.gear.remove(at);
        }
    }

    pub fn has(&self, title: Title) -> bool {
        title == Title::Race(self.race) || Some(title) == self.class.map(Title::Class)
    }

    /// The race or class that taking `title` would replace.
    pub fn rival_of(&self, title: Title) -> Option<Title> {
        match title {
            Title::Race(_) => (self.race != Race::Human).then_some(Title::Race(self.race)),
            Title::Class(_) => self.class.map(Title::Class),
        }
    }

    pub fn take_title(&mut self, title: Title, log: &mut Vec<Event>) {
        log.push(Event::TitleTaken { title });
        match title {
            Title::Race(race) => self.change_race(race, log),
            Title::Class(class) => self.class = Some(class),
        }
    }

    pub fn lose_race(&mut self, log: &mut Vec<Event>) {
        if self.race != Race::Human {
            log.push(Event::TitleLost { title: Title::Race(self.race) });
            self.change_race(Race::Human, log);
        }
    }

    pub fn lose_class(&mut self, log: &mut Vec<Event>) {
        log.extend(self.class.take().map(|class| Event::TitleLost { title: Title::Class(class) }));
    }

    /// Levels run from 1 to [`WINNING_LEVEL`].
    pub fn change_level(&mut self, by: i16, log: &mut Vec<Event>) {
        let level = (i16::from(self.level) + by).clamp(1, WINNING_LEVEL.into()) as u8;
        if level != std::mem::replace(&mut self.level, level) {
            log.push(if by > 0 { Event::LevelUp { level } } else { Event::LevelDown { level } });
        }
    }

    /// The backpack's items of these numbers, which must all be there and differ.
    pub fn chosen(&self, numbers: &[i64]) -> Result<Vec<Item>, Refusal> {
        let item = |(at, &number): (usize, &i64)| {
            if numbers[..at].contains(&number) {
                return Err(refuse!("repeated-item", number));
            }
            let found = self.numbered().find(|&(place, _)| place == number);
            found.map(|(_, item)| item).ok_or_else(|| refuse!("no-such-item", number))
        };
        numbers.iter().enumerate().map(item).collect()
    }

    pub fn numbered(&self) -> impl Iterator<Item = (i64, Item)> {
        (1..).zip(self.bag.iter().copied())
    }

    pub fn unpack(&mut self, numbers: &[i64]) {
        let kept = self.numbered().filter(|(number, _)| !numbers.contains(number));
        self.bag = kept.map(|(_, item)| item).collect();
    }

    /// A dwarf who stops being one stows the weaker weapon.
    fn change_race(&mut self, race: Race, log: &mut Vec<Event>) {
        self.race = race;
        if self.worn(Slot::Weapon).count() > self.places(Slot::Weapon)
            && let Some(item) = self.weakest(Slot::Weapon)
        {
            self.take_off(item);
            self.bag.push(item);
            log.push(Event::Unequipped { item });
        }
    }
}
