//! The menu of a season.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{command, msg};

use crate::season::content::Ware;
use crate::season::rules::Season;
use crate::season::rules::world::DAYS;

pub fn menu(season: &Season) -> Menu {
    let trades = |verb: &str, most: fn(&Season, Ware) -> u32| {
        let open = Ware::ALL.into_iter().filter(|&ware| most(season, ware) > 0);
        let entries = Vec::from_iter(open.map(|ware| {
            let ask = Ask::text(msg!("arg-quantity")).or(most(season, ware));
            Entry::asking(
                super::view::panels::quote(season, ware),
                command![verb, ware.name()],
                [ask],
            )
        }));
        (!entries.is_empty()).then(|| Entry::submenu(msg!(format!("help-{verb}")), entries))
    };
    let roads = season.at.neighbours().map(|market| {
        let risk = season.world.risk(market);
        Entry::new(msg!("menu-road", market = market.name(), risk), market.command())
    });
    let days = DAYS + 1 - season.day();
    let retire = [Entry::new(msg!("menu-end.anyway"), "retire")];
    let entries = [
        trades("buy", Season::most_to_buy).or(Some(Entry::new(msg!("help-buy"), "market"))),
        trades("sell", Season::most_to_sell).or(Some(Entry::new(msg!("help-sell"), "market"))),
        Some(Entry::submenu(msg!("help-travel"), roads)),
        Some(Entry::command("wait")),
        Some(Entry::command("market")),
        Some(Entry::submenu(msg!("menu-end", days), retire)),
        season.upgrade_price().map(|price| Entry::new(msg!("menu-upgrade", price), "upgrade")),
    ];
    Menu::new(entries.into_iter().flatten()).opening("market")
}
