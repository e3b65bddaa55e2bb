//! The stall on the full screen.

use perim_api::play::{Key, Place, Screen};
use perim_api::{Arg, Cell, Name, Tone, msg};

use super::content::{CATALOG, in_catalog};
use super::rules::stock::MAX_UNITS;
use super::rules::{FEW_LINES, Merchant};
use super::view::headings;
use crate::cursor::{Cursor, trading_keys};

pub fn press(merchant: &Merchant, cursor: &mut Cursor, key: Key) -> Option<String> {
    if key == Key::Char('o') {
        return Some("sort".into());
    }
    let names = listed_goods(merchant);
    let name = &names[cursor.row(names.len())];
    let line = merchant.stock().line(name);
    let price = in_catalog(name).map(|it| it.price).or(line.map(|it| it.cost));
    let held = line.map_or(0, |it| it.quantity);
    let most = price.map_or(0, |price| merchant.balance().buys(price));
    cursor.press(key, names.len(), name.as_str(), most.min(MAX_UNITS - held), held)
}

pub fn draw(merchant: &Merchant, cursor: Cursor, is_retiring: bool, screen: &mut Screen) {
    let (names, markup) = (listed_goods(merchant), merchant.markup());
    let cursor = cursor.row(names.len());
    let room = CATALOG.len();
    let rows = names.iter().enumerate().skip((cursor + 1).saturating_sub(room)).take(room);
    let rows = rows.filter_map(|(index, name)| {
        let (line, listed) = (merchant.stock().line(name), in_catalog(name));
        let kind = line.map(|it| it.kind).or(listed.map(|it| it.kind))?;
        let price = listed.map(|it| it.price).or(line.map(|it| it.cost))?;
        let sells_for = markup.selling_price(line.map_or(price, |it| it.cost), kind.terms().margin);
        let (tone, mark) = if index == cursor { (Tone::Selected, '>') } else { (Tone::Plain, ' ') };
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
        view.headed_table(headings(columns), rows);
        if is_retiring {
            view.line(Tone::Warning, msg!("really-retire", worth = merchant.stock().worth()));
        }
    });
    if merchant.is_retired() {
        return screen.key("n", msg!("key-new-career"));
    }
    trading_keys(screen);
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
