//! The rules of trade.

pub mod defects;
pub mod stock;

use perim_api::play::Status;
use perim_api::{
    Dice, Invalid, Message, Name, Refusal, decode, ensure, msg, number, refuse, suggestion,
};
use serde::{Deserialize, Serialize};

use super::content::{CATALOG, Kind, in_catalog};
use crate::money::{Markup, Money};
use stock::{Line, MAX_UNITS, Stock, StockVersion1};

pub const STARTING_BALANCE: Money = Money::crystals(500);
const SORT_SURCHARGE: Money = Money::crystals(100);
const RAID_PERCENT: u32 = 10;
/// Margins stop rising here, at more than 10^12 times what they were.
pub const MAX_RISES: u8 = 200;
/// How many lines a suggestion or a menu looks at.
pub const FEW_LINES: usize = 20;

#[derive(Serialize, Deserialize)]
pub struct Merchant {
    balance: Money,
    stock: Stock,
    /// How many sorts have raised the margins.
    rises: u8,
    retired: bool,
    best: Option<Money>,
}

#[derive(Serialize)]
pub struct Purchase {
    pub name: Name,
    pub kind: Kind,
    pub quantity: u64,
    pub defective: u64,
    pub price: Money,
    pub paid: Money,
    pub in_stock: u64,
    pub balance: Money,
}

#[derive(Serialize)]
pub struct Sale {
    pub name: Name,
    pub quantity: u64,
    pub price: Money,
    pub received: Money,
    pub in_stock: u64,
    pub balance: Money,
    pub raid: bool,
}

impl Default for Merchant {
    fn default() -> Self {
        let stock = Stock::default();
        Self { balance: STARTING_BALANCE, stock, rises: 0, retired: false, best: None }
    }
}

impl Merchant {
    pub fn from_version_1(bytes: &[u8]) -> Result<Self, Invalid> {
        let (balance, stock, rises, retired, best): (_, StockVersion1, _, _, _) = decode(bytes)?;
        Ok(Self { balance, stock: stock.try_into()?, rises, retired, best })
    }

    /// A career is won by retiring with more than it began with.
    pub fn status(&self) -> Option<Status> {
        match (self.retired, self.balance > STARTING_BALANCE) {
            (true, true) => Some(Status::Won),
            (true, false) => Some(Status::Lost),
            (false, _) => (!self.is_fresh()).then_some(Status::Playing),
        }
    }

    pub fn balance(&self) -> Money {
        self.balance
    }

    /// The largest balance that any retirement has had.
    pub fn best(&self) -> Option<Money> {
        self.best
    }

    pub fn stock(&self) -> &Stock {
        &self.stock
    }

    pub fn rises(&self) -> u8 {
        self.rises
    }

    pub fn markup(&self) -> Markup {
        Markup::after(self.rises)
    }

    pub fn is_retired(&self) -> bool {
        self.retired
    }

    pub fn is_fresh(&self) -> bool {
        let untouched = self.balance == STARTING_BALANCE && self.stock.was_never_used();
        untouched && self.rises == 0 && !self.retired
    }

    pub fn sort_fee(&self) -> Money {
        self.balance.share(2).plus(SORT_SURCHARGE)
    }

    pub fn selling_price(&self, line: &Line) -> Money {
        self.markup().selling_price(line.cost, line.kind.terms().margin)
    }

    /// What a sale brings. An average that rounding has bent would make money, or lose it.
    pub fn takings(&self, line: &Line, units: u64) -> Money {
        if line.is_cost_faithful() {
            self.selling_price(line).times(units)
        } else {
            self.markup().selling_price(line.worth_of(units), line.kind.terms().margin)
        }
    }

