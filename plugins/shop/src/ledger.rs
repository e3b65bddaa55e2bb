//! The saved state: the exercise's career, and the season that may stand in front of it.

use perim_api::play::Status;
use perim_api::{Invalid, Refusal, refuse};
use serde::{Deserialize, Serialize};

use crate::merchant::Merchant;
use crate::season::{Event, Season};

#[derive(Default, Serialize, Deserialize)]
pub struct Ledger {
    pub merchant: Merchant,
    /// Under way, or ended with no trade at the stall since.
    pub season: Option<Season>,
    /// The largest fortune that a season has ended with.
    pub best_season: Option<u32>,
}

impl Ledger {
    pub fn on_the_road(&self) -> Option<&Season> {
        self.season.as_ref().filter(|season| season.status() == Status::Playing)
    }

    /// Makes a move in the season under way.
    pub fn play(
        &mut self,
        deed: impl FnOnce(&mut Season) -> Result<Vec<Event>, Refusal>,
    ) -> Result<Vec<Event>, Refusal> {
        let season = self.season.as_mut().ok_or(refuse!("no-season"))?;
        if season.status() != Status::Playing {
            return Err(refuse!("season-over"));
        }
        let events = deed(season)?;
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
