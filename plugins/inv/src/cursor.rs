//! A cursor over a bag, for full-screen play.

use perim_api::grid::{Direction, Pos};
use perim_api::play::{Key, Place, Screen};
use perim_api::{Tone, View, command, msg};

use crate::{Bag, view};

/// The columns left for text beside the grid, in a window of 80.
const SIDE_WIDTH: usize = 38;

pub struct Cursor {
    pos: Pos,
    /// The slot of an item that has been picked up. It stays there until it is put down.
    carrying: Option<Pos>,
}

impl Default for Cursor {
    fn default() -> Self {
        Self { pos: Pos::TOP_LEFT, carrying: None }
    }
}

impl Cursor {
    pub fn pos(&self) -> Pos {
        self.pos
    }

    /// Moves the cursor, or returns the bag's command for the key.
    pub fn press(&mut self, bag: &Bag, key: Key) -> Option<String> {
        let Pos { row, col } = self.pos;
        match key {
            Key::Enter | Key::Char(' ') => match self.carrying.take() {
                Some(from) => return Some(command!["place", from.row, from.col, row, col]),
                None => self.carrying = bag.get(self.pos).map(|_| self.pos),
            },
            Key::Escape => self.carrying = None,
            Key::Char('x') => {
                self.carrying = None;
                return Some(command!["remove", row, col]);
            }
            Key::Char('o') => {
                self.carrying = None;
                return Some(command!["sort"]);
            }
            _ => self.pos = Bag::SIZE.step(self.pos, key.direction()?)?,
        }
        None
    }

    /// A click moves the cursor, or on its own slot picks up and puts down.
    fn offer_clicks(&self, view: &mut View) {
        let [row, col] = [self.pos.row, self.pos.col].map(|it| it as usize);
        for pos in Bag::SIZE.positions() {
            let (line, slot) = (pos.row as usize, pos.col as usize);
            let way =
                [Key::arrows(row, line, Direction::Down), Key::arrows(col, slot, Direction::Right)];
            let keys = if pos == self.pos { vec![Key::Enter] } else { way.concat() };
            view.clickable(line..line + 1, 3 * slot - 1..3 * slot + 2, keys);
        }
    }

    /// The grid, the item under the cursor, and the keys of [`Self::press`].
    pub fn draw(&self, bag: &Bag, screen: &mut Screen) {
        let carried = self.carrying.and_then(|from| bag.get(from));
        screen.panel(Place::Main, view::fullness(bag), |view| {
            self.offer_clicks(view);
            view::grid(bag, Some(self.pos), view);
            if let Some(item) = carried {
                let line = view.translate(msg!("carrying", name = item.title()));
                view.line(Tone::Warning, view::clip(&line, 30));
            }
        });
        let width = view::widened(SIDE_WIDTH, screen);
        let title = msg!("slot-title", row = self.pos.row, col = self.pos.col);
        screen.panel(Place::Side, title, |view| {
            let Some(item) = bag.get(self.pos) else {
                view.line(Tone::Dim, msg!("slot-empty"));
                return;
            };
            view.line(Tone::Title, view::clip(&view.translate(item.title()), width));
            view.say(msg!("item-class", kind = item.kind.title(), level = item.level));
            view.prose(Tone::Good, view::stats(item));
        });
        screen.key("wasd", msg!("key-cursor"));
        screen.key("Enter", msg!(if carried.is_some() { "key-put-down" } else { "key-pick-up" }));
        screen.key("x", msg!("key-remove"));
        screen.key("o", msg!("key-sort"));
    }
}
