//! The exercise's 23 drops, and our starter items.

use perim_api::{Dice, Name};
use perim_inv::Kind::{self, *};
use perim_inv::Stat::{self, *};
use perim_inv::{Item, Label};

/// An attribute, its usual value, and how far a roll may stray either way.
type Spread = (Stat, u32, u32);

pub struct ItemRow {
    pub kind: Kind,
    /// Picks its translation. Saves hold it.
    key: &'static str,
    name: &'static str,
    level: u32,
    stats: &'static [Spread],
}

impl ItemRow {
    pub fn plain(&self) -> Item {
        self.make(|_| 0)
    }

    pub fn roll(&self, dice: &mut Dice) -> Item {
        self.make(|spread| dice.between(-i64::from(spread)..=spread.into()) as i32)
    }

    fn make(&self, mut stray: impl FnMut(u32) -> i32) -> Item {
        let label = Label::Listed { key: Name::fixed(self.key), name: Name::fixed(self.name) };
        let stats = (self.stats.iter())
            .map(|&(stat, usual, spread)| (stat, usual.saturating_add_signed(stray(spread))));
        Item::new(self.kind, label, self.level, stats.collect())
    }
}

const fn item(
    kind: Kind,
    key: &'static str,
    name: &'static str,
    level: u32,
    stats: &'static [Spread],
) -> ItemRow {
    ItemRow { kind, key, name, level, stats }
}

#[rustfmt::skip]
pub static DROPS: [&[ItemRow]; 5] = [
    &[
        item(LeatherJacket, "blanket",    "Cobertor de H'earring",  3,  &[(Vit, 15, 10), (Str, 15, 10)]),
        item(Cloak,         "najarin",    "Manto de Najarin",       3,  &[(Vit, 15, 10), (Int, 15, 10)]),
        item(PunkJacket,    "tangath",    "Protetor de Tangath",    3,  &[(Vit, 30, 20)]),
        item(Potion,        "elf-blood",  "Blood of elf",           3,  &[(Hp, 50, 0)]),
        item(Potion,        "tears",      "Lágrimas da deosa",      3,  &[(Mp, 50, 0)]),
        item(Upgrade,       "dust",       "Pó mágico",              3,  &[(Power, 2, 0)]),
    ],
    &[
        item(Guitar,        "frusciante", "Inheritance Frusciante", 7,  &[(Int, 30, 20), (Mp, 50, 0), (Magic, 10, 0)]),
        item(Microphone,    "extender",   "Extensor vocal",         7,  &[(Vit, 15, 0), (Str, 15, 0), (Attack, 15, 10), (Int, 15, 10)]),
        item(Drumsticks,    "blast",      "Explosão sonora",        7,  &[(Vit, 30, 0), (Attack, 50, 20)]),
        item(Potion,        "life-drop",  "Gota de vida",           7,  &[(Hp, 75, 0), (Mp, 50, 0)]),
        item(Potion,        "crystal",    "Cristal do Oasis",       7,  &[(Hp, 50, 0), (Mp, 75, 0)]),
        item(Upgrade,       "refiner",    "Refinador",              7,  &[(Power, 3, 0)]),
    ],
    &[
        item(Potion,        "blossom",    "Wind Blossom",           10, &[(Hp, 150, 0)]),
        item(Potion,        "mystic",     "Mystic Effect",          10, &[(Mp, 150, 0)]),
        item(Potion,        "eden",       "Edens Blessing",         10, &[(Hp, 100, 0), (Mp, 100, 0)]),
        item(Upgrade,       "awakening",  "Awakening",              10, &[(Power, 4, 0)]),
    ],
    &[
        item(LeatherJacket, "robe",       "Robe de Zenisharian",    15, &[(Vit, 50, 0), (Str, 50, 0), (Hp, 50, 0), (Mp, 50, 0)]),
        item(Cloak,         "asura",      "Energia de asura",       15, &[(Vit, 50, 0), (Int, 50, 0), (Mp, 100, 0)]),
        item(PunkJacket,    "nemesis",    "Armadura de Nêmesis",    15, &[(Vit, 100, 0), (Hp, 100, 0)]),
        item(Guitar,        "thunder",    "Thunder",                15, &[(Int, 75, 0), (Mp, 100, 0), (Hp, 50, 0)]),
        item(Microphone,    "harpy",      "Harpy song's",           15, &[(Int, 25, 0), (Vit, 25, 0), (Str, 25, 0), (Hp, 50, 0), (Mp, 50, 0), (Attack, 30, 0)]),
        item(Drumsticks,    "titans",     "Fúria de titãs",         15, &[(Vit, 50, 0), (Str, 15, 0), (Hp, 100, 0), (Defence, 30, 0)]),
    ],
    &[
        item(Upgrade,       "smith",      "Alma do ferreiro",       15, &[(Power, 5, 0)]),
    ],
];

pub const KARAOKE_MIC: ItemRow =
    item(Microphone, "karaoke", "Microfone de karaokê", 1, &[(Str, 2, 0), (Int, 2, 0)]);
pub const BORROWED_GUITAR: ItemRow =
    item(Guitar, "borrowed", "Guitarra emprestada", 1, &[(Int, 4, 0)]);
pub const WOODEN_SPOONS: ItemRow = item(Drumsticks, "spoons", "Colheres de pau", 1, &[(Str, 4, 0)]);

/// What the band is handed as it sets out.
pub const PROVISIONS: [ItemRow; 2] = [
    item(Potion, "pastry", "Coxinha de rodoviária", 1, &[(Hp, 1500, 0)]),
    item(Potion, "coffee", "Café requentado", 1, &[(Mp, 100, 0)]),
];
