//! `maze`: a labyrinth of six rows by ten, with a boss at the far end.
//!
//! A game can hold a [`Labyrinth`] of its own, and show it through [`view`] by listing
//! [`WALK_LOCALE`] before its own locale.

pub mod choices;
mod command;
pub mod menu;
mod referee;
mod reply;
mod rules;
mod screen;
mod state;
#[cfg(test)]
mod tests;
pub mod view;

use perim_api::classic::referee::Referee;
use perim_api::menu::Menu;
use perim_api::play::{Game, Observation, Status};
use perim_api::{Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, locale, msg};

use command::Command;
use reply::{Reply, Snapshot};
pub use rules::{Labyrinth, Step, Walk};
use state::{Expedition, State};

/// The messages of walking a maze, wherever it is.
pub const WALK_LOCALE: Locale = locale!("walk");

pub struct Maze;

impl Plugin for Maze {
    const NAME: &'static str = "maze";
    const LOCALES: &'static [Locale] = &[WALK_LOCALE, locale!()];

    type State = State;
    type Command = Command;
    type Reply = Reply;

    fn run(
        state: &mut State,
        command: Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        command::run(state, command, dice)
    }

    fn view(reply: &Reply, state: &State, view: &mut View) {
        if let Some(expedition) = state {
            view::reply(reply, expedition, view);
        }
    }

    fn choices(state: &State) -> Vec<String> {
        choices::all(state)
    }

    fn validate(state: &State) -> Result<(), Invalid> {
        state.as_ref().map_or(Ok(()), |expedition| expedition.maze.validate())
    }

    fn complete(state: &State, argument: &str) -> Vec<String> {
        let expedition =
            state.iter().filter(|expedition| argument == "keys" && expedition.is_open());
        expedition.flat_map(|expedition| expedition.maze.exits()).map(String::from).collect()
    }

    fn progress(state: &State) -> Option<Message> {
        let expedition = state.as_ref()?;
        Some(msg!("progress", left = expedition.maze.way().len()))
    }

    fn menu(state: &State) -> Option<Menu> {
        Some(menu::menu(state))
    }

    fn referee() -> Option<Referee> {
        Some(referee::REFEREE)
    }

    fn game() -> Option<Box<dyn Game<State>>> {
        Some(Box::new(screen::Controls))
    }

    fn observe(state: &State) -> Option<Observation> {
        let Some(expedition @ Expedition { maze, steps, mobs }) = state else {
            return Some(Observation::new(None, 0, (), ["new".into()]));
        };
        let (status, actions) = if expedition.is_open() {
            (Status::Playing, choices::moves(maze).collect())
        } else {
            (Status::Won, vec!["new".into()])
        };
        let snapshot = Snapshot { rows: maze.rows(), steps: *steps, mobs: *mobs };
        Some(Observation::new(Some(status), expedition.points(), snapshot, actions))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::New | Command::Hint)
    }
}
