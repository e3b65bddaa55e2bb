//! A season's replies as text.

pub mod panels;

use perim_api::play::Status;
use perim_api::{Arg, Message, Tone, View, command, msg};

use crate::season::content::{Market, Ware};
use crate::season::rules::world::DAYS;
use crate::season::rules::{Event, GOAL, Season};

pub fn reply(events: &[Event], season: &Season, best: Option<u32>, view: &mut View) {
    let is_seized = events.iter().any(|event| matches!(event, Event::Confiscated { .. }));
    for &event in events {
        let Some((tone, line)) = narration(event, season, is_seized) else { continue };
        if let (Event::Arrived, 2..) = (event, events.len()) {
            // In play the heading says it, and the log needs its lines for the news.
            view.figure(|view| _ = view.prose(tone, line));
        } else {
            view.prose(tone, line);
        }
    }
    if season.status() != Status::Playing {
        let (balance, goal) = (Arg::decimal(season.balance), Arg::decimal(GOAL));
        let (tone, key) = if season.status() == Status::Won {
            (Tone::Good, "season-won")
        } else {
            (Tone::Plain, "season-lost")
        };
        view.prose(tone, msg!(key, balance, goal));
        if let Some(best) = best {
            view.line(Tone::Dim, msg!("best-season", best = Arg::decimal(best)));
        }
        view.aside(|view| _ = view.line(Tone::Dim, msg!("back-at-stall")));
        view.next(["season", "catalog"]);
        return;
    }
    let is_morning = matches!(events.first(), None | Some(Event::Began | Event::Arrived));
    view.figure(|view| {
        view.line(Tone::Title, panels::heading(season));
        if is_morning {
            panels::prices(season, panels::Change::none(season), None, view);
            view.line(Tone::Dim, msg!("price-legend"));
            panels::map_and_rumours(season, view);
        }
    });
    if is_morning && season.day() == DAYS {
        view.prose(Tone::Warning, msg!("last-day"));
    }
    view.next(suggestions(season));
}

/// The trades that today's prices favour, and the roads.
fn suggestions(season: &Season) -> impl Iterator<Item = String> {
    let level = |&ware: &Ware| season.world.level(season.at, ware);
    let sale =
        Ware::ALL.into_iter().filter(|&ware| season.most_to_sell(ware) > 0).max_by_key(level);
    let sale = sale
        .filter(|ware| level(ware) > -15)
        .map(|it| command!["sell", it.name(), season.most_to_sell(it)]);
    let purchase =
        Ware::ALL.into_iter().filter(|&ware| season.most_to_buy(ware) > 0).min_by_key(level);
    let purchase = purchase
        .filter(|ware| level(ware) < -15)
        .map(|it| command!["buy", it.name(), season.most_to_buy(it).min(10)]);
    sale.into_iter().chain(purchase).chain(season.at.neighbours().map(Market::command))
}

fn narration(event: Event, season: &Season, is_seized: bool) -> Option<(Tone, Message)> {
    Some(match event {
        Event::Began => (Tone::Plain, msg!("season-began", days = DAYS, goal = Arg::decimal(GOAL))),
        Event::Bought { name, quantity, paid } => {
            (Tone::Plain, msg!("bought", name = name.name(), quantity, paid = Arg::decimal(paid)))
        }
        Event::Sold { name, quantity, received, paid } => {
            let (tone, key) = if received < paid {
                (Tone::Warning, "sold-at-loss")
            } else {
                (Tone::Good, "sold-at-profit")
            };
            let [received, difference] = [received, received.abs_diff(paid)].map(Arg::decimal);
            (tone, msg!(key, name = name.name(), quantity, received, difference))
        }
        Event::Upgraded { paid } => {
            (Tone::Good, msg!("upgraded", paid, capacity = season.capacity()))
        }
        Event::Arrived => (Tone::Plain, msg!("arrived", market = season.at.name())),
        Event::Raided if is_seized => return None,
        Event::Raided => (Tone::Warning, msg!("raided")),
        Event::Confiscated { name, quantity } => {
            (Tone::Bad, msg!("confiscated", name = name.name(), quantity))
        }
        Event::Settled { rumour, came_true: true } => {
            (Tone::Magic, msg!("came-true", news = panels::news(&rumour)))
        }
        Event::Settled { rumour, .. } => {
            (Tone::Dim, msg!("came-false", news = panels::news(&rumour)))
        }
        Event::Abandoned { name, quantity } => {
            (Tone::Bad, msg!("abandoned", name = name.name(), quantity))
        }
        Event::Ended => return None,
    })
}
