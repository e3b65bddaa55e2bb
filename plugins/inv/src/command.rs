//! The commands of a bag.

use perim_api::grid::{Direction, Pos};
use perim_api::number::within;
use perim_api::{Arg, Name, Refusal, msg, refuse, spelling};

use crate::preset::Preset;
use crate::reply::{Placed, Reply};
use crate::{Bag, Item, Label, Stat, Stats, item};

#[derive(clap::Parser, Debug)]
pub enum Command {
    Add {
        #[arg(value_parser = spelling::<Preset>())]
        kind: Preset,
        name: Option<Name>,
        #[arg(long, num_args = 2, value_names = ["ROW", "COL"], action = clap::ArgAction::Set)]
        at: Option<Vec<i64>>,
        #[command(flatten)]
        traits: ItemFlags,
    },
    Show,
    Select(Slot),
    Move {
        #[command(flatten)]
        slot: Slot,
        #[arg(value_parser = spelling::<Direction>())]
        direction: Direction,
    },
    Place {
        #[command(flatten)]
        slot: Slot,
        to_row: i64,
        to_col: i64,
    },
    Edit {
        #[command(flatten)]
        slot: Slot,
        #[arg(long)]
        name: Option<Name>,
        #[command(flatten)]
        traits: ItemFlags,
    },
    Remove(Slot),
    Sort,
}

#[derive(clap::Args, Clone, Copy, Debug)]
pub struct Slot {
    row: i64,
    col: i64,
}

impl Slot {
    pub fn locate(self) -> Result<Pos, Refusal> {
        Bag::SIZE.locate(self.row, self.col)
    }
}

#[derive(clap::Args, Debug)]
pub struct ItemFlags {
    #[arg(long, value_name = "C", value_parser = item::symbol)]
    symbol: Option<char>,
    #[arg(long, value_name = "N")]
    pub level: Option<i64>,
    #[arg(long, value_name = "N")]
    str: Option<i64>,
    #[arg(long, value_name = "N")]
    int: Option<i64>,
    #[arg(long, value_name = "N")]
    vit: Option<i64>,
    #[arg(long, value_name = "N")]
    hp: Option<i64>,
    #[arg(long, value_name = "N")]
    mp: Option<i64>,
    #[arg(long, value_name = "N")]
    attack: Option<i64>,
    #[arg(long, value_name = "N")]
    magic: Option<i64>,
    #[arg(long, value_name = "N")]
    defence: Option<i64>,
    #[arg(long, value_name = "N")]
    power: Option<i64>,
}

impl ItemFlags {
    fn stats(&self) -> impl Iterator<Item = (Stat, i64)> {
        let Self { str, int, vit, hp, mp, attack, magic, defence, power, .. } = *self;
        let values = [str, int, vit, hp, mp, attack, magic, defence, power];
        Stat::ALL.into_iter().zip(values).filter_map(|(stat, value)| Some((stat, value?)))
    }

    /// `item`, with whatever was named changed.
    fn apply(&self, name: Option<Name>, mut item: Item) -> Result<Item, Refusal> {
        item.label = name.map_or(item.label, Label::Typed);
        item.symbol = self.symbol.unwrap_or(item.symbol);
        if let Some(level) = self.level {
            item.level = within(level, 1..=Item::MAX_LEVEL, msg!("arg-level"))?;
        }
        for (stat, value) in self.stats() {
            if !item.kind.stats().contains(&stat) {
                let allowed = Arg::list(item.kind.stats().iter().map(|stat| stat.flag()));
                let kind = item.kind.title();
                let flag = stat.flag();
                return Err(refuse!("wrong-attribute", kind, flag, allowed));
            }
            item.stats.set(stat, within(value, 0..=Stats::MAX, stat.title())?);
        }
        Ok(item)
    }
}

impl Command {
    /// The reply, and whether the bag changed.
    pub fn run(self, bag: &mut Bag) -> Result<(Reply, bool), Refusal> {
        match self {
            Self::Add { kind, name, at, traits } => {
                let stats =
                    if traits.stats().next().is_none() { kind.default_stats() } else { &[] };
                let plain =
                    Item::new(kind.kind(), Label::OfKind, 1, stats.iter().copied().collect());
                let item = traits.apply(name, plain)?;
                let pos = free_slot(bag, at.as_deref())?;
                bag.replace(pos, Some(item));
                Ok((Reply::Added(Placed::at(bag, pos)?), true))
            }
            Self::Show => Ok((Reply::listing(bag), false)),
            Self::Select(slot) => Ok((Reply::Selected(Placed::at(bag, slot.locate()?)?), false)),
            Self::Move { slot, direction } => {
                let from = slot.locate()?;
                let name = bag.item(from)?.title();
                let to = Bag::SIZE.step(from, direction).ok_or(refuse!("bag-edge", name))?;
                shift(bag, from, to)
            }
            Self::Place { slot, to_row, to_col } => {
                shift(bag, slot.locate()?, Bag::SIZE.locate(to_row, to_col)?)
            }
            Self::Edit { slot, name, traits } => {
                let pos = slot.locate()?;
                let item = traits.apply(name, bag.item(pos)?.clone())?;
                let changed = bag.replace(pos, Some(item)).as_ref() != bag.get(pos);
                Ok((Reply::Edited { item: Placed::at(bag, pos)?, changed }, changed))
            }
            Self::Remove(slot) => {
                let pos = slot.locate()?;
                Ok((Reply::Removed(Placed::new(pos, bag.take(pos)?)), true))
            }
            Self::Sort => {
                let changed = std::mem::replace(bag, bag.sorted()) != *bag;
                Ok((Reply::listing(bag), changed))
            }
        }
    }
}

fn free_slot(bag: &Bag, at: Option<&[i64]>) -> Result<Pos, Refusal> {
    let Some(&[row, col]) = at else { return bag.first_free() };
    let pos = Bag::SIZE.locate(row, col)?;
    bag.get(pos).map_or(Ok(pos), |item| Err(refuse!("slot-taken", row, col, name = item.title())))
}

fn shift(bag: &mut Bag, from: Pos, to: Pos) -> Result<(Reply, bool), Refusal> {
    // Swapping two identical items leaves the bag as it was.
    let changed = bag.get(from) != bag.get(to);
    bag.shift(from, to)?;
    let swapped = Placed::at(bag, from).ok().filter(|_| from != to);
    Ok((Reply::Moved { item: Placed::at(bag, to)?, swapped }, changed))
}
