//! A battle: the enemy and its plan, the hype, and the moves on offer.

use perim_api::{Cell, Message, Tone, View, msg};
use perim_inv::Stat;
use perim_inv::view::clip;
use unicode_width::UnicodeWidthStr;

use super::band::brief;
use super::{name, short_name};
use crate::content::skill::{Move, Tactic};
use crate::rules::band::Band;
use crate::rules::battle::{Battle, CRASH_HYPE, MAX_HYPE};
use crate::rules::hero::Class;

pub fn title(battle: &Battle) -> Message {
    let key = if battle.foe.is_boss() { "panel-boss" } else { "panel-mob" };
    msg!(key, enemy = battle.foe.title(), level = battle.foe.row().level)
}

pub fn turn(battle: &Battle, band: &Band) -> Message {
    msg!("panel-turn", hero = name(&band[battle.up]), class = battle.up.title())
}

pub fn enemy(battle: &Battle, band: &Band, view: &mut View) {
    let (full, tactic) = (battle.foe.sheet().max_hp, battle.intent());
    view.put(Tone::Dim, Stat::Hp.short()).put(Tone::Plain, ' ');
    view.bar(Tone::Bad, battle.hp.into(), full.into(), 30).say(format!(" {}/{full}", battle.hp));
    let damage = brief(battle.threat(band, tactic, battle.target));
    let hero = short_name(&band[battle.target]);
    let tone = if tactic == Tactic::Strike { Tone::Plain } else { Tone::Warning };
    view.line(tone, msg!(format!("{}.plan", tactic.key()), hero, damage));
}

pub fn hype(battle: &Battle, view: &mut View) {
    view.put(Tone::Dim, msg!("hype")).put(Tone::Plain, ' ');
    view.bar(Tone::Warning, battle.hype.into(), MAX_HYPE.into(), MAX_HYPE as usize);
    view.say(format!(" {}/{MAX_HYPE}", battle.hype));
}

/// A line for each move of the hero who is up, after its key, in `width` columns.
pub fn moves(
    battle: &Battle,
    band: &Band,
    patient: Option<Class>,
    keys: impl IntoIterator<Item = Cell>,
    width: usize,
    view: &mut View,
) {
    let moves = battle.up.moves();
    let titles = moves.iter().map(|it| view.translate(it.title()).width()).max().unwrap_or(0);
    let row = |(key, chosen): (Cell, Move)| {
        let effect = view.translate(effect(battle, band, chosen, patient));
        let tone = if battle.affords(band, chosen) { Tone::Plain } else { Tone::Dim };
        let effect = clip(&effect, width - titles - 5);
        [key, Cell::toned(tone, chosen.title()), Cell::toned(tone, effect)]
    };
    let rows: Vec<_> = keys.into_iter().zip(moves).map(row).collect();
    view.table(rows);
}

/// What a move would do now, in a few words.
pub fn effect(battle: &Battle, band: &Band, chosen: Move, patient: Option<Class>) -> Message {
    if !battle.affords(band, chosen) {
        return msg!("needs-mana", cost = chosen.cost());
    }
    let patient = patient.map(|class| &band[class]).or(band.neediest());
    let wound = patient.map_or(0, |hero| band.sheet(hero.class).max_hp - hero.hp);
    let most = if chosen == Move::Ballad { wound } else { u32::MAX };
    let attribute = match chosen {
        Move::Ballad if patient.is_some_and(|hero| hero.bleeding) => "cures",
        Move::Ballad if wound == 0 => "idle",
        Move::Crash if battle.can_spoil() => "spoils",
        Move::Crash if battle.intent().can_be_spoilt() => "lacks-hype",
        _ => "now",
    };
    msg!(
        format!("{}.{attribute}", chosen.key()),
        amount = brief(battle.forecast(band, chosen).min(most)),
        hero = patient.map(short_name).unwrap_or_default(),
        hype = if chosen == Move::Crash { CRASH_HYPE } else { battle.hype },
    )
}
