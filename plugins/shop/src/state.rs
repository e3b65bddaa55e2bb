//! The saved state: the exercise's career, and the season that may stand in front of it.

use perim_api::play::Status;
use perim_api::{Attempts, Invalid, Refusal, ensure, refuse};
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
    #[serde(default)]
    pub seasons: Attempts,
    #[serde(default)]
    pub careers: Attempts,
}

/// Which game the commands that both have are meant for.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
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
        if season.status() != Status::Playing && !self.seasons.is_practice() {
            self.best_season = self.best_season.max(Some(season.balance));
        }
        Ok(events)
    }

    pub fn keep_records(&mut self, undone: &Self) {
        self.best_season = undone.best_season;
        self.merchant.keep_best(&undone.merchant);
        if [self.mode(), undone.mode()].contains(&Mode::Season) {
            self.seasons.note_undo(&undone.seasons);
            self.careers.keep(&undone.careers);
        } else {
            self.careers.note_undo(&undone.careers);
            self.seasons.keep(&undone.seasons);
        }
    }

    pub fn validate(&self) -> Result<(), Invalid> {
        let is_kept = self.merchant.best() >= Some(self.merchant.balance());
        let needs_keeping = self.merchant.is_retired() && !self.careers.is_practice();
        ensure(is_kept || !needs_keeping, "a fortune that was not kept")?;
        self.season.as_ref().map_or(Ok(()), Season::validate)?;
        self.merchant.validate()
    }
}
