//! `digits`: the greatest number that can be written with the digits of another.

mod classic;
#[cfg(test)]
mod tests;

use perim_api::classic::Classic;
use perim_api::menu::Menu;
use perim_api::{Arg, Dice, Locale, Outcome, Plugin, Refusal, View, locale, msg, refuse};
use serde::Serialize;

pub struct Digits;

#[derive(clap::Parser, Debug, PartialEq)]
pub enum Command {
    Max {
        #[arg(value_name = "N")]
        number: String,
    },
}

#[derive(Serialize)]
pub struct Reply {
    result: String,
}

impl Plugin for Digits {
    const NAME: &'static str = "digits";
    const LOCALES: &'static [Locale] = &[locale!()];

    type State = ();
    type Command = Command;
    type Reply = Reply;

    fn run((): &mut (), command: Command, _: &mut Dice) -> Result<Outcome<Reply>, Refusal> {
        let Command::Max { number } = command;
        Ok(Outcome::shown(Reply { result: greatest(number.trim())? }))
    }

    fn view(reply: &Reply, (): &(), view: &mut View) {
        view.say(&reply.result);
    }

    fn choices((): &()) -> Vec<String> {
        ["max 519", "max 003", "max -20"].map(String::from).into()
    }

    fn menu((): &()) -> Option<Menu> {
        Some(Menu::default().typing("max", msg!("menu-typing")).farewell(msg!("farewell")))
    }

    fn classic() -> Option<&'static dyn Classic> {
        Some(&classic::Exercise)
    }

    fn shortcut(words: &[&str]) -> Option<Command> {
        match *words {
            ["max", number] if !number.starts_with("--") => {
                Some(Command::Max { number: number.to_owned() })
            }
            _ => None,
        }
    }
}

/// A counting sort. Below zero the greatest number is the one nearest to it, so the order flips.
fn greatest(number: &str) -> Result<String, Refusal> {
    let digits = number.strip_prefix(['-', '+']).unwrap_or(number);
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err(refuse!("not-an-integer", value = Arg::excerpt(number)).not_understood());
    }
    let mut counts = [0; 10];
    for digit in digits.bytes() {
        counts[usize::from(digit - b'0')] += 1;
    }
    let ascending = (0..10).map(|digit| digit.to_string().repeat(counts[digit]));
    Ok(if number.starts_with('-') {
        std::iter::once("-".to_owned()).chain(ascending).collect()
    } else {
        ascending.rev().collect()
    })
}
