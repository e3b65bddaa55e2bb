//! The band.

pub struct HeroRow {
    pub name: &'static str,
    pub life: i32,
}

table! {
    Hero: HeroRow {
        Vocalist  "vocalist"  HeroRow { name: "Lira", life: 28 };
        Guitarist "guitarist" HeroRow { name: "Volt", life: 24 };
        Drummer   "drummer"   HeroRow { name: "Bumbo", life: 34 };
    }
}
