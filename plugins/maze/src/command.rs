//! The commands, and which rule each one calls.

use perim_api::{Dice, Outcome, Refusal, grid, refuse};

use crate::reply::Reply;
use crate::rules::{Labyrinth, Step};
use crate::state::{Expedition, State};

pub const MOB_PERCENT: u32 = 25;

#[derive(clap::Parser, Debug)]
pub enum Command {
    New,
    Show,
    Move {
        #[arg(required = true)]
        keys: Vec<String>,
    },
    Hint,
}

pub fn run(
    state: &mut State,
    command: Command,
    dice: &mut Dice,
) -> Result<Outcome<Reply>, Refusal> {
    Ok(match command {
        Command::New => {
            let expedition = Expedition { maze: Labyrinth::generate(dice), steps: 0, mobs: 0 };
            Outcome::changed(Reply::Map { rows: state.insert(expedition).maze.rows() })
        }
        Command::Show => {
            let expedition = state.as_ref().ok_or(refuse!("no-maze"))?;
            Outcome::shown(Reply::Map { rows: expedition.maze.rows() })
        }
        Command::Move { keys } => {
            grid::refuse_command_words(&keys)?;
            let expedition = under_way(state)?;
            let walk = expedition.maze.walk(&keys, MOB_PERCENT, dice);
            expedition.steps = expedition.steps.saturating_add(walk.steps);
            expedition.mobs = expedition.mobs.saturating_add((walk.outcome == Step::Mob).into());
            let moved = walk.steps > 0;
            Outcome::new(Reply::Walked(walk), moved)
        }
        Command::Hint => Outcome::shown(Reply::Hint { keys: under_way(state)?.maze.way() }),
    })
}

fn under_way(state: &mut State) -> Result<&mut Expedition, Refusal> {
    let expedition = state.as_mut().ok_or(refuse!("no-maze"))?;
    if expedition.is_open() { Ok(expedition) } else { Err(refuse!("maze-over")) }
}
