//! An expedition as text.

use perim_api::grid::Direction;
use perim_api::play::Status;
use perim_api::{Tone, View, msg};

use super::rules::{Expedition, Map};
use crate::picture::{cell, gauge, legend, narration};
use crate::rules::{Event, Explorer, MAX_LIFE, Step};

pub fn board(map: &Map, explorer: Explorer, view: &mut View) {
    view.board(map, |pos, &trap| cell(pos, trap.into(), explorer.at));
}

pub fn vitals(Explorer { life, potions, .. }: Explorer, view: &mut View) {
    gauge(life, view);
    view.say(msg!("vitals", life, max = MAX_LIFE, potions));
}

pub fn overview(expedition: &Expedition, view: &mut View) {
    board(&expedition.map, expedition.explorer, view);
    legend(view);
    vitals(expedition.explorer, view);
}

pub fn steps(steps: &[Step], expedition: &Expedition, view: &mut View) {
    for step in steps {
        if let Event::Moved { .. } = step.event {
            view.figure(|view| board(&expedition.map, step.explorer, view));
        }
        if let Some((tone, news)) = narration(step) {
            view.line(tone, news);
        }
        if let Event::Moved { .. } | Event::Drank { .. } = step.event {
            view.figure(|view| vitals(step.explorer, view));
        }
    }
}

pub fn standing(expedition: &Expedition, view: &mut View) {
    let (name, life) = (&expedition.name, expedition.explorer.life);
    match expedition.status() {
        Status::Playing if expedition.way_out().is_none() => {
            view.line(Tone::Warning, msg!("doomed")).next(["retry", "new"])
        }
        Status::Playing => {
            let moves = expedition.moves(&[Direction::Up, Direction::Left]);
            view.next(moves.into_iter().chain(["hint".into()]))
        }
        Status::Won => view.prose(Tone::Good, msg!("won", name, life)).next(["new", "puzzle"]),
        Status::Lost => view.prose(Tone::Bad, msg!("lost", name)).next(["retry", "new"]),
    };
}
