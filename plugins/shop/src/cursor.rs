//! The goods under the cursor and the trade being made up, on the full screen of either game.

use perim_api::grid::Direction;
use perim_api::play::{Key, Screen};
use perim_api::{View, command, msg};

#[derive(Clone, Copy, Default)]
pub struct Cursor {
    row: usize,
    order: Option<Order>,
    /// Digits add to the order's units, instead of replacing them.
    is_typed: bool,
}

/// A trade that is quoted, and not yet made.
#[derive(Clone, Copy, PartialEq)]
pub struct Order {
    pub side: Side,
    pub units: u64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Buy,
    Sell,
}

/// The most units that can be traded.
#[derive(Clone, Copy)]
pub struct Limits {
    pub buy: u64,
    pub sell: u64,
}

impl Limits {
    fn of(self, side: Side) -> u64 {
        if side == Side::Buy { self.buy } else { self.sell }
    }
}

impl Order {
    fn command(self, name: &str) -> String {
        command![if self.side == Side::Buy { "buy" } else { "sell" }, name, self.units]
    }
}

impl Cursor {
    pub fn row(self, rows: usize) -> usize {
        self.row % rows
    }

    /// An undo may have made it too large since.
    pub fn order(self, limits: Limits) -> Option<Order> {
        self.order.map(|it| Order { units: it.units.min(limits.of(it.side)), ..it })
    }

    pub fn cancel(&mut self) {
        self.order = None;
    }

    /// Moves over `rows` rows, or makes up a trade of the goods in this one.
    pub fn press(&mut self, key: Key, rows: usize, name: &str, limits: Limits) -> Option<String> {
        self.row = self.row(rows);
        let (order, was_typed) = (self.order(limits), std::mem::take(&mut self.is_typed));
        let one_more = |side| match order.filter(|it| it.units > 0) {
            Some(it) if it.side == side => Some(Order { units: it.units + 1, side }),
            Some(it) => Some(Order { units: it.units - 1, ..it }).filter(|it| it.units > 0),
            None => Some(Order { side, units: 1 }),
        };
        let all = |side| Some(Order { side, units: limits.of(side) });
        self.order = match (key, key.direction(), order) {
            (_, Some(way @ (Direction::Up | Direction::Down)), _) => {
                self.row = (self.row + if way == Direction::Up { rows - 1 } else { 1 }) % rows;
                None
            }
            (_, Some(Direction::Right), _) => one_more(Side::Buy),
            (_, Some(Direction::Left), _) => one_more(Side::Sell),
            (Key::Char('b'), ..) => all(Side::Buy),
            (Key::Char('v'), ..) => all(Side::Sell),
            (Key::Backspace, _, Some(it)) => {
                self.is_typed = true;
                Some(Order { units: it.units / 10, ..it })
            }
            (_, _, Some(it)) if let Some(digit) = key.digit() => {
                self.is_typed = true;
                let tens = if was_typed { it.units.saturating_mul(10) } else { 0 };
                Some(Order { units: tens.saturating_add(digit as u64), ..it })
            }
            (Key::Enter, _, Some(it)) if it.units > 0 => {
                self.cancel();
                return Some(it.command(name));
            }
            _ => None,
        };
        // One unit that cannot be traded is still asked for, so that the refusal says why.
        let impossible = self.order.take_if(|it| limits.of(it.side) == 0)?;
        Some(Order { units: 1, ..impossible }.command(name))
    }

    /// Makes a click on a row of the table that comes next, under its headings, point at that row.
    pub fn offer_clicks(self, rows: usize, shown: impl Iterator<Item = usize>, view: &mut View) {
        for (line, row) in (1..).zip(shown) {
            view.clickable(
                line..line + 1,
                0..usize::MAX,
                Key::arrows(self.row(rows), row, Direction::Down),
            );
        }
    }

    /// Returns whether a trade is being made up, which leaves no other keys.
    pub fn list_keys(self, screen: &mut Screen) -> bool {
        let keys: &[_] = match self.order {
            Some(_) => &[("Enter", "key-deal"), ("←→ 0-9", "key-units"), ("Esc", "key-cancel")],
            None => &[("↑↓", "key-pick"), ("→ b", "key-buy"), ("← v", "key-sell")],
        };
        for &(key, does) in keys {
            screen.key(key, msg!(does));
        }
        self.order.is_some()
    }
}
