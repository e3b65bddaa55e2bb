//! What can be gained on the road, what it can cost, and the roadside events.

use serde::{Deserialize, Serialize};

use super::relics::Relic;
use super::songs::Card;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Gain {
    Song(Card),
    Relic(Relic),
    Cash(u8),
    /// Life for each hero.
    Heal(u8),
    /// Life, and its limit, for each hero.
    Vigour(u8),
    Minutes(u8),
    /// These three ask which song of the setlist, and then hold it.
    Rehearse(Option<Card>),
    Cut(Option<Card>),
    Duplicate(Option<Card>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Price {
    Free,
    Cash(u8),
    /// From each hero, who must survive it.
    Life(u8),
    Minutes(u8),
    /// The sponsor's jingle joins the setlist.
    Jingle,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub price: Price,
    pub gain: Gain,
}

/// A gain, or a kind of gain that is drawn on arrival.
#[derive(Clone, Copy)]
pub enum Prize {
    Just(Gain),
    AnyRelic,
    RehearsedSong,
}

use Gain::{Cut, Duplicate, Heal, Rehearse, Vigour};
use Price::{Cash, Free, Jingle, Life, Minutes};
use Prize::*;
table! {
    Happening: [(Price, Prize); 2] {
        Crossroads "crossroads" [(Life(6), AnyRelic), (Life(2), Just(Rehearse(None)))];
        Sponsor    "sponsor"    [(Jingle, Just(Gain::Cash(110))), (Free, Just(Heal(3)))];
        Bassist    "bassist"    [(Minutes(20), RehearsedSong), (Free, Just(Gain::Cash(25)))];
        Diner      "diner"      [(Cash(20), Just(Heal(12))), (Life(5), Just(Vigour(4)))];
        Producer   "producer"   [(Free, Just(Cut(None))), (Cash(25), Just(Duplicate(None)))];
        Shortcut   "shortcut"   [(Life(3), Just(Gain::Minutes(70))), (Cash(25), Just(Gain::Minutes(60)))];
        Wedding    "wedding"    [(Minutes(30), Just(Gain::Cash(70))), (Free, Just(Heal(5)))];
        Radio      "radio"      [(Jingle, AnyRelic), (Minutes(15), Just(Rehearse(None)))];
        Guru       "guru"       [(Cash(35), Just(Vigour(4))), (Life(2), Just(Cut(None)))];
        Pawnshop   "pawnshop"   [(Cash(55), AnyRelic), (Life(4), Just(Gain::Cash(55)))];
    }
}
