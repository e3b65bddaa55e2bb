//! `rpg`: Wild Rock, in which a band of three fights through five mazes.
//!
//! The bag is `perim_inv`'s and the mazes are `perim_maze`'s. Rules change a `State` and record
//! `Event`s, which become both the JSON reply and the narration.

mod bot;
mod choices;
mod command;
mod content;
mod menu;
mod reply;
mod rules;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod view;

use perim_api::menu::{Ask, Menu};
use perim_api::play::{Game, Observation};
use perim_api::{Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, locale};

use command::{Command, TeamCommand};
use reply::{Observed, Reply, Snapshot};
use state::State;

pub struct Rpg;

impl Plugin for Rpg {
    const NAME: &'static str = "rpg";
    const LOCALES: &'static [Locale] =
        &[perim_inv::BAG_LOCALE, perim_maze::WALK_LOCALE, locale!(), perim_wild_rock::STORY_LOCALE];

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
        view::reply(reply, state, view);
    }

    fn choices(state: &State) -> Vec<String> {
        choices::all(state)
    }

    fn validate(state: &State) -> Result<(), Invalid> {
        state.validate()
    }

    fn complete(state: &State, argument: &str) -> Vec<String> {
        choices::complete(state, argument)
    }

    fn progress(state: &State) -> Option<Message> {
        view::progress(state)
    }

    fn menu(state: &State) -> Option<Menu> {
        Some(menu::menu(state))
    }

    fn interview(state: &State, command: &Command) -> Vec<Ask> {
        match command {
            Command::Team(TeamCommand::Add(names)) if state.band.is_none() => {
                menu::name_questions().skip(names.given().count()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn game() -> Option<Box<dyn Game<State>>> {
        Some(Box::<screen::Controls>::default())
    }

    fn observe(state: &State) -> Option<Observation> {
        let bag = perim_inv::Reply::listing(&state.luggage.bag);
        let seen = Observed { snapshot: Snapshot::of(state), bag };
        Some(Observation::new(state.status(), state.score(), seen, choices::actions(state)))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::Hint | Command::Auto | Command::New)
    }
}