    /// The kind and price come from the flags, or else from what is known of the name.
    pub fn buy(
        &mut self,
        name: Name,
        quantity: i64,
        kind: Option<Kind>,
        price: Option<Money>,
        dice: &mut Dice,
    ) -> Result<Purchase, Refusal> {
        self.check_open()?;
        let quantity = units(quantity)?;
        let line = self.stock.line(&name);
        let listed = if kind.and(price).is_none() { in_catalog(&name) } else { None };
        let kind = kind.or(line.map(|line| line.kind)).or(listed.map(|goods| goods.kind));
        let listed = listed.filter(|goods| Some(goods.kind) == kind);
        let price = price.or(listed.map(|goods| goods.price)).or(line.map(|line| line.cost));
        let (Some(kind), Some(price)) = (kind, price) else {
            let names = CATALOG.iter().map(|goods| goods.name);
            let advice =
                suggestion(name.as_str(), names, msg!("see-help", command = "shop catalog"));
            return Err(refuse!("unknown-goods", name = &name, advice));
        };
        if let Some(line) = line {
            if line.kind != kind {
                return Err(refuse!("other-kind", name = &line.name, kind = line.kind.label()));
            }
            if line.quantity + quantity > MAX_UNITS {
                return Err(refuse!("line-full", name = &line.name, limit = MAX_UNITS));
            }
        }
        let known = line.map(|line| line.name.clone());
        let name = known.or(listed.map(|goods| Name::fixed(goods.name))).unwrap_or(name);
        let paid = price.times(quantity);
        let held = line.map_or(0, |line| line.quantity);
        self.pay(paid, msg!("affordable", units = self.balance.buys(price)))?;
        let defective = defects::count(quantity, kind.terms().defects, dice);
        self.stock.add(&name, kind, quantity - defective, price);
        let in_stock = held + quantity - defective;
        let balance = self.balance;
        Ok(Purchase { name, kind, quantity, defective, price, paid, in_stock, balance })
    }

    pub fn sell(&mut self, name: &Name, quantity: i64, dice: &mut Dice) -> Result<Sale, Refusal> {
        self.check_open()?;
        let quantity = units(quantity)?;
        let line = self.stock.line(name).ok_or_else(|| {
            let names = self.stock.lines().take(FEW_LINES).map(|line| line.name.as_str());
            let advice = suggestion(name.as_str(), names, msg!("see-help", command = "shop list"));
            refuse!("not-in-stock", name, advice)
        })?;
        let name = line.name.clone();
        let in_stock = (line.quantity.checked_sub(quantity))
            .ok_or_else(|| refuse!("not-enough", name = &name, quantity, held = line.quantity))?;
        let price = self.selling_price(line);
        let received = self.takings(line, quantity);
        let balance = self.balance.plus(received);
        if balance > Money::MAX_BALANCE {
            return Err(refuse!("too-rich"));
        }
        self.balance = balance;
        self.stock.reduce(&name, in_stock);
        let raid = dice.chance(RAID_PERCENT);
        if raid {
            self.stock.shuffle(dice);
        }
        Ok(Sale { name, quantity, price, received, in_stock, balance, raid })
    }

    /// Returns the fee.
    pub fn sort(&mut self) -> Result<Money, Refusal> {
        self.check_open()?;
        let fee = self.sort_fee();
        self.pay(fee, msg!("sort-needs", least = SORT_SURCHARGE.times(2)))?;
        self.stock.sort();
        self.rises = MAX_RISES.min(self.rises + 1);
        Ok(fee)
    }

    /// Returns whether this fortune is the best so far.
    pub fn retire(&mut self, is_practice: bool) -> Result<bool, Refusal> {
        self.check_open()?;
        let record = Some(self.balance) > self.best && !is_practice;
        if record {
            self.best = Some(self.balance);
        }
        self.retired = true;
        Ok(record)
    }

    pub fn keep_best(&mut self, other: &Self) {
        self.best = other.best;
    }

    /// Returns whether there was anything to clear.
    pub fn start_again(&mut self) -> bool {
        let used = !self.is_fresh();
        if used {
            *self = Self { best: self.best, ..Self::default() };
        }
        used
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let most = self.balance.max(self.best.unwrap_or(Money::ZERO));
        ensure(most <= Money::MAX_BALANCE, "a balance out of range")?;
        ensure(self.rises <= MAX_RISES, "margins out of range")?;
        self.stock.validate()
    }

    fn check_open(&self) -> Result<(), Refusal> {
        if self.retired { Err(refuse!("retired")) } else { Ok(()) }
    }

    fn pay(&mut self, cost: Money, advice: Message) -> Result<(), Refusal> {
        let balance = self.balance;
        self.balance =
            balance.minus(cost).ok_or_else(|| refuse!("no-credit", cost, balance, advice))?;
        Ok(())
    }
}

pub fn units(quantity: i64) -> Result<u64, Refusal> {
    number::within(quantity, 1..=MAX_UNITS, msg!("arg-quantity"))
}
