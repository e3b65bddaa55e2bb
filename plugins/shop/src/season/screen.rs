//! A season on the full screen.

use std::time::Duration;

use perim_api::play::{Key, Place, Screen, Status};
use perim_api::{Arg, Message, Tone, msg};

use super::content::{Market, Ware};
use super::rules::{CART_STEP, Season};
use super::view::panels::{self, Change};
use crate::cursor::{Cursor, Limits, Order, Side};

const CHANGE_TIME: Duration = Duration::from_millis(500);

fn chosen(season: &Season, cursor: Cursor) -> (Ware, Limits) {
    let ware = Ware::ALL[cursor.row(Ware::ALL.len())];
    (ware, Limits { buy: season.most_to_buy(ware).into(), sell: season.most_to_sell(ware).into() })
}

pub fn press(season: &Season, cursor: &mut Cursor, key: Key) -> Option<String> {
    let (ware, limits) = chosen(season, *cursor);
    let command = match (key, key.pick(Market::ALL)) {
        (_, Some(market)) if cursor.order(limits).is_none() => market.command(),
        (Key::Char('c'), _) => "upgrade".into(),
        (Key::Char('z'), _) => "wait".into(),
        _ => return cursor.press(key, Ware::ALL.len(), ware.name(), limits),
    };
    cursor.cancel();
    Some(command)
}

pub fn draw(before: &Season, season: &Season, cursor: Cursor, screen: &mut Screen) {
    let (ware, limits) = chosen(season, cursor);
    let change = Change { before, progress: screen.effect(CHANGE_TIME) };
    screen.panel(Place::Main, change.heading(season), |view| {
        cursor.offer_clicks(Ware::ALL.len(), 0..Ware::ALL.len(), view);
        panels::prices(season, change, Some(ware), view);
        match (season.status(), cursor.order(limits)) {
            (Status::Playing, Some(order)) => view.line(Tone::Warning, quote(season, ware, order)),
            (Status::Playing, None) => view.line(Tone::Accent, panels::about(season, ware)),
            _ => view.line(Tone::Title, msg!("error-season-over")),
        };
    });
    screen.panel(Place::Main, msg!("price-legend"), |view| panels::map_and_rumours(season, view));
    if let Some((tone, key)) = headline(before, season) {
        screen.banner(tone, msg!(key));
    }
    if season.status() != Status::Playing || cursor.list_keys(screen) {
        return;
    }
    screen.key("1-6", msg!("key-travel"));
    screen.key("z", msg!("key-wait"));
    if let Some(price) = season.upgrade_price() {
        screen.key("c", msg!("key-upgrade", step = CART_STEP, price));
    }
}

fn quote(season: &Season, ware: Ware, Order { side, units }: Order) -> Message {
    let units = units as u32;
    let (key, total) = match side {
        Side::Buy => ("order-buy", season.cost(ware, units)),
        Side::Sell => ("order-sell", season.takings(ware, units)),
    };
    let [total, each] = [total, total.checked_div(units).unwrap_or(0)].map(Arg::decimal);
    msg!(key, name = ware.name(), units, total, each, percent = ware.terms().impact)
}

fn headline(before: &Season, season: &Season) -> Option<(Tone, &'static str)> {
    let is_morning = season.world.day > before.world.day;
    match (before.status(), season.status()) {
        (Status::Playing, Status::Won) => Some((Tone::Good, "banner-won")),
        (Status::Playing, Status::Lost) => Some((Tone::Warning, "banner-lost")),
        _ if is_morning && season.carried() < before.carried() => Some((Tone::Bad, "banner-raid")),
        _ => None,
    }
}
