//! For a [`ModuleSource`](crate::ModuleSource) that replaces its modules: their states, by name.
//! Each change is saved by the time it returns, since the source's own files are to follow it.

use super::Engine;
use crate::campaign::{Campaign, CampaignError, JsonState};
use crate::error::Result;
use crate::session::Changes;

impl Engine {
    pub fn json_state(&mut self, module: &str) -> Result<Option<JsonState>> {
        self.session.with(|campaign| campaign.json_state(module))
    }

    /// Comes before this release is replaced.
    pub fn keep_state(&mut self, module: &str, release: u32) -> Result<()> {
        self.save_now(|campaign| campaign.keep_state(module, release))
    }

    /// Comes after it, with the state as it was and as the new release has it.
    pub fn finish_upgrade(
        &mut self,
        module: &str,
        replaced: Option<u32>,
        migration: Option<&[JsonState; 2]>,
    ) -> Result<()> {
        self.save_now(|campaign| {
            if let Some(release) = replaced {
                campaign.keep_only(module, release);
            }
            migration.map_or(Ok(()), |[old, new]| campaign.store_migrated(module, old, new))
        })
    }

    /// Whether it made a step for `undo`, or `None` if no state was kept for this release.
    pub fn restore_kept(
        &mut self,
        module: &str,
        release: u32,
        label: &str,
    ) -> Result<Option<bool>> {
        self.save_now(|campaign| campaign.restore_kept(module, release, label))
    }

    /// Whether there was a state to drop.
    pub fn purge(&mut self, module: &str, label: &str) -> Result<bool> {
        self.save_now(|campaign| campaign.purge(module, label))
    }

    fn save_now<T>(
        &mut self,
        change: impl Fn(&mut Campaign) -> Result<T, CampaignError>,
    ) -> Result<T> {
        loop {
            let done = self.session.with(&change)?;
            if self.commit()? == Changes::Kept {
                return Ok(done);
            }
        }
    }
}
