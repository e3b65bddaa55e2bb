//! Prints the season's figures for the manual, and fails if the bot misses its target.
//!
//! A `Season` holds only what the screen shows, and no player here sees the dice.

// A benchmark that cannot go on should stop.
#![allow(clippy::unwrap_used)]

use std::process::ExitCode;

use perim_api::Dice;
use perim_shop::season::atlas::{Market, Ware};
use perim_shop::season::world::{COOLING, DAYS, LEAST_RISK, RECOVERY};
use perim_shop::season::{PASSAGE, Season};

const SEEDS: u64 = 1_000;
/// The seeds on which a setting is searched for, before the best is played on all.
const TRIAL_SEEDS: u64 = 100;
const HORIZON: u32 = 5;

/// The fortune at the end, where `day` trades and says where to go.
fn play(seed: u64, mut day: impl FnMut(&mut Season) -> Market) -> u32 {
    let mut dice = Dice::new(seed, "shop");
    let mut season = Season::new(&mut dice);
    for _ in 0..DAYS {
        let market = day(&mut season);
        season.travel(market, &mut dice).unwrap();
    }
    season.balance
}

/// Trades until the cart holds these units, sales first.
fn hold(season: &mut Season, units: [u32; 6]) {
    for (ware, units) in Ware::ALL.into_iter().zip(units) {
        let spare = season.most_to_sell(ware).saturating_sub(units);
        if spare > 0 {
            season.sell(ware, spare.into()).unwrap();
        }
    }
    for (ware, units) in Ware::ALL.into_iter().zip(units) {
        let lacking = units.saturating_sub(season.load(ware).units).min(season.most_to_buy(ware));
        if lacking > 0 {
            season.buy(ware, lacking.into()).unwrap();
        }
    }
}

fn towards(season: &Season, goal: Market) -> Market {
    season.at.neighbours().chain([season.at]).min_by_key(|it| it.days_to(goal)).unwrap()
}

/// Enlarge the cart until this day, whenever the fortune at hand is this many times the price.
#[derive(Clone, Copy)]
struct Growth {
    until: u32,
    reserve: u32,
}

impl Growth {
    fn apply(self, season: &mut Season) {
        let saleable = Ware::ALL.map(|it| season.takings(it, season.most_to_sell(it)));
        let at_hand = season.balance + saleable.iter().sum::<u32>();
        if season.day() <= self.until
            && season.upgrade_price().is_some_and(|it| it * self.reserve <= at_hand)
        {
            for ware in Ware::ALL {
                while season.most_to_sell(ware) > 0 && Some(season.balance) < season.upgrade_price()
                {
                    season.sell(ware, 1).unwrap();
                }
            }
            season.upgrade().unwrap();
        }
    }
}

/// Carries one ware from one market to another, buying only the units that would sell for more.
fn one_item_loop(seed: u64, ware: Ware, [from, to]: [Market; 2], most: u32) -> u32 {
    play(seed, |season| {
        if season.at == to {
            hold(season, [0; 6]);
        }
        if season.at == from && season.day() + from.days_to(to) as u32 <= DAYS + 1 {
            if season.capacity() < most {
                Growth { until: 15, reserve: 3 }.apply(season);
            }
            let gap = season.world.level(to, ware) - season.world.level(from, ware);
            let mut units = [0; 6];
            units[ware as usize] = most.min((gap / (2 * ware.tariff().impact)).max(0) as u32);
            hold(season, units);
        }
        towards(season, if season.carried() > 0 { to } else { from })
    })
}

/// The best of every loop on this very seed, chosen with hindsight.
fn best_loop(seed: u64) -> u32 {
    let (world, mut best) = (Season::new(&mut Dice::new(seed, "shop")).world, 0);
    for ware in Ware::ALL {
        for pair in
            world.dealers(ware).flat_map(|from| world.dealers(ware).map(move |to| [from, to]))
        {
            if pair[0] != pair[1] && world.usual(pair[0], ware) <= world.usual(pair[1], ware) {
                best = [20, 40]
                    .into_iter()
                    .map(|most| one_item_loop(seed, ware, pair, most))
                    .fold(best, u32::max);
            }
        }
    }
    best
}

