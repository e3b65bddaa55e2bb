//! The campaign's own file. A reader needs no lock, because a save is only ever replaced whole.

use std::rc::Rc;

use perim_engine::store::{CampaignStore, Validate};
use perim_engine::{CommandError, Host, Result, Saved, SectionError};
use perim_os::shown;

use crate::folder::no_data_folder;
use crate::lock::Lock;
use crate::save_file::{SaveFile, Stamp};

pub struct CampaignFile {
    /// Absent under `--no-save`, or with no data folder.
    file: Option<SaveFile>,
    persists: bool,
    host: Rc<Host>,
    /// The version that was last read or written.
    stamp: Option<Stamp>,
    lock: Option<Lock>,
}

impl CampaignFile {
    pub fn new(file: Option<SaveFile>, persists: bool, host: Rc<Host>) -> Self {
        Self { file, persists, host, stamp: None, lock: None }
    }

    fn file(&self) -> Result<&SaveFile> {
        self.file.as_ref().ok_or_else(no_data_folder)
    }

    fn needs_no_file(&self) -> bool {
        self.file.is_none() && !self.persists
    }
}

impl CampaignStore for CampaignFile {
    fn persists(&self) -> bool {
        self.persists
    }

    fn location(&self) -> Result<Option<String>> {
        Ok(if self.needs_no_file() { None } else { Some(shown(self.file()?.path())) })
    }

    fn read(&mut self) -> Result<Option<Saved>> {
        if self.needs_no_file() {
            return Ok(None);
        }
        let (saved, stamp) = self.file()?.read()?.unzip();
        self.stamp = stamp;
        Ok(saved)
    }

    fn has_changed(&self) -> Result<bool> {
        Ok(self.file()?.stamp()? != self.stamp)
    }

    fn is_foreign(&self) -> bool {
        self.file.iter().zip(&self.stamp).any(|(file, stamp)| !file.is_backed_up(stamp))
    }

    fn lock(&mut self) -> Result<()> {
        self.lock = Some(self.file()?.lock(&self.host)?);
        Ok(())
    }

    fn unlock(&mut self) {
        self.lock = None;
    }

    fn write(&mut self, saved: &Saved) -> Result<()> {
        let lock = self.lock.take().map_or_else(|| self.file()?.lock(&self.host), Ok)?;
        self.file()?.write(&lock, saved, None)?;
        self.stamp = self.file()?.stamp()?;
        Ok(())
    }

    fn recover(&mut self, validate: Validate) -> Result<Option<String>> {
        Ok(self.file()?.recover(validate, &self.host)?.map(|aside| shown(&aside)))
    }

    fn explain(&self, error: SectionError) -> CommandError {
        let file = self.file.clone().unwrap_or_else(|| SaveFile::at("--no-save"));
        file.explain(error.into())
    }
}
