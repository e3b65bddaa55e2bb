//! A campaign at rest: a section of bytes for each module in use.

use std::collections::BTreeMap;

use bytes::Bytes;
use perim_api::Invalid;
use perim_api::host::{DicePosition, Instance, Module, Nature, Unreadable};
use serde::{Deserialize, Serialize};

use crate::failure::Failure;

/// Why a campaign did not do what was asked.
#[derive(Debug)]
pub enum Fault {
    Failed(Failure),
    /// Only the file that it came from can explain this one.
    Section(String, Unreadable),
}

impl<T: Into<Failure>> From<T> for Fault {
    fn from(failure: T) -> Self {
        Self::Failed(failure.into())
    }
}

impl Fault {
    pub fn invalid(section: &str) -> impl Fn(Invalid) -> Self {
        move |why| Self::Section(section.to_owned(), Unreadable::Invalid(why))
    }
}

/// Its bytes are shared with the file that they were read from, so a copy costs nothing.
#[derive(Clone)]
pub struct Saved {
    pub seed: u64,
    pub sections: BTreeMap<String, Section>,
    /// In pieces, and opaque here, so that a release can change or drop it.
    pub history: Vec<Bytes>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub version: u32,
    pub dice: DicePosition,
    /// Written after the rest, so that it is never copied.
    #[serde(skip)]
    pub state: Bytes,
}

impl Saved {
    pub fn blank() -> Self {
        Self { seed: rand::random(), sections: BTreeMap::new(), history: Vec::new() }
    }
}

impl Section {
    /// Set in a version, it says that the state is JSON text and not bincode.
    pub const JSON: u32 = 1 << 31;

    pub fn of_json(version: u32, dice: DicePosition, json: String) -> Self {
        Self { version: Self::JSON | version, dice, state: json.into() }
    }

    pub fn of(
        module: &dyn Module,
        instance: &dyn Instance,
        dice: DicePosition,
    ) -> Result<Self, Fault> {
        let state = instance.encode().map_err(Fault::invalid(module.name()))?.into();
        let flag = if module.nature() == Nature::External { Self::JSON } else { 0 };
        Ok(Self { version: flag | module.state_version(), dice, state })
    }

    /// The version and text of a state in JSON.
    pub fn json(&self) -> Option<(u32, &str)> {
        (self.version & Self::JSON != 0).then_some(())?;
        Some((self.version & !Self::JSON, str::from_utf8(&self.state).ok()?))
    }
}

/// Decodes and validates a module's state, which is blank if it has no section.
pub fn open(module: &dyn Module, section: Option<&Section>) -> Result<Box<dyn Instance>, Fault> {
    let Some(section) = section else { return Ok(module.blank()) };
    match section.json() {
        // What does not fit may be another module's of the same name, so it is only carried along.
        Some((version, json)) => module.import(version, json).map_err(|_| Unreadable::Newer),
        None => module.open(section.version, &section.state),
    }
    .map_err(|why| Fault::Section(module.name().to_owned(), why))
}
