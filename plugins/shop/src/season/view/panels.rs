//! The table of prices, the map and the rumours, for a page and for the full screen alike.

use perim_api::{Arg, Message, Tone, View, msg};

use crate::season::content::{Market, Ware};
use crate::season::rules::Season;
use crate::season::rules::world::{DAYS, Demand, News, Rumour};

pub fn heading(season: &Season) -> Message {
    let (day, market, balance) = (season.day(), season.at.name(), Arg::decimal(season.balance));
    let (carried, capacity) = (season.carried(), season.capacity());
    msg!("season-heading", day, days = DAYS, market, balance, carried, capacity)
}

fn right(view: &mut View, tone: Tone, content: impl Into<Arg>, width: usize) {
    let text = view.translate(content);
    view.put(Tone::Plain, " ".repeat(width.saturating_sub(text.chars().count()))).put(tone, text);
}

/// 76 columns: a row for each ware, with the cursor if there is one, and a column for each market.
pub fn prices(season: &Season, cursor: Option<Ware>, view: &mut View) {
    const COLUMN: usize = 9;
    right(view, Tone::Dim, msg!("column-held"), 16);
    right(view, Tone::Dim, msg!("column-paid"), 6);
    for market in Market::ALL {
        let tone = if market == season.at { Tone::Selected } else { Tone::Dim };
        right(view, tone, place(season, market), COLUMN);
    }
    view.end_line();
    for ware in Ware::ALL {
        let (load, is_chosen) = (season.load(ware), cursor == Some(ware));
        let label = format!("{}{}", ware.name(), if ware.terms().banned { "!" } else { "" });
        view.put(Tone::Accent, if is_chosen { "> " } else { "  " });
        view.put(if is_chosen { Tone::Selected } else { Tone::Plain }, format!("{label:8}"));
        let average = load.paid.checked_div(load.units);
        right(view, Tone::Accent, average.map_or(String::new(), |_| load.units.to_string()), 6);
        right(view, Tone::Plain, average.map_or(String::new(), |it| it.to_string()), 6);
        let mut owed = 0;
        for market in Market::ALL {
            let (tone, price, mark) = price(season, market, ware);
            right(view, tone, price, COLUMN - 1 + owed);
            owed = usize::from(mark.is_empty());
            view.put(tone, mark);
        }
        view.end_line();
    }
    let label = view.translate(msg!("raid-risk"));
    view.put(Tone::Dim, format!("  {label:20}"));
    for market in Market::ALL {
        let risk = season.world.risk(market);
        right(view, if risk < 20 { Tone::Dim } else { Tone::Bad }, format!("{risk}%"), COLUMN);
    }
    view.end_line();
}

fn price(season: &Season, market: Market, ware: Ware) -> (Tone, String, &'static str) {
    let world = &season.world;
    let Some(price) = world.price(market, ware) else { return (Tone::Dim, "·".into(), "") };
    let (tone, mark) = match world.demand(market, ware) {
        _ if world.news(market).any(|news| news.shift(ware) != 0) => (Tone::Magic, "*"),
        Some(Demand::Low) => (Tone::Good, "-"),
        Some(Demand::High) => (Tone::Warning, "+"),
        _ => (Tone::Plain, ""),
    };
    (tone, price.to_string(), mark)
}

/// A market with its key, or with `@` where the player is.
fn place(season: &Season, market: Market) -> String {
    let key = if market == season.at { "@".into() } else { (market as usize + 1).to_string() };
    format!("{key} {}", market.name())
}

/// What the largest purchase and sale of a ware would come to.
pub fn quote(season: &Season, ware: Ware) -> Message {
    let (name, buy, sell) = (ware.name(), season.most_to_buy(ware), season.most_to_sell(ware));
    if !season.deals_in(ware) {
        return msg!("quote-none", name);
    }
    let [cost, takings] = [season.cost(ware, buy), season.takings(ware, sell)].map(Arg::decimal);
    let impact = msg!("quote-impact", percent = ware.terms().impact);
    let parts = [
        Some(impact),
        (buy > 0).then(|| msg!("quote-buy", units = buy, cost)),
        (sell > 0).then(|| msg!("quote-sell", units = sell, takings)),
    ];
    msg!("quote", name, parts = Arg::list(parts.into_iter().flatten()))
}

pub fn news(rumour: &Rumour) -> Message {
    let market = rumour.market.name();
    match rumour.news {
        News::Shortage(ware) => msg!("news-shortage", name = ware.name(), market),
        News::Glut(ware) => msg!("news-glut", name = ware.name(), market),
        News::Crackdown => msg!("news-crackdown", market),
    }
}

/// Four lines: the roads on the left, and a rumour beside each.
pub fn map_and_rumours(season: &Season, view: &mut View) {
    const WIDTH: usize = 30;
    let row = |markets: &[Market]| {
        let places = markets.iter().map(|&market| format!("{:─<10}", place(season, market) + " "));
        Vec::from_iter(places).join(" ").trim_end_matches(['─', ' ']).to_owned()
    };
    let (north, south) = Market::ALL.split_at(Market::PER_ROW);
    let map = [row(north), "│          │          │".into(), row(south), String::new()];
    let mut rumours = season.world.rumours.iter();
    for line in map {
        let Some(rumour) = rumours.next() else {
            if !line.is_empty() {
                view.say(line);
            }
            continue;
        };
        let news = news(rumour);
        let first = rumour.day;
        let last = rumour.last_day();
        let chance = rumour.chance;
        let (tone, key) = if first <= season.world.day {
            (Tone::Magic, "rumour-true")
        } else {
            (Tone::Plain, "rumour")
        };
        view.put(Tone::Plain, format!("{line:WIDTH$} "))
            .line(tone, msg!(key, news, first, last, chance));
    }
}
