//! A bag and its items as text.

use perim_api::grid::Pos;
use perim_api::play::Screen;
use perim_api::{Arg, Cell, Message, Tone, View, command, msg};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::reply::Placed;
use crate::{Bag, Group, Item, Reply};

/// The most columns that a name takes in the legend.
const NAME_WIDTH: usize = 24;

pub fn reply(reply: &Reply, bag: &Bag, view: &mut View) {
    match reply {
        Reply::Added(item) => _ = view.prose(Tone::Good, about("item-added", item)),
        Reply::Removed(item) => _ = view.prose(Tone::Plain, about("item-removed", item)),
        Reply::Selected(item) => {
            view.prose(Tone::Title, about("item-at", item));
            sheet(&item.details.0, view);
        }
        Reply::Edited { item, changed } => {
            let key = if *changed { "item-edited" } else { "item-unchanged" };
            view.prose(Tone::Plain, about(key, item)).figure(|view| sheet(&item.details.0, view));
        }
        Reply::Moved { item, swapped } => {
            view.prose(Tone::Plain, about("item-moved", item));
            if let Some(other) = swapped {
                view.prose(Tone::Plain, about("item-swapped", other));
            }
            view.figure(|view| grid(bag, Some(Pos::new(item.row, item.col)), view));
        }
        Reply::Listing { .. } => {
            view.figure(|view| {
                grid(bag, None, view);
                legend(bag, view);
            });
            view.say(fullness(bag));
        }
    }
}

/// Commands worth typing after this reply.
pub fn next(reply: &Reply, bag: &Bag) -> Vec<String> {
    match (reply, bag.items().next()) {
        (_, None) => vec![command!["add", "guitar"]],
        (Reply::Selected(Placed { row, col, .. }), _) => {
            let way = if *row == 1 { "down" } else { "up" };
            let edit = command!["edit", row, col, "--symbol", '*'];
            vec![command!["move", row, col, way], edit, command!["remove", row, col]]
        }
        (Reply::Listing { .. }, Some((pos, _))) => {
            vec![command!["select", pos.row, pos.col], command!["sort"]]
        }
        (Reply::Added(Placed { row, col, .. }), _) => {
            vec![command!["select", row, col], command!["show"]]
        }
        _ => vec![command!["show"]],
    }
}

fn about(key: &'static str, placed: &Placed) -> Message {
    msg!(key, name = placed.details.0.title(), row = placed.row, col = placed.col)
}

pub(crate) fn fullness(bag: &Bag) -> Message {
    msg!("bag-fullness", used = bag.items().count(), slots = Bag::SIZE.area())
}

fn tone(item: &Item) -> Tone {
    match item.kind.group() {
        Group::Weapon => Tone::Accent,
        Group::Armour => Tone::Warning,
        Group::Consumable => Tone::Good,
        Group::Stone => Tone::Magic,
    }
}

/// The slots under their numbers. Brackets mark one, so that it shows without colour.
pub(crate) fn grid(bag: &Bag, marked: Option<Pos>, view: &mut View) {
    let numbers: String = (1..=Bag::SIZE.cols).map(|col| format!("{col:>3}")).collect();
    view.line(Tone::Dim, format!(" {numbers}"));
    for row in 1..=Bag::SIZE.rows {
        view.put(Tone::Dim, row);
        // Padding is owed until there is more text, so that no line ends in spaces.
        let mut owed = 1;
        for pos in (1..=Bag::SIZE.cols).map(|col| Pos::new(row, col)) {
            let (tone, symbol) = bag.get(pos).map_or((Tone::Dim, '·'), |i| (tone(i), i.symbol));
            let wide = symbol.width() == Some(2);
            let (tone, before, text) = match (marked == Some(pos), wide) {
                (true, false) => (Tone::Selected, 0, format!("[{symbol}]")),
                (true, true) => (Tone::Selected, 0, format!("[{symbol}")),
                (false, _) => (tone, 1, symbol.to_string()),
            };
            view.put(Tone::Plain, " ".repeat(owed + before)).put(tone, &text);
            owed = 3usize.saturating_sub(before + text.width());
        }
        view.end_line();
    }
}

fn legend(bag: &Bag, view: &mut View) {
    if bag.is_empty() {
        return;
    }
    let name = |item: &Item| clip(&view.translate(item.title()), NAME_WIDTH);
    let kind = |item: &Item| view.translate(item.kind.title());
    let widest = |text: &dyn Fn(&Item) -> String| {
        bag.items().map(|(_, item)| text(item).width()).fold(4, usize::max)
    };
    // The slot, the symbol, the level and the gaps between columns take 22 at most.
    let room = View::WIDTH.saturating_sub(22 + widest(&name) + widest(&kind));
    let row = |(pos, item): (Pos, &Item)| {
        [
            Cell::from(format!("{} {}", pos.row, pos.col)),
            Cell::toned(tone(item), item.symbol),
            name(item).into(),
            kind(item).into(),
            Cell::right(item.level),
            clip(&view.translate(stats(item)), room).into(),
        ]
    };
    let rows: Vec<_> = bag.items().map(row).collect();
    let headings = ["slot", "symbol", "name", "kind", "level", "stats"];
    view.end_line().headed_table(headings.map(|column| msg!(format!("legend.{column}"))), rows);
}

/// Everything about an item but its name, one attribute a line.
fn sheet(item: &Item, view: &mut View) {
    let fixed = [
        (msg!("arg-kind"), Arg::from(item.kind.title())),
        (msg!("arg-symbol"), item.symbol.into()),
        (msg!("arg-level"), item.level.into()),
    ];
    let stats = item.stats.iter().map(|(stat, value)| (stat.title(), value.into()));
    let rows = fixed.into_iter().chain(stats);
    view.table(rows.map(|(label, value)| [Cell::toned(Tone::Dim, label), value.into()]));
}

/// The attributes that are not zero, on one line.
pub fn stats(item: &Item) -> Arg {
    let each = |(stat, value): (crate::Stat, u32)| msg!("stat-value", stat = stat.short(), value);
    match item.stats.iter().next() {
        Some(_) => Arg::list(item.stats.iter().map(each)),
        None => msg!("no-stats").into(),
    }
}

/// Cuts text to fit `width` columns, with an ellipsis if anything was lost.
pub fn clip(text: &str, width: usize) -> String {
    if text.width() <= width {
        return text.to_owned();
    }
    let starts = text.char_indices().map(|(end, _)| &text[..end]);
    format!("{}…", starts.take_while(|start| start.width() < width).last().unwrap_or_default())
}

/// The columns of a side panel that has `width` in a window of 80. Play fills up to 120.
pub fn widened(width: usize, screen: &Screen) -> usize {
    width + screen.room().0.clamp(80, 120) - 80
}
