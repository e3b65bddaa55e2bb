//! The saved state.

use perim_api::{Invalid, Refusal, ensure, refuse};
use perim_maze::Labyrinth;
use serde::{Deserialize, Serialize};

use crate::band::Band;
use crate::battle::Battle;
use crate::content::Phase;
use crate::loot::Luggage;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Campaign {
    pub(crate) luggage: Luggage,
    pub(crate) band: Option<Band>,
    pub(crate) stage: Stage,
    /// Those begun, however they ended.
    pub(crate) battles: u32,
    pub(crate) defeats: u32,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub enum Stage {
    #[default]
    Camp,
    Tour(Tour),
    Won,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Tour {
    pub phase: Phase,
    pub maze: Labyrinth,
    pub battle: Option<Battle>,
}

impl Campaign {
    pub(crate) fn band(&self) -> Result<&Band, Refusal> {
        self.band.as_ref().ok_or(refuse!("no-team"))
    }

    pub(crate) fn in_camp(&self) -> bool {
        matches!(self.stage, Stage::Camp)
    }

    pub(crate) fn tour(&self) -> Result<&Tour, Refusal> {
        match &self.stage {
            Stage::Tour(tour) => Ok(tour),
            _ => Err(self.off_tour()),
        }
    }

    pub(crate) fn battle(&self) -> Option<&Battle> {
        self.tour().ok()?.battle.as_ref()
    }

    fn off_tour(&self) -> Refusal {
        match (&self.band, &self.stage) {
            (None, _) => refuse!("no-team"),
            (_, Stage::Won) => refuse!("tour-over"),
            _ => refuse!("not-started"),
        }
    }

    pub(crate) fn on_tour(&mut self) -> Result<(&mut Band, &mut Tour), Refusal> {
        let refusal = self.off_tour();
        match (&mut self.band, &mut self.stage) {
            (Some(band), Stage::Tour(tour)) => Ok((band, tour)),
            _ => Err(refusal),
        }
    }

    pub(crate) fn in_battle(&mut self) -> Result<(&mut Band, &mut Battle), Refusal> {
        let (band, tour) = self.on_tour()?;
        Ok((band, tour.battle.as_mut().ok_or(refuse!("no-battle"))?))
    }

    pub(crate) fn validate(&self) -> Result<(), Invalid> {
        self.luggage.validate()?;
        ensure(self.defeats <= self.battles, "more defeats than battles")?;
        let Some(band) = &self.band else {
            return ensure(self.in_camp(), "a journey without a band");
        };
        band.validate()?;
        if let Stage::Tour(Tour { phase, maze, battle }) = &self.stage {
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
