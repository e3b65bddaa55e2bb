//! The commands, and which rule each one calls.

use perim_api::grid::{self, Direction};
use perim_api::play::Status;
use perim_api::{Arg, Dice, Outcome, Refusal, msg, named, number, refuse, spelling};

use crate::reply::{Reply, Score, Snapshot};
use crate::rules::Round;
use crate::rules::board::{Mode, SIDES, Setup};
use crate::state::State;

#[derive(clap::Parser, Debug)]
pub enum Command {
    New {
        size: Option<String>,
        #[arg(value_parser = spelling::<Mode>())]
        mode: Option<Mode>,
    },
    Move {
        #[arg(required = true)]
        keys: Vec<String>,
    },
    Show,
    Scores,
}

pub fn run(
    state: &mut State,
    command: Command,
    dice: &mut Dice,
) -> Result<Outcome<Reply>, Refusal> {
    match command {
        Command::New { size, mode } => {
            let setup = setup(size, mode)?;
            state.attempts.begin(dice);
            state.round = Some(Round::new(setup, dice));
            Ok(Outcome::changed(Reply::Started(Snapshot::of(state)?)))
        }
        Command::Move { keys } => steer(state, &keys, dice),
        Command::Show => Ok(Outcome::shown(Reply::Board(Snapshot::of(state)?))),
        Command::Scores => {
            let scores = state.best.iter().map(|(&setup, &score)| Score { setup, score });
            Ok(Outcome::shown(Reply::Scores { scores: scores.collect() }))
        }
    }
}

fn steer(state: &mut State, words: &[String], dice: &mut Dice) -> Result<Outcome<Reply>, Refusal> {
    grid::refuse_command_words(words)?;
    let direction = |key| Direction::from_key(key).ok_or_else(|| refuse!("bad-key", key));
    let ways: Result<Vec<_>, _> = grid::keys(words).map(direction).collect();
    let ways = ways.map_err(Refusal::not_understood)?;
    let round = state.round.as_mut().ok_or(refuse!("no-game"))?;
    if round.status() != Status::Playing {
        return Err(refuse!("game-over", again = round.setup().command()));
    }
    let walk = round.walk(ways, dice);
    let (setup, score) = (round.setup(), round.score());
    let changed = walk.steps > 0 || round.hit().is_some();
    if changed && score > state.best(setup) && !state.attempts.is_practice() {
        state.best.insert(setup, score);
    }
    Ok(Outcome::new(Reply::Moved { snapshot: Snapshot::of(state)?, walk }, changed))
}

/// The size may be left out, so the first word may be the mode.
fn setup(first: Option<String>, mode: Option<Mode>) -> Result<Setup, Refusal> {
    let mut setup = Setup { mode: mode.unwrap_or_default(), ..Setup::default() };
    let Some(first) = first else { return Ok(setup) };
    match (named(&first), mode) {
        (Some(mode), None) => setup.mode = mode,
        (None, None) if first.starts_with(char::is_alphabetic) => {
            return Err(refuse!("bad-setup", word = Arg::excerpt(&first)).not_understood());
        }
        _ => setup.size = side(&first)?,
    }
    Ok(setup)
}

pub fn side(typed: &str) -> Result<u32, Refusal> {
    number::within(number::integer(typed)?, SIDES, msg!("column-size"))
}
