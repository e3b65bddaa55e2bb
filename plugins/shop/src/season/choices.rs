//! What can be done today, as command lines.

use perim_api::command;

use super::content::{Market, Ware};
use super::rules::Season;

/// Each trade comes as all that it can be and as one unit; any other is some of those.
pub fn moves(season: &Season) -> Vec<String> {
    let mut moves: Vec<_> = season.at.neighbours().map(Market::command).collect();
    moves.push("wait".into());
    for ware in Ware::ALL {
        for (verb, most) in [("sell", season.most_to_sell(ware)), ("buy", season.most_to_buy(ware))]
        {
            if most > 1 {
                moves.push(command![verb, ware.name(), most]);
            }
            if most > 0 {
                moves.push(command![verb, ware.name(), 1]);
            }
        }
    }
    if season.upgrade_price().is_some_and(|price| price <= season.balance) {
        moves.push("upgrade".into());
    }
    moves
}
