//! The saved state: the hero, the fight under way, and the record.

use std::collections::{BTreeMap, BTreeSet};

use perim_api::{Arg, Dice, Invalid, Name, Refusal, decode, ensure, fold, msg, refuse, suggestion};
use serde::{Deserialize, Serialize};

use crate::build::Build;
use crate::content::{Opponent, Technique, suggested};
use crate::duel::{Action, Blow, Duel, Obstacle, Side};

#[derive(Default, Serialize, Deserialize)]
pub struct Career {
    pub hero: Option<Hero>,
    pub duel: Option<Duel>,
    pub records: BTreeMap<Opponent, Record>,
    /// The fight that has just ended, until another game begins.
    pub last_duel: Option<Duel>,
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

impl Record {
    fn count(&mut self, winner: Side) {
        let count = if winner == Side::Player { &mut self.wins } else { &mut self.losses };
        *count = count.saturating_add(1);
    }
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
        let known = among.iter().map(|technique| technique.name());
        let advice = suggestion(typed, known, msg!("one-of", options = names(among)));
        refuse!("unknown-technique", name = Arg::excerpt(typed), advice)
    })
}

impl Career {
    pub fn from_version_1(bytes: &[u8]) -> Result<Self, Invalid> {
        let (hero, duel, records) = decode(bytes)?;
        Ok(Self { hero, duel, records, ..Self::default() })
    }

    pub fn hero(&self) -> Result<&Hero, Refusal> {
        self.hero.as_ref().ok_or(refuse!("no-hero"))
    }

    pub fn record(&self, opponent: Opponent) -> Record {
        self.records.get(&opponent).copied().unwrap_or_default()
    }

    /// A fight under way is lost. Returns whether anything changed.
    pub fn start(&mut self, hero: Hero) -> bool {
        if let Some(duel) = self.duel {
            self.records.entry(duel.against).or_default().count(Side::Opponent);
        }
        let previous = self.hero.replace(hero);
        self.duel.take().or(self.last_duel.take()).is_some() || previous != self.hero
    }

    pub fn challenge(&mut self, opponent: Opponent) -> Result<Duel, Refusal> {
        let build = self.hero()?.build;
        match self.duel {
            Some(duel) => Err(refuse!("already-fighting", opponent = duel.against.label())),
            None => {
                self.last_duel = None;
                Ok(*self.duel.insert(Duel::new(build, opponent)))
            }
        }
    }

    pub fn play(&mut self, action: Action, dice: &mut Dice) -> Result<(Duel, Vec<Blow>), Refusal> {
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
            self.records.entry(duel.against).or_default().count(winner);
            self.last_duel = Some(duel);
        }
        Ok((duel, blows))
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let Some(hero) = &self.hero else {
            return ensure(self.duel.or(self.last_duel).is_none(), "a fight with no hero");
        };
        ensure(Build::new(hero.build.race, hero.build.points()).is_ok(), "wrong attributes")?;
        let taught = hero.techniques.iter().all(|it| Technique::TAUGHT.contains(it));
        ensure(taught && hero.check_techniques().is_ok(), "wrong techniques")?;
        let is_over = |duel: Duel| duel.winner().is_some();
        let in_order = !self.duel.is_some_and(is_over) && self.last_duel.is_none_or(is_over);
        ensure(in_order, "a fight that is both over and under way")?;
        self.duel.iter().chain(&self.last_duel).try_for_each(|duel| duel.validate(hero.build))
    }
}
