//! What can be done now, as command lines.

use super::rules::Tournament;
use super::rules::bout::Move;
use crate::content::Race;

/// In the order in which they are offered. A challenge takes the first.
pub const RACES: [Race; 3] = [Race::Saiyan, Race::Human, Race::Namek];

pub fn beginning(race: Race) -> String {
    format!("tournament {}", race.id())
}

pub fn moves(tournament: &Tournament) -> Vec<String> {
    if tournament.bout.is_over() {
        return tournament.offers.iter().map(|it| it.command()).collect();
    }
    tournament.moves().filter(|it| it.cost() <= tournament.bout.ki).map(Move::command).collect()
}
