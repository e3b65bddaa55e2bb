//! What `add` can name: a kind, or a potion by what it restores.

use std::sync::LazyLock;

use clap::ValueEnum;
use clap::builder::PossibleValue;

use crate::kind::Group;
use crate::{Kind, Stat};

const DOSE: u32 = 50;

#[derive(Clone, Copy, Debug)]
pub enum Preset {
    Plain(Kind),
    ManaPotion,
    HybridPotion,
}

impl Preset {
    pub fn kind(self) -> Kind {
        match self {
            Self::Plain(kind) => kind,
            Self::ManaPotion | Self::HybridPotion => Kind::Potion,
        }
    }

    /// What an item gets when it is given no attribute and would be useless without one.
    pub fn default_stats(self) -> &'static [(Stat, u32)] {
        match (self, self.kind().group()) {
            (Self::ManaPotion, _) => &[(Stat::Mp, DOSE)],
            (Self::HybridPotion, _) => &[(Stat::Hp, DOSE), (Stat::Mp, DOSE)],
            (_, Group::Consumable) => &[(Stat::Hp, DOSE)],
            (_, Group::Stone) => &[(Stat::Power, 1)],
            (_, Group::Weapon | Group::Armour) => &[],
        }
    }
}

impl ValueEnum for Preset {
    fn value_variants<'a>() -> &'a [Self] {
        static ALL: LazyLock<Vec<Preset>> = LazyLock::new(|| {
            Kind::all()
                .map(Preset::Plain)
                .chain([Preset::ManaPotion, Preset::HybridPotion])
                .collect()
        });
        &ALL
    }

    fn to_possible_value(&self) -> Option<PossibleValue> {
        let (name, aliases) = match self {
            Self::Plain(kind) => return kind.to_possible_value(),
            Self::ManaPotion => ("mana-potion", ["poção-de-mana", "porção-de-mana"]),
            Self::HybridPotion => ("hybrid-potion", ["poção-híbrida", "porção-híbrida"]),
        };
        Some(PossibleValue::new(name).aliases(aliases))
    }
}
