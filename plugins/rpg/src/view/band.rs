//! The band: its gauges and its sheets.

use perim_api::{Cell, Message, Tone, View, msg};
use perim_inv::Stat;
use perim_inv::view::{clip, stats};
use unicode_width::UnicodeWidthStr;

use super::{name, short_name};
use crate::content::sheet::Sheet;
use crate::rules::band::Band;
use crate::rules::hero::{Class, Hero, Piece};

/// A line of life and mana for each hero. `up` gets an arrow.
pub fn gauges(band: &Band, up: Option<Class>, view: &mut View) {
    let column = band.heroes().iter().map(|hero| short_name(hero).width()).max().unwrap_or(0);
    for hero in band.heroes() {
        let (sheet, name) = (band.sheet(hero.class), short_name(hero));
        let (tone, arrow) =
            if up == Some(hero.class) { (Tone::Accent, '>') } else { (Tone::Plain, ' ') };
        view.put(tone, format!("{arrow} {name}{} ", " ".repeat(column - name.width())));
        let life = match hero.health(band.level()) {
            ..25 => Tone::Bad,
            25..50 => Tone::Warning,
            _ => Tone::Good,
        };
        gauge(Stat::Hp, life, (hero.hp, sheet.max_hp), 8, view);
        gauge(Stat::Mp, Tone::Magic, (hero.mp, sheet.max_mp), 5, view.put(Tone::Plain, ' '));
        if !hero.is_standing() || hero.bleeding {
            let mark = if hero.bleeding { "mark-bleeding" } else { "mark-fallen" };
            view.put(Tone::Plain, ' ').put(Tone::Bad, msg!(mark));
        }
        view.end_line();
    }
}

fn gauge(stat: Stat, tone: Tone, (value, max): (u32, u32), width: usize, view: &mut View) {
    // To the nearest column, or one skill's 10 MP out of thousands would seem to cost a fifth.
    let rounded = if value == 0 { 0 } else { value + max / (2 * width as u32) };
    view.put(Tone::Dim, stat.short()).put(Tone::Plain, ' ');
    view.bar(tone, rounded.into(), max.into(), width)
        .put(Tone::Plain, format!(" {:>5}", brief(value)));
}

/// A figure in five columns at most.
pub fn brief(value: u32) -> String {
    match value {
        ..100_000 => value.to_string(),
        100_000..10_000_000 => format!("{}k", value / 1_000),
        _ => format!("{}M", value / 1_000_000),
    }
}

pub fn experience(band: &Band, view: &mut View) {
    // The level rises only past the limit, so the gauge needs one point more to fill.
    let (xp, goal) = (band.xp(), band.max_xp() + 1);
    view.put(Tone::Dim, "XP ").bar(Tone::Accent, xp.into(), goal.into(), 8);
    view.say(format!(" {xp}/{goal}"));
}

pub fn sheets(band: &Band, view: &mut View) {
    let row = |title: Message, cell: &dyn Fn(&Hero, Sheet) -> Cell| {
        let cells = band.heroes().iter().map(|hero| cell(hero, band.sheet(hero.class)));
        Vec::from_iter([Cell::toned(Tone::Dim, title)].into_iter().chain(cells))
    };
    let three = |figures: [u32; 3]| figures.map(brief).join(" / ").into();
    view.table([
        row(msg!("panel-level", level = band.level()), &|it, _| Cell::toned(Tone::Title, name(it))),
        row(msg!("sheet-class"), &|hero, _| hero.class.title().into()),
        row(Stat::Hp.title(), &|hero, sheet| format!("{} / {}", hero.hp, sheet.max_hp).into()),
        row(Stat::Mp.title(), &|hero, sheet| format!("{} / {}", hero.mp, sheet.max_mp).into()),
        row(msg!("sheet-attributes"), &|_, it| three([it.str, it.int, it.vit])),
        row(msg!("sheet-derived"), &|_, it| three([it.attack, it.magic, it.defence])),
    ]);
    view.end_line();
    for hero in band.heroes() {
        let piece = |piece| match hero.worn(piece) {
            Some(item) => {
                let item_name = clip(&view.translate(item.title()), 24);
                msg!("sheet-item", item = item_name, stats = stats(item))
            }
            None => msg!("sheet-nothing"),
        };
        let gear = Piece::ALL.map(|it| (it.title(), piece(it)));
        let skills = (hero.class.role().skills)
            .map(|it| (it.title(), msg!(format!("{}.about", it.key()), cost = it.cost())));
        view.line(Tone::Title, name(hero)).glossary(gear.into_iter().chain(skills));
    }
}
