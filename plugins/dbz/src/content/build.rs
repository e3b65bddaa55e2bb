//! Races, attributes and the numbers that follow from them.

use perim_api::{Message, Refusal, msg, number, refuse};
use serde::{Deserialize, Serialize};

pub const POINTS: u8 = 100;
pub const MAX_ATTRIBUTE: u8 = 50;
pub const LAST_FORM: u8 = 3;

/// Saved by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Race {
    #[value(aliases = ["humano", "humana"])]
    Human,
    #[value(aliases = ["saiyajin", "sayajin", "sayan"])]
    Saiyan,
    #[value(aliases = ["namekuseijin", "namekian"])]
    Namek,
}

/// What one point of each attribute gives.
pub struct Rates {
    pub damage: u32,
    pub ki: u32,
    pub life: u32,
}

impl Race {
    pub const ALL: [Self; 3] = [Self::Human, Self::Saiyan, Self::Namek];

    pub fn id(self) -> &'static str {
        match self {
            Self::Human => "human",
            Self::Saiyan => "saiyan",
            Self::Namek => "namek",
        }
    }

    /// The name of a fighter whom the player has not named.
    pub fn champion(self) -> &'static str {
        match self {
            Self::Human => "Kuririn",
            Self::Saiyan => "Goku",
            Self::Namek => "Piccolo",
        }
    }

    pub fn rates(self) -> Rates {
        match self {
            Self::Human => Rates { damage: 12, ki: 18, life: 30 },
            Self::Saiyan => Rates { damage: 15, ki: 15, life: 25 },
            Self::Namek => Rates { damage: 10, ki: 20, life: 35 },
        }
    }

    pub fn technique_slots(self) -> usize {
        if self == Self::Human { 4 } else { 3 }
    }

    pub fn label(self) -> Message {
        msg!(format!("race-{}", self.id()))
    }

    pub fn passive(self) -> Message {
        msg!(format!("race-{}.passive", self.id()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Build {
    pub race: Race,
    pub attack: u8,
    pub spirit: u8,
    pub stamina: u8,
}

impl Build {
    pub const VILLAIN: Self = Self { race: Race::Human, attack: 40, spirit: 40, stamina: 40 };

    pub fn new(race: Race, [attack, spirit, stamina]: [i64; 3]) -> Result<Self, Refusal> {
        let points = |value, label| number::within(value, 0..=MAX_ATTRIBUTE, msg!(label));
        let attack = points(attack, "attack")?;
        let (spirit, stamina) = (points(spirit, "spirit")?, points(stamina, "stamina")?);
        match attack + spirit + stamina {
            POINTS => Ok(Self { race, attack, spirit, stamina }),
            total => Err(refuse!("points", total)),
        }
    }

    pub fn points(self) -> [i64; 3] {
        [self.attack, self.spirit, self.stamina].map(i64::from)
    }

    /// As `new` takes it, after the name.
    pub fn arguments(self) -> String {
        let Self { race, attack, spirit, stamina } = self;
        format!("{} --attack {attack} --spirit {spirit} --stamina {stamina}", race.id())
    }

    pub fn damage(self, form: u8) -> u32 {
        150 + in_form(self.race.rates().damage * u32::from(self.attack), form)
    }

    pub fn ki(self, form: u8) -> u32 {
        300 + in_form(self.race.rates().ki * u32::from(self.spirit), form)
    }

    pub fn life(self) -> u32 {
        600 + self.race.rates().life * u32::from(self.stamina)
    }
}

/// Each form adds a quarter of the starting value.
fn in_form(value: u32, form: u8) -> u32 {
    value * (4 + u32::from(form)) / 4
}

/// The scouter's reading, `5.5 damage + 3.5 ki`, which is always a whole number of halves.
#[derive(Clone, Copy)]
pub struct Power {
    halves: u32,
}

impl Power {
    pub fn of(damage: u32, ki: u32) -> Self {
        Self { halves: 11 * damage + 7 * ki }
    }

    pub fn value(self) -> f64 {
        f64::from(self.halves) / 2.0
    }

    pub fn breaks_scouter(self) -> bool {
        self.halves > 2 * 8_000
    }
}

impl Serialize for Power {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        if self.halves.is_multiple_of(2) {
            serializer.serialize_u32(self.halves / 2)
        } else {
            serializer.serialize_f64(self.value())
        }
    }
}
