//! Measures the game's balance, by having two bots play whole campaigns.

use std::ops::Range;

use perim_api::{Dice, Plugin, Refusal};

use crate::Rpg;
use crate::band::Band;
use crate::campaign::Campaign;
use crate::content::Phase;
use crate::journey::Scene;
use crate::skill::Move;

/// A campaign that takes more battles than this counts as unfinished.
const MAX_BATTLES: u32 = 300;

/// One figure, and the target that it is held to.
#[derive(Debug)]
pub struct Figure {
    pub what: &'static str,
    pub value: f64,
    pub target: &'static str,
    pub met: bool,
}

/// Plays each seed with both bots. They take the shortest way and add no items of their own.
pub fn measure(seeds: Range<u64>) -> Result<Vec<Figure>, Refusal> {
    let all = |fight| seeds.clone().map(|seed| play(seed, fight)).collect::<Result<Vec<_>, _>>();
    let (sensible, reckless) = (all(|scene| scene.auto())?, all(|it| it.play(Move::Attack, None))?);
    let percent = |holds: fn(&Playthrough) -> bool| {
        100.0 * sensible.iter().filter(|run| holds(run)).count() as f64 / sensible.len() as f64
    };
    let defeats = |runs: &[Playthrough]| runs.iter().map(|run| f64::from(run.defeats)).sum::<f64>();
    let mut battles: Vec<_> = sensible.iter().map(|run| run.battles).collect();
    battles.sort_unstable();
    let median = battles.get(battles.len() / 2).copied().unwrap_or(0).into();

    let finished = percent(|run| run.finished);
    let ready = percent(|run| run.level_at_last_boss >= Some(15));
    let beaten = percent(|run| run.defeats > 0);
    let ratio = defeats(&reckless) / defeats(&sensible);
    let figure = |what, value, target, met| Figure { what, value, target, met };
    Ok(vec![
        figure("campaigns finished, %", finished, "at least 95", finished >= 95.0),
        figure("median battles", median, "40 to 120", (40.0..=120.0).contains(&median)),
        figure("at level 15 by the last boss, %", ready, "at least 95", ready >= 95.0),
        figure("campaigns with a defeat, %", beaten, "30 to 80", (30.0..=80.0).contains(&beaten)),
        figure("times as many defeats by only attacking", ratio, "at least 3", ratio >= 3.0),
    ])
}

struct Playthrough {
    finished: bool,
    battles: u32,
    defeats: u32,
    /// On first meeting him.
    level_at_last_boss: Option<u32>,
}

/// One campaign, with the dice of `perim --seed SEED`. `fight` plays some or all of a battle.
fn play(seed: u64, fight: fn(&mut Scene) -> Result<(), Refusal>) -> Result<Playthrough, Refusal> {
    let (mut campaign, mut dice) = (Campaign::default(), Dice::new(seed, Rpg::NAME));
    let mut scene = Scene::new(&mut campaign, &mut dice);
    scene.form(Band::default_names())?;
    scene.start()?;
    let mut level_at_last_boss = None;
    while let Ok(tour) = scene.campaign.tour()
        && scene.campaign.battles <= MAX_BATTLES
    {
        scene.events.clear();
        let Some(battle) = &tour.battle else {
            scene.walk(&[tour.maze.way()])?;
            continue;
        };
        if battle.foe == Phase::LAST.boss() {
            level_at_last_boss.get_or_insert(scene.campaign.band()?.level());
        }
        fight(&mut scene)?;
    }
    let Campaign { battles, defeats, .. } = campaign;
    Ok(Playthrough { finished: campaign.tour().is_err(), battles, defeats, level_at_last_boss })
}
