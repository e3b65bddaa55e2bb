//! `dungeon`: lead Harrison Jones through the traps to the treasure, alive.

mod expedition;
mod screen;
#[cfg(test)]
mod tests;
mod traps;
mod view;

use perim_api::grid::{self, Direction, Pos};
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::play::{Game, Observation, Status};
use perim_api::{
    Dice, Invalid, Locale, Message, Name, Outcome, Plugin, Refusal, View, locale, msg, refuse,
};
use serde::{Deserialize, Serialize};

use expedition::{Event, Expedition, POTION_KEY, Step};

/// Each step prints a map, so a command takes only so many.
const MAX_KEYS: usize = 1_000;
const DEFAULT_NAME: &str = "Harrison Jones";

pub struct Dungeon;

#[derive(Default, Serialize, Deserialize)]
pub struct Journal {
    expedition: Option<Expedition>,
    wins: u32,
    losses: u32,
}

#[derive(clap::Parser, Debug)]
pub enum Command {
    New {
        name: Option<Name>,
    },
    Move {
        #[arg(required = true)]
        keys: Vec<String>,
    },
    Potion,
    Show,
    Hint,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Started(Picture),
    Shown(Picture),
    Moved {
        #[serde(flatten)]
        picture: Picture,
        steps: Vec<Step>,
    },
    Hint {
        keys: String,
        life: u32,
    },
}

#[derive(Serialize)]
pub struct Picture {
    name: Name,
    rows: Vec<String>,
    position: Pos,
    life: u32,
    potions: u32,
    status: Status,
    wins: u32,
    losses: u32,
}

impl Journal {
    fn playing(&self) -> Option<&Expedition> {
        self.expedition.as_ref().filter(|expedition| expedition.status() == Status::Playing)
    }

    fn under_way(&mut self) -> Result<&mut Expedition, Refusal> {
        let expedition = self.expedition.as_mut().ok_or(refuse!("no-game"))?;
        if expedition.status() == Status::Playing {
            Ok(expedition)
        } else {
            Err(refuse!("game-over"))
        }
    }

    /// The last explorer's, until another is given.
    fn name(&self) -> Name {
        self.expedition.as_ref().map_or(Name::fixed(DEFAULT_NAME), |last| last.name.clone())
    }

    fn picture(&self) -> Result<Picture, Refusal> {
        let expedition = self.expedition.as_ref().ok_or(refuse!("no-game"))?;
        let explorer = expedition.explorer;
        Ok(Picture {
            name: expedition.name.clone(),
            rows: expedition.map.text_rows(|pos, &trap| view::symbol(pos, trap, explorer.at).1),
            position: explorer.at,
            life: explorer.life,
            potions: explorer.potions,
            status: expedition.status(),
            wins: self.wins,
            losses: self.losses,
        })
    }

    fn press(&mut self, keys: &[char]) -> Result<Outcome<Reply>, Refusal> {
        let expedition = self.under_way()?;
        let before = expedition.explorer;
        let steps = keys.iter().map_while(|&key| expedition.press(key)).collect();
        let changed = expedition.explorer != before;
        match expedition.status() {
            Status::Won => self.wins = self.wins.saturating_add(1),
            Status::Lost => self.losses = self.losses.saturating_add(1),
            Status::Playing => {}
        }
        Ok(Outcome::new(Reply::Moved { picture: self.picture()?, steps }, changed))
    }
}

impl Plugin for Dungeon {
    const NAME: &'static str = "dungeon";
    const LOCALES: &'static [Locale] = &[locale!()];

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
                journal.expedition = Some(Expedition::new(name.unwrap_or(journal.name()), dice));
                Ok(Outcome::changed(Reply::Started(journal.picture()?)))
            }
            Command::Move { keys } => {
                grid::refuse_command_words(&keys)?;
                match grid::keys(&keys).take(MAX_KEYS + 1).collect::<Vec<_>>() {
                    keys if (1..=MAX_KEYS).contains(&keys.len()) => journal.press(&keys),
                    _ => Err(refuse!("key-count", limit = MAX_KEYS)),
                }
            }
            Command::Potion => match journal.under_way()?.explorer.drink().1 {
                Event::NoPotion => Err(refuse!("no-potion")),
                Event::FullLife => Err(refuse!("full-life")),
                _ => journal.press(&[POTION_KEY]),
            },
            Command::Show => Ok(Outcome::shown(Reply::Shown(journal.picture()?))),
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
        let mut choices =
            journal.playing().map_or(Vec::new(), |it| view::moves(it, &Direction::ALL));
        choices.extend(journal.expedition.as_ref().map(|_| "show".into()));
        if journal.playing().is_none_or(|expedition| expedition.way_out().is_none()) {
            choices.push("new".into());
        }
        choices
    }

    fn validate(journal: &Journal) -> Result<(), Invalid> {
        journal.expedition.as_ref().map_or(Ok(()), Expedition::validate)
    }

    fn complete(journal: &Journal, argument: &str) -> Vec<String> {
        match argument {
            "name" => vec![journal.name().to_string()],
            _ => ["w", "a", "s", "d", "up", "left", "down", "right"].map(String::from).into(),
        }
    }

    fn progress(journal: &Journal) -> Option<Message> {
        let Expedition { name, explorer, .. } = journal.expedition.as_ref()?;
        let (life, wins, losses) = (explorer.life, journal.wins, journal.losses);
        Some(msg!("progress", name, life, wins, losses))
    }

    fn menu(journal: &Journal) -> Option<Menu> {
        let new = Entry::asking(msg!("help-new"), "new", [ask_name(journal)]);
        if journal.playing().is_none() {
            return Some(Menu::new([new]));
        }
        let walk = Entry::asking(msg!("help-move"), "move", [Ask::words(msg!("help-move.keys"))]);
        let [potion, show, hint] = ["potion", "show", "hint"].map(Entry::command);
        let entries = [walk, potion, show, hint, new];
        Some(Menu::new(entries).opening("show").typing("move", msg!("menu-typing")))
    }

    fn interview(journal: &Journal, command: &Command) -> Vec<Ask> {
        let first_time =
            matches!(command, Command::New { name: None }) && journal.expedition.is_none();
        Vec::from_iter(first_time.then(|| ask_name(journal)))
    }

    fn game() -> Option<Box<dyn Game<Journal>>> {
        Some(Box::new(screen::DungeonScreen))
    }

    fn observe(journal: &Journal) -> Option<Observation> {
        let picture = journal.picture().ok();
        let won = picture.as_ref().filter(|it| it.status == Status::Won);
        let score = won.map_or(0, |it| it.life + 20 * it.potions);
        let mut actions =
            (journal.playing()).map_or(vec!["new".into()], |it| view::moves(it, &Direction::ALL));
        actions.retain(|action| action != "hint");
        Some(Observation::new(picture.as_ref().map(|it| it.status), score.into(), picture, actions))
    }

    fn is_fair(command: &Command) -> bool {
        matches!(command, Command::Move { .. } | Command::Potion | Command::Show)
    }
}

fn ask_name(journal: &Journal) -> Ask {
    Ask::text(msg!("help-new.name")).or(journal.name())
}
