//! What can be done now: as command lines, and as the exercise's menus.

use perim_api::menu::{Entry, Menu};
use perim_api::{Message, msg};

use crate::build::Race;
use crate::career::{Career, Hero};
use crate::content::{Opponent, Technique, suggested};
use crate::duel::{self, Action, Duel, Obstacle};
use crate::form::{creation, described, price};

/// The commands that move the game on.
pub fn moves(career: &Career) -> Vec<String> {
    match (&career.hero, &career.duel) {
        (None, _) => {
            let new = |it: Race| format!("new {} {}", it.champion(), suggested(it).0.arguments());
            Race::ALL.map(new).into()
        }
        (Some(_), None) => Opponent::ALL.map(challenge).into(),
        (Some(hero), Some(duel)) => {
            actions(hero).filter(|&action| duel.obstacle(action).is_none()).map(command).collect()
        }
    }
}

pub fn actions(hero: &Hero) -> impl Iterator<Item = Action> {
    [None].into_iter().chain(hero.techniques.iter().copied().map(Some))
}

fn challenge(opponent: Opponent) -> String {
    format!("fight {}", opponent.id())
}

fn command(action: Action) -> String {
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
    match (&career.hero, &career.duel) {
        (None, _) => Menu::new([creation(), Entry::command("techniques")]),
        (Some(_), None) => {
            let fights = Opponent::ALL
                .map(|it| Entry::new(msg!("menu-fight", opponent = it.label()), challenge(it)));
            let others = ["leave", "show", "techniques"].map(Entry::command);
            Menu::new(fights.into_iter().chain(others).chain([creation()])).opening("show")
        }
        (Some(hero), Some(duel)) => {
            let entry = |action| Entry::new(forecast(duel, action), command(action));
            let techniques = hero.techniques.iter().map(|&it| entry(Some(it)));
            let techniques = Entry::submenu(msg!("column-technique"), techniques);
            Menu::new([entry(None), techniques, Entry::command("leave")]).opening("show")
        }
    }
}
