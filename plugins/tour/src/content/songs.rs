//! Songs: who plays each, what it costs and what it does.

use serde::{Deserialize, Serialize};

use super::heroes::Hero::{self, *};
use super::perks::Perk::{self, *};
use Effect::*;

/// The build that a song or a relic belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Style {
    /// Gathers hype, and spends it.
    Arena,
    /// Feedback.
    Noise,
    /// Block, turned into damage.
    Doom,
    /// Many cheap songs a round.
    Punk,
    /// Volume, and many hits.
    Metal,
    /// At home in any build.
    Pop,
}

impl Style {
    pub const BUILDS: [Self; 5] = [Self::Arena, Self::Noise, Self::Doom, Self::Punk, Self::Metal];

    pub fn key(self) -> &'static str {
        ["arena", "noise", "doom", "punk", "metal", "pop"][self as usize]
    }
}

/// One thing that a song does, by some amount. The messages `effect-KEY` say what.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    Hit,
    /// This many hits.
    Flurry(i32),
    Blast,
    /// One hit, of the amount for each point of hype, which is spent.
    Solo,
    /// A solo that hits every enemy.
    Inferno,
    Ovation,
    Slam,
    Medley,
    Guard,
    GuardAll,
    Shelter,
    Hype,
    DoubleHype,
    Feedback,
    FeedbackAll,
    DoubleFeedback,
    Resound,
    Daze,
    Expose,
    Stun,
    Draw,
    Mana,
    Heal,
    Hurt,
    Retreat,
    Grant(Perk),
}

impl Effect {
    pub fn key(self) -> &'static str {
        match self {
            Hit => "hit",
            Flurry(_) => "flurry",
            Blast => "blast",
            Solo => "solo",
            Inferno => "inferno",
            Ovation => "ovation",
            Slam => "slam",
            Medley => "medley",
            Guard => "guard",
            GuardAll => "guard-all",
            Shelter => "shelter",
            Hype => "hype",
            DoubleHype => "double-hype",
            Feedback => "feedback",
            FeedbackAll => "feedback-all",
            DoubleFeedback => "double-feedback",
            Resound => "resound",
            Daze => "daze",
            Expose => "expose",
            Stun => "stun",
            Draw => "draw",
            Mana => "mana",
            Heal => "heal",
            Hurt => "hurt",
            Retreat => "retreat",
            Grant(perk) => perk.key(),
        }
    }

    pub fn is_hit(self) -> bool {
        matches!(self, Hit | Flurry(_) | Blast | Solo | Inferno | Ovation | Slam | Medley)
    }

    /// Whether its result says all that there is to know about it.
    pub fn is_plain(self) -> bool {
        matches!(self, Hit | Guard | GuardAll | Hype | Feedback | FeedbackAll | Draw | Mana | Hurt)
    }

    fn needs_target(self) -> bool {
        matches!(self, Feedback | DoubleFeedback | Daze | Expose | Stun)
            || self.is_hit() && !matches!(self, Blast | Inferno)
    }
}

/// An effect, with its amount as found and its amount once rehearsed.
type Part = (Effect, i32, i32);

pub struct SongRow {
    /// Junk has no player, and moves nobody.
    pub hero: Option<Hero>,
    /// Only songs with a style are offered.
    pub style: Option<Style>,
    pub cost: i32,
    /// It can be played once a fight.
    pub once: bool,
    parts: &'static [Part],
}

const fn starter(hero: Hero, cost: i32, parts: &'static [Part]) -> SongRow {
    SongRow { hero: Some(hero), style: None, cost, once: false, parts }
}

const fn song(style: Style, hero: Hero, cost: i32, parts: &'static [Part]) -> SongRow {
    SongRow { style: Some(style), ..starter(hero, cost, parts) }
}

const fn once(style: Style, hero: Hero, cost: i32, parts: &'static [Part]) -> SongRow {
    SongRow { once: true, ..song(style, hero, cost, parts) }
}

