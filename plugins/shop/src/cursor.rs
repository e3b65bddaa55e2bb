//! The cursor that picks the goods to trade, on the full screen of either game.

use perim_api::grid::Direction;
use perim_api::play::{Key, Screen};
use perim_api::{command, msg};

#[derive(Clone, Copy, Default)]
pub struct Cursor(usize);

impl Cursor {
    pub fn row(self, rows: usize) -> usize {
        self.0 % rows
    }

    /// Moves over `rows` rows, or trades the goods in this one, of which at most `buy` can be
    /// bought and `sell` sold.
    pub fn press(
        &mut self,
        key: Key,
        rows: usize,
        name: &str,
        buy: u64,
        sell: u64,
    ) -> Option<String> {
        self.0 = self.row(rows);
        // One unit that cannot be traded is still asked for, so that the refusal says why.
        match (key, key.direction()) {
            (_, Some(Direction::Up)) => self.0 = (self.0 + rows - 1) % rows,
            (_, Some(Direction::Down)) => self.0 = (self.0 + 1) % rows,
            (_, Some(Direction::Right)) => return Some(command!["buy", name, 1]),
            (_, Some(Direction::Left)) => return Some(command!["sell", name, 1]),
            (Key::Char('b'), _) => return Some(command!["buy", name, buy.max(1)]),
            (Key::Char('v'), _) => return Some(command!["sell", name, sell.max(1)]),
            _ => {}
        }
        None
    }
}

pub fn trading_keys(screen: &mut Screen) {
    screen.key("↑↓", msg!("key-pick"));
    screen.key("→ b", msg!("key-buy"));
    screen.key("← v", msg!("key-sell"));
}
