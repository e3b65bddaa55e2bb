//! A battle, turn by turn. Each round the standing heroes act in order, and then the enemy.

mod forecast;

use perim_api::{Dice, Invalid, Refusal, ensure, refuse};
use serde::{Deserialize, Serialize};

use crate::content::Foe;
use crate::content::skill::{Move, Tactic};
use crate::rules::band::Band;
use crate::rules::event::{Blow, Event};
use crate::rules::hero::Class;

pub const MAX_HYPE: u32 = 5;
/// The hype that a cymbal crash spends to spoil the enemy's move.
pub const CRASH_HYPE: u32 = 2;
const OPENING_HYPE: u32 = 1;
const CRITICAL_PERCENT: u32 = 10;
/// The share of a bleeding hero's full life that each round takes.
const BLEED_DIVISOR: u32 = 12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Battle {
    pub foe: Foe,
    pub hp: u32,
    /// The rounds that are over.
    pub round: u32,
    pub up: Class,
    /// Whom the enemy's next move is aimed at.
    pub target: Class,
    /// The crowd's excitement, which the band builds and spends together.
    pub hype: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Lost,
}

/// What the drummer, who acts last, did about the enemy's move.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Counter {
    Wall,
    Spoil,
}

impl Battle {
    pub fn begin(foe: Foe, band: &Band, dice: &mut Dice) -> Self {
        let hp = foe.sheet().max_hp;
        let first = Class::Vocalist;
        let target = aim(band, dice).unwrap_or(first);
        Self { foe, hp, round: 0, up: first, target, hype: OPENING_HYPE }
    }

    pub fn intent(&self) -> Tactic {
        let routine = self.foe.row().routine;
        routine[self.round as usize % routine.len()]
    }

    /// Whether a cymbal crash now would spoil the enemy's move.
    pub fn can_spoil(&self) -> bool {
        self.intent().can_be_spoilt() && self.hype >= CRASH_HYPE
    }

    pub fn affords(&self, band: &Band, chosen: Move) -> bool {
        band[self.up].mp >= chosen.cost()
    }

    /// The turn of the hero who is up. `patient` is for the ballad, and defaults to the neediest.
    pub fn play(
        &mut self,
        band: &mut Band,
        chosen: Move,
        patient: Option<Class>,
        dice: &mut Dice,
        events: &mut Vec<Event>,
    ) -> Result<Option<Ending>, Refusal> {
        let hero = self.up;
        let level = band.level();
        let cost = chosen.cost();
        if !self.affords(band, chosen) {
            let skill = chosen.title();
            let mp = band[hero].mp;
            return Err(refuse!("no-mana", hero = &band[hero].name, skill, cost, mp));
        }
        let patient = patient.or(band.neediest().map(|hero| hero.class)).unwrap_or(hero);
        if chosen == Move::Ballad {
            band.able(patient)?;
        }
        band[hero].mp -= cost;
        let amount = self.forecast(band, chosen);
        let mut counter = None;
        match chosen {
            Move::Ballad => {
                let (hp, _) = band[patient].recover(amount, 0, level);
                band[patient].bleeding = false;
                events.push(Event::Healed { hero, target: patient, hp });
            }
            Move::Anthem => {
                let listeners = standing(band).into_iter();
                let hp = listeners.map(|class| band[class].recover(amount, 0, level).0).sum();
                events.push(Event::Rallied { hero, hp });
            }
            Move::Wall => {
                counter = Some(Counter::Wall);
                events.push(Event::Guarded { hero });
            }
            Move::Attack | Move::Riff | Move::Solo | Move::Crash => {
                let critical = dice.chance(CRITICAL_PERCENT);
                let damage = vary(amount, dice).saturating_mul(if critical { 2 } else { 1 });
                self.hp = self.hp.saturating_sub(damage);
                events.push(Event::Hit { hero, with: chosen, damage, critical });
            }
        }
        match chosen {
            Move::Attack | Move::Anthem => self.hype = MAX_HYPE.min(self.hype + 1),
            Move::Solo => self.hype = 0,
            Move::Crash if self.can_spoil() => {
                self.hype -= CRASH_HYPE;
                counter = Some(Counter::Spoil);
            }
            _ => {}
        }
        Ok(if self.hp == 0 { Some(Ending::Won) } else { self.go_on(band, counter, dice, events) })
    }

