//! Play by fixed priorities, with no look at what the enemies announce, and a search for the best.

use perim_api::Dice;

use super::{Contender, measure};
use crate::battle::{Act, Board};
use crate::content::{Gain, Relic, Song};
use crate::run::{Move, Run, Scene};

/// Where each group of a rule's numbers begins.
const PLAY: usize = 0;
const DRAFT: usize = PLAY + Song::ALL.len();
const RELIC: usize = DRAFT + Song::ALL.len();
const SITE: usize = RELIC + Relic::ALL.len();
const SERVICE: usize = SITE + 7;
const TARGET: usize = SERVICE + 7;
const HURT: usize = TARGET + 1;
const SITE_WHEN_HURT: usize = HURT + 1;
const THRIFT: usize = SITE_WHEN_HURT + 7;
const GENES: usize = THRIFT + 1;
/// What has a lower priority than this is never played or taken.
const NEVER: i32 = 15;

/// Priorities from 0 to 99: of songs to play, of songs, relics and services to take, and of sites,
/// both when well and when hurt. Also whom to aim at, and how much a detour puts it off.
#[derive(Clone, Debug)]
pub struct FixedRule([u8; GENES]);

impl FixedRule {
    /// Evolves a population on seeds from 1,000,000 up, fresh ones each generation, by mean score.
    pub fn search(generations: u64, population: usize, seeds_each: u64) -> Self {
        let mut dice = Dice::new(0, "search");
        // Each gene is drawn around a mean, which moves towards the best quarter.
        let mut means = [50.0; GENES];
        let mut spreads = [30.0; GENES];
        for generation in 0..generations {
            let first = 1_000_000 + generation * seeds_each;
            let mut rivals: Vec<(i64, Self)> = (0..population)
                .map(|_| {
                    let rule = Self(std::array::from_fn(|gene| {
                        let noise: i64 = (0..3).map(|_| dice.between(-100..=100)).sum();
                        (means[gene] + spreads[gene] * noise as f64 / 100.0).clamp(0.0, 99.0) as u8
                    }));
                    (measure(Contender::Rule(&rule), 1, first..first + seeds_each).score, rule)
                })
                .collect();
            rivals.sort_by_key(|&(score, _)| -score);
            rivals.truncate(population.div_ceil(4));
            for gene in 0..GENES {
                let values = || rivals.iter().map(|(_, rule)| f64::from(rule.0[gene]));
                let mean = values().sum::<f64>() / rivals.len() as f64;
                let spread = values().map(|it| (it - means[gene]).abs()).sum::<f64>();
                spreads[gene] += 0.2 * (1.2 * spread / rivals.len() as f64 - spreads[gene]);
                means[gene] += 0.7 * (mean - means[gene]);
            }
        }
        Self(means.map(|mean| mean as u8))
    }

    fn gene(&self, at: usize) -> i32 {
        self.0[at].into()
    }

    pub(super) fn choose(&self, run: &Run) -> Option<Move> {
        let is_hurt = run.band.health.iter().any(|it| 100 * it.hp < self.gene(HURT) * it.max_hp);
        match &run.scene {
            Scene::Battle(battle) => Some(Move::Fight(self.fight(&battle.board))),
            Scene::Road => {
                let (road, tolls) = (&run.road, run.road.tolls());
                let group = if is_hurt { SITE_WHEN_HURT } else { SITE };
                let appeal = |&site: &usize| {
                    self.gene(group + road.sites[site].kind as usize)
                        - tolls[site] * self.gene(THRIFT) / 50
                        - if site == 0 { 100 } else { 0 }
                };
                let fits = |&site: &usize| !road.sites[site].visited && tolls[site] <= road.spare;
                (0..tolls.len()).filter(fits).max_by_key(appeal).map(Move::Go)
            }
            Scene::Offer(offer) => {
                let options = offer.options(&run.band);
                run.moves().into_iter().max_by_key(|&chosen| match chosen {
                    Move::Pick(option) => self.appeal(options[option].gain, is_hurt),
                    _ if offer.asking.is_some() => i32::MIN,
                    _ => 2 * NEVER,
                })
            }
            Scene::Won | Scene::Lost { .. } => None,
        }
    }

    fn appeal(&self, gain: Gain, is_hurt: bool) -> i32 {
        let draft = |song: Song| self.gene(DRAFT + song as usize);
        match gain {
            Gain::Song(card) | Gain::Duplicate(Some(card)) => draft(card.song),
            Gain::Rehearse(Some(card)) => draft(card.song),
            Gain::Cut(Some(card)) => -draft(card.song),
            Gain::Relic(relic) => self.gene(RELIC + relic as usize) + 30,
            Gain::Heal(_) => self.gene(SERVICE) + if is_hurt { 50 } else { -30 },
            Gain::Cash(_) => self.gene(SERVICE + 1),
            Gain::Vigour(_) => self.gene(SERVICE + 2),
            Gain::Minutes(_) => self.gene(SERVICE + 3),
            Gain::Rehearse(None) => self.gene(SERVICE + 4),
            Gain::Cut(None) => self.gene(SERVICE + 5),
            Gain::Duplicate(None) => self.gene(SERVICE + 6),
        }
    }

    fn fight(&self, board: &Board) -> Act {
        let life = |&slot: &usize| board.enemies[slot].health.hp;
        let target = match self.gene(TARGET) {
            0..20 => board.standing().last(),
            20..60 => board.standing().min_by_key(life),
            60..80 => board.standing().next(),
            _ => board.standing().max_by_key(life),
        };
        let play = |slot| Act::Play { slot, target: target.unwrap_or(0) };
        (0..board.hand.len())
            .map(|slot| (self.gene(PLAY + board.hand[slot].song as usize), slot))
            .filter(|&(priority, slot)| priority >= NEVER && board.obstacle(play(slot)).is_none())
            .max()
            .map_or(Act::End, |(_, slot)| play(slot))
    }
}
