//! The arithmetic. Nothing is rounded until it is reported.

use serde::Serialize;

use crate::content::{Attack, BASIC, Bonus, Champion, ITEMS, Passive};
use crate::lookup::Carried;

/// A champion with their items counted in.
#[derive(Clone, Copy)]
pub struct Fighter {
    pub champion: &'static Champion,
    pub attack_damage: i64,
    /// In tenths of a point.
    pub armour: i64,
    pub life: i64,
    pub penetration: i64,
    pub percent_penetration: i64,
    pub percent_of_life: i64,
    /// The share of a basic attack that gets through.
    pub unblocked: f64,
}

impl Fighter {
    pub fn new(champion: &'static Champion, carried: &[Carried]) -> Self {
        let mut fighter = Self {
            champion,
            attack_damage: champion.attack_damage,
            armour: champion.armour,
            life: champion.life,
            penetration: 0,
            percent_penetration: 0,
            percent_of_life: 0,
            unblocked: 1.0,
        };
        for &stat in carried.iter().flat_map(|copy| copy.item.stats) {
            fighter.gain(stat);
        }
        for item in &ITEMS {
            let copies = carried.iter().filter(|copy| copy.item.id == item.id);
            let Some(stacks) = copies.map(|copy| copy.stacks).max() else { continue };
            match item.passive {
                Passive::None => {}
                Passive::Fixed(bonus) => fighter.gain(bonus),
                Passive::Stacking { each, max, when_full } => {
                    for _ in 0..stacks {
                        fighter.gain(each);
                    }
                    if stacks == max {
                        fighter.gain(when_full);
                    }
                }
            }
        }
        fighter
    }

    fn gain(&mut self, bonus: Bonus) {
        match bonus {
            Bonus::AttackDamage(amount) => self.attack_damage += amount,
            Bonus::Armour(tenths) => self.armour += tenths,
            Bonus::Life(amount) => self.life += amount,
            Bonus::Penetration(amount) => self.penetration += amount,
            Bonus::PercentPenetration(percent) => self.percent_penetration += percent,
            Bonus::PercentOfLife(percent) => self.percent_of_life += percent,
            Bonus::Block(percent) => self.unblocked *= (100 - percent) as f64 / 100.0,
        }
    }
}

/// Armour in thousandths of a point, which holds any percentage of tenths exactly.
#[derive(Clone, Copy)]
pub struct Armour(pub i64);

impl Armour {
    pub const PLACES: u32 = 3;
    const HUNDRED: i64 = 100_000;

    pub fn points(self) -> f64 {
        self.0 as f64 / 1_000.0
    }

    /// What it multiplies damage by, as a numerator and a denominator.
    fn ratio(self) -> (i64, i64) {
        let below = Self::HUNDRED + self.0.abs();
        if self.0 >= 0 { (Self::HUNDRED, below) } else { (2 * below - Self::HUNDRED, below) }
    }

    pub fn multiplier(self) -> f64 {
        let (above, below) = self.ratio();
        above as f64 / below as f64
    }

    /// Cut to two decimals, in integers, so that an exact 0.29 cannot become 0.28.
    fn worksheet_multiplier(self) -> f64 {
        let (above, below) = self.ratio();
        (100 * above / below) as f64 / 100.0
    }
}

#[derive(Serialize)]
pub struct Fight {
    attacker: &'static str,
    defender: &'static str,
    attack_damage: i64,
    /// After penetration.
    pub armour: f64,
    pub multiplier: f64,
    life: i64,
    pub hits: Vec<Hit>,
    pub total: f64,
    pub remaining: f64,
    #[serde(skip)]
    pub sides: [Fighter; 2],
    /// With the multiplier cut, to show beside an exact total.
    #[serde(skip)]
    pub worksheet_total: Option<f64>,
    /// Whether the multiplier was cut to two decimals.
    pub worksheet: bool,
}

#[derive(Serialize)]
pub struct Hit {
    #[serde(serialize_with = "attack_id")]
    pub attack: &'static Attack,
    pub attack_damage: f64,
    pub damage: f64,
    pub remaining: f64,
}

fn attack_id<S: serde::Serializer>(attack: &Attack, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(attack.id)
}

/// Rounds to two decimals, halves up, once the noise of binary fractions is out of the way.
fn to_cents(amount: f64) -> f64 {
    ((amount * 1e9).round() / 1e7).round() / 100.0
}

pub fn fight(sides: [Fighter; 2], attacks: &[&'static Attack], worksheet: bool) -> Fight {
    let [attacker, defender] = &sides;
    let pierced = defender.armour * (100 - attacker.percent_penetration);
    let armour = Armour(pierced - 1_000 * attacker.penetration);
    let multiplier = if worksheet { armour.worksheet_multiplier() } else { armour.multiplier() };
    let mut life = defender.life as f64;
    let mut total = 0.0;
    let mut hit = |&attack: &&'static Attack| {
        let attack_damage =
            attacker.attack_damage as f64 + life * attacker.percent_of_life as f64 / 100.0;
        let raw = attack.base as f64 + attack_damage * attack.percent as f64 / 100.0;
        let damage =
            raw * multiplier * if attack.id == BASIC.id { defender.unblocked } else { 1.0 };
        total += damage;
        life = (life - damage).max(0.0);
        let [attack_damage, damage, remaining] = [attack_damage, damage, life].map(to_cents);
        Hit { attack, attack_damage, damage, remaining }
    };
    Fight {
        attacker: attacker.champion.id,
        defender: defender.champion.id,
        attack_damage: attacker.attack_damage,
        armour: armour.points(),
        multiplier,
        life: defender.life,
        hits: attacks.iter().map(&mut hit).collect(),
        total: to_cents(total),
        remaining: to_cents(life),
        sides,
        worksheet_total: None,
        worksheet,
    }
}
