//! The form that creates a fighter. Each answer is checked against those before it.

use clap::ValueEnum;
use perim_api::menu::{Ask, Entry};
use perim_api::{Arg, Message, Name, Refusal, msg, number, refuse};

use crate::build::{MAX_ATTRIBUTE, POINTS, Race};
use crate::career::Hero;
use crate::content::{Facts, Technique, suggested};

const ATTRIBUTES: [&str; 3] = ["attack", "spirit", "stamina"];

pub fn creation() -> Entry {
    Entry::asking(msg!("help-new"), "new", questions())
}

pub fn questions() -> [Ask; 6] {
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
    let points =
        |prompt, flag| Ask::text(prompt).flag(flag).checked(check_points).adapted(offer_points);
    [
        Ask::name(msg!("arg-name")).or(Race::Saiyan.champion()),
        Ask::pick(msg!("menu-race"), races),
        points(msg!("menu-attack"), "--attack"),
        points(msg!("spirit"), "--spirit"),
        points(msg!("stamina"), "--stamina"),
        Ask::pick_many(msg!("menu-techniques"), techniques, ',')
            .flag("--techniques")
            .optional()
            .checked(check_techniques),
    ]
}

fn race(earlier: &[String]) -> Race {
    earlier.get(1).and_then(|id| Race::from_str(id, true).ok()).unwrap_or(Race::Human)
}

/// Which attribute is next, and the least and most that leave a sum of 100 within reach.
fn next_attribute(earlier: &[String]) -> (usize, i64, i64) {
    let given = earlier.iter().skip(2).take(2).filter_map(|it| number::integer(it).ok());
    let (index, left) =
        given.fold((0, i64::from(POINTS)), |(n, left), it| (n + 1, left.saturating_sub(it)));
    let (most, later) = (i64::from(MAX_ATTRIBUTE), 2 - index as i64);
    (index, left.saturating_sub(later * most).max(0), left.min(most))
}

fn offer_points(ask: Ask, earlier: &[String]) -> Option<Ask> {
    let (index, least, most) = next_attribute(earlier);
    Some(ask.or(suggested(race(earlier)).0.points()[index].max(least).min(most)))
}

fn check_points(answer: &str, earlier: &[String]) -> Result<(), Refusal> {
    let (index, least, most) = next_attribute(earlier);
    match number::integer(answer)? {
        points if index == 2 && points != most => {
            Err(refuse!("points", total = points.saturating_add(i64::from(POINTS) - most)))
        }
        points => number::within(points, least..=most, msg!(ATTRIBUTES[index])).map(drop),
    }
}

fn check_techniques(answer: &str, earlier: &[String]) -> Result<(), Refusal> {
    let (race, list) = (race(earlier), Some(answer).filter(|list| !list.is_empty()));
    Hero::new(Name::fixed(race.champion()), suggested(race).0, list).map(drop)
}

pub fn notes(facts: Facts) -> impl Iterator<Item = Message> {
    facts.effect.map(|it| it.label()).into_iter().chain(facts.condition.map(|it| it.label()))
}

pub fn price(facts: Facts) -> impl Iterator<Item = Message> {
    let cost = (facts.cost > 0).then(|| msg!("costs", cost = facts.cost));
    cost.into_iter().chain((facts.accuracy < 100).then(|| msg!("lands", percent = facts.accuracy)))
}

pub fn described(name: Message, details: impl IntoIterator<Item = Message>) -> Message {
    msg!("described", name, details = Arg::list(details))
}
