//! Prints the balance figures over seeds 0 to 999, or over as many as the one argument says.
//! Fails if a target is missed.

use std::error::Error;
use std::process::ExitCode;

fn main() -> Result<ExitCode, Box<dyn Error>> {
    let seeds = std::env::args().nth(1).map_or(Ok(1_000), |count| count.parse())?;
    let figures = perim_rpg::balance::measure(0..seeds)?;
    println!("{seeds} seeds");
    for figure in &figures {
        let verdict = if figure.met { "met" } else { "MISSED" };
        println!("{:<40}{:>7.1}   {:<13}{verdict}", figure.what, figure.value, figure.target);
    }
    Ok(if figures.iter().all(|figure| figure.met) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
