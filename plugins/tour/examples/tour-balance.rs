//! Prints the balance figures of the manual, and fails if one misses its target.
//!
//! `tour-balance [PART] [SEEDS]`, where a part is `levels`, `rule`, `builds` or `pieces`.

use std::ops::RangeInclusive;
use std::process::ExitCode;

use perim_tour::balance::{Audition, Contender, FixedRule, Style, auditions, measure};

/// Measures over so many seeds, and returns whether its targets are met.
type Part = fn(u64) -> bool;

/// Prints a figure beside its target, and returns whether it is met.
fn report(what: &str, figure: f64, target: RangeInclusive<f64>) -> bool {
    let verdict = if target.contains(&figure) { "met" } else { "MISSED" };
    println!("{what:44}{figure:6.1}   {} to {}   {verdict}", target.start(), target.end());
    target.contains(&figure)
}

fn levels(seeds: u64) -> bool {
    let mut is_met = true;
    for level in 1..=5 {
        let tally = measure(Contender::Bot, level, 0..seeds);
        let target = match level {
            1 => 60.0..=85.0,
            5 => 5.0..=25.0,
            _ => 5.0..=85.0,
        };
        is_met &= report(&format!("level {level}: the bot wins, %"), tally.percent(), target);
        let [fights, rounds, moves] =
            [tally.fights, tally.rounds, tally.moves].map(|total| total / tally.wins.max(1));
        println!(
            "  losses by stage {:?}; a win has {fights} fights, {rounds} rounds, {moves} moves",
            tally.losses
        );
    }
    let random = measure(Contender::Random, 1, 0..seeds);
    is_met & report("level 1: random play wins, %", random.percent(), 0.0..=2.0)
}

fn rule(seeds: u64) -> bool {
    let best = FixedRule::search(60, 60, 30);
    let tally = measure(Contender::Rule(&best), 1, 0..seeds);
    let is_met = report("level 1: the best fixed rule wins, %", tally.percent(), 0.0..=25.0);
    println!("  losses by stage {:?}", tally.losses);
    is_met
}

fn builds(seeds: u64) -> bool {
    let wins = |style: Style| {
        let tally = measure(Contender::Devotee(style), 1, 0..seeds);
        let percent = 100.0 * f64::from(tally.wins_by_style[style as usize]) / seeds as f64;
        report(&format!("set on {}, wins with it, %", style.key()), percent, 40.0..=95.0)
    };
    Style::BUILDS.map(wins) == [true; 5]
}

fn pieces(seeds: u64) -> bool {
    let mut results = auditions(0..seeds / 4, 60);
    let each = |total: f64, it: &Audition| total / f64::from(it.offers.max(1));
    let right = |it: &Audition| 100.0 * each(it.right.into(), it);
    let wrong = |it: &Audition| 100.0 * each(it.wrong.into(), it);
    results.sort_by_key(|it| (it.is_relic, right(it) as u32));
    for it in &results {
        let (key, offers, saved) = (it.key, it.offers, each(it.saved, it));
        let shares = format!("right {:2.0}%, wrong {:2.0}%", right(it), wrong(it));
        println!("  {key:14} {offers:3} offers: {shares}, saves {saved:4.1} life a fight");
    }
    let least = |share: &dyn Fn(&Audition) -> f64| results.iter().map(share).fold(100.0, f64::min);
    report("each piece is the right pick in at least, %", least(&right), 2.0..=100.0)
        & report("each piece is a wrong pick in at least, %", least(&wrong), 2.0..=100.0)
}

fn main() -> ExitCode {
    let words: Vec<String> = std::env::args().skip(1).collect();
    let seeds = words.iter().find_map(|word| word.parse().ok()).unwrap_or(1_000);
    let parts: [(&str, Part); _] =
        [("levels", levels), ("rule", rule), ("builds", builds), ("pieces", pieces)];
    let is_named = |name: &str| words.iter().any(|word| word == name);
    let wants_all = !parts.iter().any(|(name, _)| is_named(name));
    println!("{seeds} seeds");
    let wanted = parts.iter().filter(|(name, _)| wants_all || is_named(name));
    let misses = wanted.filter(|(_, part)| !part(seeds)).count();
    if misses == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
