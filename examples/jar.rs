//! A module of one's own: `cargo run --example jar -- jar add 5`.

use perim_api::{Dice, Locale, Outcome, Plugin, Refusal, View, msg, refuse};

const ENGLISH: &str = "
help = A jar of coins
    .example = jar add 5; jar count
help-add = Drop coins in
    .coins = How many
    .example = jar add 5
help-shake = Shake some coins out
    .example = jar add 5; jar shake
help-count = Count the coins
    .example = jar count
total = Coins in the jar: { $coins }
error-full = That many coins do not fit.
    .hint = Empty the jar with: reset jar
error-empty = The jar is empty.
    .hint = Drop coins in with: jar add 5
";

struct Jar;

#[derive(clap::Parser)]
enum Command {
    Add { coins: u32 },
    Shake,
    Count,
}

#[derive(serde::Serialize)]
struct Total {
    coins: u32,
}

impl Plugin for Jar {
    const NAME: &'static str = "jar";
    const LOCALES: &'static [Locale] = &[Locale::english_only(ENGLISH)];

    type State = u32;
    type Command = Command;
    type Reply = Total;

    fn run(jar: &mut u32, command: Command, dice: &mut Dice) -> Result<Outcome<Total>, Refusal> {
        let before = *jar;
        match command {
            Command::Add { coins } => *jar = jar.checked_add(coins).ok_or(refuse!("full"))?,
            Command::Shake if *jar == 0 => return Err(refuse!("empty")),
            Command::Shake => *jar = dice.below(before as usize) as u32,
            Command::Count => {}
        }
        Ok(Outcome::new(Total { coins: *jar }, *jar != before))
    }

    fn view(total: &Total, _: &u32, view: &mut View) {
        view.say(msg!("total", coins = total.coins));
    }

    fn choices(jar: &u32) -> Vec<String> {
        let possible = [("add 1", *jar < u32::MAX), ("shake", *jar > 0), ("count", true)];
        possible.iter().filter(|(_, can)| *can).map(|(line, _)| line.to_string()).collect()
    }
}

fn main() -> std::process::ExitCode {
    perim::run(perim::Registry::builtin().with::<Jar>())
}

#[test]
fn follows_the_contract() {
    perim_api::testing::conform::<Jar>();
}
