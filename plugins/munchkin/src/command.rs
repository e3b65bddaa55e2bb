//! The commands. Items are named by their number in the backpack.

use std::fmt;

use perim_api::{Name, spelling};

use crate::items::Slot;
use crate::titles::Ability;

#[derive(clap::Parser, Debug)]
pub enum Command {
    New {
        name: Option<Name>,
    },
    #[command(flatten)]
    Move(Move),
    Show,
    Gear,
    Bag,
}

#[derive(clap::Subcommand, Clone, Debug, PartialEq)]
pub enum Move {
    Door,
    Fight,
    Flee,
    Ability {
        #[arg(value_name = "ABILITY", value_parser = spelling::<Ability>())]
        ability: Ability,
        #[arg(value_name = "N")]
        items: Vec<i64>,
    },
    Equip {
        #[arg(value_name = "N")]
        item: i64,
    },
    Unequip {
        #[arg(value_parser = spelling::<Slot>())]
        slot: Slot,
    },
    Sell {
        #[arg(required = true, value_name = "N")]
        items: Vec<i64>,
    },
    Discard {
        #[arg(required = true, value_name = "N")]
        items: Vec<i64>,
    },
    Keep,
    Swap,
}

impl Move {
    /// The numbers of the backpack's items that it takes.
    pub fn items(&self) -> &[i64] {
        match self {
            Self::Ability { items, .. } | Self::Sell { items } | Self::Discard { items } => items,
            Self::Equip { item } => std::slice::from_ref(item),
            _ => &[],
        }
    }
}

/// The command line.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Door => f.write_str("door"),
            Self::Fight => f.write_str("fight"),
            Self::Flee => f.write_str("flee"),
            Self::Ability { ability, .. } => write!(f, "ability {}", ability.id()),
            Self::Equip { .. } => f.write_str("equip"),
            Self::Unequip { slot } => write!(f, "unequip {}", slot.id()),
            Self::Sell { .. } => f.write_str("sell"),
            Self::Discard { .. } => f.write_str("discard"),
            Self::Keep => f.write_str("keep"),
            Self::Swap => f.write_str("swap"),
        }?;
        self.items().iter().try_for_each(|item| write!(f, " {item}"))
    }
}
