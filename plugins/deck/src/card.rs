//! The five kinds of card.

use perim_api::{Message, Name, Refusal, msg, refuse};
use serde::{Deserialize, Serialize};

/// In the order of a listing. Saved by position: only append.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Equipment,
    Creature,
    SpecialCreature,
    AttackSpell,
    EffectSpell,
}

impl Kind {
    pub const ALL: [Self; 5] = [
        Self::Equipment,
        Self::Creature,
        Self::SpecialCreature,
        Self::AttackSpell,
        Self::EffectSpell,
    ];

    /// The command that adds one.
    pub fn command(self) -> &'static str {
        match self {
            Self::Equipment => "adde",
            Self::Creature => "addcc",
            Self::SpecialCreature => "addce",
            Self::AttackSpell => "addma",
            Self::EffectSpell => "addme",
        }
    }

    /// The fields that its command takes.
    pub fn layout(self) -> &'static str {
        match self {
            Self::Equipment | Self::Creature => "ID,NAME,COST,TEXT,ATTACK,LIFE",
            Self::SpecialCreature => "ID,NAME,COST,TEXT,ATTACK,LIFE,ABILITY",
            Self::AttackSpell => "ID,NAME,COST,TEXT,ATTACK",
            Self::EffectSpell => "ID,NAME,COST,TEXT",
        }
    }

    pub fn label(self) -> Message {
        msg!(format!("kind-{}", self.command()))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Card {
    pub name: Name,
    pub cost: u32,
    pub text: Text,
    pub power: Power,
}

/// What only some kinds have. Saved by position: only append.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Power {
    Equipment { attack: i32, life: i32 },
    Creature { attack: i32, life: i32 },
    SpecialCreature { attack: i32, life: i32, ability: Text },
    AttackSpell { attack: i32 },
    EffectSpell,
}

impl Power {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Equipment { .. } => Kind::Equipment,
            Self::Creature { .. } => Kind::Creature,
            Self::SpecialCreature { .. } => Kind::SpecialCreature,
            Self::AttackSpell { .. } => Kind::AttackSpell,
            Self::EffectSpell => Kind::EffectSpell,
        }
    }

    /// The exercise's two rules for creatures.
    pub fn check(&self) -> Result<(), Refusal> {
        match *self {
            Self::Creature { attack, life } | Self::SpecialCreature { attack, life, .. } => {
                if life <= 0 {
                    return Err(refuse!("creature-life", life));
                }
                if attack < 0 {
                    return Err(refuse!("creature-attack", attack));
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }
}

/// A description or an ability. Unlike a name, it may be blank.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Text(String);

impl Text {
    const MAX_CHARS: usize = 1_000;

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for Text {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self, Refusal> {
        if text.chars().nth(Self::MAX_CHARS).is_some() {
            Err(refuse!("text-too-long", limit = Self::MAX_CHARS))
        } else if text.contains(char::is_control) {
            Err(refuse!("text-control"))
        } else {
            Ok(Self(text))
        }
    }
}
