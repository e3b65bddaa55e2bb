//! Replies as text.

use perim_api::grid::Direction;
use perim_api::play::Status;
use perim_api::{Cell, Message, Tone, View, msg};

use crate::choices::suggestions;
use crate::reply::{Reply, Score};
use crate::rules::board::Tile;
use crate::rules::{Obstacle, Round, Walk};
use crate::state::State;

pub fn reply(reply: &Reply, state: &State, view: &mut View) {
    match (reply, &state.round) {
        (Reply::Scores { scores }, _) => score_table(scores, view),
        (Reply::Started(_) | Reply::Board(_), Some(round)) => {
            if matches!(reply, Reply::Started(_)) {
                view.say(msg!("started", setup = round.setup().label()));
            }
            view.figure(|view| {
                board(round, state, view);
                view.line(Tone::Dim, msg!("legend"));
            });
            ending(round, state, view);
        }
        (Reply::Moved { walk, .. }, Some(round)) => {
            view.figure(|view| board(round, state, view));
            events(walk, round, view);
            ending(round, state, view);
        }
        (_, None) => {}
    }
    view.next(suggestions(state));
}

fn tone(tile: Tile) -> Tone {
    match tile {
        Tile::Floor => Tone::Dim,
        Tile::Wall => Tone::Bad,
        Tile::Snake => Tone::Good,
        Tile::Food => Tone::Warning,
    }
}

pub fn direction(way: Direction) -> Message {
    msg!(format!("way-{}", way.key()))
}

/// Every segment is a `*`, so the margins point at the head.
fn board(round: &Round, state: &State, view: &mut View) {
    let (head, side) = (round.head(), round.setup().size);
    let gap = if 2 * side as usize + 2 <= View::WIDTH { " " } else { "" };
    let indent = " ".repeat(2 + (head.col as usize - 1) * (1 + gap.len()));
    view.put(Tone::Plain, indent).line(Tone::Accent, 'v');
    for (pos, &tile) in round.board().iter() {
        if pos.col == 1 {
            view.put(Tone::Accent, if pos.row == head.row { "> " } else { "  " });
        }
        view.put(if pos == head { Tone::Selected } else { tone(tile) }, tile.symbol());
        if pos.col == side {
            view.end_line();
        } else {
            view.put(Tone::Plain, gap);
        }
    }
    let (score, best) = (round.score(), state.best(round.setup()));
    let heading = direction(round.heading());
    view.say(msg!("standing", score, best, row = head.row, col = head.col, heading));
}

fn events(walk: &Walk, round: &Round, view: &mut View) {
    if walk.eaten > 0 {
        view.line(Tone::Good, msg!("ate", eaten = walk.eaten, length = round.body().count()));
    }
    if walk.ignored > 0 {
        view.line(Tone::Warning, msg!("ignored", ignored = walk.ignored));
    }
}

fn ending(round: &Round, state: &State, view: &mut View) {
    let (tone, key) = match (round.status(), round.hit()) {
        (Status::Playing, _) => return,
        (_, None) => (Tone::Good, "won"),
        (_, Some(Obstacle::Edge)) => (Tone::Bad, "hit-edge"),
        (_, Some(Obstacle::Wall)) => (Tone::Bad, "hit-wall"),
        (_, Some(Obstacle::Body)) => (Tone::Bad, "hit-body"),
    };
    let score = round.score();
    view.line(tone, msg!(key, score));
    if score > 0 && score == state.best(round.setup()) && !state.attempts.is_practice() {
        view.line(Tone::Good, msg!("record"));
    }
}

fn score_table(scores: &[Score], view: &mut View) {
    if scores.is_empty() {
        view.say(msg!("no-scores"));
        return;
    }
    let rows = scores.iter().map(|&Score { setup, score }| {
        [Cell::right(setup.size), setup.mode.label().into(), Cell::right(score)]
    });
    view.headed_table([msg!("column-size"), msg!("column-mode"), msg!("column-best")], rows);
}
