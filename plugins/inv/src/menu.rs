//! Menu entries for a bag.

use perim_api::grid::{Direction, Pos};
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, command, msg};

use crate::{Bag, Group, Item, Kind, Stat, view};

/// Builds entries whose commands start with `prefix`, the words under which the bag is mounted.
pub struct Entries<'a> {
    pub bag: &'a Bag,
    pub prefix: &'a str,
}

pub(crate) fn own(bag: &Bag) -> Menu {
    let entries = Entries { bag, prefix: "" };
    let mut all = vec![entries.add(), entries.show()];
    if !bag.is_empty() {
        all.extend([entries.select(), entries.arrange(), entries.edit(), entries.remove()]);
    }
    Menu::new(all).opening("show")
}

/// How a list offers an item.
pub fn label(Pos { row, col }: Pos, item: &Item) -> Message {
    msg!(
        "item-option",
        row,
        col,
        name = item.title(),
        level = item.level,
        stats = view::stats(item)
    )
}

impl Entries<'_> {
    fn line(&self, command: &str) -> String {
        format!("{} {command}", self.prefix).trim_start().to_owned()
    }

    /// Asks for an item first. With none to offer, it shows the empty bag instead.
    fn on_item(&self, verb: &str, then: impl IntoIterator<Item = Ask>) -> Entry {
        let title = msg!(format!("help-inv-{verb}"));
        if self.bag.is_empty() {
            return Entry::new(title, self.line("show"));
        }
        let options =
            self.bag.items().map(|(at, item)| (label(at, item), command![at.row, at.col]));
        let which = Ask::pick(msg!("ask-item"), options);
        Entry::asking(title, self.line(verb), [which].into_iter().chain(then))
    }

    pub fn show(&self) -> Entry {
        Entry::new(msg!("help-inv-show"), self.line("show"))
    }

    pub fn select(&self) -> Entry {
        self.on_item("select", [])
    }

    pub fn remove(&self) -> Entry {
        self.on_item("remove", [])
    }

    pub fn add(&self) -> Entry {
        let entry = |kind: Kind| {
            // Equipment asks only for the three basics; `edit` reaches the rest.
            let stats = match kind.group() {
                Group::Weapon | Group::Armour => &[Stat::Str, Stat::Int, Stat::Vit],
                Group::Consumable | Group::Stone => kind.stats(),
            };
            let stats = stats.iter().map(|stat| Ask::text(stat.title()).flag(stat.flag()));
            let asks = [Ask::text(msg!("arg-name"))].into_iter().chain(stats).map(Ask::optional);
            Entry::asking(kind.title(), self.line(&command!["add", kind.word()]), asks)
        };
        Entry::submenu(msg!("help-inv-add"), Kind::all().map(entry))
    }

    pub fn arrange(&self) -> Entry {
        let ways = Direction::ALL.map(|way| (msg!(format!("way.{}", way.key())), way.key().into()));
        let target = [msg!("arg-to-row"), msg!("arg-to-col")].map(Ask::text);
        let entries = [
            self.on_item("move", [Ask::pick(msg!("arg-direction"), ways)]),
            self.on_item("place", target),
            Entry::new(msg!("help-inv-sort"), self.line("sort")),
        ];
        Entry::submenu(msg!("menu-arrange"), entries)
    }

    fn edit(&self) -> Entry {
        let fields = |(pos, item): (Pos, &Item)| {
            let common =
                [("arg-name", "--name"), ("arg-symbol", "--symbol"), ("arg-level", "--level")];
            let stats = item.kind.stats().iter().map(|stat| (stat.title(), stat.flag()));
            let line = self.line(&command!["edit", pos.row, pos.col]);
            let field = |(title, flag): (Message, _)| {
                Entry::asking(title.clone(), &line, [Ask::text(title).flag(flag)])
            };
            let common = common.into_iter().map(|(key, flag)| (msg!(key), flag));
            Entry::submenu(label(pos, item), common.chain(stats).map(field))
        };
        Entry::submenu(msg!("help-inv-edit"), self.bag.items().map(fields))
    }
}
