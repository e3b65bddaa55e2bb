//! `turtle`: Jubreca walks a field of characters, and spells a text with those that she hits.

mod cases;
mod classic;
#[cfg(test)]
mod tests;
mod view;
mod walk;

use perim_api::classic::Classic;
use perim_api::grid::{Direction, Pos};
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{
    Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, locale, msg, refuse,
};
use serde::Serialize;

use walk::{Order, Spelling, Walk};

const SAMPLE: &str = "field 12345 qwert asdfg zxcvb";

pub struct Turtle;

#[derive(clap::Parser, Debug, PartialEq)]
pub enum Command {
    Field {
        #[arg(required = true, trailing_var_arg = true, value_name = "ROW")]
        rows: Vec<String>,
    },
    Run {
        #[arg(required = true, value_name = "WORD")]
        words: Vec<Order>,
    },
    Show,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Field {
        rows: Vec<String>,
        at: Pos,
        hits: Vec<Vec<u32>>,
        marked: String,
    },
    Ran {
        /// What the last `quit` gave.
        #[serde(skip_serializing_if = "Option::is_none")]
        text: Option<String>,
        #[serde(flatten)]
        report: Spelling,
        at: Pos,
    },
}

impl Reply {
    fn field(walk: &Walk) -> Self {
        let rows = || walk.field().rows().map(<[_]>::iter);
        Self::Field {
            rows: rows().map(|row| row.map(|plot| plot.symbol.as_str()).collect()).collect(),
            at: walk.at(),
            hits: rows().map(|row| row.map(|plot| plot.hits).collect()).collect(),
            marked: walk.marked().collect(),
        }
    }
}

impl Plugin for Turtle {
    const NAME: &'static str = "turtle";
    const LOCALES: &'static [Locale] = &[locale!()];

    type State = Option<Walk>;
    type Command = Command;
    type Reply = Reply;

    fn run(
        state: &mut Option<Walk>,
        command: Command,
        _: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        let walk = state.as_mut().ok_or(refuse!("no-field"));
        Ok(match command {
            Command::Field { rows } => {
                let walk = Walk::on(&rows)?;
                let changed = state.as_ref() != Some(&walk);
                Outcome::new(Reply::field(state.insert(walk)), changed)
            }
            Command::Run { words } => {
                let walk = walk?;
                let followed = walk.follow(&words)?;
                let text = |report: &Spelling| report.texts.last().cloned();
                followed.map(|report| Reply::Ran { text: text(&report), report, at: walk.at() })
            }
            Command::Show => Outcome::shown(Reply::field(walk?)),
        })
    }

    fn view(reply: &Reply, state: &Option<Walk>, view: &mut View) {
        if let Some(walk) = state {
            view::reply(reply, walk, view);
        }
    }

    fn choices(state: &Option<Walk>) -> Vec<String> {
        let Some(walk) = state else { return vec![SAMPLE.into()] };
        let steps = Direction::ALL.map(|way| format!("run {}", way.key()));
        let hit = (walk.marked().len() < walk::MAX_HITS).then_some("run hit");
        let others = hit.into_iter().chain(["run quit", "show", SAMPLE]);
        steps.into_iter().chain(others.map(String::from)).collect()
    }

    fn validate(state: &Option<Walk>) -> Result<(), Invalid> {
        state.as_ref().map_or(Ok(()), Walk::validate)
    }

    fn complete(_: &Option<Walk>, argument: &str) -> Vec<String> {
        let words = Order::ALL.iter().filter(|_| argument == "words");
        words.map(ToString::to_string).collect()
    }

    fn progress(state: &Option<Walk>) -> Option<Message> {
        let walk = state.as_ref()?;
        let size = walk.field().size();
        Some(msg!("progress", rows = size.rows, cols = size.cols, hits = walk.marked().len()))
    }

    fn menu(state: &Option<Walk>) -> Option<Menu> {
        let mut entries = vec![
            Entry::asking(msg!("help-field"), "field", [Ask::words(msg!("help-field.rows"))]),
            Entry::new(msg!("menu-sample"), SAMPLE),
        ];
        if state.is_none() {
            return Some(Menu::new(entries));
        }
        entries.extend([
            Entry::asking(msg!("help-run"), "run", [Ask::words(msg!("help-run.words"))]),
            Entry::new(msg!("menu-quit"), "run quit"),
            Entry::command("show"),
        ]);
        Some(Menu::new(entries).opening("show").typing("run", msg!("menu-typing")))
    }

    fn classic() -> Option<&'static dyn Classic> {
        Some(&classic::Exercise)
    }

    fn shortcut(words: &[&str]) -> Option<Command> {
        let ["run", words @ ..] = words else { return None };
        let words: Vec<_> = words.iter().map(|word| word.parse().ok()).collect::<Option<_>>()?;
        (!words.is_empty()).then_some(Command::Run { words })
    }
}
