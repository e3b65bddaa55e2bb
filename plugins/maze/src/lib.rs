//! `maze`: a labyrinth of six rows by ten, with a boss at the far end.
//!
//! A game can hold a [`Labyrinth`] of its own, and show it through [`view`] by listing
//! [`WALK_LOCALE`] before its own locale.

mod labyrinth;
mod screen;
#[cfg(test)]
mod tests;
pub mod view;

use perim_api::grid;
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::play::{Game, Observation, Status};
use perim_api::{
    Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, command, locale, msg, refuse,
};
use serde::{Deserialize, Serialize};

pub use labyrinth::{Labyrinth, Step, Walk};

/// The messages of walking a maze, wherever it is.
pub const WALK_LOCALE: Locale = locale!("walk");

const MOB_PERCENT: u32 = 25;

pub struct Maze;

/// A maze, and the score so far.
#[derive(Serialize, Deserialize)]
pub struct Expedition {
    maze: Labyrinth,
    steps: u32,
    mobs: u32,
}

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

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Map { rows: Vec<String> },
    Walked(Walk),
    Hint { keys: String },
}

/// The `state` of `observe`.
#[derive(Serialize)]
struct Survey {
    rows: Vec<String>,
    steps: u32,
    mobs: u32,
}

impl Expedition {
    /// The percentage of the way that is behind, less one for each step that gained nothing.
    fn points(&self) -> i64 {
        let par = self.maze.par().max(1) as i64;
        let gained = par - self.maze.way().len() as i64;
        100 * gained / par - (i64::from(self.steps) - gained)
    }

    fn is_open(&self) -> bool {
        !self.maze.at_boss()
    }

    fn score(&self) -> Message {
        let key = if self.is_open() { "score" } else { "score-final" };
        msg!(key, steps = self.steps, mobs = self.mobs, par = self.maze.par())
    }
}

fn under_way(state: &mut Option<Expedition>) -> Result<&mut Expedition, Refusal> {
    let trip = state.as_mut().ok_or(refuse!("no-maze"))?;
    if trip.is_open() { Ok(trip) } else { Err(refuse!("maze-over")) }
}

/// The menu entry that walks, for any module whose command for that is `move KEYS`.
pub fn walk_entry() -> Entry {
    Entry::asking(msg!("menu-walk"), "move", [Ask::words(msg!("arg-keys"))])
}

impl Plugin for Maze {
    const NAME: &'static str = "maze";
    const LOCALES: &'static [Locale] = &[WALK_LOCALE, locale!()];

    type State = Option<Expedition>;
    type Command = Command;
    type Reply = Reply;

    fn run(
        state: &mut Self::State,
        command: Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        Ok(match command {
            Command::New => {
                let trip = Expedition { maze: Labyrinth::generate(dice), steps: 0, mobs: 0 };
                Outcome::changed(Reply::Map { rows: state.insert(trip).maze.rows() })
            }
            Command::Show => {
                let trip = state.as_ref().ok_or(refuse!("no-maze"))?;
                Outcome::shown(Reply::Map { rows: trip.maze.rows() })
            }
            Command::Move { keys } => {
                grid::refuse_command_words(&keys)?;
                let trip = under_way(state)?;
                let walk = trip.maze.walk(&keys, MOB_PERCENT, dice);
                trip.steps = trip.steps.saturating_add(walk.steps);
                trip.mobs = trip.mobs.saturating_add((walk.outcome == Step::Mob).into());
                let moved = walk.steps > 0;
                Outcome::new(Reply::Walked(walk), moved)
            }
            Command::Hint => Outcome::shown(Reply::Hint { keys: under_way(state)?.maze.way() }),
        })
    }

    fn view(reply: &Reply, state: &Self::State, view: &mut View) {
        if let Some(trip) = state {
            view::reply(reply, trip, view);
        }
    }

    fn choices(state: &Self::State) -> Vec<String> {
        let mut choices = vec![command!["new"]];
        choices.extend(state.as_ref().map(|_| command!["show"]));
        if let Some(Expedition { maze, .. }) = state.as_ref().filter(|trip| trip.is_open()) {
            choices.extend(maze.exits().map(|key| command!["move", key]));
            choices.extend([command!["hint"], command!["move", maze.way()]]);
        }
        choices
    }

    fn validate(state: &Self::State) -> Result<(), Invalid> {
        state.iter().try_for_each(|trip| trip.maze.validate())
    }

    fn complete(state: &Self::State, argument: &str) -> Vec<String> {
        let trip = state.iter().filter(|trip| argument == "keys" && trip.is_open());
        trip.flat_map(|trip| trip.maze.exits()).map(String::from).collect()
    }

    fn progress(state: &Self::State) -> Option<Message> {
        let trip = state.as_ref()?;
        Some(msg!("progress", left = trip.maze.way().len()))
    }

    fn menu(state: &Self::State) -> Option<Menu> {
        let entry = Entry::command;
        Some(match state {
            Some(trip) if trip.is_open() => {
                Menu::new([entry("new"), walk_entry(), entry("show"), entry("hint")])
                    .opening("show")
                    .typing("move", msg!("menu-typing"))
            }
            _ => Menu::new([entry("new")]),
        })
    }

    fn game() -> Option<Box<dyn Game<Self::State>>> {
        Some(Box::new(screen::Explorer))
    }

    fn observe(state: &Self::State) -> Option<Observation> {
        let Some(trip @ Expedition { maze, steps, mobs }) = state else {
            return Some(Observation::new(None, 0, (), [command!["new"]]));
        };
        let (status, actions) = match trip.is_open() {
            true => (Status::Playing, maze.exits().map(|key| command!["move", key]).collect()),
            false => (Status::Won, vec![command!["new"]]),
        };
        let survey = Survey { rows: maze.rows(), steps: *steps, mobs: *mobs };
        Some(Observation::new(Some(status), trip.points(), survey, actions))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::New | Command::Hint)
    }
}
