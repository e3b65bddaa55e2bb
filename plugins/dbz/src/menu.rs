//! What can be done now: as command lines, and as the exercise's menus.

use perim_api::menu::{Entry, Menu};
use perim_api::{Message, msg};

use crate::arena;
use crate::build::Race;
use crate::career::{Career, Hero};
use crate::content::{Opponent, Technique, suggested};
use crate::duel::{self, Action, Duel, Obstacle};
use crate::form::{creation, described, price};
use crate::tournament::bout::{Move, SUPER_SAIYAN_POWER};

/// The races, in the order in which a tournament offers them.
pub const CONTENDERS: [Race; 3] = [Race::Saiyan, Race::Human, Race::Namek];

/// The commands that move the game on. Between games the first is a tournament, for a challenge.
pub fn moves(career: &Career) -> Vec<String> {
    match (career.contending(), &career.hero, &career.duel) {
        (Ok(it), ..) if it.bout.is_over() => it.offers.iter().map(|it| it.command()).collect(),
        (Ok(it), ..) => it.moves().filter(|m| m.cost() <= it.bout.ki).map(Move::command).collect(),
        (_, Some(hero), Some(duel)) => {
            actions(hero).filter(|&action| duel.obstacle(action).is_none()).map(command).collect()
        }
        _ => CONTENDERS.map(tournament).into_iter().chain(duels(career)).collect(),
    }
}

pub fn suggestions(career: &Career) -> Vec<String> {
    match career.opponent() {
        Some(_) => moves(career),
        None if career.tournament.is_some() => vec!["tournament".into(), "history".into()],
        None => duels(career).into_iter().chain(["tournament".into()]).collect(),
    }
}

/// The ways towards one of the exercise's duels.
fn duels(career: &Career) -> [String; 3] {
    let new = |it: Race| format!("new {} {}", it.champion(), suggested(it).0.arguments());
    if career.hero.is_some() { Opponent::ALL.map(challenge) } else { Race::ALL.map(new) }
}

pub fn tournament(race: Race) -> String {
    format!("tournament {}", race.id())
}

pub fn contender(race: Race) -> Message {
    msg!(format!("contender-{}", race.id()), more = SUPER_SAIYAN_POWER)
}

pub fn actions(hero: &Hero) -> impl Iterator<Item = Action> {
    [None].into_iter().chain(hero.techniques.iter().copied().map(Some))
}

pub fn challenge(opponent: Opponent) -> String {
    format!("fight {}", opponent.id())
}

pub fn command(action: Action) -> String {
    action.map_or("attack".into(), |technique| format!("technique {}", technique.name()))
}

/// What an action would do this turn, or why it cannot be used.
pub fn forecast(duel: &Duel, action: Action) -> Message {
    let facts = duel::facts(action);
    let details = match duel.obstacle(action) {
        Some(Obstacle::Ki) => vec![msg!("needs-ki", cost = facts.cost)],
        Some(Obstacle::Unmet(condition)) => vec![msg!("not-now", condition = condition.label())],
        None => {
            let damage = msg!("deals", damage = duel.player.harm(facts, &duel.opponent));
            [damage]
                .into_iter()
                .chain(price(facts))
                .chain(facts.effect.map(|it| it.label()))
                .collect()
        }
    };
    described(action.map_or(msg!("normal-attack"), Technique::label), details)
}

pub fn menu(career: &Career) -> Menu {
    if let Ok(tournament) = career.contending() {
        let others = ["leave", "resign"].map(Entry::command);
        return Menu::new(arena::entries(tournament).into_iter().chain(others)).opening("show");
    }
    let contenders = CONTENDERS.map(|race| Entry::new(contender(race), tournament(race)));
    let ladder = Entry::submenu(msg!("help-tournament"), contenders);
    match (&career.hero, &career.duel) {
        (None, _) => Menu::new([creation(), Entry::command("techniques"), ladder]),
        (Some(_), None) => {
            let fights = Opponent::ALL
                .map(|it| Entry::new(msg!("menu-fight", opponent = it.label()), challenge(it)));
            let others = ["leave", "show", "techniques"].map(Entry::command);
            Menu::new(fights.into_iter().chain(others).chain([creation(), ladder])).opening("show")
        }
        (Some(hero), Some(duel)) => {
            let entry = |action| Entry::new(forecast(duel, action), command(action));
            let techniques = hero.techniques.iter().map(|&it| entry(Some(it)));
            let techniques = Entry::submenu(msg!("column-technique"), techniques);
            Menu::new([entry(None), techniques, Entry::command("leave")]).opening("show")
        }
    }
}
