//! The table of prices, the map and the rumours, for a page and for the full screen alike.

use perim_api::play::{Key, Progress};
use perim_api::{Arg, Message, Tone, View, msg};

use crate::season::content::{Market, Ware};
use crate::season::rules::Season;
use crate::season::rules::world::{DAYS, Demand, News, Rumour};

/// The season before a move, from which its figures are on their way.
#[derive(Clone, Copy)]
pub struct Change<'a> {
    pub before: &'a Season,
    pub progress: Progress,
}

impl<'a> Change<'a> {
    pub fn none(season: &'a Season) -> Self {
        Self { before: season, progress: Progress::DONE }
    }

    pub fn heading(self, season: &Season) -> Message {
        let balance =
            Arg::decimal(self.progress.between(self.before.balance.into(), season.balance.into()));
        let (day, market) = (season.day(), season.at.name());
        let (carried, capacity) = (season.carried(), season.capacity());
        msg!("season-heading", day, days = DAYS, market, balance, carried, capacity)
    }
}

pub fn heading(season: &Season) -> Message {
    Change::none(season).heading(season)
}

/// Esc first, since in the middle of a trade a digit would be a quantity.
fn travelling(market: Market) -> Vec<Key> {
    [Key::Escape].into_iter().chain(Key::of_number(market as usize + 1)).collect()
}

fn right(view: &mut View, tone: Tone, content: impl Into<Arg>, width: usize) {
    let text = view.translate(content);
    view.put(Tone::Plain, " ".repeat(width.saturating_sub(text.chars().count()))).put(tone, text);
}

/// 76 columns: a row for each ware, with the cursor if there is one, and a column for each market.
pub fn prices(season: &Season, change: Change, cursor: Option<Ware>, view: &mut View) {
    const LABELS: usize = 22;
    const COLUMN: usize = 9;
    right(view, Tone::Dim, msg!("column-held"), 16);
    right(view, Tone::Dim, msg!("column-paid"), 6);
    for market in Market::ALL {
        let tone = if market == season.at { Tone::Selected } else { Tone::Dim };
        right(view, tone, place(season, market), COLUMN);
        let start = LABELS + COLUMN * market as usize;
        view.clickable(0..1, start..start + COLUMN, travelling(market));
    }
    view.end_line();
    for ware in Ware::ALL {
        let load = season.load(ware);
        ware_label(ware, cursor == Some(ware), view);
        let average = load.paid.checked_div(load.units);
        right(view, Tone::Accent, average.map_or(String::new(), |_| load.units.to_string()), 6);
        right(view, Tone::Plain, average.map_or(String::new(), |it| it.to_string()), 6);
        price_row(season, change, ware, COLUMN, view);
    }
    view.put(Tone::Dim, format!("  {:20}", view.translate(msg!("load-fetches"))));
    for market in Market::ALL {
        let takings = season.load_takings(market);
        let tone = if takings > 0 { Tone::Accent } else { Tone::Dim };
        right(view, tone, Arg::decimal(takings), COLUMN - usize::from(market as usize == 0));
    }
    view.end_line();
    let label = view.translate(msg!("raid-risk"));
    view.put(Tone::Dim, format!("  {label:20}"));
    risk_row(season, COLUMN, view);
}

/// The same in 46 columns, with the load of each ware on a line under it.
pub fn prices_upright(
    season: &Season,
    change: Change,
    cursor: Ware,
    pointing: impl Fn(Ware) -> Vec<Key>,
    view: &mut View,
) {
    const LABELS: usize = 10;
    const COLUMN: usize = 6;
    for market in Market::ALL {
        let start = LABELS + COLUMN * market as usize;
        view.clickable(0..2, start..start + COLUMN, travelling(market));
    }
    let lines: [&dyn Fn(Market) -> String; 2] = [&|it| key_of(season, it), &|it| it.name().into()];
    for line in lines {
        view.put(Tone::Plain, " ".repeat(LABELS));
        for market in Market::ALL {
            right(
                view,
                if market == season.at { Tone::Selected } else { Tone::Dim },
                line(market),
                COLUMN,
            );
        }
        view.end_line();
    }
    for ware in Ware::ALL {
        view.clickable(0..2, 0..usize::MAX, pointing(ware));
        ware_label(ware, ware == cursor, view);
        price_row(season, change, ware, COLUMN, view);
        let load = season.load(ware);
        if let Some(paid) = load.paid.checked_div(load.units) {
            view.put(Tone::Plain, "  ")
                .put(Tone::Accent, msg!("held-at", units = load.units, paid));
        }
        view.end_line();
    }
    view.line(Tone::Dim, msg!("load-fetches")).put(Tone::Plain, " ".repeat(LABELS));
    for takings in Market::ALL.map(|market| season.load_takings(market)) {
        right(
            view,
            if takings > 0 { Tone::Accent } else { Tone::Dim },
            takings.to_string(),
            COLUMN,
        );
    }
    view.end_line().line(Tone::Dim, msg!("raid-risk")).put(Tone::Plain, " ".repeat(LABELS));
    risk_row(season, COLUMN, view);
}

