//! Prices, police and rumours. Nothing here is secret: what is to come is rolled when it comes.

use perim_api::{Dice, Invalid, ensure};
use serde::{Deserialize, Serialize};

use crate::season::content::{MAX_LEVEL, Market, Ware};

pub const DAYS: u32 = 30;
/// Each night a price goes this fraction of the way back to what is usual there.
const RECOVERY: i32 = 10;
const DRIFT: i64 = 5;
/// Nights keep a level within this, so that a day's trade never reaches [`MAX_LEVEL`].
const RESTING_LEVEL: i32 = 200;

const LEAST_RISK: u32 = 5;
const MOST_HEAT: u32 = 50;
const HEAT_A_UNIT: u32 = 2;
const COOLING: u32 = 4;

const MAX_RUMOURS: usize = 4;
/// What was rumoured lasts for its day and the next.
const NEWS_DAYS: u32 = 2;

/// Saved by position: only append.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum News {
    Shortage(Ware),
    Glut(Ware),
    Crackdown,
}

impl News {
    /// The levels that it adds to the price of `ware`.
    pub fn shift(self, ware: Ware) -> i32 {
        match self {
            Self::Shortage(it) if it == ware => 80,
            Self::Glut(it) if it == ware => -70,
            _ => 0,
        }
    }

    fn risk(self) -> u32 {
        if self == Self::Crackdown { 40 } else { 0 }
    }
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Rumour {
    pub news: News,
    pub market: Market,
    pub day: u32,
    /// In percent; 100 once it has come true.
    pub chance: u32,
}

impl Rumour {
    pub fn last_day(&self) -> u32 {
        self.day.saturating_add(NEWS_DAYS - 1)
    }

    fn concerns(&self, market: Market, day: u32) -> bool {
        self.market == market && (self.day..=self.last_day()).contains(&day)
    }
}

/// What a market thinks of a ware, all season. Saved by position: only append.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Demand {
    Low,
    Fair,
    High,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct World {
    /// From 1; past [`DAYS`] after the last journey.
    pub day: u32,
    /// By market, then ware; `None` where nobody deals in it.
    demand: [[Option<Demand>; 6]; 6],
    /// By market, then ware, before any news.
    pub levels: [[i32; 6]; 6],
    /// By market: what trade in banned goods has added to the risk of a raid.
    pub heat: [u32; 6],
    pub rumours: Vec<Rumour>,
}

impl World {
    pub fn new(dice: &mut Dice) -> Self {
        let [mut made, mut wanted] = [Market::ALL; 2];
        dice.shuffle(&mut made);
        while made.iter().zip(&wanted).any(|(made, wanted)| made.days_to(*wanted) < 2) {
            dice.shuffle(&mut wanted);
        }
        let mut demand = [[None; 6]; 6];
        for (ware, (made, wanted)) in made.into_iter().zip(wanted).enumerate() {
            let mut others =
                Vec::from_iter(Market::ALL.into_iter().filter(|it| ![made, wanted].contains(it)));
            dice.shuffle(&mut others);
            let dealers = [made, wanted, others[0], others[1]];
            for (market, it) in
                dealers.into_iter().zip([Demand::Low, Demand::High, Demand::Fair, Demand::Fair])
            {
                demand[market as usize][ware] = Some(it);
            }
        }
        let (levels, heat, rumours) = ([[0; 6]; 6], [0; 6], Vec::new());
        let mut world = Self { day: 1, demand, levels, heat, rumours };
        world.levels = Market::ALL.map(|market| {
            Ware::ALL
                .map(|ware| world.usual(market, ware) + 2 * dice.between(-DRIFT..=DRIFT) as i32)
        });
        world.start_rumour(dice);
        world.start_rumour(dice);
        world
    }

    pub fn demand(&self, market: Market, ware: Ware) -> Option<Demand> {
        self.demand[market as usize][ware as usize]
    }

    pub fn dealers(&self, ware: Ware) -> impl Iterator<Item = Market> {
        Market::ALL.into_iter().filter(move |&market| self.demand(market, ware).is_some())
    }

