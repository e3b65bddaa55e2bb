//! What lies behind a door: monsters, curses and treasure.

use perim_api::play::Status;
use perim_api::{Dice, Refusal, msg, refuse};

use crate::content::items::{self, Item, TAX};
use crate::content::monsters::{Harm, Monster, Spares};
use crate::content::titles::{Ability, Class, Race, Title};
use crate::rules::event::Event;
use crate::rules::{Encounter, Phase, Run};

const MONSTER_PERCENT: u32 = 75;
const ESCAPE_ROLL: u8 = 5;

impl Run {
    pub fn open_door(&mut self, dice: &mut Dice, log: &mut Vec<Event>) {
        self.sold_double = false;
        if dice.chance(MONSTER_PERCENT) {
            self.meet(Monster::draw(self.hero.level, dice), log);
        } else if let Some(&harm) = dice.pick(&Harm::CURSES) {
            log.push(Event::Curse { harm });
            self.suffer(harm, log);
        }
    }

    pub fn meet(&mut self, monster: Monster, log: &mut Vec<Event>) {
        log.push(Event::Monster { monster });
        let spared = monster.facts().spares.is_some_and(|spares| match spares {
            Spares::UpToLevel(level) => self.hero.level <= level,
            Spares::Title(title) => self.hero.has(title),
        });
        if spared {
            log.push(Event::Ignored { monster });
        } else {
            self.phase = Phase::Facing(Encounter { monster, discards: 0 });
        }
    }

    /// With what has been discarded for the monster in hand, if there is one.
    pub fn strength(&self) -> u32 {
        let boost = match (self.phase, self.hero.class) {
            (Phase::Facing(it), Some(Class::Cleric)) => 2 * it.discards,
            (Phase::Facing(it), Some(Class::Warrior)) => it.discards,
            _ => 0,
        };
        self.hero.strength() + u32::from(boost)
    }

    /// The strength that is still missing to win.
    pub fn shortfall(&self, encounter: Encounter) -> u32 {
        let wins_ties = self.hero.class == Some(Class::Warrior);
        (encounter.monster.facts().level + u32::from(!wins_ties)).saturating_sub(self.strength())
    }

    /// The lowest roll of the die that escapes.
    pub fn roll_needed(&self, encounter: Encounter) -> u8 {
        ESCAPE_ROLL - self.flight_bonus(encounter)
    }

    pub fn may_retry(&self) -> bool {
        self.hero.race == Race::Halfling && !self.hero.bag.is_empty()
    }

    pub fn fight(
        &mut self,
        encounter: Encounter,
        dice: &mut Dice,
        log: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let (monster, missing) = (encounter.monster, self.shortfall(encounter));
        if missing > 0 {
            return Err(refuse!("too-weak", monster = monster.label(), missing));
        }
        log.push(Event::Victory { monster });
        let levels = monster.facts().levels + u8::from(self.hero.race == Race::Elf);
        self.hero.change_level(levels.into(), log);
        self.loot(monster, dice, log);
        Ok(())
    }

    pub fn flee(&mut self, encounter: Encounter, dice: &mut Dice, log: &mut Vec<Event>) {
        let roll = dice.between(1..=6) as u8;
        let bonus = self.flight_bonus(encounter);
        let escaped = roll >= self.roll_needed(encounter);
        log.push(Event::Flight { roll, bonus, escaped });
        match self.phase {
            _ if escaped => self.phase = Phase::Corridor,
            Phase::Facing(_) if self.may_retry() => self.phase = Phase::Caught(encounter),
            _ => self.catch(encounter, log),
        }
    }

    pub fn catch(&mut self, encounter: Encounter, log: &mut Vec<Event>) {
        let harm = encounter.monster.facts().bad_stuff;
        log.push(Event::BadStuff { harm });
        self.phase = Phase::Corridor;
        self.suffer(harm, log);
    }

