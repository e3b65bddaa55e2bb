//! What can be typed now.

use perim_api::command;

use crate::bot;
use crate::content::skill::Move;
use crate::rules::band::Band;
use crate::rules::hero::Piece;
use crate::state::gear::Purpose;
use crate::state::{Journey, Stage, State};

/// The legal moves, or else the way to begin.
pub fn actions(state: &State) -> Vec<String> {
    match (&state.band, &state.stage) {
        (None, _) => vec![command!["team", "add"]],
        (_, Stage::Camp) => vec![command!["start"]],
        (Some(band), Stage::Journey(journey)) => legal(state, band, journey),
        (_, Stage::Won) => vec![command!["new"]],
    }
}

/// Rearranging the bag is no move, and throwing an item away is one only while a drop waits.
fn legal(state: &State, band: &Band, journey: &Journey) -> Vec<String> {
    let mut lines = Vec::new();
    if let Some(battle) = &journey.battle {
        for chosen in battle.up.moves().into_iter().rev().filter(|&it| battle.affords(band, it)) {
            match chosen {
                Move::Ballad => {
                    lines.extend(band.standing().map(|it| command!["skill", 1, it.class.word()]))
                }
                _ => lines.push(chosen.command()),
            }
        }
    } else {
        lines.extend(perim_maze::choices::moves(&journey.maze));
    }
    let uses = state.uses().filter(|(usage, effect)| effect.hero != band[usage.class]);
    lines.extend(uses.map(|(usage, _)| usage.command()));
    let bag = &state.luggage.bag;
    if bag.first_free().is_ok() {
        let worn = state.worn().filter(|(hero, ..)| hero.is_standing());
        lines.extend(worn.map(|(it, piece, _)| command!["unequip", it.class.word(), piece.word()]));
    } else if !state.luggage.waiting().is_empty() {
        lines.push(command!["abandon"]);
        lines.extend(bag.items().map(|(pos, _)| command!["inv", "remove", pos.row, pos.col]));
    }
    lines
}

/// The commands that move the game on. Each would succeed.
pub fn suggestions(state: &State) -> Vec<String> {
    let Some(band) = &state.band else { return vec![command!["team", "add"]] };
    let mut next = match &state.stage {
        Stage::Camp => vec![command!["start"], command!["team", "show"]],
        Stage::Won => return vec![command!["team", "show"]],
        Stage::Journey(Journey { maze, battle: None, .. }) => {
            perim_maze::choices::suggestions(maze).collect()
        }
        Stage::Journey(Journey { battle: Some(battle), .. }) => {
            let moves = battle.up.moves().into_iter().filter(|&it| battle.affords(band, it));
            return moves.map(Move::command).chain([command!["auto"]]).collect();
        }
    };
    next.extend(bot::best_gear(state).map(|usage| usage.command()));
    next
}

/// [`suggestions`], and one example of everything else that would succeed.
pub fn all(state: &State) -> Vec<String> {
    let mut all = suggestions(state);
    all.extend([command!["status"], command!["inv", "show"]]);
    if let Ok(Journey { maze, battle: None, .. }) = state.journey() {
        all.push(command!["move", maze.way()]);
    }
    let upgrades = Piece::ALL.map(Purpose::Upgrade);
    for purpose in [Purpose::Equip, Purpose::Drink].into_iter().chain(upgrades) {
        let usage = state.uses().find(|(usage, _)| usage.purpose == purpose);
        all.extend(usage.map(|(usage, _)| usage.command()).filter(|line| !all.contains(line)));
    }
    if state.luggage.bag.first_free().is_ok() {
        let worn = state.worn().find(|(hero, ..)| hero.is_standing());
        all.extend(worn.map(|(hero, piece, _)| command!["unequip", hero.name, piece.word()]));
        if state.in_camp() {
            all.extend(["inv add cloak --vit 5", "inv add upgrade"].map(String::from));
        }
    } else if !state.luggage.waiting().is_empty() {
        all.push(command!["abandon"]);
    }
    all
}

pub fn complete(state: &State, argument: &str) -> Vec<String> {
    match argument {
        "hero" => state.band.iter().flat_map(|band| band.words()).map(String::from).collect(),
        "keys" => state
            .journey()
            .iter()
            .flat_map(|t| t.maze.exits().chain(['i']))
            .map(String::from)
            .collect(),
        "number" => vec![1.to_string(), 2.to_string()],
        _ => state.luggage.bag.complete(argument),
    }
}
