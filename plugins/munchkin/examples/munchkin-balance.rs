//! Prints the balance figures of the manual, and fails if the sensible bot misses its target.

use std::error::Error;

use perim_munchkin::bot::Bot;

const GAMES: u32 = 20_000;

fn main() -> Result<(), Box<dyn Error>> {
    for bot in [Bot::Random, Bot::Plain, Bot::Sensible] {
        let tally = bot.play(GAMES)?;
        let [wins, doors] =
            [100 * tally.wins, tally.doors].map(|n| f64::from(n) / f64::from(GAMES));
        println!("{bot:?}: wins {wins:.1}% of {GAMES} games, in {doors:.1} doors a game");
        if matches!(bot, Bot::Sensible) && !(30.0..=70.0).contains(&wins) {
            return Err("the win rate is outside 30 to 70%".into());
        }
    }
    Ok(())
}
