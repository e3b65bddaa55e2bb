//! `palette`: three cells of a matrix, read as red, green and blue.

mod cases;
mod classic;
mod colours;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use perim_api::classic::Classic;
use perim_api::grid::{Grid, Pos, Size};
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::sheet::{self, Limits, Rows};
use perim_api::{
    Dice, Invalid, Locale, Message, Outcome, Plugin, Refusal, Tone, View, locale, msg, refuse,
};
use serde::Serialize;

use colours::{Colour, Rgb};

const LIMITS: Limits<u8> = Limits::of(0..=u8::MAX);
const SAMPLE: &str = "set 3x4 255 0 127 75 130 143 255 12 100 20 255 10";

pub struct Palette;

#[derive(clap::Parser, Debug, PartialEq)]
pub enum Command {
    Set {
        #[arg(value_name = "ROWSxCOLS")]
        size: Size,
        #[arg(required = true, value_name = "V")]
        values: Vec<i64>,
    },
    Mix {
        #[arg(required = true, num_args = 6, value_names = ["R", "C", "R", "C", "R", "C"])]
        cells: Vec<i64>,
    },
    Show,
}

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Rows(Rows<u8>),
    Mix { name: &'static str, rgb: Rgb, cells: [Pos; 3] },
}

impl Plugin for Palette {
    const NAME: &'static str = "palette";
    const LOCALES: &'static [Locale] = &[sheet::LOCALE, locale!()];

    type State = Option<Grid<u8>>;
    type Command = Command;
    type Reply = Reply;

    fn run(
        state: &mut Self::State,
        command: Command,
        _: &mut Dice,
    ) -> Result<Outcome<Reply>, Refusal> {
        let palette = state.as_ref().ok_or(refuse!("no-palette"));
        Ok(match command {
            Command::Set { size, values } => {
                sheet::store(state, LIMITS.grid(size, &values)?).map(Reply::Rows)
            }
            Command::Mix { cells } => {
                let (rgb, cells) = mix(palette?, &cells)?;
                Outcome::shown(Reply::Mix { name: Colour::of(rgb).id(), rgb, cells })
            }
            Command::Show => Outcome::shown(Reply::Rows(Rows::of(palette?))),
        })
    }

    fn view(reply: &Reply, state: &Self::State, view: &mut View) {
        let Some(palette) = state else { return };
        let mut marks = BTreeMap::<Pos, String>::new();
        match *reply {
            Reply::Rows(_) => {
                sheet::draw(palette, &marks, view);
                view.next([sample_mix(palette.size())]);
            }
            Reply::Mix { name, rgb: rgb @ [red, green, blue], cells } => {
                let colour = msg!(format!("colour-{name}"));
                view.put(Tone::Title, msg!("mixed", colour, red, green, blue));
                view.line(Tone::Swatch(rgb), "      ");
                for (pos, channel) in cells.into_iter().zip("RGB".chars()) {
                    marks.entry(pos).or_default().push(channel);
                }
                sheet::draw(palette, &marks, view);
            }
        }
    }

    fn choices(state: &Self::State) -> Vec<String> {
        let uses = state.iter().flat_map(|palette| [sample_mix(palette.size()), "show".into()]);
        [SAMPLE, "set 1x2 255 0"].map(String::from).into_iter().chain(uses).collect()
    }

    fn validate(state: &Self::State) -> Result<(), Invalid> {
        state.as_ref().map_or(Ok(()), |palette| LIMITS.validate(palette))
    }

    fn progress(state: &Self::State) -> Option<Message> {
        let Size { rows, cols } = state.as_ref()?.size();
        Some(msg!("progress", rows, cols))
    }

    fn menu(state: &Self::State) -> Option<Menu> {
        let set = [Ask::text(msg!("arg-size")), Ask::words(msg!("help-set.values"))];
        let mut entries = vec![
            Entry::asking(msg!("help-set"), "set", set),
            Entry::new(msg!("menu-sample"), SAMPLE),
        ];
        if state.is_none() {
            return Some(Menu::new(entries));
        }
        let cells = ["ask-red", "ask-green", "ask-blue"].map(|key| Ask::words(msg!(key)));
        entries.push(Entry::asking(msg!("help-mix"), "mix", cells));
        entries.push(Entry::command("show"));
        Some(Menu::new(entries).opening("show"))
    }

    fn classic() -> Option<&'static dyn Classic> {
        Some(&classic::Exercise)
    }

    fn shortcut(words: &[&str]) -> Option<Command> {
        sheet::set_command(words).map(|(size, values)| Command::Set { size, values })
    }
}

/// The values and places of three `ROW COL` pairs.
fn mix(palette: &Grid<u8>, pairs: &[i64]) -> Result<(Rgb, [Pos; 3]), Refusal> {
    let mut cells = [Pos::TOP_LEFT; 3];
    for (cell, &[row, col]) in cells.iter_mut().zip(pairs.as_chunks().0) {
        *cell = palette.size().locate(row, col)?;
    }
    Ok((cells.map(|pos| palette.get(pos).copied().unwrap_or_default()), cells))
}

fn sample_mix(size: Size) -> String {
    format!("mix 1 1 1 {col} 1 {col}", col = size.cols.min(2))
}
