//! The three heroes, and the level that they share.

use std::ops::{Index, IndexMut};

use perim_api::{Arg, Invalid, Name, Refusal, ensure, msg, refuse, suggestion};
use perim_inv::Item;
use serde::{Deserialize, Serialize};

use crate::content::sheet::Sheet;
use crate::rules::hero::{Class, Hero};

/// The share of life and mana that comes back after a victory.
const RECOVERY_PERCENT: u32 = 10;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Band {
    heroes: [Hero; 3],
    level: u32,
    xp: u32,
}

impl Band {
    pub fn new(names: [Name; 3]) -> Result<Self, Refusal> {
        check_names(names.each_ref())?;
        let heroes = Class::ALL.map(|class| Hero::new(names[class as usize].clone(), class));
        Ok(Self { heroes, level: 1, xp: 0 })
    }

    pub fn default_names() -> [Name; 3] {
        Class::ALL.map(|class| Name::fixed(class.role().default_name))
    }

    pub fn heroes(&self) -> &[Hero; 3] {
        &self.heroes
    }

    pub fn standing(&self) -> impl Iterator<Item = &Hero> {
        self.heroes.iter().filter(|hero| hero.is_standing())
    }

    pub fn level(&self) -> u32 {
        self.level
    }

    pub fn xp(&self) -> u32 {
        self.xp
    }

    /// The experience that must be passed, not just reached, to leave this level.
    pub fn max_xp(&self) -> u32 {
        5 + 2 * self.level * self.level
    }

    pub fn sheet(&self, class: Class) -> Sheet {
        self[class].sheet(self.level)
    }

    /// The hero with this name or class.
    pub fn find(&self, typed: &str) -> Result<Class, Refusal> {
        let named = self.heroes.iter().find(|hero| hero.name.matches(typed));
        named.map(|hero| hero.class).or_else(|| Class::named(typed)).ok_or_else(|| {
            let all = msg!("one-of", options = Arg::list(self.words()));
            let advice = suggestion(typed, self.words(), all);
            refuse!("unknown-hero", name = Arg::excerpt(typed), advice)
        })
    }

    /// What may be typed for a hero.
    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.heroes.iter().map(|hero| hero.name.as_str()).chain(Class::ALL.map(Class::word))
    }

    /// The hero, unless fallen.
    pub fn able(&self, class: Class) -> Result<&Hero, Refusal> {
        let hero = &self[class];
        if hero.is_standing() { Ok(hero) } else { Err(refuse!("fallen", hero = &hero.name)) }
    }

    /// The standing hero who most needs healing. Bleeding counts as a fifth of a life lost.
    pub fn neediest(&self) -> Option<&Hero> {
        self.standing().min_by_key(|hero| hero.health(self.level) + 20 * u64::from(!hero.bleeding))
    }

    pub fn refill(&mut self) {
        for hero in &mut self.heroes {
            hero.refill(self.level);
        }
    }

    /// After a victory: wounds close, the fallen get up, and everyone recovers a little.
    pub fn recover_after_win(&mut self) {
        for hero in &mut self.heroes {
            let sheet = hero.sheet(self.level);
            let [hp, mp] = [sheet.max_hp, sheet.max_mp].map(|max| max / (100 / RECOVERY_PERCENT));
            hero.recover(hp, mp, self.level);
            hero.bleeding = false;
        }
    }

    /// Returns whether the level rose. Life and mana rise by as much as their limits do.
    pub fn gain(&mut self, xp: u32) -> bool {
        let before = self.level;
        self.xp += xp;
        while self.xp > self.max_xp() && self.level < Item::MAX_LEVEL {
            self.xp -= self.max_xp();
            self.level += 1;
        }
        self.xp = self.xp.min(self.max_xp());
        for hero in &mut self.heroes {
            let (old, new) = (hero.sheet(before), hero.sheet(self.level));
            hero.recover(new.max_hp - old.max_hp, new.max_mp - old.max_mp, self.level);
        }
        self.level > before
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure((1..=Item::MAX_LEVEL).contains(&self.level), "the band's level is out of range")?;
        ensure(self.xp <= self.max_xp(), "experience past the next level")?;
        ensure(self.heroes.each_ref().map(|hero| hero.class) == Class::ALL, "a class is missing")?;
        let names = self.heroes.each_ref().map(|hero| &hero.name);
        ensure(check_names(names).is_ok(), "a name that could mean two heroes")?;
        self.heroes.iter().try_for_each(|hero| hero.validate(self.level))
    }
}

fn check_names(names: [&Name; 3]) -> Result<(), Refusal> {
    let names = names.map(Name::as_str);
    Class::ALL
        .into_iter()
        .try_for_each(|it| check_name(it, names[it as usize], &names[..it as usize]))
}

/// Commands take a name or a class, so no word may stand for two heroes.
pub fn check_name(class: Class, typed: &str, others: &[impl AsRef<str>]) -> Result<(), Refusal> {
    let name: Name = typed.parse()?;
    let repeated = others.iter().any(|other| name.matches(other.as_ref()));
    if repeated || Class::named(typed).is_some_and(|other| other != class) {
        return Err(refuse!("ambiguous-name", name = &name));
    }
    Ok(())
}

impl Index<Class> for Band {
    type Output = Hero;

    fn index(&self, class: Class) -> &Hero {
        &self.heroes[class as usize]
    }
}

impl IndexMut<Class> for Band {
    fn index_mut(&mut self, class: Class) -> &mut Hero {
        &mut self.heroes[class as usize]
    }
}