    pub fn use_ability(
        &mut self,
        ability: Ability,
        numbers: &[i64],
        encounter: Encounter,
        dice: &mut Dice,
        log: &mut Vec<Event>,
    ) -> Result<(), Refusal> {
        let most = self.allowance(ability);
        let rule = msg!(format!("ability-{}.rule", ability.id()));
        if most == 0 {
            return Err(refuse!("no-ability", rule));
        }
        let everything: Vec<_> = self.hero.numbered().map(|(number, _)| number).collect();
        let takes_all = ability == Ability::Charm;
        let numbers = if takes_all && numbers.is_empty() { &everything } else { numbers };
        let paid = self.hero.chosen(numbers)?;
        if !(if takes_all { most } else { 1 }..=most).contains(&paid.len()) {
            return Err(refuse!("ability-items", rule, ability = ability.word()));
        }
        self.hero.unpack(numbers);
        log.extend(paid.iter().map(|&item| Event::Discarded { item }));
        log.push(Event::Ability { ability });
        match ability {
            Ability::Charm => self.loot(encounter.monster, dice, log),
            Ability::Retry => self.flee(encounter, dice, log),
            Ability::Turn | Ability::Rage | Ability::Flight => {
                let discards = encounter.discards + paid.len() as u8;
                self.phase = Phase::Facing(Encounter { discards, ..encounter });
            }
        }
        Ok(())
    }

    pub fn answer_offer(&mut self, title: Title, swap: bool, log: &mut Vec<Event>) {
        self.offers.remove(0);
        if swap {
            self.hero.take_title(title, log);
        } else {
            log.push(Event::TitleDeclined { title });
        }
    }

    pub fn suffer(&mut self, harm: Harm, log: &mut Vec<Event>) {
        let hero = &mut self.hero;
        let logged = log.len();
        match harm {
            Harm::Levels(levels) => hero.change_level(-i16::from(levels), log),
            Harm::Worn(_) | Harm::BestItem => {
                let at_risk =
                    |item: &Item| [Harm::BestItem, Harm::Worn(item.facts().slot)].contains(&harm);
                let best =
                    hero.gear.iter().copied().filter(at_risk).max_by_key(|it| it.facts().bonus);
                if let Some(item) = best {
                    hero.take_off(item);
                    log.push(Event::ItemLost { item });
                }
            }
            Harm::Tax if items::worth(&hero.bag) >= TAX => self.phase = Phase::Taxed,
            Harm::Tax | Harm::Backpack => {
                log.extend(hero.bag.drain(..).map(|item| Event::ItemLost { item }))
            }
            Harm::Race => hero.lose_race(log),
            Harm::ClassOrLevel if hero.class.is_some() => hero.lose_class(log),
            Harm::ClassOrLevel => hero.change_level(-1, log),
            Harm::RaceAndClass => {
                hero.lose_race(log);
                hero.lose_class(log);
            }
            Harm::Death if hero.class == Some(Class::Cleric) && !self.resurrected => {
                self.resurrected = true;
                log.push(Event::Resurrected);
            }
            Harm::Death => {
                self.phase = Phase::Dead;
                log.push(Event::Died);
            }
        }
        if log.len() == logged && self.phase != Phase::Taxed {
            log.push(Event::Unharmed);
        }
    }

    fn flight_bonus(&self, encounter: Encounter) -> u8 {
        let magic = if self.hero.class == Some(Class::Wizard) { encounter.discards } else { 0 };
        magic + u8::from(self.hero.race == Race::Elf)
    }

    /// Ends the encounter with the monster's treasures, unless the game is already won.
    fn loot(&mut self, monster: Monster, dice: &mut Dice, log: &mut Vec<Event>) {
        self.phase = Phase::Corridor;
        if self.status() == Status::Playing {
            for _ in 0..monster.facts().treasures {
                self.find_treasure(dice, log);
            }
        }
    }

    pub fn find_treasure(&mut self, dice: &mut Dice, log: &mut Vec<Event>) {
        let title = match dice.below(100) {
            0..20 => dice.pick(&Title::CLASSES),
            20..40 => dice.pick(&Title::RACES),
            _ => None,
        };
        let Some(&title) = title else {
            let item = Item::draw(dice);
            self.hero.bag.push(item);
            return log.push(Event::ItemFound { item });
        };
        log.push(Event::TitleFound { title });
        match self.hero.rival_of(title) {
            None => self.hero.take_title(title, log),
            Some(held) if held == title => log.push(Event::TitleDeclined { title }),
            Some(_) if self.offers.contains(&title) => {}
            Some(_) => self.offers.push(title),
        }
    }
}
