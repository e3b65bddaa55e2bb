//! The kinds of goods, and the catalogue.

use perim_api::{Message, Name, fold, msg};
use serde::{Deserialize, Serialize};

use crate::money::Money;

/// Saved by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    #[value(aliases = ["comida", "comidas"])]
    Food,
    #[value(aliases = ["bebida", "bebidas", "drinks"])]
    Drink,
    #[value(aliases = ["equipamento", "equipamentos"])]
    Equipment,
    #[value(aliases = ["arma", "armas", "weapons"])]
    Weapon,
    #[value(aliases = ["munição", "munições"])]
    Ammo,
    #[value(aliases = ["raridade", "raridades", "rarities"])]
    Rarity,
}

pub struct KindRow {
    pub id: &'static str,
    /// In percent, before any sort.
    pub margin: u32,
    /// The chance, in percent, that a unit is defective.
    pub defects: u32,
}

impl Kind {
    pub const ALL: [Self; 6] =
        [Self::Food, Self::Drink, Self::Equipment, Self::Weapon, Self::Ammo, Self::Rarity];

    pub fn terms(self) -> KindRow {
        let (id, margin, defects) = match self {
            Self::Food => ("food", 20, 10),
            Self::Drink => ("drink", 25, 5),
            Self::Equipment => ("equipment", 40, 15),
            Self::Weapon => ("weapon", 50, 20),
            Self::Ammo => ("ammo", 30, 10),
            Self::Rarity => ("rarity", 100, 35),
        };
        KindRow { id, margin, defects }
    }

    pub fn label(self) -> Message {
        msg!(format!("value-{}", self.terms().id))
    }
}

pub struct Goods {
    pub name: &'static str,
    pub kind: Kind,
    pub price: Money,
}

const fn goods(name: &'static str, kind: Kind, cents: u128) -> Goods {
    Goods { name, kind, price: Money::cents(cents) }
}

/// Each name reads the same in English and Portuguese, so a sorted stock is sorted in both.
pub const CATALOG: [Goods; 13] = [
    goods("Tapioca", Kind::Food, 400),
    goods("Açaí", Kind::Food, 750),
    goods("Pizza", Kind::Food, 1800),
    goods("Guaraná", Kind::Drink, 320),
    goods("Cachaça", Kind::Drink, 1200),
    goods("Radar", Kind::Equipment, 4500),
    goods("Jetpack", Kind::Equipment, 16000),
    goods("Katana", Kind::Weapon, 7000),
    goods("Laser", Kind::Weapon, 12000),
    goods("Plasma", Kind::Ammo, 250),
    goods("Torpedo", Kind::Ammo, 3000),
    goods("Jade", Kind::Rarity, 15000),
    goods("Ônix", Kind::Rarity, 40000),
];

pub fn in_catalog(name: &Name) -> Option<&'static Goods> {
    let wanted = fold(name.as_str());
    CATALOG.iter().find(|goods| fold(goods.name) == wanted)
}
