//! The JSON of replies and of `observe`.

use perim_api::Name;
use perim_api::grid::Pos;
use perim_api::play::Status;
use serde::Serialize;

use crate::content::{Card, Deal, Foe, Hero, Perk, Plan, Rank, Relic};
use crate::rules::battle::{Act, Battle, Board, Health};
use crate::rules::event::Event;
use crate::rules::road::SiteKind;
use crate::rules::{Feats, Run, Scene};
use crate::state::{LevelRecord, State};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Turn {
        #[serde(flatten)]
        snapshot: Box<Snapshot>,
        events: Vec<Event>,
        /// The move that `auto` made.
        #[serde(skip_serializing_if = "Option::is_none")]
        command: Option<String>,
    },
    Setlist(Box<Snapshot>),
    Rules {},
    Records {
        unlocked: usize,
        records: [LevelRecord; 5],
    },
}

impl Reply {
    pub fn turn(state: &State, events: Vec<Event>, command: Option<String>) -> Self {
        Self::Turn { snapshot: Box::new(Snapshot::of(state)), events, command }
    }

    pub fn records(state: &State) -> Self {
        Self::Records { unlocked: state.unlocked().len(), records: state.records }
    }
}

/// All that a player can see.
#[derive(Serialize)]
pub struct Snapshot {
    name: Name,
    scene: &'static str,
    unlocked: usize,
    #[serde(flatten)]
    run: Option<RunData>,
}

#[derive(Serialize)]
struct RunData {
    status: Status,
    level: usize,
    stage: usize,
    score: i64,
    cash: i32,
    minutes: i32,
    heroes: Vec<HeroData>,
    setlist: Vec<Card>,
    relics: Vec<Relic>,
    feats: Feats,
    battle: Option<BattleData>,
    map: Option<MapData>,
    offer: Option<OfferData>,
}

#[derive(Serialize)]
struct HeroData {
    hero: Hero,
    name: &'static str,
    #[serde(flatten)]
    health: Health,
    block: i32,
    incoming: i32,
}

#[derive(Serialize)]
struct BattleData {
    round: i32,
    mana: i32,
    hype: i32,
    line: [Hero; 3],
    prey: Hero,
    barred: Option<Hero>,
    hand: Vec<HandData>,
    upcoming: Vec<Card>,
    pile: Vec<Card>,
    perks: Vec<(Perk, i32)>,
    enemies: Vec<EnemyData>,
}

#[derive(Serialize)]
struct HandData {
    #[serde(flatten)]
    card: Card,
    hero: Option<Hero>,
    cost: i32,
    effects: Vec<(&'static str, i32)>,
}

#[derive(Serialize)]
struct EnemyData {
    number: usize,
    enemy: Foe,
    rank: Rank,
    #[serde(flatten)]
    health: Health,
    block: i32,
    strength: i32,
    feedback: i32,
    dazed: i32,
    exposed: i32,
    tally: i32,
    intent: Plan,
}

#[derive(Serialize)]
struct MapData {
    rows: Vec<String>,
    van: Pos,
    sites: Vec<SiteData>,
}

#[derive(Serialize)]
struct SiteData {
    number: usize,
    kind: SiteKind,
    at: Pos,
    enemies: Vec<Foe>,
    visited: bool,
    minutes: i32,
}

#[derive(Serialize)]
struct OfferData {
    source: &'static str,
    options: Vec<Deal>,
}

impl Snapshot {
    pub fn of(state: &State) -> Self {
        Self {
            name: state.name.clone(),
            scene: state.run.as_ref().map_or("idle", |run| run.scene.key()),
            unlocked: state.unlocked().len(),
            run: state.run.as_ref().map(RunData::of),
        }
    }
}

impl RunData {
    fn of(run: &Run) -> Self {
        let (mut battle, mut map, mut offer) = (None, None, None);
        let (mut health, mut block, mut later) = (run.band.health, [0; 3], run.band.health);
        match &run.scene {
            Scene::Battle(it) => {
                battle = Some(BattleData::of(it));
                (health, block) = (it.board.band, it.board.block);
                later = it.board.after(Act::End).band;
            }
            Scene::Road => map = Some(MapData::of(run)),
            Scene::Offer(it) => {
                offer = Some(OfferData { source: it.source.key(), options: it.options(&run.band) });
            }
            Scene::Won | Scene::Lost { .. } => {}
        }
        let hero = |&hero: &Hero| HeroData {
            hero,
            name: hero.row().name,
            health: health[hero as usize],
            block: block[hero as usize],
            incoming: health[hero as usize].hp - later[hero as usize].hp,
        };
        Self {
            status: run.status(),
            level: run.level.number(),
            stage: run.stage.number(),
            score: run.score(),
            cash: run.band.cash,
            minutes: run.road.spare,
            heroes: Hero::ALL.iter().map(hero).collect(),
            setlist: run.band.setlist.clone(),
            relics: run.band.relics.clone(),
            feats: run.feats,
            battle,
            map,
            offer,
        }
    }
}

impl BattleData {
    fn of(battle: &Battle) -> Self {
        let board = &battle.board;
        let song = |&card: &Card| HandData {
            card,
            hero: card.song.row().hero,
            cost: card.song.row().cost,
            effects: card.effects().map(|(effect, amount)| (effect.key(), amount)).collect(),
        };
        let mut pile = battle.pile.clone();
        pile.sort();
        Self {
            round: board.round,
            mana: board.mana,
            hype: board.hype,
            line: board.line,
            prey: board.prey,
            barred: board.barred(),
            hand: board.hand.iter().map(song).collect(),
            upcoming: board.upcoming().to_vec(),
            pile,
            perks: board.perks.active().collect(),
            enemies: board.standing().map(|slot| EnemyData::of(board, slot)).collect(),
        }
    }
}

impl EnemyData {
    fn of(board: &Board, slot: usize) -> Self {
        let enemy = board.enemies[slot];
        Self {
            number: slot + 1,
            enemy: enemy.foe,
            rank: enemy.foe.row().rank,
            health: enemy.health,
            block: enemy.block,
            strength: enemy.strength,
            feedback: enemy.feedback,
            dazed: enemy.dazed,
            exposed: enemy.exposed,
            tally: enemy.tally,
            intent: board.intent(slot),
        }
    }
}

impl MapData {
    fn of(run: &Run) -> Self {
        let road = &run.road;
        let sites = road.sites.iter().zip(road.tolls()).enumerate();
        let sites = sites.map(|(number, (site, minutes))| SiteData {
            number,
            kind: site.kind,
            at: site.at,
            enemies: site.gang.clone(),
            visited: site.visited,
            minutes,
        });
        let rows = road.open.text_rows(|_, &open| if open { '_' } else { 'x' });
        Self { rows, van: road.van, sites: sites.collect() }
    }
}
