//! The commands. Items are named by their number in the backpack.

use std::fmt;

use perim_api::Name;

use crate::items::Slot;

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
        #[arg(value_name = "ABILITY")]
        ability: Ability,
        #[arg(value_name = "N")]
        items: Vec<i64>,
    },
    Equip {
        #[arg(value_name = "N")]
        item: i64,
    },
    Unequip {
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

/// The abilities that are paid for with items. The others work by themselves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Ability {
    #[value(alias = "espantar")]
    Turn,
    #[value(aliases = ["fúria", "furia"])]
    Rage,
    #[value(alias = "voo")]
    Flight,
    #[value(aliases = ["enfeitiçar", "enfeiticar"])]
    Charm,
    #[value(alias = "escapulir")]
    Retry,
}

impl Ability {
    pub const ALL: [Self; 5] = [Self::Turn, Self::Rage, Self::Flight, Self::Charm, Self::Retry];

    pub fn id(self) -> &'static str {
        match self {
            Self::Turn => "turn",
            Self::Rage => "rage",
            Self::Flight => "flight",
            Self::Charm => "charm",
            Self::Retry => "retry",
        }
    }
}

/// The command line.
impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (words, items): (String, &[i64]) = match self {
            Self::Door => ("door".into(), &[]),
            Self::Fight => ("fight".into(), &[]),
            Self::Flee => ("flee".into(), &[]),
            Self::Ability { ability, items } => (format!("ability {}", ability.id()), items),
            Self::Equip { item } => ("equip".into(), &[*item]),
            Self::Unequip { slot } => (format!("unequip {}", slot.id()), &[]),
            Self::Sell { items } => ("sell".into(), items),
            Self::Discard { items } => ("discard".into(), items),
            Self::Keep => ("keep".into(), &[]),
            Self::Swap => ("swap".into(), &[]),
        };
        f.write_str(&words)?;
        items.iter().try_for_each(|item| write!(f, " {item}"))
    }
}
