//! Prints the balance figures of the manual, and fails if one misses its target.
//!
//! Every character whose attributes are multiples of five fights briefly, and the leaders at length.

use std::process::ExitCode;

use perim_dbz::bot::{Loadout, Race, Technique};

const TRIAL_FIGHTS: u32 = 100;
const LEADERS: usize = 60;
const FIGHTS: u32 = 5_000;
/// A technique is useful if some character that wins within the target loses this much without it.
const USEFUL: f64 = 0.05;

fn mean(chances: [f64; 3]) -> f64 {
    chances.iter().sum::<f64>() / 3.0
}

fn on_target(chances: [f64; 3]) -> bool {
    chances.iter().all(|chance| (0.4..=0.9).contains(chance))
}

fn percentages(chances: [f64; 3]) -> String {
    chances.map(|chance| format!("{:.0}%", 100.0 * chance)).join(" ")
}

/// The characters with their win rates, best first.
fn ranked(loadouts: impl IntoIterator<Item = Loadout>, fights: u32) -> Vec<([f64; 3], Loadout)> {
    let mut ranking: Vec<_> = loadouts.into_iter().map(|it| (it.win_rates(fights), it)).collect();
    ranking.sort_by(|one, other| mean(other.0).total_cmp(&mean(one.0)));
    ranking
}

fn main() -> ExitCode {
    let all = ranked(Race::ALL.into_iter().flat_map(|race| Loadout::all(race, 5)), TRIAL_FIGHTS);
    let all: Vec<_> = all.into_iter().map(|(_, loadout)| loadout).collect();
    let mut balanced = true;

    println!("The best of {} characters against Freeza, Cell and Buu (perfect play):", all.len());
    for race in Race::ALL {
        let leaders = all.iter().filter(|it| it.race() == race).take(LEADERS).cloned();
        for (rates, best) in ranked(leaders, FIGHTS).into_iter().take(1) {
            let perfect = best.perfect_chances();
            balanced &= on_target(rates) && on_target(perfect);
            println!("{} ({})  {best}", percentages(rates), percentages(perfect));
        }
    }

    println!("\nA leading character that needs each technique; its mean with it and without:");
    for technique in Technique::TAUGHT {
        let found = (all.iter().filter(|it| it.techniques().contains(&technique)))
            .take(10 * LEADERS)
            .map(|it| (it.win_rates(FIGHTS), mean(it.without(technique).win_rates(FIGHTS)), it))
            .find(|&(with, without, _)| on_target(with) && mean(with) - without >= USEFUL);
        balanced &= found.is_some();
        let figures = found.map_or("useless".into(), |(with, without, loadout)| {
            format!("{:.0}% {:.0}%  {loadout}", 100.0 * mean(with), 100.0 * without)
        });
        println!("{:13}{figures}", technique.name());
    }
    if balanced { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