/// Ten columns.
fn ware_label(ware: Ware, is_chosen: bool, view: &mut View) {
    let label = format!("{}{}", ware.name(), if ware.terms().banned { "!" } else { "" });
    view.put(Tone::Accent, if is_chosen { "> " } else { "  " });
    view.put(if is_chosen { Tone::Selected } else { Tone::Plain }, format!("{label:8}"));
}

fn price_row(season: &Season, change: Change, ware: Ware, column: usize, view: &mut View) {
    let mut owed = 0;
    for market in Market::ALL {
        let (tone, price, mark) = price(season, change, market, ware);
        right(view, tone, price, column - 1 + owed);
        owed = usize::from(mark.is_empty());
        view.put(tone, mark);
    }
    view.end_line();
}

fn risk_row(season: &Season, column: usize, view: &mut View) {
    for market in Market::ALL {
        let risk = season.world.risk(market);
        right(view, if risk < 20 { Tone::Dim } else { Tone::Bad }, format!("{risk}%"), column);
    }
    view.end_line();
}

/// With a mark after the day's lowest and highest, and a star before one that is in the news.
fn price(
    season: &Season,
    change: Change,
    market: Market,
    ware: Ware,
) -> (Tone, String, &'static str) {
    let world = &season.world;
    let Some(price) = world.price(market, ware) else { return (Tone::Dim, "·".into(), "") };
    let others = || Market::ALL.into_iter().filter_map(|other| world.price(other, ware));
    let is_in_news = world.news(market).any(|news| news.shift(ware) != 0);
    let (tone, mark) = match (others().all(|it| it >= price), others().all(|it| it <= price)) {
        (true, false) => (Tone::Good, "-"),
        (false, true) => (Tone::Warning, "+"),
        _ => (if is_in_news { Tone::Magic } else { Tone::Plain }, ""),
    };
    let before = change.before.world.price(market, ware).unwrap_or(price);
    let shown = change.progress.between(before.into(), price.into());
    (tone, format!("{}{shown}", if is_in_news { "*" } else { "" }), mark)
}

/// `@` where the player is.
fn key_of(season: &Season, market: Market) -> String {
    if market == season.at { "@".into() } else { (market as usize + 1).to_string() }
}

fn place(season: &Season, market: Market) -> String {
    format!("{} {}", key_of(season, market), market.name())
}

/// Where a ware is usually cheap and dear, and how a trade moves its price.
pub fn about(season: &Season, ware: Ware) -> Message {
    let with = |demand| {
        Market::ALL.into_iter().filter(move |&it| season.world.demand(it, ware) == Some(demand))
    };
    let [made, wanted] =
        [Demand::Low, Demand::High].map(|it| Arg::list(with(it).map(Market::name)));
    msg!("about-ware", name = ware.name(), made, wanted, percent = ware.terms().impact)
}

/// What the largest purchase and sale of a ware would come to.
pub fn quote(season: &Season, ware: Ware) -> Message {
    let (name, buy, sell) = (ware.name(), season.most_to_buy(ware), season.most_to_sell(ware));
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

/// Four lines: the roads on the left, and a rumour beside each, or else under them.
pub fn map_and_rumours(season: &Season, view: &mut View) {
    const WIDTH: usize = 30;
    let row = |markets: &[Market]| {
        let places = markets.iter().map(|&market| format!("{:─<10}", place(season, market) + " "));
        Vec::from_iter(places).join(" ").trim_end_matches(['─', ' ']).to_owned()
    };
    let (north, south) = Market::ALL.split_at(Market::PER_ROW);
    let map = [row(north), "│          │          │".into(), row(south), String::new()];
    for market in Market::ALL {
        let (line, start) =
            (2 * (market as usize / Market::PER_ROW), 11 * (market as usize % Market::PER_ROW));
        view.clickable(line..line + 1, start..start + 8, travelling(market));
    }
    let mut rumours = season.world.rumours.iter().map(|it| told(season, it));
    for line in map {
        if !view.is_upright()
            && let Some((tone, rumour)) = rumours.next()
        {
            view.put(Tone::Plain, format!("{line:WIDTH$} ")).line(tone, rumour);
        } else if !line.is_empty() {
            view.say(line);
        }
    }
    if view.is_upright() {
        for (tone, rumour) in rumours {
            view.line(tone, rumour);
        }
    }
}

fn told(season: &Season, rumour: &Rumour) -> (Tone, Message) {
    let (news, first, last, chance) = (news(rumour), rumour.day, rumour.last_day(), rumour.chance);
    let (tone, key) = if first <= season.world.day {
        (Tone::Magic, "rumour-true")
    } else {
        (Tone::Plain, "rumour")
    };
    (tone, msg!(key, news, first, last, chance))
}
