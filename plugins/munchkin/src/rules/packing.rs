//! Wearing, selling and dropping items.

use perim_api::{Refusal, refuse};

use crate::content::items::{self, Item, Slot, TAX};
use crate::content::titles::Race;
use crate::rules::event::Event;
use crate::rules::hero::WINNING_LEVEL;
use crate::rules::{Phase, Run};

pub const LEVEL_PRICE: u32 = 1_000;

impl Run {
    /// Whatever comes off takes the new item's place in the backpack.
    pub fn equip(&mut self, number: i64, log: &mut Vec<Event>) -> Result<(), Refusal> {
        let hero = &mut self.hero;
        for item in hero.chosen(&[number])? {
            hero.unpack(&[number]);
            if let Some(old) = hero.displaced_by(item) {
                hero.take_off(old);
                hero.bag.insert(number as usize - 1, old);
                log.push(Event::Unequipped { item: old });
            }
            hero.gear.push(item);
            log.push(Event::Equipped { item });
        }
        Ok(())
    }

    pub fn unequip(&mut self, slot: Slot, log: &mut Vec<Event>) -> Result<(), Refusal> {
        let item =
            self.hero.weakest(slot).ok_or_else(|| refuse!("empty-slot", slot = slot.label()))?;
        self.hero.take_off(item);
        self.hero.bag.push(item);
        log.push(Event::Unequipped { item });
        Ok(())
    }

    /// The gold that these items would bring, and the one that a halfling gets double for.
    pub fn appraise(&self, items: &[Item]) -> (u32, Option<Item>) {
        let dearest = items.iter().copied().max_by_key(|item| item.facts().price);
        let doubled = dearest.filter(|_| self.hero.race == Race::Halfling && !self.sold_double);
        (items::worth(items) + items::worth(doubled.as_slice()), doubled)
    }

    pub fn levels_for_sale(&self) -> u32 {
        (WINNING_LEVEL - 1).saturating_sub(self.hero.level).into()
    }

    /// There is no purse, so gold that buys no level is lost.
    pub fn sell(&mut self, numbers: &[i64], log: &mut Vec<Event>) -> Result<(), Refusal> {
        let (gold, doubled) = self.appraise(&self.hero.chosen(numbers)?);
        if self.levels_for_sale() == 0 {
            return Err(refuse!("last-level"));
        }
        if gold < LEVEL_PRICE {
            return Err(refuse!("too-little-gold", gold));
        }
        self.hero.unpack(numbers);
        self.sold_double |= doubled.is_some();
        log.push(Event::Sold { gold, doubled });
        self.hero.change_level(self.levels_for_sale().min(gold / LEVEL_PRICE) as i16, log);
        Ok(())
    }

    pub fn discard(&mut self, numbers: &[i64], log: &mut Vec<Event>) -> Result<(), Refusal> {
        let dropped = self.hero.chosen(numbers)?;
        let gold = items::worth(&dropped);
        if self.phase == Phase::Taxed && gold < TAX {
            return Err(refuse!("tax-unpaid", gold));
        }
        self.phase = Phase::Corridor;
        self.hero.unpack(numbers);
        log.extend(dropped.into_iter().map(|item| Event::Discarded { item }));
        Ok(())
    }
}
