//! The champions, their attacks and the items. Armour is in tenths of a point.

pub struct Champion {
    pub id: &'static str,
    pub name: &'static str,
    pub life: i64,
    pub armour: i64,
    pub attack_damage: i64,
    pub attacks: [Attack; 4],
}

/// It deals `base` plus `percent` of the attack damage.
pub struct Attack {
    pub id: &'static str,
    pub name: &'static str,
    pub base: i64,
    pub percent: i64,
}

const fn attack(id: &'static str, name: &'static str, base: i64, percent: i64) -> Attack {
    Attack { id, name, base, percent }
}

/// Its name is shown translated. This spelling is the exercise's, for those who type it.
pub const BASIC: Attack = attack("basic", "Ataque básico", 0, 100);

pub static CHAMPIONS: [Champion; 2] = [
    Champion {
        id: "khazix",
        name: "Kha'Zix",
        life: 2018,
        armour: 750,
        attack_damage: 108,
        attacks: [
            BASIC,
            attack("taste-their-fear", "Taste Their Fear", 170, 120),
            attack("void-spike", "Void Spike", 200, 100),
            attack("leap", "Leap", 205, 20),
        ],
    },
    Champion {
        id: "rengar",
        name: "Rengar",
        life: 2116,
        armour: 854,
        attack_damage: 111,
        attacks: [
            BASIC,
            attack("savagery", "Savagery", 150, 20),
            attack("empowered-savagery", "Empowered Savagery", 240, 50),
            attack("bola-strike", "Bola Strike", 250, 70),
        ],
    },
];

#[derive(Clone, Copy)]
pub enum Bonus {
    AttackDamage(i64),
    Armour(i64),
    Life(i64),
    Penetration(i64),
    PercentPenetration(i64),
    /// A percentage of the defender's current life, added to attack damage.
    PercentOfLife(i64),
    /// A percentage taken off basic attacks.
    Block(i64),
}

/// What counts once, however many copies of the item there are.
#[derive(Clone, Copy)]
pub enum Passive {
    None,
    Fixed(Bonus),
    Stacking { each: Bonus, max: i64, when_full: Bonus },
}

pub struct Item {
    pub id: &'static str,
    pub name: &'static str,
    pub stats: &'static [Bonus],
    pub passive: Passive,
}

impl Item {
    pub fn max_stacks(&self) -> Option<i64> {
        match self.passive {
            Passive::Stacking { max, .. } => Some(max),
            _ => None,
        }
    }

    pub fn is_offensive(&self) -> bool {
        matches!(self.stats, [Bonus::AttackDamage(_), ..])
    }
}

pub static ITEMS: [Item; 12] = {
    use Bonus::*;
    use Passive::*;

    const fn item(
        id: &'static str,
        name: &'static str,
        stats: &'static [Bonus],
        passive: Passive,
    ) -> Item {
        Item { id, name, stats, passive }
    }
    let occult = Stacking { each: AttackDamage(5), max: 20, when_full: PercentPenetration(10) };
    let seeker = Stacking { each: Armour(5), max: 30, when_full: Block(20) };
    let ruin = Fixed(PercentOfLife(8));
    [
        item("sword-of-the-occult", "Sword of the Occult", &[AttackDamage(10)], occult),
        item("bf-sword", "B.F. Sword", &[AttackDamage(50)], None),
        item("the-bloodthirster", "The Bloodthirster", &[AttackDamage(80)], None),
        item("the-black-cleaver", "The Black Cleaver", &[AttackDamage(50)], Fixed(Penetration(10))),
        item("blade-of-the-ruined-king", "Blade of the Ruined King", &[AttackDamage(25)], ruin),
        item("the-brutalizer", "The Brutalizer", &[AttackDamage(25)], Fixed(Penetration(10))),
        item("chain-vest", "Chain Vest", &[Armour(400)], None),
        item("ninja-tabi", "Ninja Tabi", &[Armour(250)], Fixed(Block(10))),
        item("randuins-omen", "Randuin's Omen", &[Armour(700), Life(500)], None),
        item("thornmail", "Thornmail", &[Armour(1000)], None),
        item("seekers-armguard", "Seeker's Armguard", &[Armour(300)], seeker),
        item("sunfire-cape", "Sunfire Cape", &[Armour(450), Life(450)], None),
    ]
};
