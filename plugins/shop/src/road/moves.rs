//! What can be done today: as command lines, and as a menu.

use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{command, msg};

use crate::season::Season;
use crate::season::atlas::{Market, Ware};
use crate::season::world::DAYS;

/// Each trade comes as all that it can be and as one unit; any other is some of those.
pub fn moves(season: &Season) -> Vec<String> {
    let mut moves: Vec<_> = season.at.neighbours().map(Market::command).collect();
    moves.push("wait".into());
    for ware in Ware::ALL {
        for (verb, most) in [("sell", season.most_to_sell(ware)), ("buy", season.most_to_buy(ware))]
        {
            let amounts = [(most > 1).then_some(most), (most > 0).then_some(1)];
            moves.extend(
                amounts.into_iter().flatten().map(|units| command![verb, ware.name(), units]),
            );
        }
    }
    let can_upgrade = season.upgrade_price().is_some_and(|price| price <= season.balance);
    moves.extend(can_upgrade.then(|| "upgrade".into()));
    moves
}

pub fn menu(season: &Season) -> Menu {
    let trades = |verb: &str, most: fn(&Season, Ware) -> u32| {
        let open = Ware::ALL.into_iter().filter(|&ware| most(season, ware) > 0);
        let entries = Vec::from_iter(open.map(|ware| {
            let ask = Ask::text(msg!("arg-quantity")).or(most(season, ware));
            Entry::asking(super::chart::quote(season, ware), command![verb, ware.name()], [ask])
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
