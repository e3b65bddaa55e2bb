//! The rules of a season.

#[cfg(test)]
mod tests;
pub mod world;

use perim_api::play::Status;
use perim_api::{Arg, Dice, Invalid, Message, Refusal, ensure, fold, msg, refuse, suggestion};
use serde::{Deserialize, Serialize, Serializer};

use super::content::{Market, Ware};
use crate::money::Money;
use world::{DAYS, Demand, Rumour, World};

const STARTING_BALANCE: u32 = 500;
/// The price of a passage off the planet: the fortune that wins.
pub const GOAL: u32 = 8_000;
const FIRST_CART: u32 = 20;
pub const CART_STEP: u32 = 10;
const UPGRADE_PRICES: [u32; 4] = [400, 800, 1_200, 1_600];

#[derive(Clone, Serialize, Deserialize)]
pub struct Season {
    pub world: World,
    pub at: Market,
    /// In whole crystals.
    pub balance: u32,
    /// By ware.
    cargo: [Load; 6],
    upgrades: u8,
    is_over: bool,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub struct Load {
    pub units: u32,
    /// For all of them.
    pub paid: u32,
}

/// Its sums are in whole crystals.
#[derive(Clone, Copy, Serialize)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Event {
    Began,
    Bought {
        name: Ware,
        quantity: u32,
        #[serde(serialize_with = "as_money")]
        paid: u32,
    },
    Sold {
        name: Ware,
        quantity: u32,
        #[serde(serialize_with = "as_money")]
        received: u32,
        #[serde(serialize_with = "as_money")]
        paid: u32,
    },
    Upgraded {
        #[serde(serialize_with = "as_money")]
        paid: u32,
    },
    Arrived,
    Raided,
    Confiscated {
        name: Ware,
        quantity: u32,
    },
    Settled {
        rumour: Rumour,
        came_true: bool,
    },
    Abandoned {
        name: Ware,
        quantity: u32,
    },
    Ended,
}

/// In a reply, money is written the same way in both games.
fn as_money<S: Serializer>(crystals: &u32, to: S) -> Result<S::Ok, S::Error> {
    Money::from(*crystals).serialize(to)
}

pub fn ware_named(typed: &str) -> Result<Ware, Refusal> {
    Ware::ALL.into_iter().find(|ware| fold(ware.name()) == fold(typed)).ok_or_else(|| {
        let names = Ware::ALL.map(Ware::name);
        let advice = suggestion(typed, names, msg!("one-of", options = Arg::list(names)));
        refuse!("not-traded", name = typed, advice)
    })
}

impl Season {
    pub fn new(dice: &mut Dice) -> Self {
        let world = World::new(dice);
        let cargo = Default::default();
        let cheap = |&it: &Market| world.demand(it, Ware::Tapioca) == Some(Demand::Low);
        let at = Market::ALL.into_iter().find(cheap).unwrap_or(Market::Altair);
        Self { world, at, balance: STARTING_BALANCE, cargo, upgrades: 0, is_over: false }
    }

    pub fn status(&self) -> Status {
        match (self.is_over, self.balance >= GOAL) {
            (false, _) => Status::Playing,
            (true, true) => Status::Won,
            (true, false) => Status::Lost,
        }
    }

    pub fn day(&self) -> u32 {
        self.world.day.min(DAYS)
    }

    pub fn load(&self, ware: Ware) -> Load {
        self.cargo[ware as usize]
    }

    pub fn carried(&self) -> u32 {
        self.cargo.iter().fold(0, |sum, load| load.units.saturating_add(sum))
    }

    pub fn capacity(&self) -> u32 {
        FIRST_CART + CART_STEP * u32::from(self.upgrades)
    }

    pub fn upgrade_price(&self) -> Option<u32> {
        UPGRADE_PRICES.get(usize::from(self.upgrades)).copied()
    }

    pub fn deals_in(&self, ware: Ware) -> bool {
        self.world.demand(self.at, ware).is_some()
    }

    fn check_dealer(&self, ware: Ware) -> Result<(), Refusal> {
        if self.deals_in(ware) {
            return Ok(());
        }
        let markets = Arg::list(self.world.dealers(ware).map(Market::name));
        Err(refuse!("no-dealer", name = ware.name(), market = self.at.name(), markets))
    }

    /// The price of each further unit bought here, or with `-1` sold. A sale walks back down the
    /// prices that a purchase climbs, so the two cancel and no round trip makes money.
    fn unit_prices(&self, ware: Ware, direction: i32) -> impl Iterator<Item = u32> {
        let (level, impact) = (self.world.level(self.at, ware), ware.terms().impact);
        (0..).map(move |unit| ware.price(level + impact * (direction * unit + direction.min(0))))
    }

    pub fn cost(&self, ware: Ware, units: u32) -> u32 {
        self.unit_prices(ware, 1).take(units as usize).sum()
    }

    pub fn takings(&self, ware: Ware, units: u32) -> u32 {
        self.unit_prices(ware, -1).take(units as usize).sum()
    }

