//! Menu entries for a bag.

use std::ops::RangeInclusive;

use perim_api::grid::{Direction, Pos};
use perim_api::menu::{Ask, Entry, Menu};
use perim_api::{Message, Refusal, command, msg, number};

use crate::{Bag, Group, Item, Kind, Stat, Stats, item, view};

/// Builds entries whose commands start with `prefix`, the words under which the bag is mounted.
pub struct Entries<'a> {
    pub bag: &'a Bag,
    pub prefix: &'a str,
}

pub(crate) fn own(bag: &Bag) -> Menu {
    let entries = Entries { bag, prefix: "" };
    let mut all = vec![entries.adding(Some(ask_level())), entries.show()];
    if !bag.is_empty() {
        all.extend([entries.selecting(true), entries.arrange(), entries.edit(), entries.remove()]);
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

fn within(typed: &str, range: RangeInclusive<u32>, what: &'static str) -> Result<(), Refusal> {
    number::within(number::integer(typed)?, range, msg!(what)).map(drop)
}

fn ask_name() -> Ask {
    Ask::name(msg!("arg-name"))
}

fn ask_symbol() -> Ask {
    Ask::text(msg!("arg-symbol")).flag("--symbol").checked(|typed, _| item::symbol(typed).map(drop))
}

fn ask_level() -> Ask {
    let ask = Ask::text(msg!("arg-level")).flag("--level");
    ask.checked(|typed, _| within(typed, 1..=Item::MAX_LEVEL, "arg-level"))
}

fn ask_stat(stat: &Stat) -> Ask {
    let ask = Ask::text(stat.title()).flag(stat.flag());
    ask.checked(|typed, _| within(typed, 0..=Stats::MAX, "legend.stats"))
}

fn ask_slot() -> [Ask; 2] {
    let [row, col] = [msg!("arg-to-row"), msg!("arg-to-col")].map(Ask::text);
    [
        row.checked(|typed, _| within(typed, 1..=Bag::SIZE.rows, "arg-row")),
        col.checked(|typed, _| within(typed, 1..=Bag::SIZE.cols, "arg-col")),
    ]
}

fn way(way: Direction) -> Message {
    msg!(format!("way.{}", way.key()))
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

    /// An item's details, with ways to remove and move it.
    pub fn select(&self) -> Entry {
        self.selecting(false)
    }

    fn selecting(&self, may_edit: bool) -> Entry {
        if self.bag.is_empty() {
            return Entry::new(msg!("menu-select"), self.line("show"));
        }
        let actions = |(pos @ Pos { row, col }, item): (Pos, &Item)| {
            let line = |verb: &str| self.line(&command![verb, row, col]);
            let plain = |verb| Entry::new(msg!(format!("help-inv-{verb}")), line(verb));
            let step = |to| Entry::new(way(to), format!("{} {}", line("move"), to.key()));
            let jump = Entry::asking(msg!("help-inv-place"), line("place"), ask_slot());
            let moves = Direction::ALL.into_iter().map(step).chain([jump]);
            let actions = [
                Some(plain("remove")),
                may_edit.then(|| Entry::submenu(msg!("help-inv-edit"), self.fields(pos, item))),
                Some(Entry::submenu(msg!("menu-move-item"), moves)),
                Some(plain("select")),
            ];
            let (name, kind, stats) = (item.title(), item.kind.title(), view::stats(item));
            let details = msg!("item-details", row, col, name, kind, stats);
            let details = details.with("symbol", item.symbol).with("level", item.level);
            Entry::submenu(details, actions.into_iter().flatten())
        };
        Entry::submenu(msg!("menu-select"), self.bag.items().map(actions))
    }

    pub fn remove(&self) -> Entry {
        self.on_item("remove", [])
    }

    /// Adds an item at level 1.
    pub fn add(&self) -> Entry {
        self.adding(None)
    }

    fn adding(&self, level: Option<Ask>) -> Entry {
        let entry = |kind: Kind| {
            // Equipment asks only for the three basics; `edit` reaches the rest.
            let stats = match kind.group() {
                Group::Weapon | Group::Armour => &[Stat::Str, Stat::Int, Stat::Vit],
                Group::Consumable | Group::Stone => kind.stats(),
            };
            let common = [ask_name(), ask_symbol()].into_iter().chain(level.clone());
            let asks = common.chain(stats.iter().map(ask_stat)).map(Ask::optional);
            Entry::asking(kind.title(), self.line(&command!["add", kind.word()]), asks)
        };
        Entry::submenu(msg!("help-inv-add"), Kind::all().map(entry))
    }

    pub fn arrange(&self) -> Entry {
        let ways = Direction::ALL.map(|to| (way(to), to.key().into()));
        let entries = [
            self.on_item("move", [Ask::pick(msg!("arg-direction"), ways)]),
            self.on_item("place", ask_slot()),
            Entry::new(msg!("help-inv-sort"), self.line("sort")),
        ];
        Entry::submenu(msg!("menu-arrange"), entries)
    }

    fn edit(&self) -> Entry {
        let entry = |(pos, item)| Entry::submenu(label(pos, item), self.fields(pos, item));
        Entry::submenu(msg!("help-inv-edit"), self.bag.items().map(entry))
    }

    fn fields(&self, Pos { row, col }: Pos, item: &Item) -> impl Iterator<Item = Entry> {
        let common = [ask_name().flag("--name"), ask_symbol(), ask_level()];
        let asks = common.into_iter().chain(item.kind.stats().iter().map(ask_stat));
        let line = self.line(&command!["edit", row, col]);
        asks.map(move |ask| Entry::asking(ask.prompt.clone(), &line, [ask]))
    }
}
