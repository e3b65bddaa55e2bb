//! What heroes and enemies can do with a turn.

use perim_api::{Message, command, msg};
use serde::Serialize;

/// A hero's move: the plain attack, or one of the six skills.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Move {
    /// A physical hit that raises the hype.
    #[value(skip)]
    Attack,
    /// Heals one hero well, and stops their bleeding.
    #[value(aliases = ["power-ballad", "balada"])]
    Ballad,
    /// Heals everyone a little, and raises the hype.
    #[value(alias = "hino")]
    Anthem,
    /// A steady magic hit that leaves the hype alone.
    Riff,
    /// A magic hit that spends all the hype, and grows with it.
    Solo,
    /// The drummer takes the enemy's move in everyone's place, at half force.
    #[value(aliases = ["wall-of-sound", "paredão"])]
    Wall,
    /// A hard physical hit that can spend hype to spoil the enemy's move.
    #[value(aliases = ["cymbal-crash", "pratada"])]
    Crash,
}

impl Move {
    /// Whether it is a hero's first or second skill.
    fn number(self) -> Option<u32> {
        match self {
            Self::Attack => None,
            Self::Ballad | Self::Riff | Self::Wall => Some(1),
            Self::Anthem | Self::Solo | Self::Crash => Some(2),
        }
    }

    pub fn cost(self) -> u32 {
        10 * self.number().unwrap_or(0)
    }

    pub fn command(self) -> String {
        self.number().map_or_else(|| command!["attack"], |number| command!["skill", number])
    }

    /// Its message, whose attributes describe it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Attack => "move-attack",
            Self::Ballad => "move-ballad",
            Self::Anthem => "move-anthem",
            Self::Riff => "move-riff",
            Self::Solo => "move-solo",
            Self::Wall => "move-wall",
            Self::Crash => "move-crash",
        }
    }

    pub fn title(self) -> Message {
        msg!(self.key())
    }
}

/// An enemy's move, which it announces a round ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Tactic {
    Strike,
    Smash,
    /// Hits every standing hero.
    Sweep,
    /// Leaves its target bleeding.
    Gash,
    /// Empties its target's mana.
    Drain,
    /// Blunts the band's hits for this round.
    Brace,
    /// The enemy heals itself.
    Mend,
    /// What a spoilt move becomes. It is never announced.
    Stumble,
}

impl Tactic {
    /// Its damage, as a percentage of a plain strike.
    pub fn force(self) -> u64 {
        match self {
            Self::Strike => 100,
            Self::Smash => 250,
            Self::Sweep => 80,
            Self::Gash | Self::Drain | Self::Brace | Self::Stumble => 60,
            Self::Mend => 0,
        }
    }

    /// Whether a cymbal crash can turn it into a stumble.
    pub fn can_be_spoilt(self) -> bool {
        !matches!(self, Self::Strike | Self::Brace)
    }

    /// Its message, whose attributes describe it.
    pub fn key(self) -> &'static str {
        match self {
            Self::Strike => "tactic-strike",
            Self::Smash => "tactic-smash",
            Self::Sweep => "tactic-sweep",
            Self::Gash => "tactic-gash",
            Self::Drain => "tactic-drain",
            Self::Brace => "tactic-brace",
            Self::Mend => "tactic-mend",
            Self::Stumble => "tactic-stumble",
        }
    }
}
