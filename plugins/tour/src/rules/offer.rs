//! Every choice outside a fight: spoils, a chest, a rest, the merchant and events.

use perim_api::{Dice, Invalid, ensure};
use serde::{Deserialize, Serialize};

use crate::content::{Card, Deal, Gain, Happening, Price, Prize, Rank, Relic, Song};
use crate::rules::band::{Band, MIN_SETLIST};
use crate::rules::battle::{LIMIT, MAX_SETLIST, raise};

const MAX_DEALS: usize = 9;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Source {
    Spoils,
    /// A boss's spoils, after which the next stage begins.
    Encore,
    Chest,
    Rest,
    /// The only one that stays open after a deal.
    Merchant,
    Event(Happening),
}

impl Source {
    pub fn key(self) -> &'static str {
        match self {
            Self::Spoils => "spoils",
            Self::Encore => "encore",
            Self::Chest => "chest",
            Self::Rest => "rest",
            Self::Merchant => "merchant",
            Self::Event(happening) => happening.key(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Offer {
    pub source: Source,
    pub deals: Vec<Deal>,
    /// The deal that waits to be told which song. Nothing has been paid for it yet.
    pub asking: Option<u8>,
}

fn free(gain: Gain) -> Deal {
    Deal { price: Price::Free, gain }
}

/// Different songs. The first is in the band's own style, so that a build can be finished.
fn songs(count: usize, rehearsed: bool, band: &Band, dice: &mut Dice) -> Vec<Gain> {
    let mut pool: Vec<Song> =
        Song::ALL.iter().copied().filter(|song| song.row().style.is_some()).collect();
    dice.shuffle(&mut pool);
    let styles: Vec<_> = band.setlist.iter().filter_map(|card| card.song.row().style).collect();
    if let Some(&style) = dice.pick(&styles) {
        let at = pool.iter().position(|song| song.row().style == Some(style));
        pool.swap(0, at.unwrap_or(0));
    }
    pool.into_iter().take(count).map(|song| Gain::Song(Card { song, rehearsed })).collect()
}

fn relics(count: usize, band: &Band, dice: &mut Dice) -> Vec<Gain> {
    let mut pool: Vec<Relic> =
        Relic::ALL.iter().copied().filter(|relic| !band.relics.contains(relic)).collect();
    dice.shuffle(&mut pool);
    pool.into_iter().take(count).map(Gain::Relic).collect()
}

impl Offer {
    fn new(source: Source, deals: impl IntoIterator<Item = Deal>) -> Self {
        Self { source, deals: deals.into_iter().collect(), asking: None }
    }

    pub fn spoils(rank: Rank, band: &Band, dice: &mut Dice) -> Self {
        let (source, gains) = match rank {
            Rank::Mob => (Source::Spoils, songs(3, false, band, dice)),
            Rank::Elite => (Source::Spoils, relics(3, band, dice)),
            Rank::Boss => (Source::Encore, songs(3, true, band, dice)),
        };
        Self::new(source, gains.into_iter().map(free))
    }

    pub fn chest(band: &Band, dice: &mut Dice) -> Self {
        let gains = relics(1, band, dice).into_iter().chain(songs(1, true, band, dice));
        Self::new(Source::Chest, gains.chain([Gain::Cash(60)]).map(free))
    }

    pub fn rest() -> Self {
        Self::new(Source::Rest, [Gain::Heal(12), Gain::Rehearse(None), Gain::Cut(None)].map(free))
    }

    pub fn merchant(band: &Band, dice: &mut Dice) -> Self {
        let songs = songs(3, false, band, dice).into_iter().map(|gain| (gain, 30));
        let relics = relics(2, band, dice).into_iter().map(|gain| (gain, 80));
        let services = [(Gain::Heal(8), 25), (Gain::Rehearse(None), 35), (Gain::Cut(None), 35)];
        let priced = |(gain, price): (Gain, u8)| Deal {
            price: Price::Cash(price + 5 * dice.below(3) as u8),
            gain,
        };
        Self::new(Source::Merchant, songs.chain(relics).chain(services).map(priced))
    }

    pub fn event(happening: Happening, band: &Band, dice: &mut Dice) -> Self {
        let deal = |&(price, prize): &(Price, Prize)| {
            let gain = match prize {
                Prize::Just(gain) => Some(gain),
                Prize::AnyRelic => relics(1, band, dice).pop(),
                Prize::RehearsedSong => songs(1, true, band, dice).pop(),
            };
            Deal { price, gain: gain.unwrap_or(Gain::Cash(60)) }
        };
        Self::new(Source::Event(happening), happening.row().iter().map(deal))
    }

    /// What can be picked from now: the deals, or the songs that one of them could apply to.
    pub fn options(&self, band: &Band) -> Vec<Deal> {
        match self.asking.and_then(|deal| self.deals.get(usize::from(deal))) {
            Some(deal) => deal.answers(band).collect(),
            None => self.deals.clone(),
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure(self.deals.len() <= MAX_DEALS, "too many deals")?;
        let is_event = matches!(self.source, Source::Event(_));
        ensure(!is_event || self.deals.len() == 2, "an event without its two choices")?;
        let asks = |deal: u8| self.deals.get(usize::from(deal)).is_some_and(|deal| deal.asks());
        ensure(self.asking.is_none_or(asks), "a question about no deal")
    }
}

/// Why a deal cannot be taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DealError {
    Price,
    Useless,
}

impl Deal {
    /// Whether a song has yet to be chosen for it.
    pub fn asks(self) -> bool {
        matches!(self.gain, Gain::Rehearse(None) | Gain::Cut(None) | Gain::Duplicate(None))
    }

    /// This deal with each song that it could apply to.
    pub fn answers(self, band: &Band) -> impl Iterator<Item = Self> {
        band.songs().filter_map(move |(card, _)| {
            let gain = match self.gain {
                Gain::Rehearse(None) if card.can_be_rehearsed() => Gain::Rehearse(Some(card)),
                Gain::Cut(None) => Gain::Cut(Some(card)),
                Gain::Duplicate(None) => Gain::Duplicate(Some(card)),
                _ => return None,
            };
            Some(Self { gain, ..self })
        })
    }

    pub fn check(self, band: &Band, spare: i32) -> Result<(), DealError> {
        let has_room = band.setlist.len() < MAX_SETLIST;
        let is_affordable = match self.price {
            Price::Free => true,
            Price::Cash(cash) => band.cash >= cash.into(),
            Price::Life(life) => band.health.iter().all(|health| health.hp > life.into()),
            Price::Minutes(minutes) => spare >= minutes.into(),
            Price::Jingle => has_room,
        };
        let is_useful = match self.gain {
            Gain::Song(_) | Gain::Duplicate(_) => has_room,
            Gain::Relic(relic) => !band.relics.contains(&relic),
            Gain::Heal(_) => band.health.iter().any(|health| health.missing() > 0),
            Gain::Rehearse(_) => band.setlist.iter().any(|card| card.can_be_rehearsed()),
            Gain::Cut(_) => band.setlist.len() > MIN_SETLIST,
            Gain::Cash(_) | Gain::Vigour(_) | Gain::Minutes(_) => true,
        };
        match (is_affordable, is_useful) {
            (false, _) => Err(DealError::Price),
            (_, false) => Err(DealError::Useless),
            _ => Ok(()),
        }
    }

    /// Pays for and takes a deal that passes `check`.
    pub fn apply(self, band: &mut Band, spare: &mut i32) {
        match self.price {
            Price::Free => {}
            Price::Cash(cash) => band.cash -= i32::from(cash),
            Price::Life(life) => band.heal(-i32::from(life)),
            Price::Minutes(minutes) => *spare -= i32::from(minutes),
            Price::Jingle => band.learn(Song::Jingle.into()),
        }
        match self.gain {
            Gain::Song(card) | Gain::Duplicate(Some(card)) => band.learn(card),
            Gain::Relic(relic) => band.relics.push(relic),
            Gain::Cash(cash) => raise(&mut band.cash, cash.into()),
            Gain::Heal(life) => band.heal(life.into()),
            Gain::Vigour(life) => {
                for health in &mut band.health {
                    health.max_hp = (health.max_hp + i32::from(life)).min(LIMIT);
                }
                band.heal(life.into());
            }
            Gain::Minutes(minutes) => raise(spare, minutes.into()),
            Gain::Rehearse(Some(card)) => {
                band.forget(card);
                band.learn(Card { rehearsed: true, ..card });
            }
            Gain::Cut(Some(card)) => band.forget(card),
            Gain::Rehearse(None) | Gain::Cut(None) | Gain::Duplicate(None) => {}
        }
    }
}
