//! A season on the full screen.

use perim_api::play::{Key, Place, Screen, Status};
use perim_api::{Tone, msg};

use super::content::{Market, Ware};
use super::rules::{CART_STEP, Season};
use super::view::panels;
use crate::cursor::{Cursor, trading_keys};

pub fn press(season: &Season, cursor: &mut Cursor, key: Key) -> Option<String> {
    let ware = Ware::ALL[cursor.row(Ware::ALL.len())];
    let [buy, sell] = [season.most_to_buy(ware), season.load(ware).units].map(u64::from);
    match (key, key.pick(Market::ALL)) {
        (_, Some(market)) => Some(market.command()),
        (Key::Char('c'), _) => Some("upgrade".into()),
        (Key::Char('z'), _) => Some("wait".into()),
        _ => cursor.press(key, Ware::ALL.len(), ware.name(), buy, sell),
    }
}

pub fn draw(season: &Season, cursor: Cursor, is_retiring: bool, screen: &mut Screen) {
    let ware = Ware::ALL[cursor.row(Ware::ALL.len())];
    screen.panel(Place::Main, panels::heading(season), |view| {
        panels::prices(season, Some(ware), view);
        match season.status() {
            _ if is_retiring => view.line(Tone::Warning, msg!("really-end")),
            Status::Playing => view.line(Tone::Accent, panels::quote(season, ware)),
            _ => view.line(Tone::Title, msg!("error-season-over")),
        };
    });
    screen.panel(Place::Main, msg!("price-legend"), |view| panels::map_and_rumours(season, view));
    if season.status() != Status::Playing {
        return screen.key("n", msg!("key-new-season"));
    }
    trading_keys(screen);
    screen.key("1-6", msg!("key-travel"));
    screen.key("z", msg!("key-wait"));
    if let Some(price) = season.upgrade_price() {
        screen.key("c", msg!("key-upgrade", step = CART_STEP, price));
    }
    screen.key("r", msg!("key-end"));
}
