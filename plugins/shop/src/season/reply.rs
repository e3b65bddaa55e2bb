//! The `data` of every reply in a season.

use perim_api::play::Status;

use serde::Serialize;

use crate::money::Money;
use crate::season::content::{Market, Ware};
use crate::season::rules::world::{DAYS, Demand, Rumour};
use crate::season::rules::{Event, GOAL, Season};

#[derive(Serialize)]
pub struct Snapshot {
    pub events: Vec<Event>,
    status: Status,
    day: u32,
    days: u32,
    market: Market,
    balance: Money,
    goal: Money,
    best: Option<Money>,
    capacity: u32,
    upgrade_price: Option<Money>,
    items: Vec<Holding>,
    markets: Vec<MarketDay>,
    rumours: Vec<Rumour>,
}

#[derive(Serialize)]
struct Holding {
    name: Ware,
    quantity: u32,
    paid: Money,
}

#[derive(Serialize)]
struct MarketDay {
    market: Market,
    days_away: usize,
    raid_percent: u32,
    prices: Vec<Quotation>,
}

#[derive(Serialize)]
struct Quotation {
    name: Ware,
    price: Money,
    demand: Demand,
    impact_percent: i32,
    banned: bool,
}

impl Snapshot {
    pub fn of(season: &Season, best: Option<u32>, events: Vec<Event>) -> Self {
        let holdings = Ware::ALL.map(|name| {
            let load = season.load(name);
            Holding { name, quantity: load.units, paid: load.paid.into() }
        });
        Self {
            events,
            status: season.status(),
            day: season.day(),
            days: DAYS,
            market: season.at,
            balance: season.balance.into(),
            goal: GOAL.into(),
            best: best.map(Money::from),
            capacity: season.capacity(),
            upgrade_price: season.upgrade_price().map(Money::from),
            items: holdings.into_iter().filter(|it| it.quantity > 0).collect(),
            markets: Market::ALL.map(|market| MarketDay::of(season, market)).into(),
            rumours: season.world.rumours.clone(),
        }
    }
}

impl MarketDay {
    fn of(season: &Season, market: Market) -> Self {
        let world = &season.world;
        let prices = Ware::ALL.into_iter().filter_map(|name| {
            Some(Quotation {
                name,
                price: world.price(market, name)?.into(),
                demand: world.demand(market, name)?,
                impact_percent: name.terms().impact,
                banned: name.terms().banned,
            })
        });
        let (days_away, raid_percent) = (season.at.days_to(market), world.risk(market));
        Self { market, days_away, raid_percent, prices: prices.collect() }
    }
}
