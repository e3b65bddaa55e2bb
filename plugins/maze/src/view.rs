//! A maze and a walk as text.

use perim_api::{Tone, View, command, msg};

use crate::labyrinth::Sight;
use crate::{Expedition, Labyrinth, Reply, Step, Walk};

pub(crate) fn reply(reply: &Reply, trip: &Expedition, view: &mut View) {
    match reply {
        Reply::Map { .. } => _ = view.figure(|view| map(&trip.maze, view)).say(msg!("maze-goal")),
        Reply::Walked(walked) => {
            view.figure(|view| map(&trip.maze, view));
            walk(walked, view);
        }
        Reply::Hint { keys } => {
            hint(keys, view);
            view.next([command!["move", keys]]);
            return;
        }
    }
    if trip.is_open() {
        view.next(next(&trip.maze));
    } else {
        view.prose(Tone::Good, trip.score()).next(["new"]);
    }
}

/// Commands worth typing in a maze.
pub fn next(maze: &Labyrinth) -> impl Iterator<Item = String> {
    maze.exits().map(|key| command!["move", key]).chain([command!["hint"]])
}

pub fn map(maze: &Labyrinth, view: &mut View) {
    view.board(&maze.sights(), |_, &sight| {
        let tone = match sight {
            Sight::Team => Tone::Accent,
            Sight::Boss => Tone::Bad,
            Sight::Barrier => Tone::Plain,
            Sight::Floor => Tone::Dim,
        };
        (tone, sight.symbol())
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
