//! Whether a song or a relic is worth taking, found by fighting with it and with its rivals.

use perim_api::Dice;

use super::{Contender, play};
use crate::band::Band;
use crate::battle::{Battle, Board, Health};
use crate::bot::Tactician;
use crate::content::{Deal, ELITES, Gain, Level, Perk, Relic, Song, Stage, Style};
use crate::offer::Source;
use crate::run::{Run, Scene};

/// Life enough that no trial is cut short by a fall.
const STAMINA: i32 = 200;
/// A trial that has cost this much is a lost run, and stops there.
const RUIN: i32 = 60;

#[derive(Clone, Debug, Default)]
pub struct Audition {
    pub key: &'static str,
    pub is_relic: bool,
    pub offers: u32,
    /// Offers in which it lost the least life of all, and clearly less than skipping.
    pub right: u32,
    /// Offers in which another piece, or skipping, lost clearly less.
    pub wrong: u32,
    /// The life that it saved a fight against skipping, added over the offers.
    pub saved: f64,
}

fn mean(values: &[f64]) -> f64 {
    values.iter().sum::<f64>() / values.len() as f64
}

/// Whether one choice lost less than another in the same fights, by two standard errors.
fn clearly_beats(one: &[f64], other: &[f64]) -> bool {
    let gaps: Vec<f64> = other.iter().zip(one).map(|(other, one)| other - one).collect();
    let gap = mean(&gaps);
    let squares: Vec<f64> = gaps.iter().map(|it| (it - gap) * (it - gap)).collect();
    gap > 0.0 && gap * gap > 4.0 * mean(&squares) / gaps.len() as f64
}

/// The life that a band loses in each of some fights with a stage's gangs, elites and boss.
fn tolls(band: &Band, stage: Stage, fights: usize, seed: u64) -> Vec<f64> {
    let mut kit = band.kit();
    kit.band = [Health { hp: STAMINA, max_hp: 2 * STAMINA }; 3];
    let tactician = Tactician::new(kit.setlist, 2);
    let boss = [stage.row().boss];
    let lost = |board: &Board| board.band.iter().map(|it| STAMINA - it.hp).sum::<i32>();
    let toll = |fight: usize| {
        let gang = match fight % 4 {
            0 => &boss,
            1 => ELITES[fight / 4 % ELITES.len()],
            _ => stage.row().gangs[fight / 2 % 5],
        };
        let mut dice = Dice::new(seed * 1_000 + fight as u64, "audition");
        let mut battle = Battle::new(kit, gang, stage.force(Level::default()), &mut dice);
        while !battle.board.is_over() && lost(&battle.board) < RUIN {
            battle.act(tactician.choose(&battle.board), &mut dice, &mut ());
        }
        // Healing helps only those who are hurt, now or from before.
        let relief = |hero: usize| {
            let wounds = band.health[hero].missing() + STAMINA - battle.board.band[hero].hp;
            kit.perks.of(Perk::Aftercare).min(wounds.max(0))
        };
        f64::from(lost(&battle.board).min(RUIN) - (0..3).map(relief).sum::<i32>())
    };
    (0..fights).map(toll).collect()
}

/// Tries every choice of the spoils that the bot meets, with `fights` fights for each.
pub fn auditions(seeds: std::ops::Range<u64>, fights: usize) -> Vec<Audition> {
    let songs = Song::ALL.iter().filter(|song| song.row().style.is_some());
    let keys =
        songs.map(|it| (it.key(), false)).chain(Relic::ALL.iter().map(|it| (it.key(), true)));
    let mut results: Vec<_> =
        keys.map(|(key, is_relic)| Audition { key, is_relic, ..Audition::default() }).collect();
    for seed in seeds {
        // Each build takes its turn, so that every piece is seen in good company and in bad.
        let who = Style::BUILDS
            .get(seed as usize % 6)
            .map_or(Contender::Bot, |&it| Contender::Devotee(it));
        play(who, Level::default(), seed, |run| {
            if let Scene::Offer(offer) = &run.scene
                && offer.source == Source::Spoils
            {
                hear(run, &offer.deals, (fights, seed), &mut results);
            }
        });
    }
    results
}

fn hear(run: &Run, deals: &[Deal], (fights, seed): (usize, u64), results: &mut [Audition]) {
    let without = tolls(&run.band, run.stage, fights, seed);
    let with = |deal: &Deal| {
        let mut band = run.band.clone();
        deal.settle(&mut band, &mut 0);
        tolls(&band, run.stage, fights, seed)
    };
    let trials: Vec<Vec<f64>> = deals.iter().map(with).collect();
    for (deal, trial) in deals.iter().zip(&trials) {
        let mut rivals = trials.iter().chain([&without]);
        let is_best = rivals.clone().all(|rival| mean(trial) <= mean(rival));
        let is_wrong = rivals.any(|rival| clearly_beats(rival, trial));
        let piece = match deal.gain {
            Gain::Song(card) => (card.song.key(), false),
            Gain::Relic(relic) => (relic.key(), true),
            _ => continue,
        };
        for result in results.iter_mut().filter(|it| (it.key, it.is_relic) == piece) {
            result.offers += 1;
            result.right += u32::from(is_best && clearly_beats(trial, &without));
            result.wrong += u32::from(is_wrong);
            result.saved += mean(&without) - mean(trial);
        }
    }
}
