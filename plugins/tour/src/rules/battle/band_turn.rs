//! The band's half of a round: songs and steps.

use super::board::{Board, Enemy, LIMIT, MAX_HAND, raise};
use crate::content::{Card, Effect, Foe, Habit, Hero, Perk};
use crate::rules::event::{Event, EventLog};

pub const STEP_COST: i32 = 1;

/// One action of the band. Slots count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Act {
    Play { slot: usize, target: usize },
    Step(Hero),
    End,
}

/// Why an action cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ActError {
    NoSuchSong,
    NoSuchEnemy,
    NoMana { cost: i32 },
    Barred(Hero),
    InFront(Hero),
}

/// A song being played.
#[derive(Clone, Copy)]
struct Played {
    hero: Hero,
    target: usize,
    /// Added to each hit, beside the volume.
    bonus: i32,
}

impl Board {
    pub fn check(&self, act: Act) -> Result<(), ActError> {
        let (hero, cost) = match act {
            Act::End => return Ok(()),
            Act::Step(hero) if self.line[0] == hero => return Err(ActError::InFront(hero)),
            Act::Step(hero) => (Some(hero), STEP_COST),
            Act::Play { slot, target } => {
                let card = self.hand.get(slot).ok_or(ActError::NoSuchSong)?;
                if !self.enemies.get(target).is_some_and(|enemy| enemy.is_up()) {
                    return Err(ActError::NoSuchEnemy);
                }
                (card.song.row().hero, card.song.row().cost)
            }
        };
        match hero {
            Some(hero) if self.barred() == Some(hero) => Err(ActError::Barred(hero)),
            _ if cost > self.mana => Err(ActError::NoMana { cost }),
            _ => Ok(()),
        }
    }

    /// Every song and step that can be taken. A song that needs no target comes once.
    pub fn options(&self) -> impl Iterator<Item = Act> {
        let plays = self.hand.iter().enumerate().flat_map(move |(slot, card)| {
            let targets = if card.needs_target() { usize::MAX } else { 1 };
            self.standing().take(targets).map(move |target| Act::Play { slot, target })
        });
        plays.chain(self.line.map(Act::Step)).filter(|&act| self.check(act).is_ok())
    }

    /// Takes an action that passes `check`. Ending the round stops short of the next hand.
    pub fn apply(&mut self, act: Act, log: &mut impl EventLog) {
        match act {
            Act::Play { slot, target } => self.play(slot, target, log),
            Act::Step(hero) => {
                self.mana -= STEP_COST;
                self.bring_forward(hero);
                raise(&mut self.block[hero as usize], self.perks.of(Perk::Footwork));
                log.record(Event::Stepped { hero });
            }
            Act::End => self.end_round(log),
        }
    }

    /// The board as an action would leave it.
    pub fn after(mut self, act: Act) -> Self {
        if !self.is_over() {
            self.apply(act, &mut ());
        }
        self
    }

    /// The last enemy to hit the band in the course of an action, or else the first one there.
    pub fn last_to_strike(mut self, act: Act) -> Foe {
        let mut events = Vec::new();
        self.apply(act, &mut events);
        let striker =
            |event| if let Event::Struck { enemy, .. } = event { Some(enemy) } else { None };
        events.into_iter().rev().find_map(striker).unwrap_or(self.enemies[0].foe)
    }

    fn place_of(&self, hero: Hero) -> usize {
        self.line.iter().position(|&other| other == hero).unwrap_or(0)
    }

    fn bring_forward(&mut self, hero: Hero) {
        let place = self.place_of(hero);
        self.line[..=place].rotate_right(1);
    }

    fn play(&mut self, slot: usize, target: usize, log: &mut impl EventLog) {
        let card = self.hand.remove(slot);
        let row = card.song.row();
        self.mana -= row.cost;
        log.record(Event::Played { card });
        if !row.once {
            self.spent.try_push(card);
        }
        let Some(hero) = row.hero else { return };

        let perk_if = |holds: bool, perk| if holds { self.perks.of(perk) } else { 0 };
        let bonus = perk_if(row.cost >= 2, Perk::Heavy) + perk_if(self.line[0] == hero, Perk::Ego);
        // Read first, so that a song does not set off the perk that it grants.
        let (groove, sparks) = (self.perks.of(Perk::Groove), self.perks.of(Perk::Sparks));
        raise(&mut self.songs_played, 1);
        self.bring_forward(hero);
        raise(&mut self.block[hero as usize], groove);
        for (effect, amount) in card.effects() {
            self.perform(effect, amount, Played { hero, target, bonus }, log);
        }
        if sparks > 0 {
            for slot in self.standing() {
                self.wound(slot, sparks, log);
            }
        }
        if !std::mem::replace(&mut self.has_played[hero as usize], true)
            && self.has_played == [true; 3]
        {
            self.gain_mana(self.perks.of(Perk::Trio).max(0));
        }
        if self.songs_played == 4 {
            self.gain_mana(self.perks.of(Perk::Fourth).max(0));
        }
        self.be_heard(card);
    }

