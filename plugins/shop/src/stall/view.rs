//! Replies as text.

use perim_api::{Arg, Cell, Message, Tone, View, command, msg};

use super::choices::affordable;
use super::reply::{Item, KindTerms, Offer, Reply};
use super::rules::{MAX_RISES, Merchant, Purchase, STARTING_BALANCE, Sale};
use crate::money::Money;

pub fn reply(reply: &Reply, merchant: &Merchant, view: &mut View) {
    match reply {
        Reply::Catalog { items, kinds } => {
            catalog(items, kinds, view);
            view.say(msg!("balance", balance = merchant.balance()));
        }
        Reply::Bought(purchase) => return bought(purchase, view),
        Reply::Sold(sale) => return sold(sale, view),
        Reply::Found { text, items } if items.is_empty() => {
            view.say(msg!("found-nothing", text = Arg::excerpt(text)));
        }
        Reply::Found { items, .. } | Reply::List { items } => stock(items, view),
        Reply::Balance { balance, best, .. } => {
            if merchant.is_fresh() {
                view.prose(Tone::Plain, msg!("welcome"));
            }
            view.say(msg!("balance", balance = *balance));
            best_fortune(*best, view);
        }
        Reply::Sorted { fee, balance, kinds } => {
            let key = if merchant.rises() < MAX_RISES { "sorted" } else { "sorted-at-limit" };
            view.prose(Tone::Good, msg!(key, fee = *fee));
            let rows = kinds.iter().map(|terms| [terms.kind.label().into(), margin(terms)]);
            view.figure(|view| _ = view.headed_table(headings(["kind", "margin"]), rows));
            view.say(msg!("balance", balance = *balance));
        }
        Reply::Retired { balance, best, record, items, left_behind } => {
            view.say(msg!("balance", balance = *balance));
            stock(items, view);
            if !items.is_empty() {
                view.prose(Tone::Warning, msg!("left-behind", worth = *left_behind));
            }
            view.prose(Tone::Plain, farewell(*balance));
            if !record {
                best_fortune(*best, view);
            } else if *balance > STARTING_BALANCE {
                view.line(Tone::Good, msg!("record"));
            }
        }
    }
    view.next(suggestions(merchant));
}

fn suggestions(merchant: &Merchant) -> Vec<String> {
    if merchant.is_retired() {
        return vec!["new".into(), "season".into()];
    }
    let sale = merchant.stock().lines().next();
    let sale = sale.map(|line| command!["sell", line.name, line.quantity]);
    let purchase = affordable(merchant).next();
    let trade = sale.or(purchase).unwrap_or_else(|| "new".into());
    let last = if merchant.is_fresh() { "season" } else { "retire" };
    vec![trade, "catalog".into(), last.into()]
}

fn bought(purchase: &Purchase, view: &mut View) {
    let &Purchase { ref name, quantity, defective, paid, in_stock, balance, .. } = purchase;
    view.say(msg!("bought", name, quantity, paid));
    if defective > 0 {
        view.line(Tone::Warning, msg!("defective", defective));
    }
    view.say(msg!("after-trade", in_stock, balance));
    let sale = (in_stock > 0).then(|| command!["sell", name, in_stock]);
    view.next(sale.as_deref().into_iter().chain(["list", "catalog"]));
}

fn sold(sale: &Sale, view: &mut View) {
    let &Sale { ref name, quantity, price, received, in_stock, balance, raid } = sale;
    view.line(Tone::Good, msg!("sold", name, quantity, price, received));
    if raid {
        view.line(Tone::Bad, msg!("raid"));
    }
    view.say(msg!("after-trade", in_stock, balance)).next(["catalog", "list", "retire"]);
}

pub fn headings<const N: usize>(columns: [&str; N]) -> [Message; N] {
    columns.map(|column| msg!(format!("column-{column}")))
}

fn margin(terms: &KindTerms) -> Cell {
    Cell::right(msg!("percent", value = Arg::decimal(&terms.margin_percent)))
}

fn catalog(offers: &[Offer], kinds: &[KindTerms], view: &mut View) {
    let rows = kinds.iter().flat_map(|terms| {
        offers.iter().filter(|offer| offer.kind == terms.kind).map(move |offer| {
            [
                Cell::toned(Tone::Accent, offer.name),
                offer.kind.label().into(),
                Cell::right(offer.price),
                Cell::right(offer.sells_for),
                margin(terms),
                Cell::right(msg!("percent", value = terms.defect_percent)),
            ]
        })
    });
    view.headed_table(headings(["name", "kind", "price", "sells-for", "margin", "defects"]), rows);
}

fn stock(items: &[Item], view: &mut View) {
    if items.is_empty() {
        view.say(msg!("no-stock"));
        return;
    }
    let rows = items.iter().zip(1usize..).map(|(item, number)| {
        [
            Cell::right(number),
            Cell::toned(Tone::Accent, &item.name),
            item.kind.label().into(),
            Cell::right(item.quantity),
            Cell::right(item.cost),
            Cell::right(item.sells_for),
        ]
    });
    view.headed_table(headings(["number", "name", "kind", "quantity", "cost", "sells-for"]), rows);
}

fn best_fortune(best: Option<Money>, view: &mut View) {
    if let Some(best) = best {
        view.line(Tone::Dim, msg!("best", best));
    }
}

fn farewell(balance: Money) -> Message {
    let ranks = [(1_000_000, "tycoon"), (5_000, "rich"), (500, "modest")];
    let rank = ranks.into_iter().find(|&(least, _)| balance >= Money::crystals(least));
    msg!(format!("farewell-{}", rank.map_or("poor", |(_, rank)| rank)))
}

pub fn progress(merchant: &Merchant) -> Option<Message> {
    let key = if merchant.is_retired() { "progress-retired" } else { "progress" };
    (!merchant.is_fresh())
        .then(|| msg!(key, balance = merchant.balance(), lines = merchant.stock().len()))
}
