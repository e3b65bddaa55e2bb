//! What can be typed now.

use perim_api::command;

use crate::bot;
use crate::campaign::{Campaign, Stage, Tour};
use crate::gear::Purpose;
use crate::hero::Piece;
use crate::skill::Move;

/// The commands that move the game on. Each would succeed.
pub fn next(campaign: &Campaign) -> Vec<String> {
    let Some(band) = &campaign.band else { return vec![command!["team", "add"]] };
    let mut next = match &campaign.stage {
        Stage::Camp => vec![command!["start"], command!["team", "show"]],
        Stage::Won => return vec![command!["team", "show"]],
        Stage::Tour(Tour { maze, battle: None, .. }) => perim_maze::view::next(maze).collect(),
        Stage::Tour(Tour { battle: Some(battle), .. }) => {
            let moves = battle.up.moves().into_iter().filter(|&it| battle.affords(band, it));
            return moves.map(Move::command).chain([command!["auto"]]).collect();
        }
    };
    next.extend(bot::best_gear(campaign).map(|usage| usage.command()));
    next
}

/// [`next`], and one example of everything else that would succeed.
pub fn all(campaign: &Campaign) -> Vec<String> {
    let mut all = next(campaign);
    all.extend([command!["status"], command!["inv", "show"]]);
    if let Ok(Tour { maze, battle: None, .. }) = campaign.tour() {
        all.push(command!["move", maze.way()]);
    }
    let upgrades = Piece::ALL.map(Purpose::Upgrade);
    for purpose in [Purpose::Equip, Purpose::Drink].into_iter().chain(upgrades) {
        let usage = campaign.uses().find(|(usage, _)| usage.purpose == purpose);
        all.extend(usage.map(|(usage, _)| usage.command()).filter(|line| !all.contains(line)));
    }
    if campaign.luggage.bag.first_free().is_ok() {
        let worn = campaign.worn().find(|(hero, ..)| hero.is_standing());
        all.extend(worn.map(|(hero, piece, _)| command!["unequip", hero.name, piece.word()]));
        if campaign.in_camp() {
            all.extend(["inv add cloak --vit 5", "inv add upgrade"].map(String::from));
        }
    } else if !campaign.luggage.waiting().is_empty() {
        all.push(command!["abandon"]);
    }
    all
}

pub fn complete(campaign: &Campaign, argument: &str) -> Vec<String> {
    match argument {
        "hero" => campaign.band.iter().flat_map(|band| band.words()).map(String::from).collect(),
        "keys" => campaign
            .tour()
            .iter()
            .flat_map(|t| t.maze.exits().chain(['i']))
            .map(String::from)
            .collect(),
        "number" => vec![1.to_string(), 2.to_string()],
        _ => campaign.luggage.bag.complete(argument),
    }
}
