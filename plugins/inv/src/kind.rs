//! The eight kinds of item, and what each may carry.

use perim_api::{Message, msg};
use serde::{Deserialize, Serialize};

use crate::Stat;

/// In the order that `sort` packs them. Saves hold the position, so new kinds go last.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, clap::ValueEnum,
)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    #[value(alias = "guitarra")]
    Guitar,
    #[value(alias = "microfone")]
    Microphone,
    #[value(aliases = ["baquetas", "baqueta"])]
    Drumsticks,
    #[value(alias = "jaqueta-de-couro")]
    LeatherJacket,
    #[value(alias = "manto")]
    Cloak,
    #[value(alias = "jaqueta-punk")]
    PunkJacket,
    #[value(aliases = ["poção", "porção", "porção-de-hp", "poção-de-hp", "consumível", "consumíveis", "consumable"])]
    Potion,
    #[value(aliases = ["pedra", "pedra-de-upgrade", "upgrade-stone", "stone"])]
    Upgrade,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    Weapon,
    Armour,
    Consumable,
    Stone,
}

struct Row {
    word: &'static str,
    name: &'static str,
    symbol: char,
    group: Group,
}

impl Kind {
    fn row(self) -> Row {
        let (word, name, symbol, group) = match self {
            Self::Guitar => ("guitar", "Guitar", 'G', Group::Weapon),
            Self::Microphone => ("microphone", "Microphone", 'M', Group::Weapon),
            Self::Drumsticks => ("drumsticks", "Drumsticks", 'D', Group::Weapon),
            Self::LeatherJacket => ("leather-jacket", "Leather jacket", 'L', Group::Armour),
            Self::Cloak => ("cloak", "Cloak", 'C', Group::Armour),
            Self::PunkJacket => ("punk-jacket", "Punk jacket", 'J', Group::Armour),
            Self::Potion => ("potion", "Potion", 'P', Group::Consumable),
            Self::Upgrade => ("upgrade", "Upgrade stone", 'U', Group::Stone),
        };
        Row { word, name, symbol, group }
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        <Self as clap::ValueEnum>::value_variants().iter().copied()
    }

    /// What is typed for it.
    pub(crate) fn word(self) -> &'static str {
        self.row().word
    }

    pub(crate) fn default_name(self) -> &'static str {
        self.row().name
    }

    pub(crate) fn default_symbol(self) -> char {
        self.row().symbol
    }

    pub fn group(self) -> Group {
        self.row().group
    }

    pub fn title(self) -> Message {
        msg!(format!("kind-{}", self.word()))
    }

    /// The attributes that an item of this kind may have.
    pub(crate) fn stats(self) -> &'static [Stat] {
        use Stat::*;
        match self.group() {
            Group::Weapon | Group::Armour => &[Str, Int, Vit, Hp, Mp, Attack, Magic, Defence],
            Group::Consumable => &[Hp, Mp],
            Group::Stone => &[Power],
        }
    }
}
