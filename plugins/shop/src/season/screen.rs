//! A season on the full screen.

use std::time::Duration;

use perim_api::art::Sprite;
use perim_api::grid::Direction;
use perim_api::play::{Key, Place, Progress, Screen, Status};
use perim_api::{Arg, Message, Tone, View, msg};

use super::content::{Market, Ware};
use super::rules::{CART_STEP, GOAL, Season};
use super::view::panels::{self, Change};
use crate::cursor::{Cursor, Limits, Order, Side};

const CHANGE_TIME: Duration = Duration::from_millis(500);
const ENDING_TIME: Duration = Duration::from_millis(1_500);

#[rustfmt::skip]
const SHIP: Sprite = [
    ".....rr.............",
    ".....rrr............",
    "..o.Gggggggggggg....",
    "oyyoGggcgcgcgcgggrr.",
    ".ooyGggggggggggggrrr",
    "..o.GGGGGGGGGGGGG...",
    ".....rrr............",
    ".....rr.............",
];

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
    if season.status() != Status::Playing {
        return draw_ending(season, before.status() == Status::Playing, screen);
    }
    let (ware, limits) = chosen(season, cursor);
    let change = Change { before, progress: screen.effect(CHANGE_TIME) };
    let (tone, note) = match cursor.order(limits) {
        Some(order) => (Tone::Warning, quote(season, ware, order)),
        None => (Tone::Accent, panels::about(season, ware)),
    };
    if screen.is_upright() {
        screen.panel(Place::Main, Message::verbatim(""), |view| {
            let pointing = |to: Ware| Key::arrows(ware as usize, to as usize, Direction::Down);
            panels::prices_upright(season, change, ware, pointing, view);
        });
        screen.panel(Place::Side, Message::verbatim(""), |view| {
            view.line(Tone::Title, change.heading(season)).line(tone, note);
            panels::map_and_rumours(season, view);
            view.line(Tone::Dim, msg!("price-legend"));
        });
    } else {
        screen.panel(Place::Main, change.heading(season), |view| {
            cursor.offer_clicks(Ware::ALL.len(), 0..Ware::ALL.len(), view);
            panels::prices(season, change, Some(ware), view);
            view.line(tone, note);
        });
        screen
            .panel(Place::Main, msg!("price-legend"), |view| panels::map_and_rumours(season, view));
    }
    if season.world.day > before.world.day && season.carried() < before.carried() {
        screen.banner(Tone::Bad, msg!("banner-raid"));
    }
    if cursor.list_keys(screen) {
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

/// The fortune is counted against the fare, and the ship leaves.
fn draw_ending(season: &Season, is_news: bool, screen: &mut Screen) {
    let progress = if is_news { screen.effect(ENDING_TIME) } else { Progress::DONE };
    let width = screen.room().0.min(View::WIDTH).saturating_sub(4);
    let counted = progress.part(0, 50).between(0, season.balance.into());
    let flown = progress.part(30, 100).share_of(width.saturating_sub(2 * SHIP[0].len()));
    let (tone, title) = if season.status() == Status::Won {
        (Tone::Good, "ending-won")
    } else {
        (Tone::Warning, "ending-lost")
    };
    screen.panel(Place::Main, msg!(title), |view| {
        view.sprite(&SHIP, flown..width);
        view.bar(tone, counted as u64, GOAL.into(), 30).put(Tone::Plain, " ");
        view.line(
            tone,
            msg!("fortune", balance = Arg::decimal(counted), goal = Arg::decimal(GOAL)),
        );
    });
}