    /// The level that a price drifts back to.
    fn usual(&self, market: Market, ware: Ware) -> i32 {
        match self.demand(market, ware) {
            Some(Demand::Low) => -35,
            Some(Demand::High) => 35,
            Some(Demand::Fair) | None => 0,
        }
    }

    pub fn news(&self, market: Market) -> impl Iterator<Item = News> {
        self.rumours.iter().filter(move |it| it.concerns(market, self.day)).map(|it| it.news)
    }

    pub fn level(&self, market: Market, ware: Ware) -> i32 {
        let shifts = self.news(market).map(|news| news.shift(ware));
        self.levels[market as usize][ware as usize] + shifts.sum::<i32>()
    }

    /// What the next unit costs.
    pub fn price(&self, market: Market, ware: Ware) -> Option<u32> {
        self.demand(market, ware).map(|_| ware.price(self.level(market, ware)))
    }

    /// The chance, in percent, of a raid on whoever spends the coming night at `market`.
    pub fn risk(&self, market: Market) -> u32 {
        let crackdowns: u32 = self.news(market).map(News::risk).sum();
        LEAST_RISK + self.heat[market as usize] + crackdowns
    }

    /// `units` is negative for a sale.
    pub fn record_trade(&mut self, market: Market, ware: Ware, units: i32) {
        let (terms, level) = (ware.terms(), &mut self.levels[market as usize][ware as usize]);
        *level = (*level + units * terms.impact).clamp(-MAX_LEVEL, MAX_LEVEL);
        if terms.banned {
            let heat = &mut self.heat[market as usize];
            *heat = MOST_HEAT.min(*heat + HEAT_A_UNIT * units.unsigned_abs());
        }
    }

    /// Returns the rumours that fell due, each with whether it was true. The dice rolled do not
    /// depend on the player, so a seed is the same season for everyone.
    pub fn pass_night(&mut self, dice: &mut Dice) -> Vec<(Rumour, bool)> {
        self.day += 1;
        for market in Market::ALL {
            for ware in Ware::ALL {
                let usual = self.usual(market, ware);
                let level = &mut self.levels[market as usize][ware as usize];
                *level += (usual - *level) / RECOVERY + dice.between(-DRIFT..=DRIFT) as i32;
                *level = (*level).clamp(-RESTING_LEVEL, RESTING_LEVEL);
            }
        }
        self.heat = self.heat.map(|heat| heat.saturating_sub(COOLING));
        let mut due = Vec::new();
        self.rumours.retain_mut(|rumour| {
            if rumour.day != self.day {
                return self.day <= rumour.last_day();
            }
            let is_true = dice.chance(rumour.chance);
            due.push((*rumour, is_true));
            rumour.chance = 100;
            is_true
        });
        self.start_rumour(dice);
        due
    }

    /// Starts a rumour, if there is room and time. A market has one at most.
    fn start_rumour(&mut self, dice: &mut Dice) {
        let ware = Ware::ALL[dice.below(6)];
        let Some(&market) = dice.pick(&Vec::from_iter(self.dealers(ware))) else { return };
        let news = match dice.below(10) {
            0..6 => News::Shortage(ware),
            6..9 => News::Glut(ware),
            _ => News::Crackdown,
        };
        let (day, chance) = (self.day + dice.between(2..=4) as u32, 60 + 15 * dice.below(3) as u32);
        let is_free = self.rumours.iter().all(|it| it.market != market);
        if is_free && self.rumours.len() < MAX_RUMOURS && day <= DAYS {
            self.rumours.push(Rumour { news, market, day, chance });
            self.rumours.sort_by_key(|it| it.day);
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure((1..=DAYS + 1).contains(&self.day), "a day outside the season")?;
        let is_level = |level| (-MAX_LEVEL..=MAX_LEVEL).contains(level);
        ensure(self.levels.as_flattened().iter().all(is_level), "a price out of range")?;
        ensure(self.heat.iter().all(|&heat| heat <= MOST_HEAT), "a risk out of range")?;
        let is_sound = |it: &Rumour| it.day <= DAYS && it.chance <= 100;
        ensure(
            self.rumours.len() <= MAX_RUMOURS && self.rumours.iter().all(is_sound),
            "wild rumours",
        )
    }
}
