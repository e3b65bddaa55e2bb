//! Replies as text.

use perim_api::{Arg, Cell, Message, Tone, View, msg};

use crate::content::{Attack, BASIC, Bonus, CHAMPIONS, ITEMS, Item, Passive};
use crate::fight::{Fight, Hit};
use crate::reply::{Reply, Stat, from_tenths};

pub fn reply(reply: &Reply, view: &mut View) {
    match reply {
        Reply::Fight(fight) => working(fight, view),
        Reply::Items { .. } => {
            view.glossary(ITEMS.iter().map(|item| (item.id, describe(item))));
            view.line(Tone::Dim, msg!("items-note"));
        }
        Reply::Champions { .. } => champions(view),
        Reply::Multiplier { armour, value } => {
            view.say(multiplier(*armour, *value));
        }
    }
}

pub fn attack_name(attack: &Attack) -> Message {
    if attack.id == BASIC.id { msg!("basic-attack") } else { Message::verbatim(attack.name) }
}

/// With up to six decimals.
fn figure(number: f64) -> Arg {
    Arg::decimal(format!("{number:.6}").trim_end_matches('0').trim_end_matches('.'))
}

fn cents(number: f64) -> Arg {
    Arg::decimal(format!("{number:.2}"))
}

fn multiplier(armour: f64, value: f64) -> Message {
    let key = if armour < 0.0 { "multiplier-below-zero" } else { "multiplier" };
    msg!(key, armour = figure(armour.abs()), value = figure(value))
}

/// How an attack's damage comes from `attack_damage`, before armour.
fn formula(&Attack { base, percent, .. }: &Attack, attack_damage: impl Into<Arg>) -> Message {
    match base {
        0 => Message::verbatim(attack_damage),
        _ => msg!("formula", base, percent, attack_damage),
    }
}

fn working(fight: &Fight, view: &mut View) {
    let [attacker, defender] = &fight.sides;
    let name = attacker.champion.name;
    let target = defender.champion.name;
    let (attack_damage, percent) = (attacker.attack_damage, attacker.percent_of_life);
    view.say(msg!("attacker", name, attack_damage, percent));
    let armour = figure(from_tenths(defender.armour));
    view.say(msg!("defender", name = target, life = figure(defender.life as f64), armour));
    let (flat, percent) = (attacker.penetration, attacker.percent_penetration);
    if flat + percent > 0 {
        view.say(msg!("pierced", percent, flat, armour = figure(fight.armour)));
    }
    view.say(if fight.worksheet {
        msg!("multiplier-cut", armour = figure(fight.armour), value = cents(fight.multiplier))
    } else {
        multiplier(fight.armour, fight.multiplier)
    });
    let row = |&Hit { attack, attack_damage, damage, remaining }| {
        let is_blocked = attack.id == BASIC.id && defender.unblocked < 1.0;
        let key = match attack.base {
            _ if is_blocked => "working-blocked",
            0 => "working-basic",
            _ => "working",
        };
        let raw = formula(attack, figure(attack_damage));
        let unblocked = figure(defender.unblocked);
        let working = msg!(key, raw, multiplier = figure(fight.multiplier), unblocked);
        let [damage, remaining] = [damage, remaining].map(|amount| Cell::right(cents(amount)));
        [attack_name(attack).into(), working.into(), damage, remaining]
    };
    let headings = ["column-attack", "column-working", "column-damage", "column-life"];
    view.end_line().headed_table(headings.map(Message::new), fight.hits.iter().map(row));
    let (total, remaining) = (cents(fight.total), cents(fight.remaining));
    view.end_line().line(Tone::Title, msg!("total", total, name = target, remaining));
    if let Some(total) = fight.worksheet_total.filter(|&total| total != fight.total) {
        view.prose(Tone::Plain, msg!("see-worksheet", total = cents(total)));
    }
}

fn bonus(bonus: Bonus) -> Message {
    let Stat { stat, amount } = bonus.into();
    msg!(format!("stat-{stat}"), amount = figure(amount))
}

fn describe(item: &Item) -> Message {
    let (name, stats) = (item.name, Arg::list(item.stats.iter().copied().map(bonus)));
    match item.passive {
        Passive::None => msg!("item", name, stats),
        Passive::Fixed(passive) => msg!("item-passive", name, stats, passive = bonus(passive)),
        Passive::Stacking { each, max, when_full } => {
            msg!("item-stacking", name, stats, each = bonus(each), max, full = bonus(when_full))
        }
    }
}

fn champions(view: &mut View) {
    for champion in &CHAMPIONS {
        let (life, armour) = (figure(champion.life as f64), figure(from_tenths(champion.armour)));
        let (id, name, attack_damage) = (champion.id, champion.name, champion.attack_damage);
        view.line(Tone::Title, msg!("champion", name, id, life, armour, attack_damage));
        view.glossary(champion.attacks.iter().map(|attack| {
            let formula = formula(attack, msg!("attack-damage"));
            (attack.id, msg!("attack", name = attack_name(attack), formula))
        }));
    }
}
