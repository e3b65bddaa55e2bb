//! `fatlascou`: f(0) = 1 and f(n) = (n + (1 + 2 + ... + n)) × f(n-1), exactly.

mod classic;
#[cfg(test)]
mod tests;

use std::ops::Range;

use dashu_int::UBig;
use perim_api::classic::Classic;
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Dice, Locale, Outcome, Plugin, Refusal, Tone, View, locale, msg, number};
use serde::Serialize;

const MAX_N: u64 = 100_000;
/// The last step whose working fits on a line.
const MAX_STEPS: u64 = 20;

pub struct Fatlascou;

#[derive(clap::Parser)]
pub struct Command {
    #[arg(value_name = "N")]
    n: i64,
    #[arg(long)]
    steps: bool,
}

#[derive(Serialize)]
pub struct Reply {
    n: u64,
    value: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    steps: Option<Vec<Step>>,
}

#[derive(Serialize)]
struct Step {
    n: u64,
    factor: u64,
    value: String,
}

impl Plugin for Fatlascou {
    const NAME: &'static str = "fatlascou";
    const LOCALES: &'static [Locale] = &[locale!()];

    type State = ();
    type Command = Command;
    type Reply = Reply;

    fn run((): &mut (), command: Command, _: &mut Dice) -> Result<Outcome<Reply>, Refusal> {
        let n = checked(command.n)?;
        let step = |n| Step { n, factor: factor(n), value: fatlascou(n) };
        let steps = command.steps.then(|| (1..=n.min(MAX_STEPS)).map(step).collect());
        Ok(Outcome::shown(Reply { n, value: fatlascou(n), steps }))
    }

    fn view(Reply { n, value, steps }: &Reply, (): &(), view: &mut View) {
        let Some(steps) = steps else {
            view.say(value);
            return;
        };
        let working = |n: u64| format!("f({n}) = ({n} + {}) × f({}) =", factor(n) - n, n - 1);
        view.line(Tone::Dim, "f(n) = (n + (1 + 2 + … + n)) × f(n-1)").say("f(0) = 1");
        for step in steps {
            view.say(format!("{} {}", working(step.n), step.value));
        }
        if *n > MAX_STEPS + 1 {
            view.line(Tone::Dim, msg!("skipped", steps = n - MAX_STEPS - 1));
        }
        if *n > MAX_STEPS {
            view.say(working(*n)).say(value);
        }
    }

    fn choices((): &()) -> Vec<String> {
        ["0", "5", "5 --steps", "30 --steps"].map(String::from).into()
    }

    fn menu((): &()) -> Option<Menu> {
        let entry = |label, flags| Entry::asking(label, flags, [Ask::text(msg!("help.n"))]);
        Some(Menu::new([entry(msg!("menu-value"), ""), entry(msg!("menu-steps"), "--steps")]))
    }

    fn classic() -> Option<&'static dyn Classic> {
        Some(&classic::Exercise)
    }
}

fn checked(n: i64) -> Result<u64, Refusal> {
    number::within(n, 0..=MAX_N, "N")
}

/// n + (1 + 2 + ... + n)
fn factor(n: u64) -> u64 {
    n * (n + 3) / 2
}

/// f(n), in decimal.
fn fatlascou(n: u64) -> String {
    product(1..n + 1).to_string()
}

/// Multiplies halves of like size, which is where fast multiplication pays.
fn product(range: Range<u64>) -> UBig {
    if range.end - range.start <= 8 {
        return range.map(factor).fold(UBig::ONE, |product, factor| product * factor);
    }
    let middle = range.start.midpoint(range.end);
    product(range.start..middle) * product(middle..range.end)
}
