//! The `data` of a tournament's replies.

use perim_api::Name;
use perim_api::play::Status;
use serde::Serialize;

use super::content::{Intent, LADDER};
use super::rules::Tournament;
use super::rules::bout::{Contender, Exchange, Move};
use crate::content::Technique;

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Event {
    Nothing,
    Entered,
    Fought(Exchange),
    Trained,
    Resigned,
}

#[derive(Serialize)]
pub struct Snapshot {
    pub event: Event,
    status: Status,
    score: u32,
    bout: u8,
    bouts: usize,
    name: Name,
    player: PlayerData,
    opponent: RivalData,
    previews: Vec<Exchange>,
    offers: Vec<&'static str>,
}

#[derive(Serialize)]
struct PlayerData {
    #[serde(flatten)]
    contender: Contender,
    ki: u32,
    combo: u32,
    drilling: u32,
    techniques: Vec<Technique>,
}

#[derive(Serialize)]
struct RivalData {
    name: &'static str,
    life: u32,
    max_life: u32,
    poise: u32,
    fury: u32,
    announced: Vec<Intent>,
    possible: Vec<Intent>,
}

impl Snapshot {
    pub fn of(tournament: &Tournament, event: Event) -> Self {
        let (bout, rival) = (tournament.bout, tournament.bout.rival());
        let is_on = !bout.is_over();
        Self {
            event,
            status: tournament.status(),
            score: tournament.score(),
            bout: bout.rung + 1,
            bouts: LADDER.len(),
            name: tournament.name.clone(),
            player: PlayerData {
                contender: Contender { power: bout.power(), ..bout.player },
                ki: bout.ki,
                combo: bout.combo,
                drilling: bout.drilling,
                techniques: tournament.techniques.clone(),
            },
            opponent: RivalData {
                name: rival.id,
                life: bout.rival_life,
                max_life: rival.life,
                poise: rival.poise,
                fury: bout.fury,
                announced: bout.intents().into_iter().filter(|_| is_on).collect(),
                possible: bout.possible().filter(|_| is_on).map(|it| bout.habit(it)).collect(),
            },
            previews: tournament
                .moves()
                .filter(|_| is_on)
                .filter_map(|it| bout.preview(it))
                .collect(),
            offers: tournament.offers.iter().map(|it| it.id()).collect(),
        }
    }
}

/// A technique in a tournament.
#[derive(Serialize)]
pub struct TechniqueEntry {
    name: Technique,
    cost: u32,
    known: bool,
}

pub fn techniques(tournament: &Tournament) -> Vec<TechniqueEntry> {
    let known = |name| tournament.techniques.contains(&name);
    Technique::TAUGHT
        .map(|name| TechniqueEntry { name, cost: Move::Use(name).cost(), known: known(name) })
        .into()
}
