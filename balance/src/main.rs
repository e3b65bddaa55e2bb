//! Plays the games through `observe`, prints the manual's balance figures, and fails if one is
//! outside its expected range: `cargo run --release -p perim-balance -- [SEEDS] [GAME...]`.

// A measurement that cannot go on should stop.
#![allow(clippy::expect_used, clippy::unwrap_used)]

mod game;
mod players;
mod trials;

use std::ops::RangeInclusive;
use std::process::ExitCode;

use perim_api::host::Module;
use perim_api::play::Status;

use game::Game;
use trials::{Expected, Trial};

const DEFAULT_SEEDS: u64 = 200;

#[derive(Default)]
struct Sample(Vec<f64>);

impl Sample {
    fn mean(&self) -> f64 {
        self.0.iter().sum::<f64>() / self.0.len() as f64
    }

    /// Whether the mean is within two standard errors of `range`, so that few seeds will do.
    fn fits(&self, range: &RangeInclusive<f64>) -> bool {
        let mean = self.mean();
        let count = self.0.len() as f64;
        let squares: f64 = self.0.iter().map(|value| (value - mean).powi(2)).sum();
        let margin = 2.0 * (squares / (count - 1.0).max(1.0) / count).sqrt();
        (range.start() - margin..=range.end() + margin).contains(&mean)
    }
}

fn play(game: &mut Game, opening: &str, trial: &Trial) -> bool {
    for line in opening.split(';') {
        game.play(line);
    }
    while game.is_playing() {
        (trial.player)(game);
    }
    game.observe().status == Some(Status::Won)
}

/// Plays the seeds below `seeds`, prints the figures, and returns whether they are as expected.
fn measure(module: &dyn Module, trial: &Trial, seeds: u64) -> bool {
    let mut start = Game::new(module, u64::MAX);
    for level in &trial.unlocking {
        while !play(&mut start, level, trial) {}
    }
    let mut wins = Sample::default();
    let mut scores = Sample::default();
    for seed in 0..seeds {
        let mut game = start.reseeded(seed);
        wins.0.push(100.0 * f64::from(play(&mut game, &trial.opening, trial)));
        scores.0.push(game.observe().score.as_f64().unwrap());
    }
    let is_expected = match &trial.expected {
        Expected::Wins(range) => wins.fits(range),
        Expected::MeanScore(range) => scores.fits(range),
        Expected::EveryScore(expected) => scores.0.iter().all(|score| score == expected),
    };
    let (wins, score) = (wins.mean(), scores.mean());
    let note = if is_expected { String::new() } else { format!("  expected {:?}", trial.expected) };
    println!("{:10}{:36}{wins:5.1}% won, mean score {score:6.0}{note}", module.name(), trial.label);
    is_expected
}

fn main() -> ExitCode {
    let mut games: Vec<String> = std::env::args().skip(1).collect();
    let seeds = games.iter().find_map(|word| word.parse().ok()).unwrap_or(DEFAULT_SEEDS);
    games.retain(|word| word.parse::<u64>().is_err());
    let all = trials::all();
    let names = all.each_ref().map(|(module, _)| module.name());
    if seeds == 0 || games.iter().any(|game| !names.contains(&game.as_str())) {
        eprintln!("usage: perim-balance [SEEDS] [{}]...", names.join("|"));
        return ExitCode::from(2);
    }
    let mut is_balanced = true;
    for (module, trials) in &all {
        if games.is_empty() || games.iter().any(|game| game == module.name()) {
            for trial in trials {
                is_balanced &= measure(&**module, trial, seeds);
            }
        }
    }
    if is_balanced { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

#[test]
fn a_few_seeds_of_each_trial_turn_out_as_expected() {
    let mut is_balanced = true;
    for (module, trials) in trials::all() {
        for trial in trials.iter().filter(|trial| trial.few_seeds > 0) {
            is_balanced &= measure(&*module, trial, trial.few_seeds);
        }
    }
    assert!(is_balanced);
}
