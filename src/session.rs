//! Keeps the campaign in memory in step with its file, and with other processes that share it.
//!
//! Nothing is locked until a command turns out to change something. If another process has saved
//! in the meantime, that command runs again on the newer campaign. The lock is then held until
//! [`Session::commit`], which the host calls before it waits for anyone.

use std::path::PathBuf;

use perim_api::host::{Instance, Module};
use perim_api::refuse;

use crate::Registry;
use crate::campaign::{Campaign, Fault, Saved};
use crate::failure::Result;
use crate::flags::Flags;
use crate::store::{DataFolder, Lock, SaveFile, Stamp};

pub struct Session<'r> {
    registry: &'r Registry,
    pub folder: DataFolder,
    /// The file given by `--load`.
    loaded: Option<SaveFile>,
    pub persists: bool,
    open: Option<Open>,
}

struct Open {
    campaign: Campaign,
    file: SaveFile,
    /// The version of the file that the campaign comes from.
    stamp: Option<Stamp>,
    /// Time has passed, so another process may have saved.
    may_be_behind: bool,
    lock: Option<Lock>,
}

impl<'r> Session<'r> {
    pub fn new(registry: &'r Registry, flags: &Flags) -> Self {
        Self {
            registry,
            folder: DataFolder::locate(flags.data_dir.clone()),
            loaded: flags.load.as_ref().map(SaveFile::at),
            persists: !flags.no_save,
            open: None,
        }
    }

    /// A missing `--load` file is an error even if no command would read it.
    pub fn check_loaded(&self) -> Result<()> {
        match &self.loaded {
            Some(file) if !file.path().exists() => Err(file.missing()),
            _ => Ok(()),
        }
    }

    pub fn instance(&mut self, module: &dyn Module) -> Result<&dyn Instance> {
        let Open { campaign, file, .. } = self.current()?;
        campaign.instance(module).map_err(|fault| file.explain(fault))
    }

    pub fn saved(&mut self) -> Result<&mut Saved> {
        let Open { campaign, file, .. } = self.current()?;
        campaign.saved().map_err(|fault| file.explain(fault))
    }

    /// Runs `work` on the latest campaign. It may run twice, so it must not print.
    pub fn transact<T>(
        &mut self,
        mut work: impl FnMut(&mut Campaign) -> Result<T, Fault>,
    ) -> Result<T> {
        let persists = self.persists;
        let mut attempt =
            |open: &mut Open| work(&mut open.campaign).map_err(|f| open.file.explain(f));
        let open = self.current()?;
        let result = attempt(open);
        if !(persists && open.campaign.is_unsaved() && open.lock.is_none()) {
            return result;
        }
        // Taken out, so that the change is forgotten if it can never be saved.
        let Some(mut open) = self.open.take() else { return result };
        let lock = open.file.lock()?;
        let is_behind = open.file.stamp()? != open.stamp;
        if is_behind {
            open = self.read()?;
        }
        if open.stamp.as_ref().is_some_and(|stamp| !open.file.is_backed_up(stamp)) {
            // It came from elsewhere. Saving would copy any impossible state over a good backup.
            open.file.read_whole(self.registry)?;
        }
        open.lock = Some(lock);
        let open = self.open.insert(open);
        if is_behind { attempt(open) } else { result }
    }

    /// Saves any change and lets other processes in. After a failure, the change is forgotten.
    pub fn commit(&mut self) -> Result<()> {
        let Some(mut open) = self.open.take() else { return Ok(()) };
        if let Some(lock) = open.lock.take().filter(|_| open.campaign.is_unsaved()) {
            let saved = open.campaign.saved().map_err(|fault| open.file.explain(fault))?;
            open.file.write(&lock, saved)?;
            open.stamp = open.file.stamp()?;
            open.campaign.mark_saved();
        }
        open.may_be_behind = self.persists;
        self.open = Some(open);
        Ok(())
    }

    pub fn holds_changes(&self) -> bool {
        self.open.as_ref().is_some_and(|open| open.lock.is_some())
    }

    pub fn write_snapshot(&mut self, target: &SaveFile) -> Result<()> {
        // Holding one lock while asking for another could deadlock, and the two may be the same.
        self.commit()?;
        if self.persists && self.file()?.is_same_file(target) {
            return self.current().map(drop);
        }
        // Only a sound save may be written over.
        if target.stamp()?.is_some() {
            target.read_whole(self.registry)?;
        }
        let saved = self.saved()?;
        target.write(&target.lock()?, saved)
    }

    /// Returns where the damaged file was put.
    pub fn recover(&mut self) -> Result<Option<PathBuf>> {
        if !self.persists {
            return Err(refuse!("recover-without-saving").into());
        }
        self.commit()?;
        self.open = None;
        self.file()?.recover(self.registry)
    }

    fn file(&self) -> Result<SaveFile> {
        self.loaded.clone().map_or_else(|| self.folder.campaign(), Ok)
    }

    fn current(&mut self) -> Result<&mut Open> {
        if let Some(open) = &mut self.open
            && open.may_be_behind
        {
            open.may_be_behind = false;
            if !open.file.stamp().is_ok_and(|stamp| stamp == open.stamp) {
                self.open = None;
            }
        }
        match self.open {
            Some(ref mut open) => Ok(open),
            None => Ok(self.open.insert(self.read()?)),
        }
    }

    fn read(&self) -> Result<Open> {
        let has_file = self.persists || self.loaded.is_some();
        let file = if has_file { self.file()? } else { SaveFile::at("--no-save") };
        let (saved, stamp) = match has_file.then(|| file.read()).transpose()?.flatten() {
            Some((saved, stamp)) => (saved, Some(stamp)),
            None if self.loaded.is_some() => return Err(file.missing()),
            None => (Saved::blank(), None),
        };
        Ok(Open { campaign: Campaign::new(saved), file, stamp, may_be_behind: false, lock: None })
    }
}
