//! `shop`: a travelling merchant who buys cheap, sells dear and runs from the police.

mod choices;
mod command;
mod cursor;
mod money;
mod reply;
mod screen;
mod season;
mod stall;
mod state;
#[cfg(test)]
mod tests;

use perim_api::menu::Menu;
use perim_api::play::{Game, Observation};
use perim_api::{
    Attempts, Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, decode_adding,
    decode_export, locale,
};

use command::Command;
use reply::Reply;
use stall::rules::Merchant;
use state::State;

pub struct Shop;

impl Plugin for Shop {
    const NAME: &'static str = "shop";
    const LOCALES: &'static [Locale] = &[locale!(), locale!("season")];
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
        match (reply, &state.season) {
            (Reply::Stall(reply), _) => stall::view::reply(reply, &state.merchant, view),
            (Reply::Season(reply), Some(it)) => {
                season::view::reply(&reply.events, it, state.best_season, view)
            }
            (Reply::Season(_), None) => {}
        }
    }

    fn choices(state: &State) -> Vec<String> {
        choices::all(state)
    }

    fn validate(state: &State) -> Result<(), Invalid> {
        state.validate()
    }

    fn migrate(version: u32, bytes: &[u8]) -> Result<State, Invalid> {
        match version {
            1 => Ok(State { merchant: Merchant::from_version_1(bytes)?, ..State::default() }),
            2 => decode_adding(bytes, (Attempts::default(), Attempts::default())),
            _ => Err(Invalid("unknown section version")),
        }
    }

    fn migrate_export(_: u32, json: &str) -> Result<State, Invalid> {
        decode_export(json)
    }

    fn attempts(state: &State) -> Option<&Attempts> {
        Some(if state.season.is_some() { &state.seasons } else { &state.careers })
    }

    fn keep_records(undone: &State, restored: &mut State) {
        restored.keep_records(undone);
    }

    fn complete(state: &State, argument: &str) -> Vec<String> {
        choices::complete(state, argument)
    }

    fn progress(state: &State) -> Option<Message> {
        let season = state.season_under_way().map(season::view::panels::heading);
        season.or_else(|| stall::view::progress(&state.merchant))
    }

    fn menu(state: &State) -> Option<Menu> {
        let season = state.season_under_way().map(season::menu::menu);
        season.or_else(|| Some(stall::menu::menu(&state.merchant)))
    }

    fn game() -> Option<Box<dyn Game<State>>> {
        Some(Box::<screen::Controls>::default())
    }

    fn observe(state: &State) -> Option<Observation> {
        let actions = choices::actions(state);
        let Some(it) = &state.season else {
            let seen = stall::reply::Snapshot::of(&state.merchant);
            return Some(Observation::new(
                state.status(),
                state.merchant.balance().whole(),
                seen,
                actions,
            ));
        };
        let seen = season::reply::Snapshot::of(it, state.best_season, Vec::new());
        Some(Observation::new(state.status(), it.balance.into(), seen, actions))
    }

    fn is_fair(command: &Command) -> bool {
        match command {
            Command::Buy { kind, price, .. } => kind.is_none() && price.is_none(),
            Command::New | Command::Season => false,
            _ => true,
        }
    }
}
