//! Replies, and their JSON.

use perim_api::{Name, Refusal};
use perim_inv::Details;
use perim_maze::Walk;
use serde::{Serialize, Serializer};

use crate::content::Phase;
use crate::content::sheet::Sheet;
use crate::content::skill::Tactic;
use crate::rules::band::Band;
use crate::rules::battle::Battle;
use crate::rules::event::{Event, FoeName};
use crate::rules::hero::{Class, Hero, Piece};
use crate::state::{Journey, Stage, State};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Status(Snapshot),
    Team(Snapshot),
    Hint {
        keys: String,
    },
    Bag {
        #[serde(flatten)]
        reply: perim_inv::Reply,
        #[serde(skip_serializing_if = "Vec::is_empty")]
        events: Vec<Event>,
    },
    /// Every action also gives the status, so that a bot need not ask for it.
    Done {
        #[serde(flatten)]
        action: Action,
        events: Vec<Event>,
        #[serde(flatten)]
        status: Snapshot,
    },
}

/// The actions that are told in a way of their own. Only a walk adds keys to the JSON.
pub enum Action {
    Plain,
    Walk(Walk),
    OpenBag(BagStop),
    Auto,
    Abandon,
}

impl Serialize for Action {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        match self {
            Self::Walk(walk) => walk.serialize(serializer),
            Self::OpenBag(stop) => stop.serialize(serializer),
            _ => serializer.serialize_none(),
        }
    }
}

/// A walk that ended with `i`: the keys of any walk, and the bag's items.
#[derive(Serialize)]
#[serde(tag = "outcome", rename = "bag")]
pub struct BagStop {
    pub steps: u32,
    rows: Vec<String>,
    #[serde(flatten)]
    pub listing: Box<perim_inv::Reply>,
}

impl BagStop {
    pub fn new(steps: u32, state: &State) -> Result<Self, Refusal> {
        let listing = perim_inv::Reply::listing(&state.luggage.bag).into();
        Ok(Self { steps, rows: state.journey()?.maze.rows(), listing })
    }
}

#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Mode {
    Camp,
    Maze,
    Battle,
    Won,
}

#[derive(Serialize)]
pub struct Snapshot {
    mode: Mode,
    phase: u8,
    level: u32,
    xp: u32,
    max_xp: Option<u32>,
    battles: u32,
    defeats: u32,
    waiting: usize,
    map: Option<Vec<String>>,
    turn: Option<Class>,
    hype: Option<u32>,
    enemy: Option<EnemyStatus>,
    heroes: Vec<HeroStatus>,
}

#[derive(Serialize)]
struct EnemyStatus {
    name: FoeName,
    boss: bool,
    level: u32,
    hp: u32,
    #[serde(flatten)]
    sheet: Sheet,
    intent: Tactic,
    target: Class,
}

#[derive(Serialize)]
struct HeroStatus {
    name: Name,
    class: Class,
    hp: u32,
    mp: u32,
    #[serde(flatten)]
    sheet: Sheet,
    bleeding: bool,
    weapon: Option<Details>,
    armour: Option<Details>,
}

impl Snapshot {
    pub fn of(state: &State) -> Self {
        let (band, battle) = (state.band.as_ref(), state.battle());
        let (mode, phase) = match &state.stage {
            Stage::Camp => (Mode::Camp, None),
            Stage::Journey(Journey { phase, battle: None, .. }) => (Mode::Maze, Some(*phase)),
            Stage::Journey(Journey { phase, .. }) => (Mode::Battle, Some(*phase)),
            Stage::Won => (Mode::Won, Some(Phase::LAST)),
        };
        let level = band.map_or(1, Band::level);
        let heroes = band.into_iter().flat_map(Band::heroes);
        Self {
            mode,
            phase: phase.map_or(0, Phase::number),
            level,
            xp: band.map_or(0, Band::xp),
            max_xp: band.map(Band::max_xp),
            battles: state.battles,
            defeats: state.defeats,
            waiting: state.luggage.waiting().len(),
            map: state.journey().ok().map(|journey| journey.maze.rows()),
            turn: battle.map(|battle| battle.up),
            hype: battle.map(|battle| battle.hype),
            enemy: battle.map(EnemyStatus::of),
            heroes: heroes.map(|hero| HeroStatus::of(hero, level)).collect(),
        }
    }
}

impl EnemyStatus {
    fn of(battle: &Battle) -> Self {
        let Battle { foe, hp, target, .. } = *battle;
        let (boss, level, sheet) = (foe.is_boss(), foe.row().level, foe.sheet());
        Self { name: foe.into(), boss, level, hp, sheet, intent: battle.intent(), target }
    }
}

impl HeroStatus {
    fn of(hero: &Hero, level: u32) -> Self {
        let Hero { class, hp, mp, bleeding, .. } = *hero;
        let [weapon, armour] = Piece::ALL.map(|piece| hero.worn(piece).cloned().map(Details));
        let (name, sheet) = (hero.name.clone(), hero.sheet(level));
        Self { name, class, hp, mp, sheet, bleeding, weapon, armour }
    }
}

/// The `state` of `observe`.
#[derive(Serialize)]
pub struct Observed {
    #[serde(flatten)]
    pub snapshot: Snapshot,
    #[serde(flatten)]
    pub bag: perim_inv::Reply,
}
