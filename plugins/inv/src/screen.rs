//! `play inv`: the cursor, and keys that make and change items.

use perim_api::art::Sprite;
use perim_api::grid::Pos;
use perim_api::play::{Cover, Game, Key, Place, Screen, Shelf};
use perim_api::{Cell, Message, Tone, command, msg};

use crate::{Bag, Cursor, Item, Kind};

#[rustfmt::skip]
const COVER: Sprite = [
    "...NNNN.................",
    "..N....N....w....gg...c.",
    ".nnnnnnnn..www...gg..cwc",
    "nnnnnnnnnn.rrr....G.cccc",
    "nNNNyyNNNn.rwr....G..ccc",
    "nnnnyynnnn.rrr....G...c.",
    "nnnnnnnnnn..............",
    ".NNNNNNNN.GGGGGGGGGGGGGG",
];

#[derive(Default)]
pub struct Controls {
    cursor: Cursor,
    /// Counts presses of Tab, which go round the numbers of whatever item is under the cursor.
    tabs: usize,
}

/// One of an item's numbers.
struct Field {
    title: Message,
    flag: &'static str,
    value: u32,
}

impl Controls {
    fn field(&self, item: &Item) -> Field {
        let stats = item.kind.stats();
        match stats.get(self.tabs % (stats.len() + 1)) {
            Some(&stat) => {
                Field { title: stat.title(), flag: stat.flag(), value: item.stats[stat] }
            }
            None => Field { title: msg!("arg-level"), flag: "--level", value: item.level },
        }
    }

    fn adjust(&self, bag: &Bag, by: i64) -> Option<String> {
        let pos = self.cursor.pos();
        let Field { flag, value, .. } = self.field(bag.get(pos)?);
        Some(command!["edit", pos.row, pos.col, flag, i64::from(value) + by])
    }
}

impl Game<Bag> for Controls {
    fn press(&mut self, bag: &Bag, key: Key) -> Option<String> {
        let Pos { row, col } = self.cursor.pos();
        match key {
            _ if let Some(kind) = key.pick(Kind::all()) => Some(match bag.get(self.cursor.pos()) {
                Some(_) => command!["add", kind.word()],
                None => command!["add", kind.word(), "--at", row, col],
            }),
            Key::Char('+' | '=') => self.adjust(bag, 1),
            Key::Char('-') => self.adjust(bag, -1),
            Key::Tab => {
                self.tabs = self.tabs.wrapping_add(1);
                None
            }
            _ => self.cursor.press(bag, key),
        }
    }

    fn draw(&self, bag: &Bag, screen: &mut Screen) {
        self.cursor.draw(bag, screen);
        screen.key("1-8", msg!("key-add"));
        if let Some(Field { title, value, .. }) = bag.get(self.cursor.pos()).map(|i| self.field(i))
        {
            screen.panel(Place::Side, msg!("panel-edit"), |view| {
                view.say(msg!("dial", title, value));
            });
            screen.key("+ -", msg!("key-change"));
            screen.key("Tab", msg!("key-next-stat"));
        }
        screen.panel(Place::Side, msg!("panel-add"), |view| {
            let cells = (1..).zip(Kind::all()).flat_map(|(key, kind): (u32, _)| {
                [Cell::toned(Tone::Accent, key), kind.title().into()]
            });
            view.table(cells.collect::<Vec<_>>().chunks(4).map(<[Cell]>::to_vec));
        });
    }

    fn covers(&self, bag: &Bag) -> Vec<Cover> {
        let standing = (!bag.is_empty()).then(|| msg!("progress", count = bag.items().count()));
        vec![Cover { shelf: Shelf::Classic, key: "cover", picture: COVER, standing }]
    }
}
