//! The menu of a duel, and the form that creates a fighter.

use clap::ValueEnum;
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Name, Refusal, msg, number, refuse};

use super::choices::command;
use super::rules::{Duel, Hero};
use super::view::{described, forecast, notes, price};
use crate::content::{MAX_ATTRIBUTE, POINTS, Race, Technique, suggested};

const ATTRIBUTES: [&str; 3] = ["attack", "spirit", "stamina"];

pub fn menu(hero: &Hero, duel: &Duel) -> Menu {
    let entry = |action| Entry::new(forecast(duel, action), command(action));
    let techniques = hero.techniques.iter().map(|&it| entry(Some(it)));
    let techniques = Entry::submenu(msg!("column-technique"), techniques);
    Menu::new([entry(None), techniques, Entry::command("leave")]).opening("show")
}

pub fn creation() -> Entry {
    Entry::asking(msg!("help-new"), "new", questions())
}

/// Each answer is checked against those before it.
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
    let race = race(earlier);
    let list = Some(answer).filter(|list| !list.is_empty());
    Hero::new(Name::fixed(race.champion()), suggested(race).0, list).map(drop)
}
