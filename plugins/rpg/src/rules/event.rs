//! What happened during a command, in order. These are the `events` of a JSON reply.

use perim_inv::Details;
use serde::{Serialize, Serializer};

use crate::content::skill::{Move, Tactic};
use crate::content::{Foe, Phase};
use crate::rules::hero::Class;

#[derive(Debug, Serialize)]
#[serde(tag = "event", rename_all = "lowercase")]
pub enum Event {
    Formed,
    Started,
    Entered { phase: Phase },
    Appeared { enemy: FoeName },

    Hit { hero: Class, with: Move, damage: u32, critical: bool },
    Healed { hero: Class, target: Class, hp: u32 },
    Rallied { hero: Class, hp: u32 },
    Guarded { hero: Class },
    Struck { enemy: FoeName, tactic: Tactic, blows: Vec<Blow> },
    Mended { enemy: FoeName, hp: u32 },
    Bled { hero: Class, damage: u32 },
    Fell { hero: Class },

    Won { enemy: FoeName, xp: u32 },
    Lost { enemy: FoeName },
    Levelled { level: u32 },
    Cleared { phase: Phase },
    Ended,

    Found { item: Details, waits: bool },
    Stowed { item: Details },
    Abandoned { count: usize },
    Equipped { hero: Class, item: Details },
    Unequipped { hero: Class, item: Details },
    Drank { hero: Class, item: Details, hp: u32, mp: u32 },
    Upgraded { hero: Class, item: Details },
}

#[derive(Debug, Serialize)]
pub struct Blow {
    pub hero: Class,
    pub damage: u32,
}

/// An enemy as JSON gives it: by name, where a save holds its number.
#[derive(Clone, Copy, Debug)]
pub struct FoeName(pub Foe);

impl From<Foe> for FoeName {
    fn from(foe: Foe) -> Self {
        Self(foe)
    }
}

impl Serialize for FoeName {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.0.row().name)
    }
}

impl Event {
    /// Whether it is part of a battle's blow by blow, rather than of its result.
    pub fn is_blow(&self) -> bool {
        use Event::*;
        matches!(
            self,
            Hit { .. }
                | Healed { .. }
                | Rallied { .. }
                | Guarded { .. }
                | Struck { .. }
                | Mended { .. }
                | Bled { .. }
                | Fell { .. }
        )
    }
}
