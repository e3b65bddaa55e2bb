//! What can be done now, as command lines.

use indexmap::IndexSet;
use perim_api::{Name, command};

use super::content::CATALOG;
use super::rules::stock::MAX_UNITS;
use super::rules::{FEW_LINES, Merchant};
use crate::money::Money;

/// For each of the catalogue's goods that can be bought now, a purchase of up to `units`.
fn purchases(merchant: &Merchant, units: u64) -> impl Iterator<Item = String> {
    CATALOG.iter().filter_map(move |goods| {
        let line = merchant.stock().line(&Name::fixed(goods.name));
        let room = MAX_UNITS - line.map_or(0, |it| it.quantity);
        let units = merchant.balance().buys(goods.price).min(units).min(room);
        let fits = line.is_none_or(|it| it.kind == goods.kind);
        (units > 0 && fits).then(|| command!["buy", goods.name, units])
    })
}

pub fn affordable(merchant: &Merchant) -> impl Iterator<Item = String> {
    purchases(merchant, 10)
}

/// For each line that can be sold now, a sale of up to `units`.
fn sales(merchant: &Merchant, units: u64) -> impl Iterator<Item = String> {
    merchant.stock().lines().filter_map(move |line| {
        let units = line.quantity.min(units);
        let balance = merchant.balance().plus(merchant.takings(line, units));
        (balance <= Money::MAX_BALANCE).then(|| command!["sell", line.name, units])
    })
}

fn other_moves(merchant: &Merchant) -> impl Iterator<Item = String> {
    let sort = (merchant.sort_fee() <= merchant.balance()).then_some("sort");
    sort.into_iter().chain(["retire"]).map(String::from)
}

/// Each trade comes as one unit and as all that it can be; any other is some of those.
pub fn moves(merchant: &Merchant) -> Vec<String> {
    let trades =
        [MAX_UNITS, 1].map(|units| purchases(merchant, units).chain(sales(merchant, units)));
    let moves: IndexSet<_> = trades.into_iter().flatten().chain(other_moves(merchant)).collect();
    moves.into_iter().collect()
}

pub fn all(merchant: &Merchant) -> Vec<String> {
    let mut choices = ["catalog", "list", "balance", "season"].map(String::from).to_vec();
    choices.extend(merchant.stock().lines().next().map(|line| command!["find", line.name]));
    if merchant.is_retired() {
        choices.push("new".into());
    } else {
        choices.extend(affordable(merchant).chain(sales(merchant, MAX_UNITS).take(FEW_LINES)));
        choices.extend(other_moves(merchant));
    }
    choices
}
