//! The modules of a run: a fixed list, then any that a [`ModuleSource`] finds.

use std::rc::Rc;

use perim_api::host::{Encoding, Module, StateError};

use crate::campaign::{Challenge, Record, Saved, SectionError, module_of, open};
use crate::error::Result;

/// Modules that may come and go while perim runs.
pub trait ModuleSource {
    /// In alphabetical order, sound or not.
    fn names(&self) -> Vec<String>;
    /// Fails for one that is there and broken.
    fn find(&self, name: &str) -> Result<Option<&'static dyn Module>>;
    /// Time has passed, so any of them may have changed.
    fn refresh(&self);
}

pub struct Modules {
    /// Leaked, so that nothing which holds a module needs a lifetime.
    fixed: Vec<&'static dyn Module>,
    pub source: Option<Rc<dyn ModuleSource>>,
}

impl Modules {
    pub fn new(fixed: Vec<Box<dyn Module>>, source: Option<Rc<dyn ModuleSource>>) -> Self {
        Self { fixed: fixed.into_iter().map(|module| &*Box::leak(module)).collect(), source }
    }

    pub fn find(&self, name: &str) -> Result<Option<&'static dyn Module>> {
        let fixed = self.fixed.iter().find(|module| module.name().eq_ignore_ascii_case(name));
        match (fixed, &self.source) {
            (None, Some(source)) => source.find(&name.to_ascii_lowercase()),
            _ => Ok(fixed.copied()),
        }
    }

    /// The same, with a broken one taken for absent.
    pub fn get(&self, name: &str) -> Option<&'static dyn Module> {
        self.find(name).ok()?
    }

    /// The module that can decode a section's bytes, where those are not JSON.
    pub fn decoder_of(&self, section: &str) -> Option<&'static dyn Module> {
        self.get(module_of(section)).filter(|module| module.encoding() == Encoding::Bincode)
    }

    pub fn fixed(&self) -> &[&'static dyn Module] {
        &self.fixed
    }

    /// In the order of [`Self::all`], and with no look at any other.
    pub fn with_state(&self, saved: &Saved) -> Vec<&'static dyn Module> {
        let fixed = self.fixed.iter().copied().filter(|it| saved.sections.contains_key(it.name()));
        let others = saved.sections.keys().filter(|name| self.is_free(name));
        fixed.chain(others.filter_map(|name| self.get(name))).collect()
    }

    pub fn all(&self) -> Vec<&'static dyn Module> {
        self.names().iter().filter_map(|name| self.get(name)).collect()
    }

    pub fn names(&self) -> Vec<String> {
        let found =
            self.source.iter().flat_map(|source| source.names()).filter(|name| self.is_free(name));
        self.fixed.iter().map(|module| module.name().to_owned()).chain(found).collect()
    }

    fn is_free(&self, name: &str) -> bool {
        self.fixed.iter().all(|module| module.name() != name)
    }

    /// Finds any impossible state. A section from a newer release is only carried along.
    pub fn validate(&self, saved: &Saved) -> Result<(), SectionError> {
        Challenge::of(saved)?;
        Record::all(saved)?;
        for (name, section) in saved.sections.iter().filter(|(_, it)| it.json().is_none()) {
            if let Some(module) = self.get(name)
                && let Err(error @ SectionError { why: StateError::Invalid(_), .. }) =
                    open(module, Some(section))
            {
                return Err(error);
            }
        }
        Ok(())
    }
}
