//! `snake`: eat, grow, and touch nothing else.

mod choices;
mod command;
mod menu;
mod picture;
mod referee;
mod reply;
mod rules;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod view;

use perim_api::classic::referee::Referee;
use perim_api::menu::Menu;
use perim_api::play::{Game, Observation};
use perim_api::{
    Attempts, Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, decode_adding,
    decode_export, ensure, grid, locale, msg,
};

use command::Command;
use reply::{Reply, Snapshot};
use rules::Round;
use rules::board::{SIDES, Setup};
use state::State;

pub struct Snake;

impl Plugin for Snake {
    const NAME: &'static str = "snake";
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
        let possible = |(setup, &score): (&Setup, &u32)| {
            SIDES.contains(&setup.size) && score < setup.size * setup.size
        };
        ensure(state.best.iter().all(possible), "an impossible score")?;
        state.round.as_ref().map_or(Ok(()), Round::validate)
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
        restored.best.clone_from(&undone.best);
    }

    fn complete(_: &State, argument: &str) -> Vec<String> {
        let words: &[_] = match argument {
            "keys" => &grid::DIRECTION_WORDS,
            "size" => &["easy", "hard"],
            _ => &[],
        };
        words.iter().map(ToString::to_string).collect()
    }

    fn progress(state: &State) -> Option<Message> {
        let round = state.round.as_ref()?;
        let (setup, score) = (round.setup(), round.score());
        Some(msg!("progress", setup = setup.label(), score, best = state.best(setup)))
    }

    fn menu(state: &State) -> Option<Menu> {
        Some(menu::menu(state))
    }

    fn referee() -> Option<Referee> {
        Some(referee::REFEREE)
    }

    fn game() -> Option<Box<dyn Game<State>>> {
        Some(Box::<screen::Controls>::default())
    }

    fn shortcut(words: &[&str]) -> Option<Command> {
        let ["move", key @ ("w" | "a" | "s" | "d")] = words else { return None };
        Some(Command::Move { keys: vec![key.to_string()] })
    }

    fn observe(state: &State) -> Option<Observation> {
        let status = state.round.as_ref().map(Round::status);
        let score = state.round.as_ref().map_or(0, Round::score);
        Some(Observation::new(
            status,
            score.into(),
            Snapshot::of(state).ok(),
            choices::actions(state),
        ))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::New { .. })
    }
}
