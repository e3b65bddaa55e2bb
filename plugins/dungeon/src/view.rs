//! Replies as text.

use perim_api::grid::Direction;
use perim_api::play::Status;
use perim_api::{Arg, Message, Tone, View, msg};

use crate::expedition::{Event, Expedition, Step};
use crate::journal::{Journal, Outing};
use crate::puzzle::Puzzle;
use crate::reply::Reply;
use crate::{menu, picture};

pub fn reply(reply: &Reply, journal: &Journal, view: &mut View) {
    let Some(outing) = &journal.outing else { return };
    let name = outing.name();
    match (reply, outing) {
        (Reply::Started(_), Outing::Expedition(_)) => {
            overview(outing, view.prose(Tone::Plain, msg!("started", name)));
        }
        (Reply::Started(_), Outing::Puzzle(puzzle)) => {
            let started = msg!("puzzle-started", name, par = puzzle.par());
            overview(outing, view.prose(Tone::Plain, started));
        }
        (Reply::Retried(_), _) => overview(outing, view.say(msg!("retried", name))),
        (Reply::Shown(_), _) => overview(outing, view),
        (Reply::Moved { steps, .. }, Outing::Expedition(expedition)) => {
            steps.iter().for_each(|step| expedition_step(step, expedition, view));
        }
        (Reply::Moved { steps, .. }, Outing::Puzzle(_)) => {
            view.figure(|view| picture::board(outing, view));
            for step in steps {
                match (step.event, narration(step)) {
                    (Event::NoPotion, _) => view.line(Tone::Warning, msg!("error-floor-potions")),
                    (_, Some((tone, news))) => view.line(tone, news),
                    (_, None) => view,
                };
            }
            view.figure(|view| picture::vitals(outing, view));
        }
        (Reply::Hint { keys, life }, _) => {
            let said =
                if matches!(outing, Outing::Puzzle(_)) { in_runs(keys) } else { keys.clone() };
            view.prose(Tone::Plain, msg!("hint", keys = said, life = *life));
            view.next([format!("move {keys}")]);
            return;
        }
    }
    match outing {
        Outing::Expedition(expedition) => expedition_standing(expedition, outing, view),
        Outing::Puzzle(puzzle) => puzzle_standing(puzzle, outing, view),
    }
}

/// `wwaw` as `ww a w`, which is easier to follow.
fn in_runs(keys: &str) -> String {
    let keys: Vec<_> = keys.chars().collect();
    keys.chunk_by(char::eq).map(String::from_iter).collect::<Vec<_>>().join(" ")
}

fn expedition_standing(expedition: &Expedition, outing: &Outing, view: &mut View) {
    let (name, life) = (&expedition.name, expedition.explorer.life);
    match expedition.status() {
        Status::Playing if expedition.way_out().is_none() => {
            view.line(Tone::Warning, msg!("doomed")).next(["retry", "new"])
        }
        Status::Playing => {
            let moves = menu::moves_towards(outing, &[Direction::Up, Direction::Left]);
            view.next(moves.into_iter().chain(["hint".into()]))
        }
        Status::Won => view.prose(Tone::Good, msg!("won", name, life)).next(["new", "puzzle"]),
        Status::Lost => view.prose(Tone::Bad, msg!("lost", name)).next(["retry", "new"]),
    };
}

/// It never says that no way is left: finding that out is the puzzle.
fn puzzle_standing(puzzle: &Puzzle, outing: &Outing, view: &mut View) {
    let (name, walked, par) = (&puzzle.name, puzzle.walked(), puzzle.par());
    if let Some((keys, _)) = puzzle.best_route() {
        let over = walked.saturating_sub(par);
        view.prose(Tone::Good, msg!("puzzle-won", name, walked, par, over));
        view.figure(|view| _ = view.prose(Tone::Plain, msg!("best-route", keys = in_runs(&keys))));
    } else if puzzle.status() == Status::Lost {
        let key = if outing.explorer().life == 0 { "puzzle-lost" } else { "torch-out" };
        view.prose(Tone::Bad, msg!(key, name));
    } else {
        view.next(menu::moves(outing).into_iter().chain((walked > 0).then(|| "retry".into())));
        return;
    }
    view.next(["retry".into(), menu::another(outing)]);
}

fn overview(outing: &Outing, view: &mut View) {
    view.figure(|view| {
        picture::board(outing, view);
        let traps = Arg::list(picture::traps().map(|(_, trap)| trap));
        view.line(Tone::Dim, msg!("legend", traps));
        if matches!(outing, Outing::Puzzle(_)) {
            view.line(Tone::Dim, Arg::list(picture::items()));
        }
        picture::vitals(outing, view);
    });
}

fn expedition_step(step: &Step, expedition: &Expedition, view: &mut View) {
    if let Event::Moved { .. } = step.event {
        view.figure(|view| picture::field(&expedition.map, step.explorer, view));
    }
    if let Some((tone, news)) = narration(step) {
        view.line(tone, news);
    }
    if let Event::Moved { .. } | Event::Drank { .. } = step.event {
        view.figure(|view| picture::supplies(step.explorer, view));
    }
}

fn narration(step: &Step) -> Option<(Tone, Message)> {
    Some(match step.event {
        Event::Moved { trap, .. } => (Tone::Bad, trap?.sprung()),
        Event::Drank { restored } => (Tone::Good, msg!("drank", restored)),
        Event::TookKey => (Tone::Good, msg!("took-key")),
        Event::Unlocked => (Tone::Good, msg!("unlocked")),
        Event::Wall => (Tone::Warning, msg!("wall")),
        Event::Locked => (Tone::Warning, msg!("locked")),
        Event::OffMap => (Tone::Warning, msg!("off-map")),
        Event::UnknownKey => (Tone::Warning, msg!("unknown-key", key = step.key)),
        Event::NoPotion => (Tone::Warning, msg!("error-no-potion")),
        Event::FullLife => (Tone::Warning, msg!("error-full-life")),
    })
}
