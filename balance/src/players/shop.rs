//! A trader for the season.

use serde::{Deserialize, Deserializer};
use serde_json::Value;

use crate::game::Game;

#[derive(Deserialize)]
struct Season {
    day: u32,
    days: u32,
    #[serde(deserialize_with = "money")]
    balance: f32,
    capacity: u32,
    upgrade_price: Option<String>,
    items: Vec<Holding>,
    markets: Vec<Market>,
    rumours: Vec<Rumour>,
}

#[derive(Deserialize)]
struct Holding {
    name: String,
    quantity: u32,
}

#[derive(Deserialize)]
struct Market {
    market: String,
    days_away: u32,
    raid_percent: f32,
    prices: Vec<Price>,
}

#[derive(Deserialize)]
struct Price {
    name: String,
    #[serde(deserialize_with = "money")]
    price: f32,
    impact_percent: i32,
    banned: bool,
}

#[derive(Deserialize)]
struct Rumour {
    market: String,
    day: u32,
    chance: f32,
    news: Value,
}

fn money<'de, D: Deserializer<'de>>(from: D) -> Result<f32, D::Error> {
    String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
}

impl Season {
    fn here(&self) -> &Market {
        self.markets.iter().find(|market| market.days_away == 0).unwrap()
    }

    /// What the rumours are expected to multiply a price by on a day.
    fn news_factor(&self, market: &Market, ware: &str, day: u32) -> f32 {
        let applies =
            |it: &&Rumour| it.market == market.market && (it.day..it.day + 2).contains(&day);
        let factor = |it: &Rumour| {
            let factors = [("shortage", 2.2), ("glut", 0.5)];
            let factor = factors.into_iter().find(|(kind, _)| it.news[kind] == ware);
            1.0 + factor.map_or(0.0, |(_, factor)| factor - 1.0) * it.chance / 100.0
        };
        self.rumours.iter().filter(applies).map(factor).product()
    }

    /// The profit to expect from carrying the best load to a market, and that load: a name a unit.
    fn load_for(&self, goal: &Market, heeds_rumours: bool) -> (f32, Vec<&str>) {
        // The name, the next unit's cost and its takings, and how one unit moves them.
        let mut trades = Vec::new();
        for here in &self.here().prices {
            let Some(there) = goal.prices.iter().find(|it| it.name == here.name) else { continue };
            let step = 1.01f32.powi(here.impact_percent);
            let mut takings = there.price / step;
            if heeds_rumours {
                let [now, then] = [0, goal.days_away]
                    .map(|days| self.news_factor(goal, &here.name, self.day + days));
                takings *= then / now;
            }
            if here.banned {
                takings *=
                    (1.0 - goal.raid_percent / 100.0) * 0.95f32.powi(goal.days_away as i32 - 1);
            }
            trades.push((here.name.as_str(), here.price, takings, step));
        }
        let (mut profit, mut load) = (0.0, Vec::new());
        // Prices are shown rounded, so a little is kept back.
        let mut balance = 0.97 * self.balance;
        for room in (1..=self.capacity - self.items.iter().map(|it| it.quantity).sum::<u32>()).rev()
        {
            // A unit takes a place in the cart, or its share of the purse if that is scarcer.
            let merit =
                |cost: f32, takings: f32| (takings - cost) / cost.max(balance / room as f32);
            let open = trades.iter_mut().filter(|it| it.1 <= balance && it.1 < it.2);
            let best = open.max_by(|a, b| merit(a.1, a.2).total_cmp(&merit(b.1, b.2)));
            let Some((name, cost, takings, step)) = best else { break };
            balance -= *cost;
            profit += *takings - *cost;
            load.push(*name);
            *cost *= *step;
            *takings /= *step;
        }
        (profit, load)
    }
}

/// Sells what it can, then hauls a load to wherever that pays most for each day on the road.
pub fn hauler<const HEEDS_RUMOURS: bool>(game: &mut Game) {
    let mut season: Season = game.state();
    for Holding { name, quantity } in std::mem::take(&mut season.items) {
        if season.here().prices.iter().any(|it| it.name == name) {
            game.play(&format!("sell {name} {quantity}"));
        }
    }
    season = game.state();
    let upgrade = season.upgrade_price.as_ref().map(|price| price.parse::<f32>().unwrap());
    if season.day <= 18 && upgrade.is_some_and(|price| 3.0 * price <= season.balance) {
        season = game.play_and_see("upgrade");
    }
    let in_reach = |it: &&Market| (1..=season.days + 1 - season.day).contains(&it.days_away);
    let hauls = season.markets.iter().filter(in_reach).map(|goal| {
        let (profit, load) = season.load_for(goal, HEEDS_RUMOURS);
        (profit / goal.days_away as f32, load, goal)
    });
    let (_, load, goal) = hauls.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap();
    for name in load {
        game.play(&format!("buy {name} 1"));
    }
    for _ in 0..goal.days_away {
        travel_towards(game, &goal.market);
    }
}

fn travel_towards(game: &mut Game, goal: &str) {
    let distance = |line: &&String| {
        let season: Season = game.imagine(0).play_and_see(line);
        season.markets.iter().find(|it| it.market == goal).unwrap().days_away
    };
    let actions = game.observe().actions;
    let roads = actions.iter().filter(|line| line.starts_with("travel"));
    let road = roads.min_by_key(distance).unwrap().clone();
    game.play(&road);
}
