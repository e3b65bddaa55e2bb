//! `dbz`: build a fighter, and duel Freeza, Cell and Majin Buu.

mod choices;
mod command;
mod content;
mod duel;
mod menu;
mod reply;
mod screen;
mod state;
#[cfg(test)]
mod tests;
mod tournament;
mod view;

use perim_api::menu::{Ask, Menu};
use perim_api::play::{Game, Observation, Status};
use perim_api::{
    Attempts, Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, decode_adding,
    decode_export, locale,
};

use command::Command;
use duel::reply::Sheet;
use reply::Reply;
use state::State;
use tournament::reply::{Event, Snapshot};

pub struct Dbz;

impl Plugin for Dbz {
    const NAME: &'static str = "dbz";
    const LOCALES: &'static [Locale] = &[locale!(), locale!("tournament")];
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
            2 => decode_adding(bytes, Attempts::default()),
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
        restored.records.clone_from(&undone.records);
        restored.tournaments = undone.tournaments;
    }

    fn complete(state: &State, argument: &str) -> Vec<String> {
        choices::complete(state, argument)
    }

    fn progress(state: &State) -> Option<Message> {
        view::progress(state)
    }

    fn menu(state: &State) -> Option<Menu> {
        Some(menu::menu(state).closing("leave"))
    }

    fn interview(_: &State, command: &Command) -> Vec<Ask> {
        let is_bare = matches!(
            command,
            Command::Create {
                name: None,
                attack: None,
                spirit: None,
                stamina: None,
                techniques: None,
                ..
            }
        );
        if is_bare { duel::menu::questions().into() } else { Vec::new() }
    }

    fn game() -> Option<Box<dyn Game<State>>> {
        Some(Box::new(screen::Controls))
    }

    fn observe(state: &State) -> Option<Observation> {
        let actions = choices::actions(state);
        if let Some(it) = &state.tournament {
            let seen = Snapshot::of(it, Event::Nothing);
            return Some(Observation::new(Some(it.status()), it.score().into(), seen, actions));
        }
        let status = state.duel.or(state.last_duel).map(|duel| duel.status());
        let won = state.last_duel.filter(|duel| duel.status() == Status::Won);
        let score = won.map_or(0, |duel| duel.player.life);
        let sheet = state.hero.as_ref().map(|hero| Sheet::of(hero, state.duel));
        Some(Observation::new(status, score.into(), sheet, actions))
    }

    fn is_fair(command: &Command) -> bool {
        use Command::{Create, Fight, New, Tournament};
        !matches!(command, New { .. } | Create { .. } | Fight { .. } | Tournament { .. })
    }
}
