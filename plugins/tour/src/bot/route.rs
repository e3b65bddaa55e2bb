//! Tries every order of visits that the clock allows.

use crate::rules::Run;
use crate::rules::road::{Road, SiteKind, Steps};

/// Where a trial route has got to.
#[derive(Clone, Copy)]
struct Trip {
    visited: u16,
    spare: i32,
    /// The life that each hero is expected to be short of.
    wounds: i32,
    cash: i32,
}

struct Planner<'a> {
    road: &'a Road,
    from_sites: Vec<Steps>,
    /// The wounds at which a hero would fall.
    endurance: i32,
}

pub fn next_stop(run: &Run) -> usize {
    let (road, health) = (&run.road, run.band.health);
    let wounds = health.iter().map(|it| it.missing()).sum::<i32>() / 3;
    let least = health.iter().map(|it| it.hp).min().unwrap_or(0);
    let from_sites = road.sites.iter().map(|site| road.steps_from(site.at)).collect();
    let planner = Planner { road, from_sites, endurance: wounds + least };
    let trip = Trip { visited: 0, spare: road.spare, wounds, cash: run.band.cash };
    planner.best(&road.steps_from(road.van), trip).1
}

impl Planner<'_> {
    /// The worth of the best route from here, and its first stop.
    fn best(&self, here: &Steps, trip: Trip) -> (i32, usize) {
        let peril = |wounds: i32, safe: i32| (safe + wounds - self.endurance).max(0).pow(2);
        let mut best = (trip.spare / 15 - trip.wounds - peril(trip.wounds, 20) / 3, 0);
        for (number, site) in self.road.sites.iter().enumerate().skip(1) {
            let spare = trip.spare - self.road.toll(number, here, &self.from_sites[0]);
            if site.visited || trip.visited & 1 << number != 0 || spare < 0 {
                continue;
            }
            let (worth, wounds, cash) = match site.kind {
                SiteKind::Fight => (22 - peril(trip.wounds, 12), 3, 20),
                SiteKind::Elite => (45 - peril(trip.wounds, 18), 5, 35),
                SiteKind::Chest => (32, 0, 0),
                SiteKind::Rest if trip.wounds >= 8 => (5, -12, 0),
                SiteKind::Rest | SiteKind::Event => (15, 0, 0),
                SiteKind::Merchant => (trip.cash.min(200) / 3, 0, -trip.cash),
                SiteKind::Boss => continue,
            };
            let onward = Trip {
                visited: trip.visited | 1 << number,
                spare,
                wounds: (trip.wounds + wounds).max(0),
                cash: trip.cash + cash,
            };
            let worth = worth + self.best(&self.from_sites[number], onward).0;
            if worth > best.0 {
                best = (worth, number);
            }
        }
        best
    }
}
