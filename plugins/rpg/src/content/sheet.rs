//! The exercise's formulas, which heroes and enemies share.

use perim_inv::Stat;
use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Attributes {
    pub str: u32,
    pub int: u32,
    pub vit: u32,
}

/// Attributes with equipment included, and all that follows from them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Sheet {
    pub str: u32,
    pub int: u32,
    pub vit: u32,
    pub max_hp: u32,
    pub max_mp: u32,
    pub attack: u32,
    pub magic: u32,
    pub defence: u32,
}

impl Attributes {
    /// `bonus` is what equipment adds. Its limit and the level's keep every figure within 32 bits.
    pub fn sheet(self, bonus: impl Fn(Stat) -> u32) -> Sheet {
        let str = self.str + bonus(Stat::Str);
        let int = self.int + bonus(Stat::Int);
        let vit = self.vit + bonus(Stat::Vit);
        Sheet {
            str,
            int,
            vit,
            max_hp: 10 * str + 50 * vit + bonus(Stat::Hp),
            max_mp: 50 * int + bonus(Stat::Mp),
            attack: 5 * str + bonus(Stat::Attack),
            magic: 10 * int + bonus(Stat::Magic),
            defence: 5 * vit + bonus(Stat::Defence),
        }
    }
}

impl Sheet {
    /// The figures that count in a fight.
    pub fn derived(&self) -> [(Stat, u32); 5] {
        [
            (Stat::Attack, self.attack),
            (Stat::Magic, self.magic),
            (Stat::Defence, self.defence),
            (Stat::Hp, self.max_hp),
            (Stat::Mp, self.max_mp),
        ]
    }
}
