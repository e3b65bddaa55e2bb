//! `munchkin`: open doors, beat monsters, hoard loot and reach level 10.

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

use perim_api::menu::Menu;
use perim_api::play::{Game, Observation};
use perim_api::{
    Attempts, Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, decode_adding,
    decode_export, ensure, locale,
};

use command::Command;
use reply::{Focus, Reply};
use rules::Run;
use state::State;

pub struct Munchkin;

impl Plugin for Munchkin {
    const NAME: &'static str = "munchkin";
    const LOCALES: &'static [Locale] = &[locale!()];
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
        state.run.as_ref().map_or(Ok(()), Run::validate)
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
        (restored.wins, restored.losses) = (undone.wins, undone.losses);
    }

    fn complete(state: &State, argument: &str) -> Vec<String> {
        match (argument, state.playing()) {
            ("name", _) => vec![state.name().to_string()],
            ("item" | "items", Some(run)) => {
                (1..=run.hero.bag.len()).map(|n| n.to_string()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn progress(state: &State) -> Option<Message> {
        view::progress(state)
    }

    fn menu(state: &State) -> Option<Menu> {
        Some(menu::menu(state))
    }

    fn game() -> Option<Box<dyn Game<State>>> {
        Some(Box::<screen::Controls>::default())
    }

    fn observe(state: &State) -> Option<Observation> {
        let actions = match state.playing() {
            Some(run) => choices::every(run).iter().map(ToString::to_string).collect(),
            None => vec!["new".into()],
        };
        let run = state.run.as_ref();
        let score = run.map_or(0, |run| 100 * u32::from(run.hero.level) + run.hero.bonus());
        let state = Reply::new(state, Focus::Hero, Vec::new()).ok();
        Some(Observation::new(run.map(Run::status), score.into(), state, actions))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::New { .. })
    }
}
