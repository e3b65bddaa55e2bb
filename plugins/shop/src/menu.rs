//! What can be done now: as command lines, and as the exercise's menu.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Name, command, msg};

use crate::goods::{CATALOG, Kind};
use crate::merchant::{FEW_LINES, Merchant};
use crate::money::Money;
use crate::stock::MAX_UNITS;

/// A purchase of up to ten units, for each of the catalogue's goods that can be bought now.
pub fn affordable(merchant: &Merchant) -> impl Iterator<Item = String> {
    CATALOG.iter().filter_map(|goods| {
        let units = merchant.balance().buys(goods.price).min(10);
        let line = merchant.stock().line(&Name::fixed(goods.name));
        let fits = line.is_none_or(|it| it.kind == goods.kind && it.quantity + units <= MAX_UNITS);
        (units > 0 && fits).then(|| command!["buy", goods.name, units])
    })
}

pub fn choices(merchant: &Merchant) -> Vec<String> {
    let mut choices = ["catalog", "list", "balance", "find a"].map(String::from).to_vec();
    if merchant.is_retired() {
        choices.push("new".into());
        return choices;
    }
    choices.extend(affordable(merchant));
    for line in merchant.stock().lines().take(FEW_LINES) {
        let takings = merchant.selling_price(line).times(line.quantity);
        if merchant.balance().plus(takings) <= Money::MAX_BALANCE {
            choices.push(command!["sell", line.name, line.quantity]);
        }
    }
    if merchant.sort_fee() <= merchant.balance() {
        choices.push("sort".into());
    }
    choices.push("retire".into());
    choices
}

pub fn menu(merchant: &Merchant) -> Menu {
    let plain = |command| Entry::new(msg!(format!("help-{command}")), command);
    let entries = if merchant.is_retired() {
        ["new", "balance", "list"].map(plain).into()
    } else {
        vec![
            buying(merchant),
            selling(merchant),
            Entry::asking(msg!("help-find"), "find", [Ask::text(msg!("help-find.text"))]),
            plain("balance"),
            plain("list"),
            Entry::new(msg!("menu-sort", fee = merchant.sort_fee()), "sort"),
            plain("retire"),
            plain("catalog"),
        ]
    };
    Menu::new(entries).opening("balance")
}

fn buying(merchant: &Merchant) -> Entry {
    let markup = merchant.markup();
    let listed = CATALOG.iter().map(|goods| {
        let (name, price, terms) = (goods.name, goods.price, goods.kind.terms());
        let sells = markup.selling_price(price, terms.margin);
        let label = msg!("menu-goods", name, price, sells, defects = terms.defects);
        let most = merchant.balance().buys(price).min(MAX_UNITS);
        Entry::asking(label, command!["buy", name], [Ask::text(msg!("menu-quantity", most))])
    });
    let kinds = Kind::ALL.map(|kind| (kind.label(), kind.terms().id.to_owned()));
    let asks = [
        Ask::text(msg!("arg-name")),
        Ask::text(msg!("arg-quantity")),
        Ask::pick(msg!("column-kind"), kinds).flag("--kind"),
        Ask::text(msg!("menu-price")).flag("--price"),
    ];
    Entry::submenu(msg!("help-buy"), listed.chain([Entry::asking(msg!("menu-other"), "buy", asks)]))
}

fn selling(merchant: &Merchant) -> Entry {
    let stock = merchant.stock();
    if stock.len() == 0 {
        return Entry::new(msg!("help-sell"), "list");
    }
    if stock.len() > FEW_LINES {
        let asks = [Ask::text(msg!("arg-name")), Ask::text(msg!("arg-quantity"))];
        return Entry::asking(msg!("help-sell"), "sell", asks);
    }
    let lines = stock.listing("").map(|line| {
        let (name, quantity, sells) = (&line.name, line.quantity, merchant.selling_price(line));
        Entry::asking(
            msg!("menu-line", name, quantity, sells),
            command!["sell", name],
            [Ask::text(msg!("arg-quantity")).or(quantity)],
        )
    });
    Entry::submenu(msg!("help-sell"), lines)
}
