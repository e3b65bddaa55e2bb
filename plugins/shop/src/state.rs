//! The saved state: the exercise's career, and the season that may stand in front of it.

use perim_api::play::Status;
use perim_api::{Invalid, Refusal, refuse};
use serde::{Deserialize, Serialize};

use crate::season::rules::{Event, Season};
use crate::stall::rules::Merchant;

#[derive(Default, Serialize, Deserialize)]
pub struct State {
    pub merchant: Merchant,
    /// Under way, or ended with no trade at the stall since.
    pub season: Option<Season>,
    /// The largest fortune that a season has ended with.
    pub best_season: Option<u32>,
}

/// Which game the commands that both have are meant for.
#[derive(Clone, Copy, Default, PartialEq)]
pub enum Mode {
    #[default]
    Stall,
    Season,
}

impl State {
    pub fn mode(&self) -> Mode {
        if self.season_under_way().is_some() { Mode::Season } else { Mode::Stall }
    }

    /// That of the season, if there is one, or else that of the stall.
    pub fn status(&self) -> Option<Status> {
        self.season.as_ref().map(Season::status).or(self.merchant.status())
    }

    pub fn season_under_way(&self) -> Option<&Season> {
        self.season.as_ref().filter(|season| season.status() == Status::Playing)
    }

    /// Makes a move in the season under way.
    pub fn play(
        &mut self,
        action: impl FnOnce(&mut Season) -> Result<Vec<Event>, Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        let season = self.season.as_mut().ok_or(refuse!("no-season"))?;
        if season.status() != Status::Playing {
            return Err(refuse!("season-over"));
        }
        let events = action(season)?;
        if season.status() != Status::Playing {
            self.best_season = self.best_season.max(Some(season.balance));
        }
        Ok(events)
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        self.season.as_ref().map_or(Ok(()), Season::validate)?;
        self.merchant.validate()
    }
}
