//! A season's replies as text.

use perim_api::play::Status;
use perim_api::{Arg, Message, Tone, View, command, msg};

use super::chart;
use crate::ledger::Ledger;
use crate::season::atlas::{Market, Ware};
use crate::season::world::DAYS;
use crate::season::{Event, PASSAGE, Season};

pub fn tell(events: &[Event], ledger: &Ledger, view: &mut View) {
    let Some(season) = &ledger.season else { return };
    let is_seized = events.iter().any(|event| matches!(event, Event::Confiscated { .. }));
    for (tone, line) in events.iter().filter_map(|&event| narration(event, season, is_seized)) {
        view.prose(tone, line);
    }
    if season.status() != Status::Playing {
        let (balance, goal) = (Arg::decimal(season.balance), Arg::decimal(PASSAGE));
        let (tone, key) = if season.status() == Status::Won {
            (Tone::Good, "season-won")
        } else {
            (Tone::Plain, "season-lost")
        };
        view.prose(tone, msg!(key, balance, goal));
        if let Some(best) = ledger.best_season {
            view.line(Tone::Dim, msg!("best-season", best = Arg::decimal(best)));
        }
        view.aside(|view| _ = view.line(Tone::Dim, msg!("back-at-stall")));
        view.next(["season", "catalog"]);
        return;
    }
    let is_morning = matches!(events.first(), None | Some(Event::Began | Event::Arrived));
    view.figure(|view| {
        view.line(Tone::Title, chart::heading(season));
        if is_morning {
            chart::prices(season, None, view);
            view.line(Tone::Dim, msg!("price-legend"));
            chart::map_and_rumours(season, view);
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
        Event::Began => {
            (Tone::Plain, msg!("season-began", days = DAYS, goal = Arg::decimal(PASSAGE)))
        }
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
            (Tone::Magic, msg!("came-true", news = chart::news(&rumour)))
        }
        Event::Settled { rumour, .. } => {
            (Tone::Dim, msg!("came-false", news = chart::news(&rumour)))
        }
        Event::Abandoned { name, quantity } => {
            (Tone::Bad, msg!("abandoned", name = name.name(), quantity))
        }
        Event::Ended => return None,
    })
}
