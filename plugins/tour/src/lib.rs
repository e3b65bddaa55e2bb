//! `tour`: Wild Rock on the road, a run of routes, drafting and bosses.
//!
//! `content` holds the tables, and `battle`, `road` and `offer` the rules that a `run` strings
//! together. Rules report `Event`s, which become both the JSON reply and the narration. `picture`
//! draws the state, and `bot` plays it.

#[doc(hidden)]
pub mod balance;
mod band;
mod battle;
mod bot;
mod career;
mod command;
mod content;
mod event;
mod menu;
mod notation;
mod offer;
mod picture;
mod reply;
mod road;
mod run;
mod screen;
#[cfg(test)]
mod tests;
mod view;
mod words;

use perim_api::menu::{Ask, Menu};
use perim_api::play::{Game, Observation};
use perim_api::{Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, locale, msg};

use career::TourCareer;
use command::TourCommand;
use reply::{Snapshot, TourReply};
use run::Run;

pub struct Tour;

impl Plugin for Tour {
    const NAME: &'static str = "tour";
    const LOCALES: &'static [Locale] =
        &[perim_rpg::STORY_LOCALE, locale!(), locale!("pieces"), locale!("world")];

    type State = TourCareer;
    type Command = TourCommand;
    type Reply = TourReply;

    fn run(
        career: &mut TourCareer,
        command: TourCommand,
        dice: &mut Dice,
    ) -> Result<Outcome<TourReply>, Refusal> {
        command.run(career, dice)
    }

    fn view(reply: &TourReply, career: &TourCareer, view: &mut View) {
        view::reply(reply, career, view);
    }

    fn choices(career: &TourCareer) -> Vec<String> {
        let others: &[&str] = if career.playing().is_some() {
            &["auto", "show", "setlist"]
        } else {
            &["show", "records"]
        };
        notation::actions(career).into_iter().chain(others.iter().map(|&it| it.into())).collect()
    }

    fn validate(career: &TourCareer) -> Result<(), Invalid> {
        career.validate()
    }

    fn complete(career: &TourCareer, argument: &str) -> Vec<String> {
        let (command, word) = match argument {
            "song" => ("song", 0),
            "enemy" => ("song", 1),
            "site" => ("go", 0),
            "option" => ("pick", 0),
            "level" => return career.unlocked().iter().map(|it| it.number().to_string()).collect(),
            _ => return Vec::new(),
        };
        let value =
            |line: &String| Some(line.strip_prefix(command)?.split_whitespace().nth(word)?.into());
        let mut values: Vec<String> = notation::actions(career).iter().filter_map(value).collect();
        values.sort();
        values.dedup();
        values
    }

    fn progress(career: &TourCareer) -> Option<Message> {
        let run = career.run.as_ref()?;
        let (level, stage, scene) = (run.level.number(), run.stage.number(), run.scene.key());
        Some(msg!("progress", name = &career.name, level, stage, scene))
    }

    fn menu(career: &TourCareer) -> Option<Menu> {
        Some(menu::of(career))
    }

    fn interview(career: &TourCareer, command: &TourCommand) -> Vec<Ask> {
        match command {
            TourCommand::New { name: None, .. } => {
                vec![Ask::name(msg!("arg-name")).or(&career.name)]
            }
            _ => Vec::new(),
        }
    }

    fn game() -> Option<Box<dyn Game<TourCareer>>> {
        Some(Box::<screen::Controls>::default())
    }

    fn observe(career: &TourCareer) -> Option<Observation> {
        let (status, score) =
            (career.run.as_ref().map(Run::status), career.run.as_ref().map_or(0, Run::score));
        Some(Observation::new(status, score, Snapshot::of(career), notation::actions(career)))
    }

    fn is_fair(command: &TourCommand) -> bool {
        !matches!(command, TourCommand::New { .. } | TourCommand::Auto)
    }
}
