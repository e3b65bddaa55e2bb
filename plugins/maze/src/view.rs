//! A maze and a walk as text.

use perim_api::{Tone, View, command, msg};

use crate::choices::suggestions;
use crate::reply::Reply;
use crate::rules::{Cell, Labyrinth, Step, Walk};
use crate::state::Expedition;

pub(crate) fn reply(reply: &Reply, expedition: &Expedition, view: &mut View) {
    match reply {
        Reply::Map { .. } => {
            _ = view.figure(|view| map(&expedition.maze, view)).say(msg!("maze-goal"))
        }
        Reply::Walked(walked) => {
            view.figure(|view| map(&expedition.maze, view));
            walk(walked, view);
        }
        Reply::Hint { keys } => {
            hint(keys, view);
            view.next([command!["move", keys]]);
            return;
        }
    }
    if expedition.is_open() {
        view.next(suggestions(&expedition.maze));
    } else {
        view.prose(Tone::Good, expedition.score()).next(["new"]);
    }
}

pub fn map(maze: &Labyrinth, view: &mut View) {
    view.board(&maze.cells(), |_, &cell| {
        let tone = match cell {
            Cell::Team => Tone::Accent,
            Cell::Boss => Tone::Bad,
            Cell::Barrier => Tone::Plain,
            Cell::Floor => Tone::Dim,
        };
        (tone, cell.symbol())
    });
}

pub fn walk(walk: &Walk, view: &mut View) {
    let (tone, key) = match walk.outcome {
        Step::Wall => (Tone::Warning, "walk-wall"),
        Step::Edge => (Tone::Warning, "walk-edge"),
        Step::Invalid => (Tone::Warning, "walk-invalid"),
        Step::Moved => (Tone::Dim, "walk-moved"),
        Step::Mob => (Tone::Bad, "walk-mob"),
        Step::Boss => (Tone::Good, "walk-boss"),
    };
    if tone == Tone::Warning && walk.steps > 0 {
        view.put(Tone::Dim, msg!("walk-moved", steps = walk.steps)).put(Tone::Plain, ' ');
    }
    view.line(tone, msg!(key, steps = walk.steps));
}

pub fn hint(keys: &str, view: &mut View) {
    view.prose(Tone::Plain, msg!("walk-hint", keys, steps = keys.len()));
}
