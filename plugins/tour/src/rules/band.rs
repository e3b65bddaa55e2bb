//! What the band carries from fight to fight.

use perim_api::{Invalid, ensure};
use serde::{Deserialize, Serialize};

use crate::content::{Card, FIRST_SETLIST, Hero, Level, Perks, Relic, Song, Style};
use crate::rules::battle::{Health, Kit, LIMIT, MAX_SETLIST};

const FIRST_CASH: i32 = 30;
/// Songs cannot be cut below this.
pub const MIN_SETLIST: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Band {
    /// Indexed by `Hero`.
    pub health: [Health; 3],
    /// In order.
    pub setlist: Vec<Card>,
    pub relics: Vec<Relic>,
    pub cash: i32,
}

impl Band {
    pub fn new(level: Level) -> Self {
        let jingle = level.row().sponsored.then_some(Song::Jingle);
        Self {
            health: [0, 1, 2].map(|hero| Health::full(Hero::ALL[hero].row().life)),
            setlist: FIRST_SETLIST.into_iter().chain(jingle).map(Card::from).collect(),
            relics: Vec::new(),
            cash: FIRST_CASH,
        }
    }

    pub fn kit(&self) -> Kit<'_> {
        let mut perks = Perks::default();
        for &(perk, amount) in self.relics.iter().flat_map(|relic| relic.row().perks) {
            perks.add(perk, amount);
        }
        Kit { band: self.health, setlist: &self.setlist, perks }
    }

    pub fn learn(&mut self, card: Card) {
        if self.setlist.len() < MAX_SETLIST {
            self.setlist.insert(self.setlist.partition_point(|&other| other < card), card);
        }
    }

    pub fn forget(&mut self, card: Card) {
        if let Some(at) = self.setlist.iter().position(|&other| other == card) {
            self.setlist.remove(at);
        }
    }

    /// Each different song, with the number of its copies.
    pub fn songs(&self) -> impl Iterator<Item = (Card, usize)> {
        self.setlist.chunk_by(|a, b| a == b).map(|copies| (copies[0], copies.len()))
    }

    pub fn heal(&mut self, amount: i32) {
        for health in &mut self.health {
            health.change(amount);
        }
    }

    /// The songs and relics of a style.
    pub fn pieces(&self, style: Style) -> usize {
        self.setlist.iter().filter(|card| card.song.row().style == Some(style)).count()
            + self.relics.iter().filter(|relic| relic.row().style == style).count()
    }

    /// The build that it has the most pieces of, once it has three.
    pub fn style(&self) -> Style {
        let builds = Style::BUILDS.into_iter().filter(|&style| self.pieces(style) >= 3);
        builds.max_by_key(|&style| self.pieces(style)).unwrap_or(Style::Pop)
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure(self.health.into_iter().all(Health::is_sound), "life out of range")?;
        ensure((0..=LIMIT).contains(&self.cash), "cash out of range")?;
        let sizes = MIN_SETLIST..=MAX_SETLIST;
        ensure(sizes.contains(&self.setlist.len()) && self.setlist.is_sorted(), "a bad setlist")?;
        let is_first = |(at, relic)| !self.relics[..at].contains(relic);
        ensure(self.relics.iter().enumerate().all(is_first), "a relic held twice")
    }
}
