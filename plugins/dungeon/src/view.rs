//! Replies as text.

use perim_api::grid::{Direction, Pos};
use perim_api::play::Status;
use perim_api::{Arg, Message, Tone, View, msg};

use crate::expedition::{Event, Expedition, Explorer, MAX_LIFE, Map, Step, TREASURE};
use crate::traps::Trap;
use crate::{Journal, Reply};

pub fn reply(reply: &Reply, journal: &Journal, view: &mut View) {
    let Some(expedition) = &journal.expedition else { return };
    match reply {
        Reply::Started(_) => {
            view.prose(Tone::Plain, msg!("started", name = &expedition.name));
            overview(expedition, view);
        }
        Reply::Shown(_) => overview(expedition, view),
        Reply::Moved { steps, .. } => steps.iter().for_each(|it| step(it, &expedition.map, view)),
        Reply::Hint { keys, life } => {
            view.say(msg!("hint", keys, life = *life)).next([format!("move {keys}")]);
            return;
        }
    }
    let (name, life) = (&expedition.name, expedition.explorer.life);
    match expedition.status() {
        Status::Playing if expedition.way_out().is_none() => {
            view.line(Tone::Warning, msg!("doomed")).next(["new"])
        }
        Status::Playing => view.next(moves(expedition, &[Direction::Up, Direction::Left])),
        Status::Won => view.prose(Tone::Good, msg!("won", name, life)).next(["new"]),
        Status::Lost => view.prose(Tone::Bad, msg!("lost", name)).next(["new"]),
    };
}

/// The commands that would do something now: a step in each of `ways`, a potion and a hint.
pub fn moves(expedition: &Expedition, ways: &[Direction]) -> Vec<String> {
    let explorer = expedition.explorer;
    let open = ways.iter().filter(|&&way| explorer.walk(way, &expedition.map).1 != Event::OffMap);
    let mut moves: Vec<_> = open.map(|way| format!("move {}", way.key())).collect();
    moves.extend((explorer.drink().0 != explorer).then(|| "potion".into()));
    moves.extend(expedition.way_out().map(|_| "hint".into()));
    moves
}

pub fn symbol(pos: Pos, cell: Option<Trap>, explorer: Pos) -> (Tone, char) {
    match cell {
        _ if pos == explorer => (Tone::Selected, 'P'),
        _ if pos == TREASURE => (Tone::Good, 'T'),
        None => (Tone::Dim, '_'),
        Some(trap) => (tone(trap), trap.facts().symbol),
    }
}

pub fn tone(trap: Trap) -> Tone {
    match trap {
        Trap::Spikes => Tone::Plain,
        Trap::Arrows => Tone::Warning,
        Trap::Pit => Tone::Magic,
        Trap::Flames => Tone::Bad,
    }
}

pub fn legend(trap: Trap) -> Message {
    let facts = trap.facts();
    msg!("legend-trap", symbol = facts.symbol, trap = trap.label(), damage = facts.damage)
}

pub fn board(map: &Map, explorer: Explorer, view: &mut View) {
    view.board(map, |pos, &cell| symbol(pos, cell, explorer.at));
}

pub fn vitals(Explorer { life, potions, .. }: Explorer, view: &mut View) {
    let tone = if life > 40 { Tone::Good } else { Tone::Bad };
    view.bar(tone, life.into(), MAX_LIFE.into(), 10).put(Tone::Plain, " ");
    view.say(msg!("vitals", life, max = MAX_LIFE, potions));
}

fn overview(expedition: &Expedition, view: &mut View) {
    view.figure(|view| {
        board(&expedition.map, expedition.explorer, view);
        view.line(Tone::Dim, msg!("legend", traps = Arg::list(Trap::ALL.map(legend))));
        vitals(expedition.explorer, view);
    });
}

fn step(step: &Step, map: &Map, view: &mut View) {
    let warning = match step.event {
        Event::Moved { trap, .. } => {
            view.figure(|view| board(map, step.explorer, view));
            if let Some(trap) = trap {
                view.line(Tone::Bad, trap.sprung());
            }
            None
        }
        Event::Drank { restored } => {
            view.line(Tone::Good, msg!("drank", restored));
            None
        }
        Event::OffMap => Some(msg!("off-map")),
        Event::UnknownKey => Some(msg!("unknown-key", key = step.key)),
        Event::NoPotion => Some(msg!("error-no-potion")),
        Event::FullLife => Some(msg!("error-full-life")),
    };
    match warning {
        Some(warning) => view.line(Tone::Warning, warning),
        None => view.figure(|view| vitals(step.explorer, view)),
    };
}