const JUNK: SongRow = SongRow { hero: None, style: None, cost: 1, once: true, parts: &[] };

use Style::*;
table! {
    Song: SongRow {
        Riff        "riff"          starter(Guitarist, 1, &[(Hit, 6, 9)]);
        GuitarSolo  "solo"          starter(Guitarist, 1, &[(Solo, 4, 5)]);
        Shout       "shout"         starter(Vocalist, 1, &[(Hit, 3, 4), (Hype, 1, 2)]);
        Harmony     "harmony"       starter(Vocalist, 1, &[(GuardAll, 3, 5)]);
        Backbeat    "backbeat"      starter(Drummer, 1, &[(Guard, 6, 9)]);
        Crash       "crash"         starter(Drummer, 1, &[(Hit, 4, 6), (Guard, 3, 5)]);

        Boo         "boo"           JUNK;
        Toolbar     "toolbar"       JUNK;
        Jingle      "jingle"        JUNK;

        Singalong   "singalong"     song(Arena, Vocalist, 1, &[(Hype, 3, 4), (Guard, 3, 6)]);
        StageDive   "stage-dive"    song(Arena, Vocalist, 0, &[(Hype, 4, 5), (Hurt, 1, 1)]);
        Anthem      "anthem"        once(Arena, Vocalist, 0, &[(Hype, 1, 3), (Grant(Fans), 1, 1)]);
        FaceMelter  "face-melter"   song(Arena, Guitarist, 2, &[(Hype, 2, 2), (Inferno, 4, 5)]);
        PowerChord  "power-chord"   song(Arena, Guitarist, 1, &[(Hype, 1, 1), (Ovation, 5, 8)]);
        CrowdSurf   "crowd-surf"    song(Arena, Drummer, 1, &[(Shelter, 2, 4)]);
        DrumRoll    "drum-roll"     song(Arena, Drummer, 1, &[(Guard, 5, 8), (Hype, 2, 2)]);
        Lighters    "lighters"      song(Arena, Vocalist, 1, &[(Hype, 1, 2), (DoubleHype, 1, 1)]);

        Squeal      "squeal"        song(Noise, Guitarist, 1, &[(Feedback, 5, 7)]);
        Whammy      "whammy"        song(Noise, Guitarist, 1, &[(Hit, 5, 7), (Feedback, 4, 5)]);
        Earworm     "earworm"       song(Noise, Vocalist, 1, &[(FeedbackAll, 4, 6)]);
        MainsHum    "mains-hum"     once(Noise, Guitarist, 1, &[(Guard, 4, 5), (Grant(Drone), 3, 4)]);
        MicCheck    "mic-check"     once(Noise, Vocalist, 1, &[(Feedback, 4, 6), (DoubleFeedback, 1, 1)]);
        Tinnitus    "tinnitus"      song(Noise, Drummer, 1, &[(Guard, 5, 7), (Feedback, 3, 4)]);
        Gong        "gong"          song(Noise, Drummer, 2, &[(FeedbackAll, 4, 6), (Resound, 1, 1)]);

        WallOfSound "wall-of-sound" song(Doom, Drummer, 2, &[(Guard, 14, 20), (Grant(Sustain), 3, 3)]);
        BassDrum    "bass-drum"     song(Doom, Drummer, 1, &[(Guard, 3, 5), (Slam, 2, 4)]);
        MoshPit     "mosh-pit"      once(Doom, Drummer, 1, &[(Grant(Spikes), 3, 5)]);
        LongNote    "long-note"     once(Doom, Guitarist, 1, &[(Guard, 3, 6), (Grant(Sustain), 6, 10)]);
        Choir       "choir"         song(Doom, Vocalist, 2, &[(GuardAll, 8, 11)]);
        Dirge       "dirge"         once(Doom, Drummer, 1, &[(Grant(Padding), 2, 3), (Guard, 2, 3)]);
        Shoegaze    "shoegaze"      song(Doom, Guitarist, 1, &[(Guard, 8, 11), (Draw, 2, 2)]);
        Stomp       "stomp"         song(Doom, Drummer, 2, &[(Hit, 10, 13), (Guard, 9, 12)]);

        CountIn     "count-in"      song(Punk, Drummer, 0, &[(Guard, 4, 7), (Draw, 1, 1)]);
        Lick        "lick"          song(Punk, Guitarist, 0, &[(Hit, 5, 8)]);
        Oi          "oi"            song(Punk, Vocalist, 0, &[(Hit, 3, 5), (Draw, 1, 1)]);
        Potpourri   "medley"        song(Punk, Vocalist, 1, &[(Medley, 4, 5), (Guard, 3, 4)]);
        SecondWind  "second-wind"   song(Punk, Vocalist, 0, &[(Mana, 1, 2)]);
        Jam         "jam"           song(Punk, Guitarist, 0, &[(Draw, 2, 3), (Hype, 1, 1)]);
        Pyro        "pyro"          once(Punk, Guitarist, 0, &[(Grant(Sparks), 1, 2)]);
        InThePocket "in-the-pocket" once(Punk, Drummer, 2, &[(Grant(Groove), 2, 3)]);

        Eleven      "eleven"        once(Metal, Guitarist, 1, &[(Grant(Volume), 2, 3)]);
        Tremolo     "tremolo"       song(Metal, Guitarist, 1, &[(Flurry(5), 2, 3)]);
        BlastBeat   "blast-beat"    song(Metal, Drummer, 2, &[(Flurry(5), 4, 5)]);
        Scream      "scream"        song(Metal, Vocalist, 1, &[(Blast, 8, 11)]);
        Crescendo   "crescendo"     once(Metal, Vocalist, 1, &[(Grant(Swell), 1, 1), (Grant(Volume), 1, 2)]);
        Growl       "growl"         song(Metal, Vocalist, 1, &[(Flurry(2), 3, 4), (Guard, 4, 6)]);
        Headbang    "headbang"      song(Metal, Drummer, 1, &[(Guard, 5, 8), (Grant(Volume), 1, 1)]);

        Ballad      "ballad"        once(Pop, Vocalist, 1, &[(Heal, 4, 7)]);
        Lullaby     "lullaby"       once(Pop, Vocalist, 2, &[(Stun, 1, 1), (Mana, 0, 1)]);
        DissTrack   "diss-track"    song(Pop, Vocalist, 1, &[(Hit, 6, 9), (Expose, 2, 3)]);
        Cowbell     "cowbell"       song(Pop, Drummer, 1, &[(Hit, 2, 6), (Daze, 1, 1)]);
        Smash       "smash"         once(Pop, Guitarist, 2, &[(Hit, 24, 32)]);
        Moonwalk    "moonwalk"      song(Pop, Guitarist, 0, &[(Hit, 4, 7), (Retreat, 1, 1)]);
    }
}

pub const FIRST_SETLIST: [Song; 10] = {
    use Song::*;
    [Riff, Riff, Riff, GuitarSolo, Shout, Shout, Harmony, Backbeat, Backbeat, Crash]
};

/// One copy of a song in the setlist.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Card {
    pub song: Song,
    pub rehearsed: bool,
}

impl From<Song> for Card {
    fn from(song: Song) -> Self {
        Self { song, rehearsed: false }
    }
}

impl Card {
    pub fn effects(self) -> impl Iterator<Item = (Effect, i32)> {
        let amount = move |&(effect, found, rehearsed): &Part| {
            (effect, if self.rehearsed { rehearsed } else { found })
        };
        self.song.row().parts.iter().map(amount).filter(|&(_, amount)| amount != 0)
    }

    pub fn needs_target(self) -> bool {
        self.song.row().parts.iter().any(|(effect, ..)| effect.needs_target())
    }

    pub fn can_be_rehearsed(self) -> bool {
        !self.rehearsed && self.song.row().hero.is_some()
    }
}
