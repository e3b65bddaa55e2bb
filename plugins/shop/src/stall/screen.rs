//! The stall on the full screen.

use perim_api::play::{Key, Place, Screen};
use perim_api::{Arg, Cell, Message, Name, Tone, msg};

use super::content::{CATALOG, in_catalog};
use super::rules::stock::MAX_UNITS;
use super::rules::{FEW_LINES, Merchant};
use super::view::headings;
use crate::cursor::{Cursor, Limits, Order, Side};
use crate::money::Money;

pub fn press(merchant: &Merchant, cursor: &mut Cursor, key: Key) -> Option<String> {
    if key == Key::Char('o') {
        cursor.cancel();
        return Some("sort".into());
    }
    let names = listed_goods(merchant);
    let name = &names[cursor.row(names.len())];
    cursor.press(key, names.len(), name.as_str(), limits(merchant, name))
}

fn price(merchant: &Merchant, name: &Name) -> Option<Money> {
    in_catalog(name).map(|it| it.price).or(merchant.stock().line(name).map(|it| it.cost))
}

fn limits(merchant: &Merchant, name: &Name) -> Limits {
    let held = merchant.stock().line(name).map_or(0, |it| it.quantity);
    let most = price(merchant, name).map_or(0, |price| merchant.balance().buys(price));
    Limits { buy: most.min(MAX_UNITS - held), sell: held }
}

fn quote(merchant: &Merchant, name: &Name, Order { side, units }: Order) -> Option<Message> {
    let (key, total) = match side {
        Side::Buy => ("stall-order-buy", price(merchant, name)?.times(units)),
        Side::Sell => ("stall-order-sell", merchant.takings(merchant.stock().line(name)?, units)),
    };
    Some(msg!(key, name = format!("{:.16}", name.as_str()), units, total))
}

pub fn draw(merchant: &Merchant, cursor: Cursor, is_retiring: bool, screen: &mut Screen) {
    let (names, markup) = (listed_goods(merchant), merchant.markup());
    let (chosen, room) = (cursor.row(names.len()), CATALOG.len());
    let first = (chosen + 1).saturating_sub(room);
    let rows = names.iter().enumerate().skip(first).take(room);
    let rows = rows.filter_map(|(index, name)| {
        let (line, listed) = (merchant.stock().line(name), in_catalog(name));
        let kind = line.map(|it| it.kind).or(listed.map(|it| it.kind))?;
        let price = price(merchant, name)?;
        let sells_for = markup.selling_price(line.map_or(price, |it| it.cost), kind.terms().margin);
        let (tone, mark) = if index == chosen { (Tone::Selected, '>') } else { (Tone::Plain, ' ') };
        Some([
            Cell::toned(tone, format!("{mark} {:.16}", name.as_str())),
            kind.label().into(),
            Cell::right(price),
            Cell::right(sells_for),
            Cell::right(msg!("percent", value = kind.terms().defects)),
            Cell::right(line.map_or(Arg::from(""), |it| it.quantity.into())),
        ])
    });
    let columns = ["name", "kind", "price", "sells-for", "defects", "quantity"];
    let key = if merchant.is_retired() { "progress-retired" } else { "balance" };
    screen.panel(Place::Main, msg!(key, balance = merchant.balance()), |view| {
        cursor.offer_clicks(names.len(), first..first + room, view);
        view.headed_table(headings(columns), rows);
        let (name, order) = (&names[chosen], cursor.order(limits(merchant, &names[chosen])));
        if is_retiring {
            view.line(Tone::Warning, msg!("really-retire", worth = merchant.stock().worth()));
        } else if let Some(quote) = order.and_then(|order| quote(merchant, name, order)) {
            view.line(Tone::Warning, quote);
        }
    });
    if merchant.is_retired() || cursor.list_keys(screen) {
        return;
    }
    screen.key("o", msg!("key-sort", fee = merchant.sort_fee()));
    screen.key("r", msg!("key-retire"));
}

/// The catalogue, and then some of the player's own goods.
fn listed_goods(merchant: &Merchant) -> Vec<Name> {
    let own = merchant.stock().lines().map(|line| &line.name).filter(|it| in_catalog(it).is_none());
    CATALOG
        .iter()
        .map(|goods| Name::fixed(goods.name))
        .chain(own.take(FEW_LINES).cloned())
        .collect()
}
