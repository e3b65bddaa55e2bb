//! What can be done now: as command lines, and as the exercise's menus.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Arg, Message, msg};

use crate::build::Race;
use crate::career::{Career, Hero};
use crate::content::{Facts, Opponent, Technique, suggested};
use crate::duel::{self, Action, Duel, Obstacle};

/// The commands that move the game on.
pub fn moves(career: &Career) -> Vec<String> {
    match (&career.hero, &career.duel) {
        (None, _) => {
            let new = |(name, race)| format!("new {name} {}", suggested(race).0.arguments());
            ["Kuririn", "Goku", "Piccolo"].into_iter().zip(Race::ALL).map(new).collect()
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

pub fn notes(facts: Facts) -> impl Iterator<Item = Message> {
    facts.effect.map(|it| it.label()).into_iter().chain(facts.condition.map(|it| it.label()))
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

fn price(facts: Facts) -> impl Iterator<Item = Message> {
    let cost = (facts.cost > 0).then(|| msg!("costs", cost = facts.cost));
    cost.into_iter().chain((facts.accuracy < 100).then(|| msg!("lands", percent = facts.accuracy)))
}

fn described(name: Message, details: impl IntoIterator<Item = Message>) -> Message {
    msg!("described", name, details = Arg::list(details))
}

pub fn menu(career: &Career) -> Menu {
    let plain = |command| Entry::new(msg!(format!("help-{command}")), command);
    match (&career.hero, &career.duel) {
        (None, _) => Menu::new([creation(), plain("techniques")]),
        (Some(_), None) => {
            let fights = Opponent::ALL
                .map(|it| Entry::new(msg!("menu-fight", opponent = it.label()), challenge(it)));
            let others = [plain("leave"), plain("show"), plain("techniques"), creation()];
            Menu::new(fights.into_iter().chain(others)).opening("show")
        }
        (Some(hero), Some(duel)) => {
            let entries = actions(hero).map(|it| Entry::new(forecast(duel, it), command(it)));
            Menu::new(entries).opening("show")
        }
    }
}

fn creation() -> Entry {
    let races = Race::ALL.map(|race| {
        let rates = race.rates();
        let label = msg!(format!("race-{}.menu", race.id()), damage = rates.damage);
        (label.with("ki", rates.ki).with("life", rates.life), race.id().to_owned())
    });
    let techniques = Technique::TAUGHT.map(|technique| {
        let facts = technique.facts();
        let details = [msg!("share", percent = facts.power)].into_iter().chain(price(facts));
        (described(technique.label(), details.chain(notes(facts))), facts.name.to_owned())
    });
    let [attack, spirit, stamina] = suggested(Race::Human).0.points();
    let asks = [
        Ask::text(msg!("help-new.name")),
        Ask::pick(msg!("menu-race"), races),
        Ask::text(msg!("menu-attack")).flag("--attack").or(attack),
        Ask::text(msg!("spirit")).flag("--spirit").or(spirit),
        Ask::text(msg!("stamina")).flag("--stamina").or(stamina),
        Ask::pick_many(msg!("menu-techniques"), techniques, ',').flag("--techniques").optional(),
    ];
    Entry::asking(msg!("help-new"), "new", asks)
}
