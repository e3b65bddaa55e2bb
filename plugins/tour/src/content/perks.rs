//! Standing rules that relics and songs switch on. Each has an amount, and amounts add up.

use serde::{Deserialize, Serialize};

/// When a perk does its work.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Timing {
    Always,
    /// Once, as a fight opens or closes.
    Once,
}
use Timing::*;

table! {
    Perk: Timing {
        Volume        "volume"         Always;
        Swell         "swell"          Always;
        Spikes        "spikes"         Always;
        Groove        "groove"         Always;
        Fans          "fans"           Always;
        Drone         "drone"          Always;
        Sustain       "sustain"        Always;
        Sparks        "sparks"         Always;
        Distortion    "distortion"     Always;
        Padding       "padding"        Always;
        Supply        "supply"         Always;
        Reach         "reach"          Always;
        Rowdy         "rowdy"          Always;
        Trio          "trio"           Always;
        FrontGuard    "front-guard"    Always;
        BackGuard     "back-guard"     Always;
        Encore        "encore"         Always;
        Contagion     "contagion"      Always;
        Bounty        "bounty"         Always;
        Footwork      "footwork"       Always;
        Heavy         "heavy"          Always;
        Ego           "ego"            Always;
        Fourth        "fourth"         Always;
        OpeningHype   "opening-hype"   Once;
        OpeningMana   "opening-mana"   Once;
        OpeningBlock  "opening-block"  Once;
        OpeningDaze   "opening-daze"   Once;
        OpeningExpose "opening-expose" Once;
        OpeningBlast  "opening-blast"  Once;
        Aftercare     "aftercare"      Once;
    }
}

/// The amount of each perk.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Perks([i8; 32]);

impl Perks {
    pub fn of(&self, perk: Perk) -> i32 {
        self.0[perk as usize].into()
    }

    pub fn add(&mut self, perk: Perk, amount: i32) {
        self.0[perk as usize] = (self.of(perk) + amount).clamp(-99, 99) as i8;
    }

    /// Those that are at work in the middle of a fight.
    pub fn active(&self) -> impl Iterator<Item = (Perk, i32)> {
        let amounts = Perk::ALL.iter().map(|&perk| (perk, self.of(perk)));
        amounts.filter(|&(perk, amount)| amount != 0 && *perk.row() == Always)
    }
}
