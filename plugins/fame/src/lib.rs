//! `fame`: a single line of descent, and each person's popularity with or without their heirs'.

mod cases;
mod classic;
mod lineage;
mod popularity;
#[cfg(test)]
mod tests;
mod view;

use perim_api::classic::Classic;
use perim_api::{
    Dice, Locale, Message, Name, Outcome, Plugin, Refusal, View, command, locale, msg,
};
use serde::Serialize;

use lineage::{FOUNDER, Lineage, Measure, Roster};
use popularity::Popularity;

/// How many of the latest names Tab offers.
const COMPLETIONS: usize = 200;

pub struct Fame;

#[derive(clap::Parser, Debug, PartialEq)]
pub enum Command {
    Add { name: Name, popularity: Popularity },
    Partial { name: Name },
    Total { name: Name },
    List,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Added {
        name: Name,
        parent: String,
        size: usize,
    },
    Value {
        name: String,
        value: Popularity,
        #[serde(skip)]
        measure: Measure,
    },
    People {
        #[serde(serialize_with = "Roster::serialize_people")]
        people: Roster,
    },
}

impl Plugin for Fame {
    const NAME: &'static str = "fame";
    const LOCALES: &'static [Locale] = &[locale!()];

    /// It is checked as it is decoded, since that is when its index is built.
    type State = Lineage;
    type Command = Command;
    type Reply = Reply;

    fn run(line: &mut Lineage, command: Command, _: &mut Dice) -> Result<Outcome<Reply>, Refusal> {
        let value = |line: &Lineage, name: Name, measure| {
            let person = line.find(name.as_str())?;
            let name = line.name(person).to_owned();
            let value = line.roster().value(person, measure);
            Ok(Outcome::shown(Reply::Value { name, value, measure }))
        };
        match command {
            Command::Add { name, popularity } => {
                line.add(&name, popularity)?;
                let size = line.roster().size();
                let parent = line.name(size - 2).to_owned();
                Ok(Outcome::changed(Reply::Added { name, parent, size }))
            }
            Command::Partial { name } => value(line, name, Measure::Partial),
            Command::Total { name } => value(line, name, Measure::Total),
            Command::List => Ok(Outcome::shown(Reply::People { people: line.roster().clone() })),
        }
    }

    fn view(reply: &Reply, _: &Lineage, view: &mut View) {
        view::reply(reply, view);
    }

    fn choices(line: &Lineage) -> Vec<String> {
        let size = line.roster().size();
        let names = (size..).map(|number| format!("fulano{number}"));
        let unused = names.filter(|name| line.position(name).is_none()).take(1);
        let add =
            unused.filter(|name| line.has_room_for(name)).map(|name| format!("add {name} 10"));
        let last = line.name(size - 1);
        add.chain([command!["partial", last], command!["total", FOUNDER], "list".into()]).collect()
    }

    fn complete(line: &Lineage, argument: &str) -> Vec<String> {
        let latest = (1..line.roster().size()).rev().take(COMPLETIONS);
        let people = [0].into_iter().chain(latest).filter(|_| argument == "name");
        people.map(|person| line.name(person).to_owned()).collect()
    }

    fn progress(line: &Lineage) -> Option<Message> {
        let size = line.roster().size();
        (size > 1).then(|| msg!("progress", size))
    }

    fn classic() -> Option<&'static dyn Classic> {
        Some(&classic::Exercise)
    }

    fn shortcut(words: &[&str]) -> Option<Command> {
        Some(match words {
            ["add", name, popularity] => {
                Command::Add { name: name.parse().ok()?, popularity: popularity.parse().ok()? }
            }
            ["partial", name] => Command::Partial { name: name.parse().ok()? },
            ["total", name] => Command::Total { name: name.parse().ok()? },
            _ => return None,
        })
    }
}
