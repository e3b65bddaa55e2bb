//! What can be done now: as command lines, and as the exercise's menu.

use indexmap::IndexSet;
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, Name, command, msg, number};

use crate::goods::{CATALOG, Kind};
use crate::merchant::{FEW_LINES, Merchant, units};
use crate::money::Money;
use crate::stock::MAX_UNITS;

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

pub fn choices(merchant: &Merchant) -> Vec<String> {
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
