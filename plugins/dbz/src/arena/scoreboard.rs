//! The `data` of every reply in a tournament.

use perim_api::Name;
use perim_api::play::Status;
use serde::Serialize;

use crate::content::Technique;
use crate::tournament::Tournament;
use crate::tournament::bout::{Contender, Exchange};
use crate::tournament::ladder::{Intent, LADDER};

#[derive(Clone, Copy, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Happening {
    Nothing,
    Entered,
    Fought(Exchange),
    Trained,
    Resigned,
}

#[derive(Serialize)]
pub struct Scoreboard {
    pub event: Happening,
    status: Status,
    score: u32,
    bout: u8,
    bouts: usize,
    name: Name,
    player: Corner,
    opponent: RivalCorner,
    previews: Vec<Exchange>,
    offers: Vec<&'static str>,
}

#[derive(Serialize)]
struct Corner {
    #[serde(flatten)]
    contender: Contender,
    ki: u32,
    combo: u32,
    drilling: u32,
    techniques: Vec<Technique>,
}

#[derive(Serialize)]
struct RivalCorner {
    name: &'static str,
    life: u32,
    max_life: u32,
    poise: u32,
    fury: u32,
    announced: Vec<Intent>,
    possible: Vec<Intent>,
}

impl Scoreboard {
    pub fn of(tournament: &Tournament, event: Happening) -> Self {
        let (bout, rival) = (tournament.bout, tournament.bout.rival());
        let is_on = !bout.is_over();
        Self {
            event,
            status: tournament.status(),
            score: tournament.score(),
            bout: bout.rung + 1,
            bouts: LADDER.len(),
            name: tournament.name.clone(),
            player: Corner {
                contender: Contender { power: bout.power(), ..bout.player },
                ki: bout.ki,
                combo: bout.combo,
                drilling: bout.drilling,
                techniques: tournament.techniques.clone(),
            },
            opponent: RivalCorner {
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
