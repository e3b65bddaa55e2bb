//! `tour`: Wild Rock on the road, a run of routes, drafting and bosses.
//!
//! Rules report `Event`s, which become both the JSON reply and the narration. `picture` draws the
//! state, and `bot` plays it.

mod bot;
mod choices;
mod command;
mod content;
mod labels;
mod menu;
mod picture;
mod reply;
mod rules;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod view;

use perim_api::menu::{Ask, Menu};
use perim_api::play::{Game, Observation};
use perim_api::{
    Attempts, Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, decode_adding,
    decode_export, ensure, locale, msg,
};

use command::Command;
use reply::{Reply, Snapshot};
use rules::Run;
use state::State;

pub struct Tour;

impl Plugin for Tour {
    const NAME: &'static str = "tour";
    const LOCALES: &'static [Locale] =
        &[perim_wild_rock::STORY_LOCALE, locale!(), locale!("pieces"), locale!("world")];
    const STATE_VERSION: u32 = 2;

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
        ensure(version == 1, "unknown section version")?;
        decode_adding(bytes, Attempts::default())
    }

    fn migrate_export(_: u32, json: &str) -> Result<State, Invalid> {
        decode_export(json)
    }

    fn attempts(state: &State) -> Option<&Attempts> {
        Some(&state.attempts)
    }

    fn keep_records(undone: &State, restored: &mut State) {
        restored.attempts.note_undo(&undone.attempts);
        restored.records = undone.records;
    }

    fn complete(state: &State, argument: &str) -> Vec<String> {
        choices::complete(state, argument)
    }

    fn progress(state: &State) -> Option<Message> {
        let run = state.run.as_ref()?;
        let (level, stage, scene) = (run.level.number(), run.stage.number(), run.scene.key());
        Some(msg!("progress", name = &state.name, level, stage, scene))
    }

    fn menu(state: &State) -> Option<Menu> {
        Some(menu::menu(state))
    }

    fn interview(state: &State, command: &Command) -> Vec<Ask> {
        match command {
            Command::New { name: None, .. } => {
                vec![Ask::name(msg!("arg-name")).or(&state.name)]
            }
            _ => Vec::new(),
        }
    }

    fn game() -> Option<Box<dyn Game<State>>> {
        Some(Box::<screen::Controls>::default())
    }

    fn observe(state: &State) -> Option<Observation> {
        let status = state.run.as_ref().map(Run::status);
        let score = state.run.as_ref().map_or(0, Run::score);
        Some(Observation::new(status, score, Snapshot::of(state), choices::actions(state)))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::New { .. } | Command::Auto)
    }
}