    /// What all the cargo would fetch at a market's prices of today.
    pub fn load_takings(&self, market: Market) -> u32 {
        let there = Self { at: market, ..self.clone() };
        Ware::ALL
            .into_iter()
            .map(|ware| there.takings(ware, there.most_to_sell(ware)))
            .fold(0, u32::saturating_add)
    }

    /// As many units as the purse and the cart allow.
    pub fn most_to_buy(&self, ware: Ware) -> u32 {
        let prices = self.unit_prices(ware, 1).take((self.capacity() - self.carried()) as usize);
        let balances = prices
            .scan(self.balance, |left, price| left.checked_sub(price).inspect(|it| *left = *it));
        if self.deals_in(ware) { balances.count() as u32 } else { 0 }
    }

    pub fn most_to_sell(&self, ware: Ware) -> u32 {
        if self.deals_in(ware) { self.load(ware).units } else { 0 }
    }

    pub fn buy(&mut self, ware: Ware, quantity: u64) -> Result<Event, Refusal> {
        self.check_dealer(ware)?;
        let room = self.capacity() - self.carried();
        let quantity = u32::try_from(quantity).ok().filter(|&it| it <= room);
        let quantity = quantity.ok_or_else(|| refuse!("cart-full", room))?;
        let paid = self.cost(ware, quantity);
        self.pay(paid, |it| msg!("affordable", units = it.most_to_buy(ware)))?;
        let load = &mut self.cargo[ware as usize];
        *load = Load { units: load.units + quantity, paid: load.paid.saturating_add(paid) };
        self.world.record_trade(self.at, ware, quantity as i32);
        Ok(Event::Bought { name: ware, quantity, paid })
    }

    pub fn sell(&mut self, ware: Ware, quantity: u64) -> Result<Event, Refusal> {
        self.check_dealer(ware)?;
        let (name, held) = (ware.name(), self.load(ware).units);
        match u32::try_from(quantity) {
            _ if held == 0 => Err(refuse!(
                "not-in-stock",
                name,
                advice = msg!("see-help", command = "shop market")
            )),
            Ok(units) if units <= held => Ok(self.unload(ware, units)),
            _ => Err(refuse!("not-enough", name, quantity, held)),
        }
    }

    fn unload(&mut self, ware: Ware, quantity: u32) -> Event {
        let (received, load) = (self.takings(ware, quantity), &mut self.cargo[ware as usize]);
        let cost = (u64::from(load.paid) * u64::from(quantity) / u64::from(load.units)) as u32;
        *load = Load { units: load.units - quantity, paid: load.paid - cost };
        self.balance = self.balance.saturating_add(received);
        self.world.record_trade(self.at, ware, -(quantity as i32));
        Event::Sold { name: ware, quantity, received, paid: cost }
    }

    pub fn upgrade(&mut self) -> Result<Event, Refusal> {
        let paid = self.upgrade_price().ok_or(refuse!("largest-cart"))?;
        self.pay(paid, |_| msg!("sell-first"))?;
        self.upgrades += 1;
        Ok(Event::Upgraded { paid })
    }

    /// Spends a day going to `market`, or staying at it.
    pub fn travel(&mut self, market: Market, dice: &mut Dice) -> Result<Vec<Event>, Refusal> {
        if self.at.days_to(market) > 1 {
            let near = Arg::list(self.at.neighbours().map(Market::name));
            return Err(refuse!("no-road", from = self.at.name(), to = market.name(), near));
        }
        self.at = market;
        let mut events = vec![Event::Arrived];
        if dice.chance(self.world.risk(market)) {
            events.push(Event::Raided);
            for ware in Ware::ALL.into_iter().filter(|ware| ware.terms().banned) {
                let quantity = std::mem::take(&mut self.cargo[ware as usize]).units;
                if quantity > 0 {
                    events.push(Event::Confiscated { name: ware, quantity });
                }
            }
        }
        let due = self.world.pass_night(dice).into_iter();
        events.extend(due.map(|(rumour, came_true)| Event::Settled { rumour, came_true }));
        if self.world.day > DAYS {
            events.extend(self.close());
        }
        Ok(events)
    }

    /// Ends the season, selling what it can of the cargo where it stands.
    pub fn close(&mut self) -> Vec<Event> {
        self.is_over = true;
        let sell_out = |ware| match self.load(ware).units {
            0 => None,
            units if self.deals_in(ware) => Some(self.unload(ware, units)),
            quantity => Some(Event::Abandoned { name: ware, quantity }),
        };
        Ware::ALL.into_iter().filter_map(sell_out).chain([Event::Ended]).collect()
    }

    fn pay(&mut self, cost: u32, advice: impl Fn(&Self) -> Message) -> Result<(), Refusal> {
        let balance = self.balance;
        self.balance = (balance.checked_sub(cost))
            .ok_or_else(|| refuse!("no-credit", cost, balance, advice = advice(self)))?;
        Ok(())
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure(usize::from(self.upgrades) <= UPGRADE_PRICES.len(), "too large a cart")?;
        ensure(self.carried() <= self.capacity(), "more cargo than the cart holds")?;
        ensure(self.is_over || self.world.day <= DAYS, "a season that outlasts its days")?;
        self.world.validate()
    }
}
