//! `dungeon`: lead Harrison Jones through the traps to the treasure, alive.

mod expedition;
mod journal;
mod menu;
mod picture;
mod puzzle;
mod reply;
mod screen;
#[cfg(test)]
mod tests;
mod traps;
mod view;

use perim_api::grid;
use perim_api::menu::{Ask, Menu};
use perim_api::play::{Game, Observation};
use perim_api::{
    Dice, Invalid, Locale, Message, Name, Outcome, Plugin, Refusal, View, ensure, locale, msg,
    refuse,
};

use expedition::{Expedition, POTION_KEY};
use journal::{Journal, Outing};
use puzzle::{Grade, Puzzle};
use reply::{Reply, Situation};

/// Each step prints a map, so a command takes only so many.
const MAX_KEYS: usize = 1_000;

pub struct Dungeon;

#[derive(clap::Parser, Debug)]
pub enum Command {
    New {
        name: Option<Name>,
    },
    Puzzle {
        #[arg(value_parser = perim_api::spelling::<Grade>())]
        grade: Option<Grade>,
        #[arg(long)]
        name: Option<Name>,
    },
    Move {
        #[arg(required = true)]
        keys: Vec<String>,
    },
    Potion,
    Show,
    Hint,
    Retry,
}

impl Plugin for Dungeon {
    const NAME: &'static str = "dungeon";
    const LOCALES: &'static [Locale] = &[locale!()];
    const STATE_VERSION: u32 = 2;

    type State = Journal;
    type Command = Command;
    type Reply = Reply;

    fn run(
        journal: &mut Journal,
        command: Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        match command {
            Command::New { name } => {
                let expedition = Expedition::new(name.unwrap_or(journal.name()), dice);
                begin(journal, Outing::Expedition(expedition))
            }
            Command::Puzzle { grade, name } => {
                let (name, grade) = (name.unwrap_or(journal.name()), grade.unwrap_or_default());
                begin(journal, Outing::Puzzle(Puzzle::new(name, grade, dice)))
            }
            Command::Move { keys } => {
                grid::refuse_command_words(&keys)?;
                match grid::keys(&keys).take(MAX_KEYS + 1).collect::<Vec<_>>() {
                    keys if (1..=MAX_KEYS).contains(&keys.len()) => press(journal, &keys),
                    _ => Err(refuse!("key-count", limit = MAX_KEYS)),
                }
            }
            Command::Potion => {
                journal.under_way()?.check_potion()?;
                press(journal, &[POTION_KEY])
            }
            Command::Retry => {
                let changed = journal.retry()?;
                Ok(Outcome::new(Reply::Retried(Situation::of(journal)?), changed))
            }
            Command::Show => Ok(Outcome::shown(Reply::Shown(Situation::of(journal)?))),
            Command::Hint => {
                let (keys, life) = journal.under_way()?.way_out().ok_or(refuse!("doomed"))?;
                Ok(Outcome::shown(Reply::Hint { keys, life }))
            }
        }
    }

    fn view(reply: &Reply, journal: &Journal, view: &mut View) {
        view::reply(reply, journal, view);
    }

    fn choices(journal: &Journal) -> Vec<String> {
        menu::choices(journal)
    }

    fn validate(journal: &Journal) -> Result<(), Invalid> {
        journal.outing.as_ref().map_or(Ok(()), Outing::validate)
    }

    fn migrate(version: u32, bytes: &[u8]) -> Result<Journal, Invalid> {
        ensure(version == 1, "unknown section version")?;
        Journal::from_version_1(bytes)
    }

    fn complete(journal: &Journal, argument: &str) -> Vec<String> {
        match argument {
            "name" => vec![journal.name().to_string()],
            "keys" => ["w", "a", "s", "d", "up", "left", "down", "right"].map(String::from).into(),
            _ => Vec::new(),
        }
    }

    fn progress(journal: &Journal) -> Option<Message> {
        let outing = journal.outing.as_ref()?;
        let (name, life) = (outing.name(), outing.explorer().life);
        Some(msg!("progress", name, life, tally = picture::tally(journal, outing)))
    }

    fn menu(journal: &Journal) -> Option<Menu> {
        Some(menu::menu(journal))
    }

    fn interview(journal: &Journal, command: &Command) -> Vec<Ask> {
        match command {
            _ if journal.outing.is_some() => Vec::new(),
            Command::New { name: None } => vec![menu::ask_name(journal)],
            Command::Puzzle { name: None, .. } => vec![menu::ask_name(journal).flag("--name")],
            _ => Vec::new(),
        }
    }

    fn game() -> Option<Box<dyn Game<Journal>>> {
        Some(Box::new(screen::DungeonScreen::default()))
    }

    fn observe(journal: &Journal) -> Option<Observation> {
        let outing = journal.outing.as_ref();
        let (status, score) = (outing.map(Outing::status), outing.map_or(0, Outing::score));
        let actions = journal.under_way().map_or_else(|_| menu::beginnings(), menu::moves);
        Some(Observation::new(status, score.into(), Situation::of(journal).ok(), actions))
    }

    fn is_fair(command: &Command) -> bool {
        matches!(command, Command::Move { .. } | Command::Potion | Command::Show)
    }
}

fn begin(journal: &mut Journal, outing: Outing) -> Result<Outcome<Reply>, Refusal> {
    journal.outing = Some(outing);
    Ok(Outcome::changed(Reply::Started(Situation::of(journal)?)))
}

fn press(journal: &mut Journal, keys: &[char]) -> Result<Outcome<Reply>, Refusal> {
    let (steps, changed) = journal.press(keys)?;
    Ok(Outcome::new(Reply::Moved { situation: Situation::of(journal)?, steps }, changed))
}
