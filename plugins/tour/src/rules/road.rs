//! A stage's map, and the clock that keeps the band from seeing all of it.

use perim_api::grid::{Direction, Grid, Pos, Size};
use perim_api::{Dice, Invalid, ensure};
use serde::{Deserialize, Serialize};

use crate::content::{ELITES, Foe, Stage};
use crate::rules::battle::{LIMIT, MAX_ENEMIES};

pub const SIZE: Size = Size::new(13, 17);
const MINUTES_A_STEP: i32 = 5;
const HEDGES: usize = 22;
/// Sites lie at least this many rows and columns apart, added together.
const SPACING: u32 = 4;
/// The venue, and the nine places that can be visited on the way.
const SITES: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum SiteKind {
    Boss,
    Fight,
    Elite,
    Chest,
    Rest,
    Event,
    Merchant,
}

impl SiteKind {
    pub fn key(self) -> &'static str {
        ["boss", "fight", "elite", "chest", "rest", "event", "merchant"][self as usize]
    }

    /// How long a visit takes, apart from the drive.
    pub fn minutes(self) -> i32 {
        match self {
            Self::Boss => 0,
            Self::Fight | Self::Event | Self::Merchant => 20,
            Self::Elite => 30,
            Self::Rest => 40,
            Self::Chest => 60,
        }
    }

    fn has_gang(self) -> bool {
        matches!(self, Self::Boss | Self::Fight | Self::Elite)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Site {
    pub kind: SiteKind,
    pub at: Pos,
    pub gang: Vec<Foe>,
    pub visited: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Road {
    pub open: Grid<bool>,
    pub van: Pos,
    /// The venue is site 0. The others are numbered from west to east.
    pub sites: Vec<Site>,
    /// The minutes that would be left on driving straight to the venue.
    pub spare: i32,
}

/// The steps from one place to each site.
pub type Steps = [i32; SITES];
/// The toll of each site.
pub type Minutes = [i32; SITES];

impl Road {
    pub fn generate(stage: Stage, spare: i32, dice: &mut Dice) -> Self {
        use SiteKind::*;
        let (open, van, venue, places) = loop {
            if let Some(land) = lay_out(dice) {
                break land;
            }
        };
        let extra = [Elite, Chest, Event][dice.below(3)];
        let kinds = [Boss, Fight, Fight, Fight, Elite, Chest, Rest, Event, Merchant, extra];
        let mut gangs = stage.row().gangs.to_vec();
        let mut elites = ELITES.to_vec();
        let mut site = |(kind, at)| {
            let gang = match kind {
                Boss => vec![stage.row().boss],
                Fight => gangs.swap_remove(dice.below(gangs.len())).to_vec(),
                Elite => elites.swap_remove(dice.below(elites.len())).to_vec(),
                _ => Vec::new(),
            };
            Site { kind, at, gang, visited: false }
        };
        let places = [venue].into_iter().chain(places);
        let mut sites: Vec<Site> = kinds.into_iter().zip(places).map(&mut site).collect();
        sites[1..].sort_by_key(|site| (site.at.col, site.at.row));
        Self { open, van, sites, spare }
    }

    pub fn steps_from(&self, start: Pos) -> Steps {
        let distances = self.open.distances(start, |_, &open| open);
        std::array::from_fn(|site| {
            let steps = self.sites.get(site).and_then(|site| *distances.get(site.at)?);
            steps.map_or(LIMIT, |steps| steps as i32)
        })
    }

    /// The spare minutes that a visit uses up: the detour, and the time spent there.
    pub fn toll(&self, site: usize, from_here: &Steps, from_venue: &Steps) -> i32 {
        let detour = from_here[site] + from_venue[site] - from_here[0];
        detour * MINUTES_A_STEP + self.sites[site].kind.minutes()
    }

    /// The toll of each site from where the van is.
    pub fn tolls(&self) -> Minutes {
        self.tolls_from(self.van)
    }

    pub fn tolls_from(&self, start: Pos) -> Minutes {
        let (here, venue) = (self.steps_from(start), self.steps_from(self.sites[0].at));
        std::array::from_fn(|site| self.toll(site, &here, &venue))
    }

    /// The sites that there is still time for, the venue last.
    pub fn within_reach(&self) -> impl Iterator<Item = usize> {
        let tolls = self.tolls();
        let fits = move |&site: &usize| !self.sites[site].visited && tolls[site] <= self.spare;
        (1..SITES).filter(fits).chain([0])
    }

    /// The cells of a shortest drive, without its start.
    pub fn route(&self, from: Pos, to: Pos) -> impl Iterator<Item = Pos> + use<> {
        let ways = self.open.shortest_way(from, to, |_, &open| open).unwrap_or_default();
        ways.into_iter().scan(from, |here, way| {
            *here = SIZE.step(*here, way)?;
            Some(*here)
        })
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        ensure(self.open.size() == SIZE && self.sites.len() == SITES, "a map of the wrong size")?;
        ensure((0..=LIMIT).contains(&self.spare), "a clock out of range")?;
        ensure(self.open.get(self.van) == Some(&true), "a van off the road")?;
        ensure(!self.steps_from(self.van).contains(&LIMIT), "a site out of reach")?;
        self.sites.iter().enumerate().try_for_each(|(number, site)| {
            let gang = if site.kind.has_gang() { 1..=MAX_ENEMIES } else { 0..=0 };
            ensure(gang.contains(&site.gang.len()), "a gang of the wrong size")?;
            ensure((number == 0) == (site.kind == SiteKind::Boss), "a venue out of place")
        })
    }
}

/// Draws the ground, and places for the van, the venue and the sites, unless they do not fit.
fn lay_out(dice: &mut Dice) -> Option<(Grid<bool>, Pos, Pos, Vec<Pos>)> {
    let mut line = |count: u32| 1 + dice.below(count as usize) as u32;
    let (van, venue) = (Pos::new(line(SIZE.rows), 1), Pos::new(line(SIZE.rows), SIZE.cols));
    let mut open = Grid::from_fn(SIZE, |_| true);
    for _ in 0..HEDGES {
        let [row, col] = [SIZE.rows, SIZE.cols].map(|count| 1 + dice.below(count as usize) as u32);
        let (way, length) = (Direction::ALL[dice.below(4)], 2 + dice.below(4));
        let cells = std::iter::successors(Some(Pos::new(row, col)), |&at| SIZE.step(at, way));
        for at in cells.take(length) {
            open.replace(at, at == van);
        }
    }
    let distances = open.distances(van, |_, &open| open);
    let open = Grid::from_fn(SIZE, |at| distances.get(at).is_some_and(Option::is_some));
    let mut free: Vec<Pos> = open.iter().filter(|cell| *cell.1).map(|(at, _)| at).collect();
    let mut places = vec![van, venue];
    let is_apart = |a: Pos, b: Pos| a.row.abs_diff(b.row) + a.col.abs_diff(b.col) >= SPACING;
    if !free.contains(&venue) {
        return None;
    }
    free.retain(|&at| is_apart(at, van) && is_apart(at, venue));
    while places.len() <= SITES {
        let place = *dice.pick(&free)?;
        free.retain(|&at| is_apart(at, place));
        places.push(place);
    }
    Some((open, van, venue, places.split_off(2)))
}
