//! The table of equipment.

use perim_api::{Dice, Message, msg};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use Slot::{Armour, Feet, Head, Weapon};

/// The worth of the items that income tax takes.
pub const TAX: u32 = 800;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Slot {
    #[value(aliases = ["cabeça", "capacete", "headgear", "helmet"])]
    Head,
    #[value(aliases = ["armor", "armadura"])]
    Armour,
    #[value(aliases = ["pés", "calçado", "calçados", "footwear"])]
    Feet,
    #[value(alias = "arma")]
    Weapon,
}

impl Slot {
    pub const ALL: [Self; 4] = [Head, Armour, Feet, Weapon];

    pub fn id(self) -> &'static str {
        match self {
            Head => "head",
            Armour => "armour",
            Feet => "feet",
            Weapon => "weapon",
        }
    }

    pub fn label(self) -> Message {
        msg!(format!("slot-{}", self.id()))
    }
}

#[derive(Serialize)]
pub struct ItemRow {
    pub name: &'static str,
    #[serde(rename = "type")]
    pub slot: Slot,
    pub bonus: u32,
    pub price: u32,
}

const fn item(name: &'static str, slot: Slot, bonus: u32, price: u32) -> ItemRow {
    ItemRow { name, slot, bonus, price }
}

/// Saved by position: only append. Some are for wearing, and some only for selling.
const ITEMS: [ItemRow; 24] = [
    item("leather-armour", Armour, 2, 300),
    item("bin-bag", Armour, 1, 100),
    item("lab-coat", Armour, 1, 300),
    item("sequin-waistcoat", Armour, 1, 700),
    item("textbook-mail", Armour, 3, 400),
    item("fridge-door", Armour, 4, 300),
    item("colander", Head, 1, 100),
    item("traffic-cone", Head, 1, 200),
    item("deans-wig", Head, 1, 800),
    item("headphones", Head, 2, 500),
    item("bandit-hat", Head, 2, 300),
    item("thinking-cap", Head, 3, 400),
    item("flip-flops", Feet, 1, 100),
    item("odd-socks", Feet, 1, 200),
    item("collector-trainers", Feet, 1, 900),
    item("football-boots", Feet, 2, 300),
    item("clogs", Feet, 2, 200),
    item("bus-chasers", Feet, 3, 500),
    item("stale-baguette", Weapon, 1, 100),
    item("golden-stapler", Weapon, 1, 600),
    item("frevo-umbrella", Weapon, 2, 400),
    item("t-square", Weapon, 3, 300),
    item("keyboard", Weapon, 4, 500),
    item("mothers-slipper", Weapon, 5, 200),
];

/// A row of the table: its position in a save, and its facts in JSON.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item(u8);

impl Item {
    pub fn draw(dice: &mut Dice) -> Self {
        Self(dice.below(ITEMS.len()) as u8)
    }

    pub fn facts(self) -> &'static ItemRow {
        &ITEMS[usize::from(self.0)]
    }

    pub fn label(self) -> Message {
        msg!(format!("item-{}", self.facts().name))
    }

    /// The name with its type, bonus and price.
    pub fn described(self) -> Message {
        let &ItemRow { slot, bonus, price, .. } = self.facts();
        msg!("item", item = self.label(), slot = slot.label(), bonus, price)
    }
}

impl<'de> Deserialize<'de> for Item {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        crate::content::row::read(from, &ITEMS.map(|facts| facts.name)).map(Self)
    }
}

impl Serialize for Item {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        if to.is_human_readable() { self.facts().serialize(to) } else { to.serialize_u8(self.0) }
    }
}

pub fn worth(items: &[Item]) -> u32 {
    items.iter().map(|item| item.facts().price).sum()
}
