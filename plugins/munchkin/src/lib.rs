//! `munchkin`: open doors, beat monsters, hoard loot and reach level 10.

#[doc(hidden)]
pub mod bot;
mod command;
mod encounter;
mod event;
mod hero;
mod items;
mod menu;
mod monsters;
mod moves;
mod packing;
mod reply;
mod row;
mod run;
mod screen;
#[cfg(test)]
mod tests;
mod titles;
mod turn;
mod view;

use perim_api::menu::Menu;
use perim_api::play::{Game, Observation, Status};
use perim_api::{
    Dice, Invalid, Locale, Message, Name, Outcome, Plugin, Refusal, View, locale, msg, refuse,
};
use serde::{Deserialize, Serialize};

use command::Command;
use reply::{Focus, Reply};
use run::Run;

pub struct Munchkin;

#[derive(Default, Serialize, Deserialize)]
pub struct Table {
    run: Option<Run>,
    wins: u32,
    losses: u32,
}

impl Table {
    fn playing(&self) -> Option<&Run> {
        self.run.as_ref().filter(|run| run.status() == Status::Playing)
    }

    /// The last hero's, until another is given.
    fn name(&self) -> Name {
        self.run.as_ref().map_or(Name::fixed("Calouro"), |run| run.name.clone())
    }
}

impl Plugin for Munchkin {
    const NAME: &'static str = "munchkin";
    const LOCALES: &'static [Locale] = &[locale!()];

    type State = Table;
    type Command = Command;
    type Reply = Reply;

    fn run(
        table: &mut Table,
        command: Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        let (focus, events, changed) = match command {
            Command::New { name } => {
                let fresh = Some(Run::new(name.unwrap_or(table.name())));
                (Focus::Welcome, Vec::new(), std::mem::replace(&mut table.run, fresh) != table.run)
            }
            Command::Show => (Focus::Hero, Vec::new(), false),
            Command::Gear => (Focus::Gear, Vec::new(), false),
            Command::Bag => (Focus::Bag, Vec::new(), false),
            Command::Move(action) => {
                let run = table.run.as_mut().ok_or(refuse!("no-game"))?;
                let before = run.clone();
                let events = run.play(&action, dice)?;
                match run.status() {
                    Status::Won => table.wins = table.wins.saturating_add(1),
                    Status::Lost => table.losses = table.losses.saturating_add(1),
                    Status::Playing => {}
                }
                (Focus::Story, events, action == command::Move::Door || *run != before)
            }
        };
        Ok(Outcome::new(Reply::new(table, focus, events)?, changed))
    }

    fn view(reply: &Reply, table: &Table, view: &mut View) {
        view::reply(reply, table, view);
    }

    fn choices(table: &Table) -> Vec<String> {
        let moves =
            table.playing().map(|run| moves::legal(run).iter().map(ToString::to_string).collect());
        let mut choices = moves.unwrap_or_else(|| vec!["new".into()]);
        choices.extend(table.run.iter().flat_map(|_| ["show", "gear", "bag"]).map(String::from));
        choices
    }

    fn validate(table: &Table) -> Result<(), Invalid> {
        table.run.as_ref().map_or(Ok(()), Run::validate)
    }

    fn complete(table: &Table, argument: &str) -> Vec<String> {
        match (argument, table.playing()) {
            ("name", _) => vec![table.name().to_string()],
            ("item" | "items", Some(run)) => {
                (1..=run.hero.bag.len()).map(|n| n.to_string()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn progress(table: &Table) -> Option<Message> {
        let Run { name, hero, .. } = table.run.as_ref()?;
        let (level, strength) = (hero.level, hero.strength());
        Some(msg!("progress", name, level, strength, wins = table.wins, losses = table.losses))
    }

    fn menu(table: &Table) -> Option<Menu> {
        Some(menu::menu(table))
    }

    fn game() -> Option<Box<dyn Game<Table>>> {
        Some(Box::<screen::Hand>::default())
    }

    fn observe(table: &Table) -> Option<Observation> {
        let actions = match table.playing() {
            Some(run) => moves::every(run).iter().map(ToString::to_string).collect(),
            None => vec!["new".into()],
        };
        let run = table.run.as_ref();
        let score = run.map_or(0, |run| 100 * u32::from(run.hero.level) + run.hero.bonus());
        let state = Reply::new(table, Focus::Hero, Vec::new()).ok();
        Some(Observation::new(run.map(Run::status), score.into(), state, actions))
    }

    fn is_fair(command: &Command) -> bool {
        !matches!(command, Command::New { .. })
    }
}
