//! `rpg`: Wild Rock, in which a band of three fights through five mazes.
//!
//! The bag is `perim_inv`'s and the mazes are `perim_maze`'s. Rules change a `Campaign` and record
//! `Event`s, which become both the JSON reply and the narration.

pub mod balance;
mod band;
mod battle;
mod bot;
mod campaign;
mod choices;
mod command;
mod content;
mod event;
mod gear;
mod hero;
mod journey;
mod loot;
mod menu;
mod observe;
mod reply;
mod screen;
mod sheet;
mod skill;
#[cfg(test)]
mod tests;
mod view;

use perim_api::menu::{Ask, Menu};
use perim_api::play::{Game, Observation};
use perim_api::{Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, locale};

use campaign::Campaign;
use command::{Command, TeamCommand};
use reply::Reply;

/// The places, the enemies and their lines, for any game set in the same world.
pub const STORY_LOCALE: Locale = locale!("story");

pub struct Rpg;

impl Plugin for Rpg {
    const NAME: &'static str = "rpg";
    const LOCALES: &'static [Locale] =
        &[perim_inv::BAG_LOCALE, perim_maze::WALK_LOCALE, locale!(), STORY_LOCALE];

    type State = Campaign;
    type Command = Command;
    type Reply = Reply;

    fn run(
        campaign: &mut Campaign,
        command: Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        command.run(campaign, dice)
    }

    fn view(reply: &Reply, campaign: &Campaign, view: &mut View) {
        view::reply(reply, campaign, view);
    }

    fn choices(campaign: &Campaign) -> Vec<String> {
        choices::all(campaign)
    }

    fn validate(campaign: &Campaign) -> Result<(), Invalid> {
        campaign.validate()
    }

    fn complete(campaign: &Campaign, argument: &str) -> Vec<String> {
        choices::complete(campaign, argument)
    }

    fn progress(campaign: &Campaign) -> Option<Message> {
        view::progress(campaign)
    }

    fn menu(campaign: &Campaign) -> Option<Menu> {
        Some(menu::of(campaign))
    }

    fn interview(campaign: &Campaign, command: &Command) -> Vec<Ask> {
        match command {
            Command::Team(TeamCommand::Add(names)) if campaign.band.is_none() => {
                menu::name_questions().skip(names.given().count()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn game() -> Option<Box<dyn Game<Campaign>>> {
        Some(Box::<screen::Roadie>::default())
    }

    fn observe(campaign: &Campaign) -> Option<Observation> {
        Some(observe::of(campaign))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::Hint | Command::Auto | Command::New)
    }
}
