//! The saved state: the hero, the fight under way, and the record.

use std::collections::{BTreeMap, BTreeSet};

use perim_api::{Arg, Dice, Invalid, Name, Refusal, closest, ensure, fold, msg, refuse};
use serde::{Deserialize, Serialize};

use crate::build::Build;
use crate::content::{Opponent, Technique, suggested};
use crate::duel::{Action, Duel, Obstacle, Side};
use crate::reply::Reply;

#[derive(Default, Serialize, Deserialize)]
pub struct Career {
    pub hero: Option<Hero>,
    pub duel: Option<Duel>,
    pub records: BTreeMap<Opponent, Record>,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub struct Hero {
    pub name: Name,
    pub build: Build,
    pub techniques: Vec<Technique>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Record {
    pub wins: u32,
    pub losses: u32,
}

impl Hero {
    /// `list` is comma-separated.
    pub fn new(name: Name, build: Build, list: Option<&str>) -> Result<Self, Refusal> {
        let techniques = match list {
            None => suggested(build.race).1.to_vec(),
            Some(list) => (list.split(',').filter(|typed| !typed.trim().is_empty()))
                .map(|typed| find(typed, &Technique::TAUGHT))
                .collect::<Result<_, _>>()?,
        };
        let hero = Self { name, build, techniques };
        hero.check_techniques()?;
        Ok(hero)
    }

    pub fn technique(&self, typed: &str) -> Result<Technique, Refusal> {
        find(typed, &self.techniques).map_err(|unknown| match find(typed, &Technique::TAUGHT) {
            Ok(other) => {
                refuse!("not-learnt", technique = other.label(), known = names(&self.techniques))
            }
            Err(_) => unknown,
        })
    }

    fn check_techniques(&self) -> Result<(), Refusal> {
        let (race, given) = (self.build.race, self.techniques.len());
        let different = self.techniques.iter().collect::<BTreeSet<_>>().len();
        match race.technique_slots() {
            wanted if wanted == given && wanted == different => Ok(()),
            wanted => Err(refuse!("technique-count", race = race.label(), wanted)),
        }
    }
}

fn names(techniques: &[Technique]) -> Arg {
    Arg::list(techniques.iter().map(|technique| technique.name()))
}

fn find(typed: &str, among: &[Technique]) -> Result<Technique, Refusal> {
    let wanted = fold(typed);
    among.iter().copied().find(|technique| technique.name() == wanted).ok_or_else(|| {
        let near = closest(typed, among.iter().map(|technique| technique.name()));
        let advice =
            near.map_or(msg!("one-of", options = names(among)), |word| msg!("did-you-mean", word));
        refuse!("unknown-technique", name = Arg::excerpt(typed), advice)
    })
}

impl Career {
    pub fn hero(&self) -> Result<&Hero, Refusal> {
        self.hero.as_ref().ok_or(refuse!("no-hero"))
    }

    pub fn record(&self, opponent: Opponent) -> Record {
        self.records.get(&opponent).copied().unwrap_or_default()
    }

    /// Returns whether anything changed.
    pub fn start(&mut self, hero: Hero) -> bool {
        let previous = self.hero.replace(hero);
        self.duel.take().is_some() || previous != self.hero
    }

    pub fn challenge(&mut self, opponent: Opponent) -> Result<Duel, Refusal> {
        let build = self.hero()?.build;
        match self.duel {
            Some(duel) => Err(refuse!("already-fighting", opponent = duel.against.label())),
            None => Ok(*self.duel.insert(Duel::new(build, opponent))),
        }
    }

    pub fn play(&mut self, action: Action, dice: &mut Dice) -> Result<Reply, Refusal> {
        self.hero()?;
        let mut duel = self.duel.ok_or(refuse!("no-fight"))?;
        if let Some((technique, obstacle)) = action.zip(duel.obstacle(action)) {
            let (cost, technique) = (technique.facts().cost, technique.label());
            return Err(match obstacle {
                Obstacle::Ki => refuse!("no-ki", technique, cost, ki = duel.player.ki),
                Obstacle::Unmet(rule) => refuse!("condition", technique, condition = rule.label()),
            });
        }
        let blows = duel.exchange(action, dice);
        self.duel = duel.winner().is_none().then_some(duel);
        if let Some(winner) = duel.winner() {
            let record = self.records.entry(duel.against).or_default();
            let count = if winner == Side::Player { &mut record.wins } else { &mut record.losses };
            *count = count.saturating_add(1);
        }
        Ok(Reply::turn(&duel, blows))
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let Some(hero) = &self.hero else {
            return ensure(self.duel.is_none(), "a fight with no hero");
        };
        ensure(Build::new(hero.build.race, hero.build.points()).is_ok(), "wrong attributes")?;
        let taught = hero.techniques.iter().all(|it| Technique::TAUGHT.contains(it));
        ensure(taught && hero.check_techniques().is_ok(), "wrong techniques")?;
        self.duel.map_or(Ok(()), |duel| duel.validate(hero.build))
    }
}
