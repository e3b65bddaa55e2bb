//! The lines of goods, and the order in which they lie.
//!
//! A raid or a sort only notes the new order, and a listing works it out. So buying and selling
//! take the same time however many lines there are.

use indexmap::IndexMap;
use perim_api::{Dice, Invalid, Name, alphabetical, ensure, fold};
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::money::Money;
use crate::stall::content::Kind;

/// Below 2^53, so that every JSON reader keeps a quantity exact.
pub const MAX_UNITS: u64 = 10u64.pow(15);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Line {
    pub name: Name,
    pub kind: Kind,
    pub quantity: u64,
    /// The average paid for a unit, rounded.
    pub cost: Money,
    /// How many lines were opened before this one.
    arrival: u64,
    /// What was paid for all the units, exactly.
    pub worth: Money,
}

impl Line {
    /// Whether the rounded average gives the line's worth to within a crystal, and to within 1%.
    pub fn is_cost_faithful(&self) -> bool {
        let error = self.cost.times(self.quantity).distance(self.worth);
        error <= Money::crystals(1) && error.times(100) <= self.worth
    }

    pub fn worth_of(&self, units: u64) -> Money {
        self.worth.fraction(units, self.quantity)
    }
}

/// A [`Stock`] in section version 1, whose lines had no `worth`.
#[derive(Deserialize)]
pub struct StockVersion1 {
    lines: Vec<(Name, Kind, u64, Money, u64)>,
    arrivals: u64,
    order: Order,
    arranged: u64,
}

impl TryFrom<StockVersion1> for Stock {
    type Error = Invalid;

    fn try_from(old: StockVersion1) -> Result<Self, Invalid> {
        let StockVersion1 { lines, arrivals, order, arranged } = old;
        let lines = lines.into_iter().map(|(name, kind, quantity, cost, arrival)| Line {
            worth: cost.times(quantity),
            name,
            kind,
            quantity,
            cost,
            arrival,
        });
        Ok(Self { lines: by_name(lines.collect())?, arrivals, order, arranged })
    }
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
pub enum Order {
    #[default]
    Alphabetical,
    Shuffled {
        seed: u64,
    },
}

#[derive(Default, Serialize, Deserialize)]
pub struct Stock {
    /// By folded name, which is left out of the save.
    #[serde(serialize_with = "save_lines", deserialize_with = "load_lines")]
    lines: IndexMap<String, Line>,
    arrivals: u64,
    order: Order,
    /// Lines that arrived before this lie in `order`. The others follow, as they came.
    arranged: u64,
}

impl Stock {
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    pub fn was_never_used(&self) -> bool {
        self.arrivals == 0
    }

    /// What was paid for all of it.
    pub fn worth(&self) -> Money {
        self.lines().fold(Money::ZERO, |sum, line| sum.plus(line.worth))
    }

    /// In no order that the player would recognise.
    pub fn lines(&self) -> impl Iterator<Item = &Line> {
        self.lines.values()
    }

    pub fn line(&self, name: &Name) -> Option<&Line> {
        self.lines.get(&fold(name.as_str()))
    }

    /// The lines whose names contain `text`, in stock order.
    pub fn listing(&self, text: &str) -> impl Iterator<Item = &Line> + use<'_> {
        let text = fold(text);
        let matching = self.lines.iter().filter(|(key, _)| key.contains(&text));
        let (mut arranged, mut newer): (Vec<_>, Vec<_>) =
            matching.partition(|(_, line)| line.arrival < self.arranged);
        match self.order {
            Order::Alphabetical => arranged.sort_by_cached_key(|(key, _)| alphabetical(key)),
            Order::Shuffled { seed } => {
                arranged.sort_by_cached_key(|(_, line)| random_rank(seed, line.arrival));
            }
        }
        newer.sort_by_key(|(_, line)| line.arrival);
        arranged.into_iter().chain(newer).map(|(_, line)| line)
    }

    /// Adds units to a line at the weighted average cost, or opens one at the end.
    pub fn add(&mut self, name: &Name, kind: Kind, units: u64, price: Money) {
        if units == 0 {
            return;
        }
        let line = self.lines.entry(fold(name.as_str())).or_insert_with(|| {
            let arrival = self.arrivals;
            self.arrivals += 1;
            let (cost, worth) = (Money::ZERO, Money::ZERO);
            Line { name: name.clone(), kind, quantity: 0, cost, arrival, worth }
        });
        line.worth = line.worth.plus(price.times(units));
        let on_paper = line.cost.times(line.quantity).plus(price.times(units));
        line.quantity += units;
        line.cost = on_paper.share(line.quantity);
        if !line.is_cost_faithful() {
            line.cost = line.worth.share(line.quantity);
        }
    }

    /// Leaves a line with `left` units. With none, the line goes.
    pub fn reduce(&mut self, name: &Name, left: u64) {
        let key = fold(name.as_str());
        if left == 0 {
            self.lines.swap_remove(&key);
        } else if let Some(line) = self.lines.get_mut(&key) {
            (line.worth, line.quantity) = (line.worth_of(left), left);
        }
    }

    pub fn shuffle(&mut self, dice: &mut Dice) {
        (self.order, self.arranged) = (Order::Shuffled { seed: dice.next_u64() }, self.arrivals);
    }

    pub fn sort(&mut self) {
        (self.order, self.arranged) = (Order::Alphabetical, self.arrivals);
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure(self.arranged <= self.arrivals && self.arrivals < 1 << 63, "too many arrivals")?;
        self.lines().try_for_each(|line| {
            ensure((1..=MAX_UNITS).contains(&line.quantity), "a quantity out of range")?;
            ensure(line.cost <= Money::MAX_PRICE, "a cost out of range")?;
            let most =
                line.cost.plus(Money::cents(1)).times(line.quantity).plus(Money::crystals(1));
            ensure(line.worth <= most, "a line worth more than its units")?;
            ensure(line.arrival < self.arrivals, "a line that has not arrived")
        })
    }
}

/// The `index`th output of SplitMix64: a random rank that needs none of the others.
fn random_rank(seed: u64, index: u64) -> u64 {
    let mut rank = seed.wrapping_add(index.wrapping_mul(0x9e37_79b9_7f4a_7c15));
    rank = (rank ^ (rank >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    rank = (rank ^ (rank >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    rank ^ (rank >> 31)
}

fn save_lines<S: Serializer>(lines: &IndexMap<String, Line>, to: S) -> Result<S::Ok, S::Error> {
    to.collect_seq(lines.values())
}

fn load_lines<'de, D: Deserializer<'de>>(from: D) -> Result<IndexMap<String, Line>, D::Error> {
    by_name(Vec::deserialize(from)?).map_err(serde::de::Error::custom)
}

fn by_name(saved: Vec<Line>) -> Result<IndexMap<String, Line>, Invalid> {
    let count = saved.len();
    let lines: IndexMap<_, _> =
        saved.into_iter().map(|line| (fold(line.name.as_str()), line)).collect();
    ensure(lines.len() == count, "two lines of one name")?;
    Ok(lines)
}
