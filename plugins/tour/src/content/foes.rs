//! Enemies, with the numbers that they would have at a `Scaling` of 100%.

use serde::Serialize;

use super::songs::Song;
use Aim::*;
use Habit::*;
use Rank::*;
use Trick::*;

/// Where a blow lands. All but `Prey` are places, whoever stands there by then.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Aim {
    Front,
    Middle,
    Back,
    All,
    /// The hero who had the least life as the round began.
    Prey,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Blow {
    pub aim: Aim,
    pub damage: i32,
    pub times: i32,
    /// Neither block nor spikes touch it.
    pub pierces: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(tag = "kind", content = "of", rename_all = "lowercase")]
pub enum Trick {
    /// Block for every enemy.
    Shield(i32),
    /// Strength for every enemy.
    Rally(i32),
    /// Heals itself, and sheds its feedback.
    Mend(i32),
    Summon(Foe),
    /// Takes a place in the next hand.
    Junk(Song),
    /// Mana off the next round.
    Drain(i32),
    /// Takes all the hype.
    Hush,
}

/// What an enemy does in one round.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Plan {
    pub blow: Option<Blow>,
    pub trick: Option<Trick>,
}

impl Plan {
    pub const NOTHING: Self = Self { blow: None, trick: None };

    const fn and(self, trick: Trick) -> Self {
        Self { trick: Some(trick), ..self }
    }
}

const fn hits(aim: Aim, damage: i32, times: i32) -> Plan {
    Plan { blow: Some(Blow { aim, damage, times, pierces: false }), trick: None }
}

const fn hit(aim: Aim, damage: i32) -> Plan {
    hits(aim, damage, 1)
}

const fn pierce(aim: Aim, damage: i32) -> Plan {
    Plan { blow: Some(Blow { aim, damage, times: 1, pierces: true }), trick: None }
}

const fn only(trick: Trick) -> Plan {
    Plan::NOTHING.and(trick)
}

/// A rule of an enemy's own, beyond its routine.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Habit {
    Routine,
    /// Gains this strength when another enemy falls.
    Vengeful(i32),
    /// Each hit on it costs the player this much, unless blocked.
    Thorny(i32),
    /// Cannot be dazed or stunned, and gains this strength if anyone tries.
    Stubborn(i32),
    /// Loses its move if hit for this much in a round.
    Skittish(i32),
    /// Takes this much off each hit.
    Armoured(i32),
    /// No hit does more than this.
    Ghostly(i32),
    /// Gains this strength for each song that hits nobody.
    Scornful(i32),
    /// Gains this strength for each song after a round's third.
    Billing(i32),
    /// Gains half the block, and all the healing, that songs give a hero.
    Copycat,
    /// Heals by the life that it takes.
    Thirsty,
    /// Adds to its blow half of the round's hardest hit on it.
    Mirror,
    /// Adds this to its blow for each toolbar in the hand.
    Bundled(i32),
    /// Bars one hero each round, in turn.
    GuestList,
    /// After so many songs it wakes, exposed, and hits everyone for `tantrum`.
    Sleeper {
        songs: i32,
        tantrum: i32,
    },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Rank {
    Mob,
    Elite,
    /// The fight ends when it falls.
    Boss,
}

pub struct FoeRow {
    pub rank: Rank,
    pub life: i32,
    pub habit: Habit,
    /// Its plans, one a round, over and over.
    pub routine: &'static [Plan],
}

const fn foe(rank: Rank, life: i32, habit: Habit, routine: &'static [Plan]) -> FoeRow {
    FoeRow { rank, life, habit, routine }
}

