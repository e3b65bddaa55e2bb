//! `matrix`: can some cells add up to a number, and what is the cheapest walk across them?

mod cases;
mod classic;
mod path;
mod subset;
#[cfg(test)]
mod tests;
mod view;

use std::ops::RangeInclusive;

use perim_api::classic::Classic;
use perim_api::grid::{Grid, Pos, Size};
use perim_api::sheet::{self, Limits, Rows};
use perim_api::{
    Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, View, locale, msg, number, refuse,
};
use serde::Serialize;

perim_api::exact_keys!(target);

const VALUES: RangeInclusive<i32> = -1_000_000..=1_000_000;
const LIMITS: Limits<i32> = Limits::of(VALUES);

pub struct Matrix;

#[derive(clap::Parser, Debug, PartialEq)]
pub enum Command {
    Set {
        #[arg(value_name = "ROWSxCOLS")]
        size: Size,
        #[arg(required = true, value_name = "V")]
        values: Vec<i64>,
    },
    Random {
        #[arg(value_name = "ROWSxCOLS")]
        size: Size,
        #[arg(long, value_name = "V")]
        min: Option<i64>,
        #[arg(long, value_name = "V")]
        max: Option<i64>,
    },
    Show,
    Subset {
        #[arg(value_name = "N")]
        target: i64,
    },
    Path,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Rows(Rows<i32>),
    Subset {
        #[serde(flatten, serialize_with = "exact::target")]
        target: i64,
        possible: bool,
        cells: Vec<Pos>,
    },
    Path {
        sum: i64,
        cells: Vec<Pos>,
    },
}

impl Plugin for Matrix {
    const NAME: &'static str = "matrix";
    const LOCALES: &'static [Locale] = &[sheet::LOCALE, locale!()];

    type State = Option<Grid<i32>>;
    type Command = Command;
    type Reply = Reply;

    fn run(
        state: &mut Self::State,
        command: Command,
        dice: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        let matrix = state.as_ref().ok_or(refuse!("no-matrix"));
        Ok(match command {
            Command::Set { size, values } => {
                sheet::store(state, LIMITS.grid(size, &values)?).map(Reply::Rows)
            }
            Command::Random { size, min, max } => {
                let stored = sheet::store(state, random(size, min, max, dice)?);
                Outcome::changed(Reply::Rows(stored.into_reply()))
            }
            Command::Show => Outcome::shown(Reply::Rows(Rows::of(matrix?))),
            Command::Subset { target } => {
                let cells = subset::adding_up_to(target, matrix?)?.unwrap_or_default();
                Outcome::shown(Reply::Subset { target, possible: !cells.is_empty(), cells })
            }
            Command::Path => {
                let path::Path { sum, cells } = path::cheapest(matrix?)?;
                Outcome::shown(Reply::Path { sum, cells })
            }
        })
    }

    fn view(reply: &Reply, state: &Self::State, view: &mut View) {
        if let Some(matrix) = state {
            view::reply(reply, matrix, view);
        }
    }

    fn choices(state: &Self::State) -> Vec<String> {
        let always = ["set 3x3 1 -5 1 -5 1 -5 1 -5 1", "random 3x4", "random 7x7"];
        let questions = state.iter().flat_map(|matrix| questions(matrix).chain(["show".into()]));
        always.map(String::from).into_iter().chain(questions).collect()
    }

    fn validate(state: &Self::State) -> Result<(), Invalid> {
        state.as_ref().map_or(Ok(()), |matrix| LIMITS.validate(matrix))
    }

    fn progress(state: &Self::State) -> Option<Message> {
        let Size { rows, cols } = state.as_ref()?.size();
        Some(msg!("progress", rows, cols))
    }

    fn classic() -> Option<&'static dyn Classic> {
        Some(&classic::Exercise)
    }

    fn shortcut(words: &[&str]) -> Option<Command> {
        sheet::set_command(words).map(|(size, values)| Command::Set { size, values })
    }
}

/// The questions that are within their limits for this matrix.
fn questions(matrix: &Grid<i32>) -> impl Iterator<Item = String> + use<> {
    let subset = subset::check(matrix.size()).is_ok().then(|| "subset 10".to_owned());
    let path = path::check(matrix).is_ok().then(|| "path".to_owned());
    subset.into_iter().chain(path)
}

/// Unless told otherwise, cells are small enough to add up by eye, and negative only where `path`
/// can take that.
fn random(
    size: Size,
    min: Option<i64>,
    max: Option<i64>,
    dice: &mut Dice,
) -> Result<Grid<i32>, Refusal> {
    LIMITS.check_size(size)?;
    let usual_min = if size.area() <= path::MAX_CELLS_WITH_NEGATIVES { -20 } else { 0 };
    let min = number::within(min.unwrap_or(usual_min), VALUES, "--min")?;
    let max = number::within(max.unwrap_or(99), VALUES, "--max")?;
    if min > max {
        return Err(refuse!("empty-range", min, max));
    }
    Ok(Grid::from_fn(size, |_| dice.between(min.into()..=max.into()) as i32))
}
