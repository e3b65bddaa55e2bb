//! The `data` of each reply.

use perim_api::Name;
use serde::Serialize;

use crate::money::Money;
use crate::stall::content::{CATALOG, Kind};
use crate::stall::rules::{Merchant, Purchase, Sale};

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Catalog {
        items: Vec<Offer>,
        kinds: Vec<KindTerms>,
    },

    Bought(Purchase),
    Sold(Sale),
    Found {
        text: String,
        items: Vec<Item>,
    },
    List {
        items: Vec<Item>,
    },
    Balance {
        balance: Money,
        best: Option<Money>,
        retired: bool,
    },
    Sorted {
        fee: Money,
        balance: Money,
        kinds: Vec<KindTerms>,
    },
    Retired {
        balance: Money,
        best: Option<Money>,
        record: bool,
        items: Vec<Item>,
        left_behind: Money,
    },
}

#[derive(Serialize)]
pub struct Offer {
    pub name: &'static str,
    pub kind: Kind,
    pub price: Money,
    pub sells_for: Money,
}

#[derive(Serialize)]
pub struct KindTerms {
    pub kind: Kind,
    pub margin_percent: String,
    pub defect_percent: u32,
}

#[derive(Serialize)]
pub struct Item {
    pub name: Name,
    pub kind: Kind,
    pub quantity: u64,
    pub cost: Money,
    pub sells_for: Money,
}

/// The `state` of `observe` for the exercise's game.
#[derive(Serialize)]
pub struct Snapshot {
    balance: Money,
    best: Option<Money>,
    retired: bool,
    sort_fee: Money,
    catalog: Vec<Offer>,
    kinds: Vec<KindTerms>,
    items: Vec<Item>,
}

impl Snapshot {
    pub fn of(merchant: &Merchant) -> Self {
        Self {
            balance: merchant.balance(),
            best: merchant.best(),
            retired: merchant.is_retired(),
            sort_fee: merchant.sort_fee(),
            catalog: offers(merchant),
            kinds: kinds(merchant),
            items: items(merchant, ""),
        }
    }
}

impl Reply {
    pub fn catalog(merchant: &Merchant) -> Self {
        Self::Catalog { items: offers(merchant), kinds: kinds(merchant) }
    }

    pub fn found(merchant: &Merchant, text: String) -> Self {
        Self::Found { items: items(merchant, &text), text }
    }

    pub fn list(merchant: &Merchant) -> Self {
        Self::List { items: items(merchant, "") }
    }

    pub fn balance(merchant: &Merchant) -> Self {
        let (balance, best) = (merchant.balance(), merchant.best());
        Self::Balance { balance, best, retired: merchant.is_retired() }
    }

    pub fn sorted(merchant: &Merchant, fee: Money) -> Self {
        Self::Sorted { fee, balance: merchant.balance(), kinds: kinds(merchant) }
    }

    pub fn retired(merchant: &Merchant, record: bool) -> Self {
        let (balance, best) = (merchant.balance(), merchant.best());
        let left_behind = merchant.stock().worth();
        Self::Retired { balance, best, record, items: items(merchant, ""), left_behind }
    }
}

fn offers(merchant: &Merchant) -> Vec<Offer> {
    let markup = merchant.markup();
    let offers = CATALOG.iter().map(|goods| Offer {
        name: goods.name,
        kind: goods.kind,
        price: goods.price,
        sells_for: markup.selling_price(goods.price, goods.kind.terms().margin),
    });
    offers.collect()
}

fn items(merchant: &Merchant, containing: &str) -> Vec<Item> {
    let markup = merchant.markup();
    let items = merchant.stock().listing(containing).map(|line| Item {
        name: line.name.clone(),
        kind: line.kind,
        quantity: line.quantity,
        cost: line.cost,
        sells_for: markup.selling_price(line.cost, line.kind.terms().margin),
    });
    items.collect()
}

fn kinds(merchant: &Merchant) -> Vec<KindTerms> {
    let markup = merchant.markup();
    let terms = |kind: Kind| KindTerms {
        kind,
        margin_percent: markup.margin(kind.terms().margin),
        defect_percent: kind.terms().defects,
    };
    Kind::ALL.map(terms).into()
}
