//! The `data` of each reply.

use perim_api::play::Status;
use perim_api::{Name, Refusal};
use serde::Serialize;

use crate::arena::Scoreboard;
use crate::build::{Build, Power};
use crate::career::{Career, Record};
use crate::content::{Facts, Opponent, Technique};
use crate::duel::{Blow, Duel, Fighter};
use crate::tournament::bout::Move;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Sheet(Sheet),
    Techniques { techniques: Vec<Lesson> },
    Drills { techniques: Vec<Drill> },
    Tournament(Scoreboard),
    Turn(Turn),
    History(History),
    Farewell(History),
}

#[derive(Serialize)]
pub struct Sheet {
    pub name: Name,
    #[serde(flatten)]
    pub build: Build,
    #[serde(flatten)]
    pub vitals: Vitals,
    pub power: Power,
    pub scouter_broken: bool,
    pub techniques: Vec<Technique>,
    pub fight: Option<Turn>,
    /// The opponent whom `new` walked out on.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub forfeited: Option<&'static str>,
}

#[derive(Clone, Copy, Serialize)]
pub struct Vitals {
    pub damage: u32,
    pub ki: u32,
    pub max_ki: u32,
    pub life: u32,
    pub max_life: u32,
    pub form: u8,
}

impl From<Fighter> for Vitals {
    fn from(it: Fighter) -> Self {
        let (damage, max_ki, max_life) = (it.damage(), it.max_ki(), it.build.life());
        Self { damage, ki: it.ki, max_ki, life: it.life, max_life, form: it.form() }
    }
}

#[derive(Serialize)]
pub struct Lesson {
    #[serde(flatten)]
    pub facts: Facts,
    pub known: bool,
}

/// A technique in a tournament.
#[derive(Serialize)]
pub struct Drill {
    name: Technique,
    cost: u32,
    known: bool,
}

#[derive(Serialize)]
pub struct Turn {
    pub against: Opponent,
    pub turn: u32,
    pub status: Status,
    pub actions: Vec<Blow>,
    pub player: Vitals,
    pub opponent: Vitals,
}

impl Turn {
    fn new(duel: &Duel, actions: Vec<Blow>) -> Self {
        let status = duel.status();
        let (player, opponent) = (duel.player.into(), duel.opponent.into());
        Self { against: duel.against, turn: duel.turn, status, actions, player, opponent }
    }
}

#[derive(Serialize)]
pub struct History {
    freeza: Record,
    cell: Record,
    buu: Record,
    #[serde(skip_serializing_if = "Record::is_blank")]
    tournaments: Record,
}

impl History {
    fn new(career: &Career) -> Self {
        let [freeza, cell, buu] = Opponent::ALL.map(|opponent| career.record(opponent));
        Self { freeza, cell, buu, tournaments: career.tournaments }
    }
}

impl Sheet {
    /// During a fight, the numbers are those of the moment.
    pub fn of(career: &Career) -> Result<Self, Refusal> {
        let hero = career.hero()?;
        let vitals = Vitals::from(career.duel.map_or(Fighter::rested(hero.build), |it| it.player));
        let power = Power::of(vitals.damage, vitals.ki);
        Ok(Self {
            name: hero.name.clone(),
            build: hero.build,
            vitals,
            power,
            scouter_broken: power.breaks_scouter(),
            techniques: hero.techniques.clone(),
            fight: career.duel.map(|duel| Turn::new(&duel, Vec::new())),
            forfeited: None,
        })
    }
}

impl Reply {
    pub fn techniques(career: &Career) -> Self {
        let lesson = |technique: Technique| {
            let known = career.hero().is_ok_and(|hero| hero.techniques.contains(&technique));
            Lesson { facts: technique.facts(), known }
        };
        Self::Techniques { techniques: Technique::TAUGHT.map(lesson).into() }
    }

    pub fn drills(career: &Career) -> Self {
        let drill = |name: Technique| {
            let known = career.contending().is_ok_and(|it| it.techniques.contains(&name));
            Drill { name, cost: Move::Use(name).cost(), known }
        };
        Self::Drills { techniques: Technique::TAUGHT.map(drill).into() }
    }

    pub fn turn(duel: &Duel, actions: Vec<Blow>) -> Self {
        Self::Turn(Turn::new(duel, actions))
    }

    pub fn history(career: &Career) -> Self {
        Self::History(History::new(career))
    }

    pub fn farewell(career: &Career) -> Self {
        Self::Farewell(History::new(career))
    }
}
