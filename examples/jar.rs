//! A module of one's own: `cargo run --example jar -- jar add 5`.

use perim_api::{Dice, Locale, Outcome, Plugin, Refusal, View, msg, refuse};

const ENGLISH: &str = "
help = A jar of coins
    .example = jar add 5; jar count
help-add = Drop coins in
    .coins = How many
    .example = jar add 5
help-count = Count the coins
    .example = jar count
total = Coins in the jar: { $coins }
error-full = That many coins do not fit.
    .hint = Empty the jar with: reset jar
";

const PORTUGUESE: &str = "
help = Um pote de moedas
    .example = jar add 5; jar count
help-add = Guardar moedas
    .coins = Quantas
    .example = jar add 5
help-count = Contar as moedas
    .example = jar count
total = Moedas no pote: { $coins }
error-full = Não cabem tantas moedas.
    .hint = Esvazie o pote com: reset jar
";

struct Jar;

#[derive(clap::Parser)]
enum Command {
    Add { coins: u32 },
    Count,
}

#[derive(serde::Serialize)]
struct Total {
    coins: u32,
}

impl Plugin for Jar {
    const NAME: &'static str = "jar";
    const LOCALES: &'static [Locale] = &[Locale::new(ENGLISH, PORTUGUESE)];

    type State = u32;
    type Command = Command;
    type Reply = Total;

    fn run(jar: &mut u32, command: Command, _: &mut Dice) -> Result<Outcome<Total>, Refusal> {
        let added = match command {
            Command::Add { coins } => coins,
            Command::Count => 0,
        };
        *jar = jar.checked_add(added).ok_or(refuse!("full"))?;
        Ok(Outcome::new(Total { coins: *jar }, added > 0))
    }

    fn view(total: &Total, _: &u32, view: &mut View) {
        view.say(msg!("total", coins = total.coins));
    }

    fn choices(jar: &u32) -> Vec<String> {
        let add = (*jar < u32::MAX).then(|| "add 1".to_owned());
        add.into_iter().chain(["count".to_owned()]).collect()
    }
}

fn main() -> std::process::ExitCode {
    perim::run(perim::Registry::builtin().with::<Jar>())
}

#[test]
fn follows_the_contract() {
    perim_api::testing::conform::<Jar>();
}
