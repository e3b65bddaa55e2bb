//! Relics: perks that last the whole run.

use super::perks::Perk::{self, *};
use super::songs::Style::{self, *};

pub struct RelicRow {
    pub style: Style,
    pub perks: &'static [(Perk, i32)],
}

const fn relic(style: Style, perks: &'static [(Perk, i32)]) -> RelicRow {
    RelicRow { style, perks }
}

table! {
    Relic: RelicRow {
        FanClub      "fan-club"      relic(Arena, &[(Fans, 1)]);
        Poster       "poster"        relic(Arena, &[(OpeningHype, 4)]);
        LoopPedal    "loop-pedal"    relic(Arena, &[(Encore, 5), (OpeningHype, 1)]);
        BadCable     "bad-cable"     relic(Noise, &[(Drone, 2)]);
        FuzzPedal    "fuzz-pedal"    relic(Noise, &[(Distortion, 3)]);
        SharedMic    "shared-mic"    relic(Noise, &[(Contagion, 4)]);
        Studs        "studs"         relic(Doom, &[(Spikes, 2)]);
        GafferTape   "gaffer-tape"   relic(Doom, &[(Sustain, 3)]);
        Earplugs     "earplugs"      relic(Doom, &[(Padding, 2)]);
        Wedge        "wedge"         relic(Doom, &[(FrontGuard, 3)]);
        Metronome    "metronome"     relic(Punk, &[(Groove, 1)]);
        Sparklers    "sparklers"     relic(Punk, &[(Sparks, 1)]);
        Songbook     "songbook"      relic(Punk, &[(Reach, 1)]);
        Tambourine   "tambourine"    relic(Punk, &[(Fourth, 2)]);
        BigAmp       "big-amp"       relic(Metal, &[(Volume, 2)]);
        Trousers     "trousers"      relic(Metal, &[(Volume, 4), (Padding, -2)]);
        DoubleNeck   "double-neck"   relic(Metal, &[(Heavy, 7)]);
        Spotlight    "spotlight"     relic(Metal, &[(Ego, 4)]);
        Generator    "generator"     relic(Pop, &[(Supply, 1), (Rowdy, 1)]);
        EnergyDrink  "energy-drink"  relic(Pop, &[(Supply, 1), (Reach, -1)]);
        BandPhoto    "band-photo"    relic(Pop, &[(Trio, 1)]);
        Coffee       "coffee"        relic(Pop, &[(OpeningMana, 2)]);
        SmokeMachine "smoke-machine" relic(Pop, &[(OpeningBlock, 5)]);
        Strobe       "strobe"        relic(Pop, &[(OpeningDaze, 1)]);
        MirrorBall   "mirror-ball"   relic(Pop, &[(OpeningExpose, 2)]);
        Confetti     "confetti"      relic(Pop, &[(OpeningBlast, 8)]);
        Beanbag      "beanbag"       relic(Pop, &[(BackGuard, 3)]);
        TipJar       "tip-jar"       relic(Pop, &[(Bounty, 2)]);
        Skates       "skates"        relic(Pop, &[(Footwork, 5)]);
        Pasty        "pasty"         relic(Pop, &[(Aftercare, 1)]);
    }
}
