//! The `data` of each reply.

use perim_api::Name;
use perim_api::play::Status;
use serde::Serialize;

use super::rules::{Blow, Duel, Fighter, Hero};
use crate::content::{Build, Opponent, Power, Technique, TechniqueRow};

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
pub struct TechniqueEntry {
    #[serde(flatten)]
    pub facts: TechniqueRow,
    pub known: bool,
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
    pub fn new(duel: &Duel, actions: Vec<Blow>) -> Self {
        let status = duel.status();
        let (player, opponent) = (duel.player.into(), duel.opponent.into());
        Self { against: duel.against, turn: duel.turn, status, actions, player, opponent }
    }
}

impl Sheet {
    /// During a fight, the numbers are those of the moment.
    pub fn of(hero: &Hero, duel: Option<Duel>) -> Self {
        let vitals = Vitals::from(duel.map_or(Fighter::rested(hero.build), |it| it.player));
        let power = Power::of(vitals.damage, vitals.ki);
        Self {
            name: hero.name.clone(),
            build: hero.build,
            vitals,
            power,
            scouter_broken: power.breaks_scouter(),
            techniques: hero.techniques.clone(),
            fight: duel.map(|duel| Turn::new(&duel, Vec::new())),
            forfeited: None,
        }
    }
}

pub fn techniques(hero: Option<&Hero>) -> Vec<TechniqueEntry> {
    let knows = |technique| hero.is_some_and(|hero| hero.techniques.contains(&technique));
    Technique::TAUGHT.map(|it| TechniqueEntry { facts: it.facts(), known: knows(it) }).into()
}
