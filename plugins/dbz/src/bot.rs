//! Two players for the `balance` example and the tests: a sensible one, quick enough to try every
//! character, and a perfect one, which follows every action and roll to the end of the fight.

use std::collections::HashMap;
use std::fmt;

use perim_api::Dice;

pub use crate::build::Race;
pub use crate::content::Technique;

use crate::build::Build;
use crate::content::{Effect, Opponent, suggested};
use crate::duel::{Action, Duel, Side, TECHNIQUE_PERCENT, facts};

/// The action that looks best this turn alone, with ki and effects priced in points of life.
pub(crate) fn sensible(duel: &Duel, techniques: &[Technique]) -> Action {
    let (threat, left) = (duel.opponent.damage() * 6 / 10, duel.opponent.life);
    let worth = |action: &Action| {
        let facts = facts(*action);
        let damage = duel.player.harm(facts, &duel.opponent);
        let extra = match facts.effect {
            _ if damage >= left => 10_000 - damage,
            Some(Effect::Stun) => threat,
            Some(Effect::Guard(percent)) => threat * percent / 100,
            Some(Effect::Drain(percent)) => damage * percent / 150,
            Some(Effect::Boost(percent)) => (left - damage) * percent / 150,
            _ => 0,
        };
        i64::from((damage + extra) * facts.accuracy / 100) - i64::from(facts.cost / 4)
    };
    let actions = [None].into_iter().chain(techniques.iter().copied().map(Some));
    actions.filter(|&action| duel.obstacle(action).is_none()).max_by_key(worth).flatten()
}

struct Solver<'a> {
    techniques: &'a [Technique],
    known: HashMap<(Duel, Side), f64>,
}

impl<'a> Solver<'a> {
    fn new(techniques: &'a [Technique]) -> Self {
        Self { techniques, known: HashMap::new() }
    }

    /// The chance of winning, by the best action.
    fn best(&mut self, duel: Duel) -> f64 {
        let actions = [None].into_iter().chain(self.techniques.iter().copied().map(Some));
        let legal = actions.filter(|&action| duel.obstacle(action).is_none());
        legal.map(|action| self.after(duel, Side::Player, action)).fold(0.0, f64::max)
    }

    fn chance(&mut self, duel: Duel, side: Side) -> f64 {
        if let Some(winner) = duel.winner() {
            return f64::from(winner == Side::Player);
        }
        if let Some(&chance) = self.known.get(&(duel, side)) {
            return chance;
        }
        let chance = match (side, duel.threats().count()) {
            (Side::Player, _) => self.best(duel),
            (Side::Opponent, 0) => self.after(duel, side, None),
            (Side::Opponent, count) => {
                let total: f64 = duel.threats().map(|it| self.after(duel, side, Some(it))).sum();
                mix(TECHNIQUE_PERCENT, total / count as f64, self.after(duel, side, None))
            }
        };
        self.known.insert((duel, side), chance);
        chance
    }

    fn after(&mut self, duel: Duel, side: Side, action: Action) -> f64 {
        let mut given = |hit| {
            let mut duel = duel;
            let next = duel.act(side, action, hit).next_side();
            self.chance(duel, next)
        };
        match facts(action).accuracy {
            100 => given(true),
            accuracy => mix(accuracy, given(true), given(false)),
        }
    }
}

fn mix(percent: u32, likely: f64, otherwise: f64) -> f64 {
    otherwise + (likely - otherwise) * f64::from(percent) / 100.0
}

/// A character, as far as it matters in a fight.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Loadout {
    build: Build,
    techniques: Vec<Technique>,
}

impl Loadout {
    pub fn suggested(race: Race) -> Self {
        let (build, techniques) = suggested(race);
        Self { build, techniques: techniques.to_vec() }
    }

    /// The share of seeded fights that the sensible player wins against Freeza, Cell and Buu.
    pub fn win_rates(&self, fights: u32) -> [f64; 3] {
        let mut dice = Dice::new(0, "balance");
        Opponent::ALL.map(|opponent| {
            let wins = (0..fights).filter(|_| {
                let mut duel = Duel::new(self.build, opponent);
                while duel.winner().is_none() {
                    duel.exchange(sensible(&duel, &self.techniques), &mut dice);
                }
                duel.winner() == Some(Side::Player)
            });
            wins.count() as f64 / f64::from(fights)
        })
    }

    /// The perfect player's exact chance against each.
    pub fn perfect_chances(&self) -> [f64; 3] {
        Opponent::ALL.map(|it| Solver::new(&self.techniques).best(Duel::new(self.build, it)))
    }

    /// The same character, if it never used this technique.
    pub fn without(&self, technique: Technique) -> Self {
        let techniques = self.techniques.iter().copied().filter(|&it| it != technique).collect();
        Self { techniques, ..*self }
    }

    /// Every legal character of a race whose attributes are multiples of `step`.
    pub fn all(race: Race, step: usize) -> Vec<Self> {
        let points = || (0..=50).step_by(step);
        let splits = points().flat_map(|one| points().map(move |two| [one, two, 100 - one - two]));
        let builds = splits.filter_map(|points| Build::new(race, points).ok());
        let subsets = (0..1u32 << Technique::TAUGHT.len())
            .filter(|set| set.count_ones() as usize == race.technique_slots());
        let members = |set: u32| {
            let numbered = Technique::TAUGHT.into_iter().zip(0..);
            numbered.filter_map(|(it, bit)| (set >> bit & 1 == 1).then_some(it)).collect()
        };
        let loadouts =
            |build| subsets.clone().map(move |set| Self { build, techniques: members(set) });
        builds.flat_map(loadouts).collect()
    }

    pub fn race(&self) -> Race {
        self.build.race
    }

    pub fn techniques(&self) -> &[Technique] {
        &self.techniques
    }
}

/// The arguments of `dbz new`, after the name.
impl fmt::Display for Loadout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.techniques.iter().map(|it| it.name()).collect();
        write!(f, "{} --techniques {}", self.build.arguments(), names.join(","))
    }
}
