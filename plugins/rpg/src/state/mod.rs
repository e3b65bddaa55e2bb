//! The saved state, and the moves that change it as a whole.

pub mod gear;
pub mod journey;

use perim_api::play::Status;
use perim_api::{Invalid, Refusal, ensure, refuse};
use perim_maze::Labyrinth;
use serde::{Deserialize, Serialize};

use crate::content::Phase;
use crate::rules::band::Band;
use crate::rules::battle::Battle;
use crate::rules::loot::Inventory;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct State {
    pub luggage: Inventory,
    pub band: Option<Band>,
    pub stage: Stage,
    /// Those begun, however they ended.
    pub battles: u32,
    pub defeats: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Camp,
    #[serde(rename = "Tour")]
    Journey(Journey),
    Won,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Journey {
    pub phase: Phase,
    pub maze: Labyrinth,
    pub battle: Option<Battle>,
}

impl State {
    pub fn band(&self) -> Result<&Band, Refusal> {
        self.band.as_ref().ok_or(refuse!("no-team"))
    }

    /// The game is never lost: a defeat only sends the band back to the entrance.
    pub fn status(&self) -> Option<Status> {
        match self.stage {
            Stage::Camp => None,
            Stage::Journey(_) => Some(Status::Playing),
            Stage::Won => Some(Status::Won),
        }
    }

    pub fn score(&self) -> i64 {
        let bosses = match &self.stage {
            Stage::Camp => 0,
            Stage::Journey(journey) => journey.phase.number() - 1,
            Stage::Won => Phase::LAST.number(),
        };
        let levels = self.band.as_ref().map_or(0, |band| band.level() - 1);
        1_000 * i64::from(bosses) + 10 * i64::from(levels)
            - 100 * i64::from(self.defeats)
            - i64::from(self.battles)
    }

    pub fn in_camp(&self) -> bool {
        matches!(self.stage, Stage::Camp)
    }

    pub fn journey(&self) -> Result<&Journey, Refusal> {
        match &self.stage {
            Stage::Journey(journey) => Ok(journey),
            _ => Err(self.no_journey()),
        }
    }

    pub fn battle(&self) -> Option<&Battle> {
        self.journey().ok()?.battle.as_ref()
    }

    fn no_journey(&self) -> Refusal {
        match (&self.band, &self.stage) {
            (None, _) => refuse!("no-team"),
            (_, Stage::Won) => refuse!("tour-over"),
            _ => refuse!("not-started"),
        }
    }

    pub fn journey_mut(&mut self) -> Result<(&mut Band, &mut Journey), Refusal> {
        let refusal = self.no_journey();
        match (&mut self.band, &mut self.stage) {
            (Some(band), Stage::Journey(journey)) => Ok((band, journey)),
            _ => Err(refusal),
        }
    }

    pub fn in_battle(&mut self) -> Result<(&mut Band, &mut Battle), Refusal> {
        let (band, journey) = self.journey_mut()?;
        Ok((band, journey.battle.as_mut().ok_or(refuse!("no-battle"))?))
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        self.luggage.validate()?;
        ensure(self.defeats <= self.battles, "more defeats than battles")?;
        let Some(band) = &self.band else {
            return ensure(self.in_camp(), "a journey without a band");
        };
        band.validate()?;
        if let Stage::Journey(Journey { phase, maze, battle }) = &self.stage {
            maze.validate()?;
            let at_boss = battle.as_ref().is_some_and(|battle| battle.foe == phase.boss());
            ensure(maze.at_boss() == at_boss, "the boss is out of place")?;
            if let Some(battle) = battle {
                ensure(battle.foe.phase() == *phase, "an enemy from another phase")?;
                return battle.validate(band);
            }
        }
        let well = band.heroes().iter().all(|hero| hero.is_standing() && !hero.bleeding);
        ensure(well, "a hero is down or bleeding outside a battle")
    }
}