table! {
    Foe: FoeRow {
        Marrillian "marrillian" foe(Mob, 20, Routine, &[hit(Back, 6), hit(Middle, 6), hit(All, 3)]);
        Mipedian   "mipedian"   foe(Mob, 12, Vengeful(2), &[hit(Front, 4), hits(Front, 2, 2), hit(Middle, 4)]);
        Takinon    "takinon"    foe(Mob, 20, Routine, &[hit(Front, 3).and(Shield(4)), hit(Front, 8)]);
        Chaor      "chaor"      foe(Mob, 16, Routine, &[hit(Middle, 3).and(Rally(2)), hit(Front, 5)]);
        Sarah      "sarah"      foe(Mob, 17, Routine, &[hit(Prey, 4), hit(Front, 6), hit(Prey, 5)]);
        Nauthilax  "nauthilax"  foe(Mob, 22, Thorny(1), &[hit(Front, 7), hit(Back, 5)]);
        Medusa     "medusa"     foe(Mob, 18, Routine, &[pierce(Front, 4), hit(Back, 5), pierce(Middle, 4)]);
        Cerberus   "cerberus"   foe(Mob, 24, Stubborn(2), &[hits(Front, 2, 3), hit(All, 3), hit(Middle, 6)]);
        Centaur    "centaur"    foe(Mob, 26, Skittish(8), &[hit(Front, 10), hit(Back, 8)]);
        Chimera    "chimera"    foe(Mob, 20, Armoured(2), &[hit(Front, 7), hit(Middle, 6), hit(Back, 6)]);
        Sphinx     "sphinx"     foe(Mob, 22, Routine, &[hit(Middle, 6), hit(All, 3), hit(Front, 5).and(Hush)]);
        Mummy      "mummy"      foe(Mob, 21, Routine, &[hit(Front, 6), hit(Back, 5).and(Drain(1)), only(Mend(5))]);
        Spectre    "spectre"    foe(Mob, 15, Ghostly(9), &[hit(Back, 6), pierce(Front, 3), hit(All, 3)]);
        Sheep      "sheep"      foe(Mob, 12, Vengeful(3), &[hit(Front, 4), hit(Middle, 3).and(Drain(1)), hit(Back, 4)]);
        Bat        "bat"        foe(Mob, 6, Routine, &[hit(Back, 3), hit(Middle, 3)]);
        Reflection "reflection" foe(Mob, 9, Routine, &[hit(Middle, 4), hit(Back, 4)]);

        Critic     "critic"     foe(Elite, 52, Scornful(1), &[hit(Front, 9), hit(Prey, 6), hit(All, 4)]);
        Engineer   "engineer"   foe(Elite, 50, Routine, &[hit(All, 4).and(Drain(1)), hit(Front, 13), hit(Back, 9).and(Hush)]);
        Heckler    "heckler"    foe(Elite, 42, Stubborn(2), &[hit(Back, 8).and(Junk(Song::Boo)), hits(Front, 4, 2).and(Junk(Song::Boo))]);
        Lawyer     "lawyer"     foe(Elite, 50, Billing(1), &[pierce(Front, 6), hit(Middle, 10).and(Shield(6)), hit(All, 5)]);
        Tribute    "tribute"    foe(Elite, 19, Copycat, &[hit(Front, 6), hit(Middle, 4), hit(Back, 4)]);

        VanBloot   "van-bloot"  foe(Boss, 70, Thirsty, &[hit(Front, 9).and(Summon(Foe::Bat)), hit(All, 4), hits(Middle, 4, 2), hit(Front, 13)]);
        Intress    "intress"    foe(Boss, 80, Mirror, &[hit(Front, 6).and(Summon(Foe::Reflection)), hit(Middle, 7), hit(Back, 6).and(Shield(5)), hit(Front, 9)]);
        McBaidu    "mc-baidu"   foe(Boss, 88, Bundled(3), &[hit(Front, 9).and(Junk(Song::Toolbar)), hit(All, 4).and(Junk(Song::Toolbar)), hit(Back, 9).and(Junk(Song::Toolbar)), hit(Middle, 11)]);
        Maverick   "maverick"   foe(Boss, 84, GuestList, &[hit(Front, 11), hit(Back, 7).and(Shield(5)), hit(All, 4), hit(Middle, 8).and(Rally(2))]);
        Kynish     "kynish"     foe(Boss, 125, Sleeper { songs: 9, tantrum: 7 }, &[hit(Back, 6).and(Summon(Foe::Sheep)), hit(Front, 9).and(Shield(5)), hit(Middle, 8)]);
    }
}
