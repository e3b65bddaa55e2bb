//! The `data` of each command.

use serde::Serialize;

use crate::content::{Attack, Bonus, CHAMPIONS, Champion, ITEMS, Item, Passive};
use crate::fight::Fight;

#[derive(Serialize)]
#[serde(untagged)]
pub enum Reply {
    Fight(Box<Fight>),
    Items { items: Vec<ItemSheet> },
    Champions { champions: Vec<ChampionSheet> },
    Multiplier { armour: f64, value: f64 },
}

#[derive(Serialize)]
pub struct ItemSheet {
    id: &'static str,
    name: &'static str,
    stats: Vec<Stat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    passive: Option<Stat>,
    #[serde(skip_serializing_if = "Option::is_none")]
    max_stacks: Option<i64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    when_full: Option<Stat>,
}

#[derive(Serialize)]
pub struct Stat {
    pub stat: &'static str,
    pub amount: f64,
}

#[derive(Serialize)]
pub struct ChampionSheet {
    id: &'static str,
    name: &'static str,
    life: i64,
    armour: f64,
    attack_damage: i64,
    attacks: Vec<AttackSheet>,
}

#[derive(Serialize)]
struct AttackSheet {
    id: &'static str,
    base: i64,
    percent: i64,
}

pub fn from_tenths(tenths: i64) -> f64 {
    tenths as f64 / 10.0
}

impl From<Bonus> for Stat {
    fn from(bonus: Bonus) -> Self {
        let (stat, amount) = match bonus {
            Bonus::AttackDamage(amount) => ("attack-damage", amount as f64),
            Bonus::Armour(tenths) => ("armour", from_tenths(tenths)),
            Bonus::Life(amount) => ("life", amount as f64),
            Bonus::Penetration(amount) => ("penetration", amount as f64),
            Bonus::PercentPenetration(percent) => ("percent-penetration", percent as f64),
            Bonus::PercentOfLife(percent) => ("percent-of-life", percent as f64),
            Bonus::Block(percent) => ("block", percent as f64),
        };
        Self { stat, amount }
    }
}

impl Reply {
    pub fn items() -> Self {
        let sheet = |item: &Item| {
            let (passive, when_full) = match item.passive {
                Passive::None => (None, None),
                Passive::Fixed(bonus) => (Some(bonus.into()), None),
                Passive::Stacking { each, when_full, .. } => {
                    (Some(each.into()), Some(when_full.into()))
                }
            };
            let stats = item.stats.iter().map(|&stat| stat.into()).collect();
            let max_stacks = item.max_stacks();
            ItemSheet { id: item.id, name: item.name, stats, passive, max_stacks, when_full }
        };
        Self::Items { items: ITEMS.iter().map(sheet).collect() }
    }

    pub fn champions() -> Self {
        let attack = |&Attack { id, base, percent, .. }| AttackSheet { id, base, percent };
        let sheet = |&Champion { id, name, life, armour, attack_damage, ref attacks }| {
            let armour = from_tenths(armour);
            let attacks = attacks.iter().map(attack).collect();
            ChampionSheet { id, name, life, armour, attack_damage, attacks }
        };
        Self::Champions { champions: CHAMPIONS.iter().map(sheet).collect() }
    }
}