    fn be_heard(&mut self, card: Card) {
        for enemy in &mut self.enemies {
            match enemy.habit() {
                Habit::Scornful(strength) if !card.effects().any(|(it, _)| it.is_hit()) => {
                    raise(&mut enemy.strength, strength);
                }
                Habit::Billing(strength) if self.songs_played > 3 => {
                    raise(&mut enemy.strength, strength);
                }
                Habit::Sleeper { .. } => raise(&mut enemy.tally, 1),
                _ => {}
            }
        }
    }

    fn perform(&mut self, effect: Effect, n: i32, by: Played, log: &mut impl EventLog) {
        let Played { hero, target, .. } = by;
        match effect {
            Effect::Hit => self.hit(target, n, by, log),
            Effect::Flurry(times) => (0..times).for_each(|_| self.hit(target, n, by, log)),
            Effect::Blast => self.standing().for_each(|slot| self.hit(slot, n, by, log)),
            Effect::Solo | Effect::Inferno => {
                let damage = n * self.hype;
                self.hype = self.hype.min(self.perks.of(Perk::Encore).max(0));
                let effect = if effect == Effect::Solo { Effect::Hit } else { Effect::Blast };
                self.perform(effect, damage, by, log);
            }
            Effect::Ovation => self.hit(target, n + self.hype, by, log),
            Effect::Slam => self.hit(target, n + self.block[hero as usize], by, log),
            Effect::Medley => self.hit(target, n * self.songs_played, by, log),
            Effect::Guard => self.guard(&[hero], n),
            Effect::GuardAll => self.guard(Hero::ALL, n),
            Effect::Shelter => self.guard(Hero::ALL, n + self.hype),
            Effect::Hype => raise(&mut self.hype, n),
            Effect::DoubleHype => self.hype = (self.hype * 2).min(LIMIT),
            Effect::Feedback => self.feed_back(target, n),
            Effect::FeedbackAll => self.standing().for_each(|slot| self.feed_back(slot, n)),
            Effect::DoubleFeedback => {
                let feedback = &mut self.enemies[target].feedback;
                raise(feedback, *feedback);
            }
            Effect::Resound => self.resound(log),
            Effect::Daze | Effect::Stun => {
                let enemy = &mut self.enemies[target];
                match (enemy.habit(), effect) {
                    (Habit::Stubborn(strength), _) => raise(&mut enemy.strength, strength),
                    (_, Effect::Stun) => enemy.stunned = true,
                    _ => raise(&mut enemy.dazed, n),
                }
            }
            Effect::Expose => raise(&mut self.enemies[target].exposed, n),
            Effect::Draw => (0..n).for_each(|_| self.draw()),
            Effect::Mana => self.gain_mana(n),
            Effect::Heal => {
                self.band[self.weakest() as usize].change(n);
                for enemy in self.copycats() {
                    enemy.health.change(n);
                }
            }
            Effect::Hurt => self.band[hero as usize].change(-n),
            Effect::Retreat => self.line.rotate_left(1),
            Effect::Grant(perk) => self.perks.add(perk, n),
        }
    }

    fn hit(&mut self, slot: usize, base: i32, by: Played, log: &mut impl EventLog) {
        let force = self.force;
        let mut damage = (base + by.bonus + self.perks.of(Perk::Volume)).clamp(0, LIMIT);
        let enemy = &mut self.enemies[slot];
        if !enemy.is_up() {
            return;
        }
        if enemy.exposed > 0 || enemy.is_awake() {
            damage += damage / 2;
        }
        match enemy.habit().at(force) {
            Habit::Armoured(armour) => damage = (damage - armour).max(0),
            Habit::Ghostly(most) => damage = damage.min(most),
            Habit::Skittish(_) => raise(&mut enemy.tally, damage),
            Habit::Mirror => enemy.tally = enemy.tally.max(damage.min(LIMIT)),
            _ => {}
        }
        let blocked = damage.min(enemy.block);
        enemy.block -= blocked;
        let foe = enemy.foe;
        self.wound(slot, damage - blocked, log);
        if let Habit::Thorny(thorns) = foe.row().habit {
            self.strike(foe, by.hero, (thorns, false), log);
        }
    }

    fn guard(&mut self, heroes: &[Hero], base: i32) {
        let amount = (base + self.perks.of(Perk::Padding)).max(0);
        for &hero in heroes {
            raise(&mut self.block[hero as usize], amount);
        }
        for enemy in self.copycats() {
            raise(&mut enemy.block, amount / 2);
        }
    }

    fn copycats(&mut self) -> impl Iterator<Item = &mut Enemy> {
        self.enemies.iter_mut().filter(|enemy| enemy.is_up() && enemy.habit() == Habit::Copycat)
    }

    fn feed_back(&mut self, slot: usize, base: i32) {
        raise(&mut self.enemies[slot].feedback, base + self.perks.of(Perk::Distortion));
    }

    fn draw(&mut self) {
        if let Some(&card) = self.upcoming().first().filter(|_| self.hand.len() < MAX_HAND) {
            self.hand.push(card);
            self.drawn += 1;
        }
    }
}
