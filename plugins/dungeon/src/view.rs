//! Replies as text.

use perim_api::{Arg, Message, Tone, View, msg};

use crate::puzzle::ladder::{self, RUNGS};
use crate::reply::{Climbed, Reply};
use crate::state::{Mode, State};
use crate::{expedition, puzzle};

pub fn reply(reply: &Reply, state: &State, view: &mut View) {
    let Some(game) = &state.game else { return };
    let name = game.name();
    let overview = |view: &mut View| match game {
        Mode::Expedition(it) => expedition::view::overview(it, view),
        Mode::Puzzle(it) => puzzle::view::overview(it, view),
    };
    match (reply, game) {
        (Reply::Started(_), Mode::Expedition(_)) => {
            view.prose(Tone::Plain, msg!("started", name)).figure(overview);
        }
        (Reply::Started(_), Mode::Puzzle(it)) => {
            view.prose(Tone::Plain, msg!("puzzle-started", name, par = it.par())).figure(overview);
        }
        (Reply::Retried(_), _) => _ = view.say(msg!("retried", name)).figure(overview),
        (Reply::Shown(_), _) => _ = view.figure(overview),
        (Reply::Moved { steps, .. }, Mode::Expedition(it)) => {
            expedition::view::steps(steps, it, view)
        }
        (&Reply::Moved { climbed: Some(Climbed { walked, par }), .. }, _) => {
            let over = walked.saturating_sub(par);
            view.prose(Tone::Good, msg!("puzzle-won", name, walked, par, over)).figure(overview);
        }
        (Reply::Moved { steps, .. }, Mode::Puzzle(it)) => puzzle::view::steps(steps, it, view),
        (Reply::Hint { keys, life }, _) => {
            let said =
                if let Mode::Puzzle(_) = game { puzzle::view::in_runs(keys) } else { keys.clone() };
            view.prose(Tone::Plain, msg!("hint", keys = said, life = *life));
            view.next([format!("move {keys}")]);
            return;
        }
    }
    if state.ladder.is_some() {
        view.figure(|view| _ = view.say(tally(state, game)));
    }
    match game {
        Mode::Expedition(it) => expedition::view::standing(it, view),
        Mode::Puzzle(it) => puzzle::view::standing(it, view),
    }
}

pub fn tally(state: &State, game: &Mode) -> Message {
    match game {
        Mode::Expedition(_) => msg!("tally", wins = state.wins, losses = state.losses),
        Mode::Puzzle(it) if state.ladder.is_some() => {
            let score = Arg::decimal(state.score());
            msg!("ladder-tally", rung = ladder::rung(it), rungs = RUNGS.len(), score)
        }
        Mode::Puzzle(_) => msg!("puzzle-tally", solved = state.solved, at_par = state.at_par),
    }
}
