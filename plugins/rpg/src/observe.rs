//! The game as a bot sees it.

use perim_api::command;
use perim_api::play::{Observation, Status};
use serde::Serialize;

use crate::band::Band;
use crate::campaign::{Campaign, Stage, Tour};
use crate::content::Phase;
use crate::reply::Situation;
use crate::skill::Move;

#[derive(Serialize)]
struct Sight {
    #[serde(flatten)]
    situation: Situation,
    #[serde(flatten)]
    bag: perim_inv::Reply,
}

pub fn of(campaign: &Campaign) -> Observation {
    let (status, bosses, actions) = match (&campaign.band, &campaign.stage) {
        (None, _) => (None, 0, vec![command!["team", "add"]]),
        (_, Stage::Camp) => (None, 0, vec![command!["start"]]),
        (Some(band), Stage::Tour(tour)) => {
            (Some(Status::Playing), tour.phase.number() - 1, legal(campaign, band, tour))
        }
        (_, Stage::Won) => (Some(Status::Won), Phase::LAST.number(), vec![command!["new"]]),
    };
    let levels = campaign.band.as_ref().map_or(0, |band| band.level() - 1);
    let score = 1_000 * i64::from(bosses) + 10 * i64::from(levels)
        - 100 * i64::from(campaign.defeats)
        - i64::from(campaign.battles);
    let bag = perim_inv::Reply::listing(&campaign.luggage.bag);
    Observation::new(status, score, Sight { situation: Situation::of(campaign), bag }, actions)
}

/// Rearranging the bag is no move, and throwing an item away is one only while a drop waits.
fn legal(campaign: &Campaign, band: &Band, tour: &Tour) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(battle) = &tour.battle {
        for chosen in battle.up.moves().into_iter().rev().filter(|&it| battle.affords(band, it)) {
            match chosen {
                Move::Ballad => {
                    lines.extend(band.standing().map(|it| command!["skill", 1, it.class.word()]))
                }
                _ => lines.push(chosen.command()),
            }
        }
    } else {
        lines.extend(tour.maze.exits().map(|key| command!["move", key]));
    }
    let uses = campaign.uses().filter(|(usage, effect)| effect.hero != band[usage.class]);
    lines.extend(uses.map(|(usage, _)| usage.command()));
    let bag = &campaign.luggage.bag;
    if bag.first_free().is_ok() {
        let worn = campaign.worn().filter(|(hero, ..)| hero.is_standing());
        lines.extend(worn.map(|(it, piece, _)| command!["unequip", it.class.word(), piece.word()]));
    } else if !campaign.luggage.waiting().is_empty() {
        lines.push(command!["abandon"]);
        lines.extend(bag.items().map(|(pos, _)| command!["inv", "remove", pos.row, pos.col]));
    }
    lines
}
