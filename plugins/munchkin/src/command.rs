//! The commands, and which rule each one calls.

use perim_api::play::Status;
use perim_api::{Dice, Name, Outcome, Refusal, refuse};

use crate::reply::{Focus, Reply};
use crate::rules::Run;
use crate::rules::turn::Move;
use crate::state::State;

#[derive(clap::Parser, Debug)]
pub enum Command {
    New {
        name: Option<Name>,
    },
    #[command(flatten)]
    Move(Move),
    Show,
    Gear,
    Bag,
}

pub fn run(
    state: &mut State,
    command: Command,
    dice: &mut Dice,
) -> Result<Outcome<Reply>, Refusal> {
    let (focus, events, changed) = match command {
        Command::New { name } => {
            let fresh = Some(Run::new(name.unwrap_or(state.name())));
            let changed = std::mem::replace(&mut state.run, fresh) != state.run;
            if changed {
                state.attempts.begin(dice);
            }
            (Focus::Welcome, Vec::new(), changed)
        }
        Command::Show => (Focus::Hero, Vec::new(), false),
        Command::Gear => (Focus::Gear, Vec::new(), false),
        Command::Bag => (Focus::Bag, Vec::new(), false),
        Command::Move(action) => {
            let run = state.run.as_mut().ok_or(refuse!("no-game"))?;
            let before = run.clone();
            let events = run.play(&action, dice)?;
            if state.attempts.counts(run.status()) {
                let tally =
                    if run.status() == Status::Won { &mut state.wins } else { &mut state.losses };
                *tally = tally.saturating_add(1);
            }
            (Focus::Story, events, action == Move::Door || *run != before)
        }
    };
    Ok(Outcome::new(Reply::new(state, focus, events)?, changed))
}
