//! `dungeon`: lead Harrison Jones through the traps to the treasure, alive.

mod choices;
mod command;
mod content;
mod expedition;
mod menu;
mod picture;
mod puzzle;
mod referee;
mod reply;
mod rules;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod view;

use perim_api::classic::referee::Referee;
use perim_api::menu::{Ask, Menu};
use perim_api::play::{Game, Observation};
use perim_api::{
    Attempts, Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, decode_adding,
    decode_export, grid, locale, msg,
};

use command::Command;
use puzzle::ladder::Ladder;
use reply::{Reply, Snapshot};
use state::{Mode, State};

pub struct Dungeon;

impl Plugin for Dungeon {
    const NAME: &'static str = "dungeon";
    const LOCALES: &'static [Locale] = &[locale!()];
    const STATE_VERSION: u32 = 3;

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

    fn migrate(version: u32, bytes: &[u8]) -> Result<State, Invalid> {
        match version {
            1 => State::from_version_1(bytes),
            2 => decode_adding(bytes, (None::<Ladder>, Attempts::default())),
            _ => Err(Invalid("unknown section version")),
        }
    }

    fn migrate_export(_: u32, json: &str) -> Result<State, Invalid> {
        decode_export(json)
    }

    fn attempts(state: &State) -> Option<&Attempts> {
        Some(&state.attempts)
    }

    fn keep_records(undone: &State, restored: &mut State) {
        restored.attempts.note_undo(&undone.attempts);
        restored.keep_records(undone);
    }

    fn complete(state: &State, argument: &str) -> Vec<String> {
        match argument {
            "name" => vec![state.name().to_string()],
            "keys" => grid::DIRECTION_WORDS.map(String::from).into(),
            _ => Vec::new(),
        }
    }

    fn progress(state: &State) -> Option<Message> {
        let game = state.game.as_ref()?;
        let (name, life) = (game.name(), game.explorer().life);
        Some(msg!("progress", name, life, tally = view::tally(state, game)))
    }

    fn menu(state: &State) -> Option<Menu> {
        Some(menu::menu(state))
    }

    fn interview(state: &State, command: &Command) -> Vec<Ask> {
        match command {
            _ if state.game.is_some() => Vec::new(),
            Command::New { name: None } => vec![menu::ask_name(state)],
            Command::Puzzle { name: None, .. } | Command::Ladder { name: None } => {
                vec![menu::ask_name(state).flag("--name")]
            }
            _ => Vec::new(),
        }
    }

    fn referee() -> Option<Referee> {
        Some(referee::REFEREE)
    }

    fn game() -> Option<Box<dyn Game<State>>> {
        Some(Box::new(screen::Controls))
    }

    fn observe(state: &State) -> Option<Observation> {
        let status = state.game.as_ref().map(Mode::status);
        let actions = state.under_way().map_or_else(|_| choices::beginnings(), choices::moves);
        Some(Observation::new(status, state.score().into(), Snapshot::of(state).ok(), actions))
    }

    fn is_fair(command: &Command) -> bool {
        matches!(command, Command::Move { .. } | Command::Potion | Command::Show)
    }
}
