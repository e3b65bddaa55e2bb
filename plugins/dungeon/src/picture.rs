//! What both games draw, on a page and on the full screen alike.

use perim_api::grid::Pos;
use perim_api::{Arg, Message, Tone, View, msg};

use crate::content::{Tile, Trap};
use crate::rules::{Event, MAX_LIFE, Step, TREASURE, symbol};

fn tone(tile: Tile) -> Tone {
    match tile {
        Tile::Floor => Tone::Dim,
        Tile::Wall => Tone::Ink(240),
        Tile::Trap(Trap::Spikes) => Tone::Plain,
        Tile::Trap(Trap::Arrows) => Tone::Warning,
        Tile::Trap(Trap::Pit) => Tone::Magic,
        Tile::Trap(Trap::Flames) => Tone::Bad,
        Tile::Key | Tile::Door => Tone::Tile { ink: 16, paper: 220 },
        Tile::Potion => Tone::Tile { ink: 16, paper: 114 },
    }
}

pub fn cell(pos: Pos, tile: Tile, explorer: Pos) -> (Tone, char) {
    let tone = match pos {
        _ if pos == explorer => Tone::Selected,
        TREASURE => Tone::Good,
        _ => tone(tile),
    };
    (tone, symbol(pos, tile, explorer))
}

/// The traps' symbols, each with its meaning.
pub fn traps() -> [(Tone, Message); 4] {
    Trap::ALL.map(|trap| {
        let (symbol, damage) = (trap.facts().symbol, trap.facts().damage);
        (tone(Tile::Trap(trap)), msg!("legend-trap", symbol, trap = trap.label(), damage))
    })
}

pub fn gauge(life: u32, view: &mut View) {
    let tone = if life > 40 { Tone::Good } else { Tone::Bad };
    view.bar(tone, life.into(), MAX_LIFE.into(), 10).put(Tone::Plain, " ");
}

pub fn legend(view: &mut View) {
    view.line(Tone::Dim, msg!("legend", traps = Arg::list(traps().map(|(_, trap)| trap))));
}

pub fn narration(step: &Step) -> Option<(Tone, Message)> {
    Some(match step.event {
        Event::Moved { trap, .. } => (Tone::Bad, trap?.sprung()),
        Event::Drank { restored } => (Tone::Good, msg!("drank", restored)),
        Event::TookKey => (Tone::Good, msg!("took-key")),
        Event::Unlocked => (Tone::Good, msg!("unlocked")),
        Event::Wall => (Tone::Warning, msg!("wall")),
        Event::Locked => (Tone::Warning, msg!("locked")),
        Event::OffMap => (Tone::Warning, msg!("off-map")),
        Event::NoPotion => (Tone::Warning, msg!("error-no-potion")),
        Event::FullLife => (Tone::Warning, msg!("error-full-life")),
    })
}
