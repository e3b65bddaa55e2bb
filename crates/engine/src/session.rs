//! Keeps the campaign in memory in step with its store, and with other processes that share it.
//!
//! Every change is tentative until [`Session::lock`]. If another process has saved in the meantime,
//! the change is dropped and must be made again. The lock is held until [`Session::commit`].

use std::rc::Rc;

use perim_api::refuse;

use crate::campaign::{Campaign, CampaignError, Saved};
use crate::error::{CommandError, Result};
use crate::modules::Modules;
use crate::store::CampaignStore;

/// What became of the tentative changes.
#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum Changes {
    Kept,
    /// They are gone, and their commands must run again.
    Overtaken,
}

/// What is waiting for a commit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pending {
    Nothing,
    Tentative,
    Locked,
}

pub struct Session {
    modules: Rc<Modules>,
    pub store: Box<dyn CampaignStore>,
    random_seed: fn() -> u64,
    /// `--seed`, which is saved only once a command has succeeded.
    seed: Option<u64>,
    open: Option<Open>,
}

struct Open {
    campaign: Campaign,
    /// Time has passed, so another process may have saved.
    may_be_behind: bool,
    /// `--seed` made it differ from the store.
    is_reseeded: bool,
    is_locked: bool,
}

fn explain(store: &dyn CampaignStore, error: CampaignError) -> CommandError {
    match error {
        CampaignError::Command(error) => error,
        CampaignError::Section(error) => store.explain(error),
    }
}

impl Session {
    pub fn new(
        modules: Rc<Modules>,
        store: Box<dyn CampaignStore>,
        random_seed: fn() -> u64,
        seed: Option<u64>,
    ) -> Self {
        Self { modules, store, random_seed, seed, open: None }
    }

    pub fn pending(&self) -> Pending {
        match &self.open {
            Some(open) if open.is_locked => Pending::Locked,
            Some(open) if open.campaign.is_unsaved && self.store.persists() => Pending::Tentative,
            _ => Pending::Nothing,
        }
    }

    /// Runs `work` on the latest campaign.
    pub fn with<'s, T>(
        &'s mut self,
        work: impl FnOnce(&'s mut Campaign) -> Result<T, CampaignError>,
    ) -> Result<T> {
        let (open, store) = self.current()?;
        work(&mut open.campaign).map_err(|error| explain(store, error))
    }

    /// A command has succeeded, so `--seed` is to be saved.
    pub fn confirm_seed(&mut self) -> Result<()> {
        if self.seed.is_some() {
            let (open, _) = self.current()?;
            open.campaign.is_unsaved |= std::mem::take(&mut open.is_reseeded);
            if !open.campaign.is_unsaved {
                self.seed = None;
            }
        }
        Ok(())
    }

    /// Takes the lock, if there are tentative changes. After a failure, they are forgotten.
    pub fn lock(&mut self) -> Result<Changes> {
        if self.pending() != Pending::Tentative {
            return Ok(Changes::Kept);
        }
        let open = self.open.take();
        self.store.lock()?;
        self.resume_locked(open).inspect_err(|_| self.store.unlock())
    }

    /// Saves any change and lets other processes in. After a failure, the change is forgotten.
    pub fn commit(&mut self) -> Result<Changes> {
        let changes = self.lock()?;
        let Some(mut open) = self.open.take() else { return Ok(changes) };
        if std::mem::take(&mut open.is_locked) {
            let written = self.write(&mut open);
            self.store.unlock();
            written?;
        }
        open.may_be_behind = self.store.persists();
        self.open = Some(open);
        Ok(changes)
    }

    /// Returns where the damaged campaign was put.
    pub fn recover(&mut self) -> Result<Option<String>> {
        if !self.store.persists() {
            return Err(refuse!("recover-without-saving").into());
        }
        self.open = None;
        self.store.recover(&|saved| self.modules.validate(saved))
    }

    fn resume_locked(&mut self, mut open: Option<Open>) -> Result<Changes> {
        if self.store.has_changed()? {
            open = None;
        }
        let (mut open, changes) = match open {
            Some(open) => (open, Changes::Kept),
            None => (self.read()?, Changes::Overtaken),
        };
        if self.store.is_foreign() {
            // Saving would copy any impossible state over a good backup.
            let checked = open.campaign.saved().and_then(|it| Ok(self.modules.validate(it)?));
            checked.map_err(|error| explain(&*self.store, error))?;
        }
        open.is_locked = true;
        self.open = Some(open);
        Ok(changes)
    }

    fn write(&mut self, open: &mut Open) -> Result<()> {
        if open.campaign.is_unsaved {
            let saved = open.campaign.saved().map_err(|error| explain(&*self.store, error))?;
            self.store.write(saved)?;
            open.campaign.is_unsaved = false;
            open.is_reseeded = false;
            self.seed = None;
        }
        Ok(())
    }

    fn current(&mut self) -> Result<(&mut Open, &dyn CampaignStore)> {
        if let Some(open) = &mut self.open
            && std::mem::take(&mut open.may_be_behind)
            && self.store.has_changed().unwrap_or(true)
        {
            self.open = None;
        }
        let open = match self.open {
            Some(ref mut open) => open,
            None => {
                let open = self.read()?;
                self.open.insert(open)
            }
        };
        Ok((open, &*self.store))
    }

    fn read(&mut self) -> Result<Open> {
        let saved = self.store.read()?.unwrap_or_else(|| Saved::blank((self.random_seed)()));
        let mut campaign = Campaign::new(saved).map_err(|error| self.store.explain(error))?;
        let is_reseeded = self.seed.is_some_and(|seed| campaign.reseed_quietly(seed));
        Ok(Open { campaign, may_be_behind: false, is_reseeded, is_locked: false })
    }
}
