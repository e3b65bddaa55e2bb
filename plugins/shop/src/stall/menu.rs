//! The exercise's menu.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, command, msg, number};

use super::content::{CATALOG, Kind};
use super::rules::stock::MAX_UNITS;
use super::rules::{FEW_LINES, Merchant, units};
use crate::money::Money;

pub fn menu(merchant: &Merchant) -> Menu {
    let entries = if merchant.is_retired() {
        ["new", "balance", "list", "season"].map(Entry::command).into()
    } else {
        vec![
            buying(merchant),
            selling(merchant),
            Entry::asking(msg!("help-find"), "find", [Ask::text(msg!("help-find.text"))]),
            Entry::command("balance"),
            Entry::command("list"),
            Entry::new(msg!("menu-sort", fee = merchant.sort_fee()), "sort"),
            retiring(merchant),
            Entry::command("catalog"),
            Entry::command("season"),
        ]
    };
    Menu::new(entries).opening("balance")
}

fn retiring(merchant: &Merchant) -> Entry {
    if merchant.stock().len() == 0 {
        return Entry::command("retire");
    }
    let warning = msg!("menu-retire", worth = merchant.stock().worth());
    Entry::submenu(warning, [Entry::new(msg!("menu-retire.anyway"), "retire"), selling(merchant)])
}

fn quantity(prompt: Message) -> Ask {
    Ask::text(prompt).checked(|answer, _| units(number::integer(answer)?).map(drop))
}

fn buying(merchant: &Merchant) -> Entry {
    let markup = merchant.markup();
    let listed = CATALOG.iter().map(|goods| {
        let (name, price, terms) = (goods.name, goods.price, goods.kind.terms());
        let sells = markup.selling_price(price, terms.margin);
        let label = msg!("menu-goods", name, price, sells, defects = terms.defects);
        let most = merchant.balance().buys(price).min(MAX_UNITS);
        Entry::asking(label, command!["buy", name], [quantity(msg!("menu-quantity", most))])
    });
    let kinds = Kind::ALL.map(|kind| (kind.label(), kind.terms().id.to_owned()));
    let asks = [
        Ask::name(msg!("arg-name")),
        quantity(msg!("arg-quantity")),
        Ask::pick(msg!("column-kind"), kinds).flag("--kind"),
        Ask::text(msg!("menu-price"))
            .flag("--price")
            .checked(|answer, _| answer.parse::<Money>().map(drop)),
    ];
    Entry::submenu(msg!("help-buy"), listed.chain([Entry::asking(msg!("menu-other"), "buy", asks)]))
}

fn selling(merchant: &Merchant) -> Entry {
    let stock = merchant.stock();
    if stock.len() == 0 {
        return Entry::new(msg!("help-sell"), "list");
    }
    if stock.len() > FEW_LINES {
        let asks = [Ask::text(msg!("arg-name")), quantity(msg!("arg-quantity"))];
        return Entry::asking(msg!("help-sell"), "sell", asks);
    }
    let lines = stock.listing("").map(|line| {
        let (name, held, sells) = (&line.name, line.quantity, merchant.selling_price(line));
        Entry::asking(
            msg!("menu-line", name, quantity = held, sells),
            command!["sell", name],
            [quantity(msg!("arg-quantity")).or(held)],
        )
    });
    Entry::submenu(msg!("help-sell"), lines)
}
