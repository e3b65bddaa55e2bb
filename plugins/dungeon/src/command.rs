//! The commands, and which rule each one calls.

use perim_api::{Dice, Name, Outcome, Refusal, grid, refuse};

use crate::expedition::rules::Expedition;
use crate::puzzle::content::Grade;
use crate::puzzle::ladder::{Ladder, RUNGS};
use crate::puzzle::rules::Puzzle;
use crate::reply::{Climbed, Reply, Snapshot};
use crate::rules::Move;
use crate::state::{Mode, State};

/// Each step prints a map, so a command takes only so many.
const MAX_KEYS: usize = 1_000;

#[derive(clap::Parser, Debug)]
pub enum Command {
    New {
        name: Option<Name>,
    },
    Puzzle {
        #[arg(value_parser = perim_api::spelling::<Grade>())]
        grade: Option<Grade>,
        #[arg(long)]
        name: Option<Name>,
    },
    Ladder {
        #[arg(long)]
        name: Option<Name>,
    },
    Move {
        #[arg(required = true)]
        keys: Vec<String>,
    },
    Potion,
    Show,
    Hint,
    Retry,
}

pub fn run(
    state: &mut State,
    command: Command,
    dice: &mut Dice,
) -> Result<Outcome<Reply>, Refusal> {
    match command {
        Command::New { name } => begin(state, name, None, dice, |name, dice| {
            Mode::Expedition(Expedition::new(name, dice))
        }),
        Command::Puzzle { grade, name } => begin(state, name, None, dice, |name, dice| {
            Mode::Puzzle(Puzzle::new(name, grade.unwrap_or_default(), dice))
        }),
        Command::Ladder { name } => {
            begin(state, name, Some(Ladder::default()), dice, |name, dice| {
                Mode::Puzzle(Puzzle::new(name, RUNGS[0], dice))
            })
        }
        Command::Move { keys } => {
            grid::refuse_command_words(&keys)?;
            let read = |key| Move::from_key(key).ok_or_else(|| refuse!("bad-key", key));
            let moves: Result<Vec<_>, _> = grid::keys(&keys).take(MAX_KEYS + 1).map(read).collect();
            match moves.map_err(Refusal::not_understood)? {
                moves if (1..=MAX_KEYS).contains(&moves.len()) => make(state, &moves, dice),
                _ => Err(refuse!("key-count", limit = MAX_KEYS)),
            }
        }
        Command::Potion => {
            state.under_way()?.check_potion()?;
            make(state, &[Move::Drink], dice)
        }
        Command::Retry => {
            let changed = state.retry(dice)?;
            Ok(Outcome::new(Reply::Retried(Snapshot::of(state)?), changed))
        }
        Command::Show => Ok(Outcome::shown(Reply::Shown(Snapshot::of(state)?))),
        Command::Hint => {
            let (keys, life) = state.under_way()?.way_out().ok_or(refuse!("doomed"))?;
            Ok(Outcome::shown(Reply::Hint { keys, life }))
        }
    }
}

fn begin(
    state: &mut State,
    name: Option<Name>,
    ladder: Option<Ladder>,
    dice: &mut Dice,
    draw: impl FnOnce(Name, &mut Dice) -> Mode,
) -> Result<Outcome<Reply>, Refusal> {
    state.attempts.begin(dice);
    state.game = Some(draw(name.unwrap_or(state.name()), dice));
    state.ladder = ladder;
    Ok(Outcome::changed(Reply::Started(Snapshot::of(state)?)))
}

fn make(state: &mut State, moves: &[Move], dice: &mut Dice) -> Result<Outcome<Reply>, Refusal> {
    let (steps, changed) = state.make(moves)?;
    let climbed = state.climb(dice).map(|it| Climbed { walked: it.walked(), par: it.par() });
    Ok(Outcome::new(Reply::Moved { snapshot: Snapshot::of(state)?, steps, climbed }, changed))
}