/// What a player can expect of one market on one day.
#[derive(Clone, Copy)]
struct Forecast {
    market: Market,
    /// Zero where nobody deals in the ware.
    prices: [f32; 6],
    /// The chance of coming to it without a raid.
    safety: f32,
}

impl Forecast {
    fn of(season: &Season, market: Market, days: u32) -> Self {
        let world = &season.world;
        let news = |day| world.rumours.iter().filter(move |it| it.concerns(market, day));
        let fading = (1.0 - 1.0 / RECOVERY as f32).powi(days as i32);
        let prices = Ware::ALL.map(|ware| {
            let usual = world.usual(market, ware) as f32;
            let level =
                usual + (world.levels[market as usize][ware as usize] as f32 - usual) * fading;
            let shifts = news(world.day + days).map(|it| {
                1.0 + (1.01f32.powi(it.news.shift(ware)) - 1.0) * it.chance as f32 / 100.0
            });
            let price = ware.tariff().price as f32 * 1.01f32.powf(level) * shifts.product::<f32>();
            world.demand(market, ware).map_or(0.0, |_| price)
        });
        let nights = days.saturating_sub(1);
        let heat = world.heat[market as usize].saturating_sub(COOLING * nights);
        let crackdowns: u32 =
            news(world.day + nights).map(|it| it.news.risk() * it.chance / 100).sum();
        let risk = if days == 0 { 0 } else { LEAST_RISK + heat + crackdowns };
        Self { market, prices, safety: 1.0 - risk as f32 / 100.0 }
    }
}

/// The fortune to expect at the end of a route, and the cargo with which to set out.
fn follow(season: &Season, route: &[Forecast]) -> (f32, [u32; 6]) {
    let steps = Ware::ALL.map(|it| 1.01f32.powi(it.tariff().impact));
    let banned = Ware::ALL.map(|it| it.tariff().banned);
    let (mut route, mut balance) = (route.to_vec(), season.balance as f32);
    let (mut cargo, mut first) = (Ware::ALL.map(|it| season.load(it).units), None);
    let mut unseized = [1.0; 6];
    for stop in 0..route.len() {
        // Selling and buying back costs nothing, so each stop begins by selling all that it can.
        let (here, later) = route[stop..].split_first_mut().unwrap();
        let before = here.prices;
        for ware in 0..6 {
            unseized[ware] *= if banned[ware] { here.safety } else { 1.0 };
            if before[ware] > 0.0 {
                here.prices[ware] /= steps[ware].powi(std::mem::take(&mut cargo[ware]) as i32);
                let worth = (before[ware] - here.prices[ware]) / (steps[ware] - 1.0);
                balance += worth * std::mem::replace(&mut unseized[ware], 1.0);
            }
        }
        let mut outlets = later.to_vec();
        // The best gain a day for the next unit, and where it would be sold.
        let offer = |ware: usize, price: f32, outlets: &[Forecast]| {
            let (mut best, mut safety) = ((0.0, 0), 1.0);
            for (index, outlet) in outlets.iter().enumerate().filter(|_| price > 0.0) {
                safety *= if banned[ware] { outlet.safety } else { 1.0 };
                let gain =
                    (outlet.prices[ware] / steps[ware] * safety - price) / (index + 1) as f32;
                if gain > best.0 {
                    best = (gain, index);
                }
            }
            best
        };
        let mut offers = [0, 1, 2, 3, 4, 5].map(|ware| offer(ware, here.prices[ware], &outlets));
        for room in (1..=season.capacity() - cargo.iter().sum::<u32>()).rev() {
            // A unit takes a place in the cart, or its share of the purse if that is scarcer.
            let merit =
                |&ware: &usize| offers[ware].0 / here.prices[ware].max(balance / room as f32);
            let open = (0..6).filter(|&ware| offers[ware].0 > 0.0 && here.prices[ware] <= balance);
            let Some(ware) = open.max_by(|a, b| merit(a).total_cmp(&merit(b))) else { break };
            balance -= here.prices[ware];
            cargo[ware] += 1;
            here.prices[ware] *= steps[ware];
            outlets[offers[ware].1].prices[ware] /= steps[ware];
            offers[ware] = offer(ware, here.prices[ware], &outlets);
        }
        for again in later.iter_mut().filter(|it| it.market == here.market) {
            for ware in (0..6).filter(|&ware| before[ware] > 0.0) {
                again.prices[ware] *= here.prices[ware] / before[ware];
            }
        }
        first.get_or_insert(cargo);
    }
    (balance, first.unwrap())
}

