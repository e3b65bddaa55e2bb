//! Replies, and their JSON.

use perim_api::{Name, Refusal};
use perim_inv::Details;
use perim_maze::Walk;
use serde::{Serialize, Serializer};

use crate::band::Band;
use crate::battle::Battle;
use crate::campaign::{Campaign, Stage, Tour};
use crate::content::Phase;
use crate::event::{Event, Named};
use crate::hero::{Class, Hero, Piece};
use crate::sheet::Sheet;
use crate::skill::Tactic;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Status(Situation),
    Team(Situation),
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
        deed: Deed,
        events: Vec<Event>,
        #[serde(flatten)]
        status: Situation,
    },
}

/// The actions that are told in a way of their own. Only a walk adds keys to the JSON.
pub enum Deed {
    Plain,
    Walk(Walk),
    OpenBag(BagStop),
    Auto,
    Abandon,
}

impl Serialize for Deed {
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
    pub fn new(steps: u32, campaign: &Campaign) -> Result<Self, Refusal> {
        let listing = perim_inv::Reply::listing(&campaign.luggage.bag).into();
        Ok(Self { steps, rows: campaign.tour()?.maze.rows(), listing })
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
pub struct Situation {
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
    name: Named,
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

impl Situation {
    pub fn of(campaign: &Campaign) -> Self {
        let (band, battle) = (campaign.band.as_ref(), campaign.battle());
        let (mode, phase) = match &campaign.stage {
            Stage::Camp => (Mode::Camp, None),
            Stage::Tour(Tour { phase, battle: None, .. }) => (Mode::Maze, Some(*phase)),
            Stage::Tour(Tour { phase, .. }) => (Mode::Battle, Some(*phase)),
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
            battles: campaign.battles,
            defeats: campaign.defeats,
            waiting: campaign.luggage.waiting().len(),
            map: campaign.tour().ok().map(|tour| tour.maze.rows()),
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