    /// Ends a turn that was spent on something other than a move.
    pub fn pass(
        &mut self,
        band: &mut Band,
        dice: &mut Dice,
        events: &mut Vec<Event>,
    ) -> Option<Ending> {
        self.go_on(band, None, dice, events)
    }

    fn go_on(
        &mut self,
        band: &mut Band,
        counter: Option<Counter>,
        dice: &mut Dice,
        events: &mut Vec<Event>,
    ) -> Option<Ending> {
        if let Some(next) = band.standing().find(|hero| hero.class > self.up) {
            self.up = next.class;
            return None;
        }
        let were_standing = standing(band);
        bleed(band, events);
        self.enemy_acts(band, counter, dice, events);
        let fallen = were_standing.into_iter().filter(|&class| !band[class].is_standing());
        events.extend(fallen.map(|hero| Event::Fell { hero }));
        let Some((first, target)) = band.standing().next().zip(aim(band, dice)) else {
            return Some(Ending::Lost);
        };
        (self.up, self.target) = (first.class, target);
        self.round = self.round.saturating_add(1);
        None
    }

    fn enemy_acts(
        &mut self,
        band: &mut Band,
        counter: Option<Counter>,
        dice: &mut Dice,
        events: &mut Vec<Event>,
    ) {
        let enemy = self.foe.into();
        let tactic = if counter == Some(Counter::Spoil) { Tactic::Stumble } else { self.intent() };
        if tactic == Tactic::Mend {
            let hp = self.mending();
            self.hp += hp;
            events.push(Event::Mended { enemy, hp });
            return;
        }
        let targets = if tactic == Tactic::Sweep { standing(band) } else { vec![self.target] };
        let walled = counter == Some(Counter::Wall);
        let mut blows: Vec<Blow> = Vec::new();
        for target in targets {
            let hero = if walled { self.up } else { target };
            let full = vary(self.threat(band, tactic, hero), dice);
            let damage = if walled { full.div_ceil(2) } else { full };
            band[hero].bleeding |= tactic == Tactic::Gash;
            band[hero].hurt(damage);
            if tactic == Tactic::Drain {
                band[hero].mp = 0;
            }
            match blows.last_mut().filter(|blow| blow.hero == hero) {
                Some(blow) => blow.damage = blow.damage.saturating_add(damage),
                None => blows.push(Blow { hero, damage }),
            }
        }
        events.push(Event::Struck { enemy, tactic, blows });
    }

    pub fn validate(&self, band: &Band) -> Result<(), Invalid> {
        ensure(
            (1..=self.foe.sheet().max_hp).contains(&self.hp),
            "an enemy's life is out of range",
        )?;
        ensure(self.hype <= MAX_HYPE, "too much hype")?;
        let stand = band[self.up].is_standing() && band[self.target].is_standing();
        ensure(stand, "a fallen hero is up or aimed at")
    }
}

fn standing(band: &Band) -> Vec<Class> {
    band.standing().map(|hero| hero.class).collect()
}

fn aim(band: &Band, dice: &mut Dice) -> Option<Class> {
    dice.pick(&standing(band)).copied()
}

/// Bleeding leaves a hero with one point of life at worst: only the enemy can fell them.
fn bleed(band: &mut Band, events: &mut Vec<Event>) {
    for hero in Class::ALL {
        let damage = (band.sheet(hero).max_hp / BLEED_DIVISOR).min(band[hero].hp.saturating_sub(1));
        if band[hero].bleeding && damage > 0 {
            band[hero].hurt(damage);
            events.push(Event::Bled { hero, damage });
        }
    }
}

/// Up to 15% either way, and never nothing.
fn vary(damage: u32, dice: &mut Dice) -> u32 {
    u32::try_from(i64::from(damage) * dice.between(85..=115) / 100).unwrap_or(u32::MAX).max(1)
}