/// The fixed rule: haul a mixed load to wherever today's prices pay most for each day on the
/// road, within `reach` days.
fn haul(seed: u64, reach: usize, growth: Growth) -> u32 {
    let mut goal = None;
    play(seed, |season| {
        if goal.is_none_or(|goal| goal == season.at) {
            hold(season, [0; 6]);
            growth.apply(season);
            let (here, reach) =
                (Forecast::of(season, season.at, 0), reach.min((DAYS + 1 - season.day()) as usize));
            let markets =
                Market::ALL.into_iter().filter(|it| (1..=reach).contains(&it.days_to(season.at)));
            let hauls = markets.map(|market| {
                let days = market.days_to(season.at);
                let safety = Forecast::of(season, market, 1).safety * 0.95f32.powi(days as i32 - 1);
                let (fortune, cargo) =
                    follow(season, &[here, Forecast { safety, ..Forecast::of(season, market, 0) }]);
                ((fortune - season.balance as f32) / days as f32, cargo, market)
            });
            let (_, cargo, market) = hauls.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
            hold(season, cargo);
            goal = Some(market);
        }
        towards(season, goal.unwrap())
    })
}

/// The bot: each morning it tries every route of the next few days, and heeds the rumours.
fn plan(seed: u64) -> u32 {
    play(seed, |season| {
        Growth { until: 18, reserve: 3 }.apply(season);
        let mut routes = vec![vec![Forecast::of(season, season.at, 0)]];
        for days in 1..=HORIZON.min(DAYS + 1 - season.day()) {
            let stops = Market::ALL.map(|market| Forecast::of(season, market, days));
            let onward = |route: Vec<Forecast>| {
                let last = route[route.len() - 1].market;
                let near = stops.into_iter().filter(move |it| last.days_to(it.market) == 1);
                near.map(move |stop| [&route[..], &[stop]].concat())
            };
            routes = routes.into_iter().flat_map(onward).collect();
        }
        let plans = routes.iter().map(|route| (follow(season, route), route[1].market));
        let ((_, cargo), market) = plans.max_by(|a, b| a.0.0.total_cmp(&b.0.0)).unwrap();
        hold(season, cargo);
        market
    })
}

/// Prints a player's line, and returns its mean fortune.
fn report(player: &str, mut fortunes: Vec<u32>) -> f64 {
    fortunes.sort_unstable();
    let mean = fortunes.iter().map(|&it| f64::from(it)).sum::<f64>() / SEEDS as f64;
    let [low, high] = [1, 9].map(|tenths| fortunes[fortunes.len() * tenths / 10]);
    let wins = 100.0 * fortunes.iter().filter(|&&it| it >= PASSAGE).count() as f64 / SEEDS as f64;
    println!("{player:28}{mean:7.0}{low:7}{high:7}{wins:6.1}%");
    mean
}

fn main() -> ExitCode {
    println!("player                         mean    10%    90%   wins");
    let looped = report("best one-item loop", (0..SEEDS).map(best_loop).collect());
    let growths = [0, 8, 14, 20]
        .into_iter()
        .flat_map(|until| [2, 3, 5].map(|reserve| Growth { until, reserve }));
    let rules = growths.flat_map(|growth| [1, 2, 3].map(|reach| (reach, growth)));
    let trial =
        |&(reach, growth): &_| (0..TRIAL_SEEDS).map(|seed| haul(seed, reach, growth)).sum::<u32>();
    let (reach, growth) = rules.max_by_key(trial).unwrap();
    report(
        "best haul at today's prices",
        (0..SEEDS).map(|seed| haul(seed, reach, growth)).collect(),
    );
    let planned = report("bot", (0..SEEDS).map(plan).collect());
    println!("The bot makes {:.1} times the loop's fortune.", planned / looped);
    if planned >= 3.0 * looped { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}
