//! Keeps the campaign in memory in step with its file, and with other processes that share it.
//!
//! Nothing is locked until a command turns out to change something. If another process has saved
//! in the meantime, that command runs again on the newer campaign. The lock is then held until
//! [`Session::commit`], which comes before any wait.
//!
//! A plug-in's program may be slow, so its changes are tentative instead: made without the lock,
//! and dropped by a commit that finds itself overtaken. Nobody has seen their replies by then.

use std::path::PathBuf;
use std::rc::Rc;

use perim_api::refuse;

use crate::campaign::{Campaign, Fault, Saved};
use crate::failure::Result;
use crate::modules::Modules;
use crate::store::{DataFolder, Lock, SaveFile, Stamp};
use crate::surroundings::Surroundings;

#[derive(Debug, PartialEq, Eq)]
#[must_use]
pub enum Commit {
    Saved,
    /// The tentative changes are gone. Their commands must run again.
    Overtaken,
}

/// What is waiting for a commit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pending {
    Nothing,
    Locked,
    Tentative,
}

pub struct Session {
    modules: Rc<Modules>,
    surroundings: Rc<Surroundings>,
    pub folder: DataFolder,
    /// The file given by `--load`.
    loaded: Option<SaveFile>,
    pub persists: bool,
    /// `--seed`, which is saved only once a command has succeeded.
    seed: Option<u64>,
    open: Option<Open>,
}

struct Open {
    campaign: Campaign,
    file: SaveFile,
    /// The version of the file that the campaign comes from.
    stamp: Option<Stamp>,
    /// Time has passed, so another process may have saved.
    may_be_behind: bool,
    /// `--seed` made it differ from the file.
    is_reseeded: bool,
    lock: Option<Lock>,
}

impl Session {
    pub fn new(
        (modules, surroundings): (Rc<Modules>, Rc<Surroundings>),
        folder: DataFolder,
        load: Option<PathBuf>,
        persists: bool,
        seed: Option<u64>,
    ) -> Self {
        let loaded = load.map(SaveFile::at);
        Self { modules, surroundings, folder, loaded, persists, seed, open: None }
    }

    /// A missing `--load` file is an error even if no command would read it.
    pub fn check_loaded(&self) -> Result<()> {
        match &self.loaded {
            Some(file) if !file.path().exists() => {
                Err(file.stamp().err().unwrap_or(file.missing()))
            }
            _ => Ok(()),
        }
    }

    /// The campaign's file, unless it has none.
    pub fn file(&self) -> Result<Option<SaveFile>> {
        match &self.loaded {
            None if self.persists => self.folder.campaign().map(Some),
            loaded => Ok(loaded.clone()),
        }
    }

    pub fn pending(&self) -> Pending {
        match &self.open {
            Some(Open { lock: Some(_), .. }) => Pending::Locked,
            Some(open) if self.persists && open.campaign.is_unsaved => Pending::Tentative,
            _ => Pending::Nothing,
        }
    }

    /// Runs `work` on the latest campaign, with no lock. Any change that it makes is tentative.
    pub fn with<'s, T>(
        &'s mut self,
        work: impl FnOnce(&'s mut Campaign) -> Result<T, Fault>,
    ) -> Result<T> {
        let Open { campaign, file, .. } = self.current()?;
        work(campaign).map_err(|fault| file.explain(fault))
    }

    /// Runs `work`, and takes the lock if it changed anything. It may run twice.
    pub fn transact<T>(
        &mut self,
        mut work: impl FnMut(&mut Campaign) -> Result<T, Fault>,
    ) -> Result<T> {
        let result = self.with(&mut work);
        if self.pending() != Pending::Tentative || self.lock()? == Commit::Saved {
            return result;
        }
        self.with(work)
    }

    /// A command has succeeded, so `--seed` is to be saved.
    pub fn confirm_seed(&mut self) -> Result<()> {
        if self.seed.is_some() {
            let open = self.current()?;
            open.campaign.is_unsaved |= std::mem::take(&mut open.is_reseeded);
            if !open.campaign.is_unsaved {
                self.seed = None;
            }
        }
        Ok(())
    }

    /// Saves any change and lets other processes in. After a failure, the change is forgotten.
    pub fn commit(&mut self) -> Result<Commit> {
        let commit =
            if self.pending() == Pending::Tentative { self.lock()? } else { Commit::Saved };
        let Some(mut open) = self.open.take() else { return Ok(commit) };
        if let Some(lock) = open.lock.take().filter(|_| open.campaign.is_unsaved) {
            let saved = open.campaign.saved().map_err(|fault| open.file.explain(fault))?;
            open.file.write(&lock, saved, None)?;
            open.stamp = open.file.stamp()?;
            (open.campaign.is_unsaved, open.is_reseeded, self.seed) = (false, false, None);
        }
        open.may_be_behind = self.persists;
        self.open = Some(open);
        Ok(commit)
    }

    /// Returns where the damaged file was put.
    pub fn recover(&mut self) -> Result<Option<PathBuf>> {
        let file =
            self.file()?.filter(|_| self.persists).ok_or(refuse!("recover-without-saving"))?;
        self.open = None;
        file.recover(&|saved| self.modules.validate(saved), &self.surroundings)
    }

    /// Takes the lock. If another process has saved meanwhile, its campaign replaces this one.
    fn lock(&mut self) -> Result<Commit> {
        // Taken out, so that the change is forgotten if it can never be saved.
        let Some(mut open) = self.open.take() else { return Ok(Commit::Overtaken) };
        let lock = open.file.lock(&self.surroundings)?;
        let is_behind = open.file.stamp()? != open.stamp;
        if is_behind {
            drop(open);
            open = self.read()?;
        }
        if open.stamp.as_ref().is_some_and(|stamp| !open.file.is_backed_up(stamp)) {
            // It came from elsewhere. Saving would copy any impossible state over a good backup.
            let saved = open.campaign.saved().and_then(|saved| self.modules.validate(saved));
            saved.map_err(|fault| open.file.explain(fault))?;
        }
        open.lock = Some(lock);
        self.open = Some(open);
        Ok(if is_behind { Commit::Overtaken } else { Commit::Saved })
    }

    fn current(&mut self) -> Result<&mut Open> {
        if let Some(open) = &mut self.open
            && std::mem::take(&mut open.may_be_behind)
            && !open.file.stamp().is_ok_and(|stamp| stamp == open.stamp)
        {
            self.open = None;
        }
        match self.open {
            Some(ref mut open) => Ok(open),
            None => Ok(self.open.insert(self.read()?)),
        }
    }

    fn read(&self) -> Result<Open> {
        let file = self.file()?;
        let (saved, stamp) =
            match (file.as_ref().map(SaveFile::read).transpose()?.flatten(), &self.loaded) {
                (Some((saved, stamp)), _) => (saved, Some(stamp)),
                (None, Some(loaded)) => return Err(loaded.missing()),
                (None, None) => (Saved::blank(), None),
            };
        let file = file.unwrap_or_else(|| SaveFile::at("--no-save"));
        let mut campaign = Campaign::new(saved).map_err(|fault| file.explain(fault))?;
        let is_reseeded = self.seed.is_some_and(|seed| campaign.reseed_quietly(seed));
        Ok(Open { campaign, file, stamp, may_be_behind: false, is_reseeded, lock: None })
    }
}
