//! A fighter, and the rules of a duel.

use std::collections::BTreeSet;

use perim_api::play::Status;
use perim_api::{Dice, Invalid, Name, Refusal, ensure, refuse};
use serde::{Deserialize, Serialize};

use crate::content::{
    Build, Condition, Effect, LAST_FORM, Opponent, Race, Technique, TechniqueRow, find_technique,
    suggested,
};

/// How often an opponent reaches for a technique.
const TECHNIQUE_PERCENT: u32 = 60;

/// A technique, or `None` for a normal attack.
pub type Action = Option<Technique>;

pub fn facts(action: Action) -> TechniqueRow {
    action.map_or(TechniqueRow::NORMAL_ATTACK, Technique::facts)
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub name: Name,
    pub build: Build,
    pub techniques: Vec<Technique>,
}

impl Hero {
    /// `list` is comma-separated.
    pub fn new(name: Name, build: Build, list: Option<&str>) -> Result<Self, Refusal> {
        let techniques = match list {
            None => suggested(build.race).1.to_vec(),
            Some(list) => (list.split(',').filter(|typed| !typed.trim().is_empty()))
                .map(|typed| find_technique(typed, &Technique::TAUGHT))
                .collect::<Result<_, _>>()?,
        };
        let hero = Self { name, build, techniques };
        hero.check_techniques()?;
        Ok(hero)
    }

    /// Also those that cannot be used now.
    pub fn actions(&self) -> impl Iterator<Item = Action> {
        [None].into_iter().chain(self.techniques.iter().copied().map(Some))
    }

