//! The modules of a run: those compiled in, then the plug-ins that were added.

use std::cell::OnceCell;

use perim_api::host::{Module, Unreadable};

use crate::campaign::{Challenge, Fault, Record, Saved, open};
use crate::external::Shelf;
use crate::failure::Result;

pub struct Modules {
    /// Leaked, so that nothing which holds a module needs a lifetime.
    compiled: Vec<&'static dyn Module>,
    pub shelf: Shelf,
    first_listed: OnceCell<Vec<String>>,
}

impl Modules {
    pub fn new(compiled: Vec<Box<dyn Module>>, shelf: Shelf) -> Self {
        Self {
            compiled: compiled.into_iter().map(|module| &*Box::leak(module)).collect(),
            shelf,
            first_listed: OnceCell::new(),
        }
    }

    pub fn compiled(&self, name: &str) -> Option<&'static dyn Module> {
        self.compiled.iter().copied().find(|module| module.name().eq_ignore_ascii_case(name))
    }

    /// Fails for a plug-in whose manifest has gone bad.
    pub fn find(&self, name: &str) -> Result<Option<&'static dyn Module>> {
        self.compiled(name)
            .map_or_else(|| self.shelf.find(&name.to_ascii_lowercase()), |it| Ok(Some(it)))
    }

    /// Whether a plug-in had a command's name before the command did. No new one can take such a
    /// name, so one look at the folder is enough.
    pub fn was_added(&self, name: &str) -> bool {
        self.first_listed
            .get_or_init(|| self.shelf.names())
            .iter()
            .any(|it| it.eq_ignore_ascii_case(name))
    }

    /// Leaves out the broken ones.
    pub fn all(&self) -> Vec<&'static dyn Module> {
        let added = self.shelf.names().into_iter().filter(|name| self.compiled(name).is_none());
        self.compiled
            .iter()
            .copied()
            .chain(added.filter_map(|name| self.shelf.find(&name).ok()?))
            .collect()
    }

    /// Reads no manifest.
    pub fn names(&self) -> Vec<String> {
        let added = self.shelf.names().into_iter().filter(|name| self.compiled(name).is_none());
        self.compiled.iter().map(|module| module.name().to_owned()).chain(added).collect()
    }

    /// Finds any impossible state. A section from a newer release is only carried along.
    pub fn validate(&self, saved: &Saved) -> Result<(), Fault> {
        Challenge::of(saved)?;
        Record::all(saved)?;
        self.compiled.iter().try_for_each(|module| {
            match saved.sections.get(module.name()).map(|section| open(*module, Some(section))) {
                Some(Err(fault @ Fault::Section(_, Unreadable::Invalid(_)))) => Err(fault),
                _ => Ok(()),
            }
        })
    }
}
