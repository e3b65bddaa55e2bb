//! Everything on the stage in one round. It is small, `Copy` and free of dice, so a preview or a
//! bot tries a move by making it on a copy.

use perim_api::{Invalid, ensure};
use serde::{Deserialize, Serialize};
use tinyvec::ArrayVec;

use crate::content::{Card, Foe, Habit, Hero, Perk, Perks, Rank, Scaling};
use crate::rules::event::{Event, EventLog};

pub const MAX_ENEMIES: usize = 3;
pub const MAX_HAND: usize = 7;
pub const MAX_MANA: i32 = 6;
/// The most songs that can be drawn in the course of a round.
pub const MAX_DRAWS: usize = 5;
/// No count passes this, so no sum can overflow.
pub const LIMIT: i32 = 999;

pub fn raise(count: &mut i32, amount: i32) {
    *count = (*count + amount).clamp(0, LIMIT);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Health {
    pub hp: i32,
    pub max_hp: i32,
}

impl Health {
    pub fn full(max_hp: i32) -> Self {
        Self { hp: max_hp, max_hp }
    }

    pub fn change(&mut self, amount: i32) {
        self.hp = (self.hp + amount).clamp(0, self.max_hp);
    }

    pub fn missing(self) -> i32 {
        self.max_hp - self.hp
    }

    pub fn is_sound(self) -> bool {
        (1..=LIMIT).contains(&self.max_hp) && (0..=self.max_hp).contains(&self.hp)
    }
}

impl Default for Health {
    fn default() -> Self {
        Self::full(1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Enemy {
    pub foe: Foe,
    pub health: Health,
    pub block: i32,
    pub strength: i32,
    pub feedback: i32,
    /// Rounds left of doing half damage.
    pub dazed: i32,
    /// Rounds left of taking half as much again.
    pub exposed: i32,
    pub stunned: bool,
    /// Its place in its routine.
    pub beat: u8,
    /// What its habit counts: damage this round, the hardest hit, or songs heard.
    pub tally: i32,
}

impl Enemy {
    pub fn new(foe: Foe, force: Scaling) -> Self {
        let life = force.life_of(foe.row().life).clamp(1, LIMIT);
        Self { foe, health: Health::full(life), ..Self::default() }
    }

    pub fn is_up(&self) -> bool {
        self.health.hp > 0
    }

    pub fn habit(&self) -> Habit {
        self.foe.row().habit
    }

    pub fn is_awake(&self) -> bool {
        matches!(self.habit(), Habit::Sleeper { songs, .. } if self.tally >= songs)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    /// These three are indexed by `Hero`.
    pub band: [Health; 3],
    pub block: [i32; 3],
    pub has_played: [bool; 3],
    /// Front, middle and back.
    pub line: [Hero; 3],
    pub prey: Hero,
    /// The fallen keep their places, so that an enemy's number never changes.
    pub enemies: ArrayVec<[Enemy; MAX_ENEMIES]>,
    pub force: Scaling,
    pub hand: ArrayVec<[Card; MAX_HAND]>,
    /// The songs that drawing would bring, in order, and how many of them it has brought.
    #[serde(rename = "wings")]
    pub draws: ArrayVec<[Card; MAX_DRAWS]>,
    pub drawn: u8,
    /// Songs on their way to the discard pile.
    pub spent: ArrayVec<[Card; MAX_HAND + MAX_DRAWS]>,
    pub songs_played: i32,
    pub mana: i32,
    pub hype: i32,
    pub round: i32,
    pub perks: Perks,
}

impl Board {
    pub fn fallen(&self) -> Option<Hero> {
        Hero::ALL.iter().copied().find(|&hero| self.band[hero as usize].hp == 0)
    }

    pub fn is_cleared(&self) -> bool {
        self.enemies.iter().all(|enemy| !enemy.is_up())
            || self.enemies.iter().any(|enemy| !enemy.is_up() && enemy.foe.row().rank == Rank::Boss)
    }

    pub fn is_over(&self) -> bool {
        self.fallen().is_some() || self.is_cleared()
    }

    /// The slots of the enemies that are up.
    pub fn standing(&self) -> impl Iterator<Item = usize> + use<> {
        let up: [bool; MAX_ENEMIES] =
            std::array::from_fn(|slot| self.enemies.get(slot).is_some_and(Enemy::is_up));
        (0..MAX_ENEMIES).filter(move |&slot| up[slot])
    }

    pub fn weakest(&self) -> Hero {
        Hero::ALL
            .iter()
            .copied()
            .min_by_key(|&hero| self.band[hero as usize].hp)
            .unwrap_or_default()
    }

    /// The hero who is not on the guest list this round.
    pub fn barred(&self) -> Option<Hero> {
        let has_list = |enemy: &Enemy| enemy.habit() == Habit::GuestList;
        self.enemies.iter().any(has_list).then(|| Hero::ALL[self.round as usize % 3])
    }

    /// The songs that drawing would bring next.
    pub fn upcoming(&self) -> &[Card] {
        self.draws.get(self.drawn.into()..).unwrap_or_default()
    }

    pub(super) fn gain_mana(&mut self, amount: i32) {
        self.mana = (self.mana + amount).min(MAX_MANA);
    }

    /// Damage that goes straight to an enemy's life.
    pub(super) fn wound(&mut self, slot: usize, damage: i32, log: &mut impl EventLog) {
        let enemy = &mut self.enemies[slot];
        if !enemy.is_up() {
            return;
        }
        let damage = damage.min(enemy.health.hp);
        enemy.health.change(-damage);
        log.record(Event::Hit { enemy: enemy.foe, number: slot + 1, damage });
        if enemy.is_up() {
            return;
        }
        log.record(Event::Fell { enemy: enemy.foe });
        let left = enemy.feedback;
        let contagion = self.perks.of(Perk::Contagion);
        for other in self.enemies.iter_mut().filter(|other| other.is_up()) {
            if let Habit::Vengeful(strength) = other.habit() {
                raise(&mut other.strength, strength);
            }
            if contagion > 0 {
                raise(&mut other.feedback, left + contagion);
            }
        }
        self.gain_mana(self.perks.of(Perk::Bounty));
    }

    /// Damage to a hero, after block unless it pierces. Returns the life lost.
    pub(super) fn strike(
        &mut self,
        enemy: Foe,
        hero: Hero,
        (damage, pierces): (i32, bool),
        log: &mut impl EventLog,
    ) -> i32 {
        let blocked = if pierces { 0 } else { damage.min(self.block[hero as usize]) };
        self.block[hero as usize] -= blocked;
        let damage = damage - blocked;
        self.band[hero as usize].change(-damage);
        log.record(Event::Struck { enemy, hero, damage, blocked });
        damage
    }

    pub(super) fn validate(&self) -> Result<(), Invalid> {
        let counts = self.enemies.iter().flat_map(|enemy| {
            [enemy.block, enemy.strength, enemy.feedback, enemy.dazed, enemy.exposed, enemy.tally]
        });
        let mut counts = counts.chain(self.block).chain([self.songs_played, self.hype, self.round]);
        ensure(counts.all(|count| (0..=LIMIT).contains(&count)), "a count out of range")?;
        ensure((0..=MAX_MANA).contains(&self.mana), "mana out of range")?;
        let mut lives = self.enemies.iter().map(|enemy| enemy.health).chain(self.band);
        ensure(lives.all(Health::is_sound), "life out of range")?;
        ensure(Hero::ALL.iter().all(|hero| self.line.contains(hero)), "a hero out of line")?;
        ensure(usize::from(self.drawn) <= self.draws.len(), "more songs drawn than there were")?;
        ensure(!self.is_over(), "a fight that is over")
    }
}