    pub fn check_techniques(&self) -> Result<(), Refusal> {
        let (race, given) = (self.build.race, self.techniques.len());
        let different = self.techniques.iter().collect::<BTreeSet<_>>().len();
        match race.technique_slots() {
            wanted if wanted == given && wanted == different => Ok(()),
            wanted => Err(refuse!("technique-count", race = race.label(), wanted)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Side {
    Player,
    Opponent,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Passive {
    None,
    Transforms { form: u8 },
    Regenerates,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Fighter {
    pub build: Build,
    pub life: u32,
    pub ki: u32,
    pub passive: Passive,
    /// The percentage added to damage.
    pub boost: u32,
    /// The percentage taken off the next blow.
    pub guard: u32,
}

impl Fighter {
    pub fn rested(build: Build) -> Self {
        let passive = match build.race {
            Race::Human => Passive::None,
            Race::Saiyan => Passive::Transforms { form: 0 },
            Race::Namek => Passive::Regenerates,
        };
        Self { build, life: build.life(), ki: build.ki(0), passive, boost: 0, guard: 0 }
    }

    pub fn form(&self) -> u8 {
        if let Passive::Transforms { form } = self.passive { form } else { 0 }
    }

    pub fn damage(&self) -> u32 {
        self.build.damage(self.form()) * (100 + self.boost) / 100
    }

    pub fn max_ki(&self) -> u32 {
        self.build.ki(self.form())
    }

    /// What the action takes from `target`, if it lands.
    pub fn harm(&self, facts: TechniqueRow, target: &Self) -> u32 {
        let rend = if let Some(Effect::Rend(percent)) = facts.effect { percent } else { 0 };
        let full = (self.damage() * facts.power + target.build.life() * rend) / 100;
        full * (100 - target.guard) / 100
    }

    fn has_at_most(&self, percent: u32) -> bool {
        self.life * 100 <= self.build.life() * percent
    }

    /// Returns the life gained.
    fn heal(&mut self, amount: u32) -> u32 {
        let gained = amount.min(self.build.life() - self.life);
        self.life += gained;
        gained
    }

    fn suffer(&mut self, damage: u32) -> Option<Reaction> {
        if damage > 0 {
            self.guard = 0;
        }
        self.life = self.life.saturating_sub(damage);
        let quarters_lost = (4 * (self.build.life() - self.life) / self.build.life()) as u8;
        match self.passive {
            Passive::Regenerates if self.life == 0 => {
                (self.passive, self.life) = (Passive::None, self.build.life() / 2);
                Some(Reaction::Regenerated)
            }
            Passive::Transforms { form } if self.life > 0 && quarters_lost > form => {
                self.ki += self.build.ki(quarters_lost) - self.build.ki(form);
                self.passive = Passive::Transforms { form: quarters_lost };
                Some(Reaction::Transformed { form: quarters_lost })
            }
            _ => None,
        }
    }

    fn is_possible(&self, rested: Self) -> bool {
        let passive = match (rested.passive, self.passive) {
            (Passive::Transforms { .. }, Passive::Transforms { form }) => form <= LAST_FORM,
            (at_rest, now) => {
                now == at_rest || (at_rest, now) == (Passive::Regenerates, Passive::None)
            }
        };
        let vitals = self.life <= rested.life && self.ki <= self.max_ki();
        self.build == rested.build && passive && vitals && self.boost.max(self.guard) <= 100
    }
}

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Reaction {
    Regenerated,
    Transformed { form: u8 },
}

/// One action and what came of it.
#[derive(Clone, Copy, Serialize)]
pub struct Blow {
    pub by: Side,
    pub technique: Action,
    pub hit: bool,
    pub damage: u32,
    pub healed: u32,
    pub effect: Option<Effect>,
    /// The target's passive, if this set it off.
    pub reaction: Option<Reaction>,
    pub player_life: u32,
    pub opponent_life: u32,
}

impl Blow {
    pub fn next_side(&self) -> Side {
        match (self.by, self.effect) {
            (side, Some(Effect::Stun)) => side,
            (Side::Player, _) => Side::Opponent,
            (Side::Opponent, _) => Side::Player,
        }
    }
}

/// Why the player cannot use a technique now.
pub enum MoveError {
    Ki,
    Unmet(Condition),
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Duel {
    pub against: Opponent,
    /// The player's turn, from 1.
    pub turn: u32,
    pub player: Fighter,
    pub opponent: Fighter,
}

impl Duel {
    pub fn new(build: Build, against: Opponent) -> Self {
        let passive = Passive::Transforms { form: 0 };
        let opponent = Fighter { passive, ..Fighter::rested(Build::VILLAIN) };
        Self { against, turn: 1, player: Fighter::rested(build), opponent }
    }

    pub fn winner(&self) -> Option<Side> {
        match (self.player.life, self.opponent.life) {
            (_, 0) => Some(Side::Player),
            (0, _) => Some(Side::Opponent),
            _ => None,
        }
    }

    pub fn status(&self) -> Status {
        match self.winner() {
            None => Status::Playing,
            Some(Side::Player) => Status::Won,
            Some(Side::Opponent) => Status::Lost,
        }
    }

    pub fn move_error(&self, action: Action) -> Option<MoveError> {
        let TechniqueRow { cost, condition, .. } = facts(action);
        let unmet = condition.filter(|&condition| match condition {
            Condition::NotBoosted => self.player.boost > 0,
            Condition::FromTurn(turn) => self.turn < turn,
            Condition::UserBelow(percent) => !self.player.has_at_most(percent),
            Condition::TargetBelow(percent) => !self.opponent.has_at_most(percent),
        });
        if cost > self.player.ki { Some(MoveError::Ki) } else { unmet.map(MoveError::Unmet) }
    }

    /// The techniques that the opponent can pay for.
    fn threats(&self) -> impl Iterator<Item = Technique> {
        let techniques = self.against.techniques().into_iter();
        techniques.filter(|technique| technique.facts().cost <= self.opponent.ki)
    }

    /// Plays an action that has no [`Self::move_error`], and goes on until it is the player's turn.
    pub fn exchange(&mut self, mut action: Action, dice: &mut Dice) -> Vec<Blow> {
        let mut blows = Vec::new();
        let mut side = Side::Player;
        loop {
            let blow = self.act(side, action, dice.chance(facts(action).accuracy));
            blows.push(blow);
            side = blow.next_side();
            if side == Side::Player || self.winner().is_some() {
                return blows;
            }
            let threats: Vec<_> = self.threats().collect();
            action = dice.pick(&threats).copied().filter(|_| dice.chance(TECHNIQUE_PERCENT));
        }
    }

    /// Applies one action whose luck is already known.
    pub fn act(&mut self, by: Side, technique: Action, hit: bool) -> Blow {
        let (user, target) = match by {
            Side::Player => (&mut self.player, &mut self.opponent),
            Side::Opponent => (&mut self.opponent, &mut self.player),
        };
        let facts = facts(technique);
        user.ki -= facts.cost;
        let damage = if hit { user.harm(facts, target) } else { 0 };
        let reaction = target.suffer(damage);
        let effect = facts.effect.filter(|_| hit);
        let mut healed = 0;
        match effect {
            Some(Effect::Drain(percent)) => healed = user.heal(damage * percent / 100),
            Some(Effect::Heal(percent)) => healed = user.heal(user.build.life() * percent / 100),
            Some(Effect::Guard(percent)) => user.guard = percent,
            Some(Effect::Boost(percent)) => user.boost = percent,
            Some(Effect::Stun | Effect::Rend(_)) | None => {}
        }
        self.turn = self.turn.saturating_add(u32::from(by == Side::Player));
        let (player_life, opponent_life) = (self.player.life, self.opponent.life);
        Blow { by, technique, hit, damage, healed, effect, reaction, player_life, opponent_life }
    }

    pub fn validate(&self, build: Build) -> Result<(), Invalid> {
        let start = Self::new(build, self.against);
        ensure(self.player.is_possible(start.player), "an impossible player")?;
        ensure(self.opponent.is_possible(start.opponent), "an impossible opponent")
    }
}
