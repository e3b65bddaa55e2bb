//! The `data` of every reply in a season.

use perim_api::play::Status;
use perim_api::{Refusal, refuse};
use serde::Serialize;

use crate::ledger::Ledger;
use crate::money::Money;
use crate::season::atlas::{Market, Ware};
use crate::season::world::{DAYS, Demand, Rumour};
use crate::season::{Event, PASSAGE, Season};

#[derive(Serialize)]
pub struct Bulletin {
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

impl Bulletin {
    pub fn of(ledger: &Ledger, events: Vec<Event>) -> Result<Self, Refusal> {
        let season = ledger.season.as_ref().ok_or(refuse!("no-season"))?;
        let holdings = Ware::ALL.map(|name| {
            let load = season.load(name);
            Holding { name, quantity: load.units, paid: load.paid.into() }
        });
        Ok(Self {
            events,
            status: season.status(),
            day: season.day(),
            days: DAYS,
            market: season.at,
            balance: season.balance.into(),
            goal: PASSAGE.into(),
            best: ledger.best_season.map(Money::from),
            capacity: season.capacity(),
            upgrade_price: season.upgrade_price().map(Money::from),
            items: holdings.into_iter().filter(|it| it.quantity > 0).collect(),
            markets: Market::ALL.map(|market| MarketDay::of(season, market)).into(),
            rumours: season.world.rumours.clone(),
        })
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
                impact_percent: name.tariff().impact,
                banned: name.tariff().banned,
            })
        });
        let (days_away, raid_percent) = (season.at.days_to(market), world.risk(market));
        Self { market, days_away, raid_percent, prices: prices.collect() }
    }
}
