//! Every module's state and dice, in memory. A module is decoded only when it is used.

mod history;
mod undo;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use perim_api::host::{DicePosition, Effect, Instance, Module, Report, Unreadable};
use perim_api::{Dice, Invalid, Refusal};
use serde::{Deserialize, Serialize};

use crate::Registry;
use history::{Command, Exchange, History};

/// The body of a save. Its encoding is format 1, and is frozen.
#[derive(Clone, Serialize, Deserialize)]
pub struct Saved {
    pub seed: u64,
    pub sections: BTreeMap<String, Section>,
    /// Opaque here, so that a release can change or drop it.
    #[serde(with = "serde_bytes")]
    pub history: Vec<u8>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Section {
    pub version: u32,
    pub dice: DicePosition,
    #[serde(with = "serde_bytes")]
    pub state: Vec<u8>,
}

/// Why a campaign did not do what was asked.
#[derive(Debug)]
pub enum Fault {
    Host(Refusal),
    Module(&'static str, Refusal),
    Section(&'static str, Unreadable),
}

impl Fault {
    fn unencodable(module: &'static str) -> impl Fn(Invalid) -> Self {
        move |why| Self::Section(module, Unreadable::Invalid(why))
    }
}

fn open(module: &dyn Module, section: Option<&Section>) -> Result<Box<dyn Instance>, Fault> {
    let Some(Section { version, state, .. }) = section else { return Ok(module.blank()) };
    module.open(*version, state).map_err(|why| Fault::Section(module.name(), why))
}

impl Saved {
    pub fn blank() -> Self {
        Self { seed: rand::random(), sections: BTreeMap::new(), history: Vec::new() }
    }

    /// Decodes and validates each section that this build knows.
    pub fn instances<'r>(
        &self,
        registry: &'r Registry,
    ) -> impl Iterator<Item = Result<(&'r dyn Module, Box<dyn Instance>), Fault>> {
        registry.modules().filter_map(|module| {
            let section = self.sections.get(module.name())?;
            Some(open(module, Some(section)).map(|instance| (module, instance)))
        })
    }

    /// Finds any impossible state. A section from a newer release is only carried along.
    pub fn validate(&self, registry: &Registry) -> Result<(), Fault> {
        self.instances(registry).try_for_each(|opened| match opened {
            Ok(_) | Err(Fault::Section(_, Unreadable::Newer)) => Ok(()),
            Err(fault) => Err(fault),
        })
    }
}

struct Live {
    instance: Box<dyn Instance>,
    version: u32,
    dice: Dice,
    /// It has changed since its section was last encoded.
    ahead: bool,
}

pub struct Campaign {
    saved: Saved,
    live: BTreeMap<&'static str, Live>,
    /// Decoded from `saved` at the first change.
    history: Option<History>,
    unsaved: bool,
}

impl Campaign {
    pub fn new(saved: Saved) -> Self {
        Self { saved, live: BTreeMap::new(), history: None, unsaved: false }
    }

    pub fn is_unsaved(&self) -> bool {
        self.unsaved
    }

    pub fn mark_saved(&mut self) {
        self.unsaved = false;
    }

    pub fn instance(&mut self, module: &dyn Module) -> Result<&dyn Instance, Fault> {
        Ok(&*self.live(module)?.instance)
    }

    /// Runs a module's command, and records it for `undo` if it changed anything.
    pub fn run(
        &mut self,
        module: &dyn Module,
        words: &[&str],
        show: &mut dyn FnMut(&dyn Report),
    ) -> Result<Effect, Fault> {
        let effect = self.apply(module, words, show)?;
        if effect.changed {
            self.history().forget_undone();
        }
        Ok(effect)
    }

    pub fn reseed(&mut self, seed: u64) -> Result<(), Fault> {
        self.encode_all()?;
        self.live.clear();
        self.unsaved |= std::mem::replace(&mut self.saved.seed, seed) != seed;
        let start = DicePosition::start(seed);
        for section in self.saved.sections.values_mut() {
            self.unsaved |= std::mem::replace(&mut section.dice, start) != start;
        }
        Ok(())
    }

    /// Blanks one module. Its dice roll on, so that the next game is a new one.
    pub fn reset(&mut self, module: &dyn Module, label: &str) -> Result<(), Fault> {
        let name = module.name();
        self.encode(name)?;
        let Some(&Section { dice, .. }) = self.saved.sections.get(name) else { return Ok(()) };
        let state = module.blank().encode().map_err(Fault::unencodable(name))?;
        let blank = Section { version: module.state_version(), dice, state };
        self.replace(label, self.saved.seed, vec![(name.to_owned(), Some(blank))])
    }

    pub fn restore(&mut self, snapshot: &Saved, label: &str) -> Result<(), Fault> {
        self.encode_all()?;
        let gone = self.saved.sections.keys().filter(|name| !snapshot.sections.contains_key(*name));
        let kept = snapshot.sections.iter().map(|(name, new)| (name.clone(), Some(new.clone())));
        let sections = gone.map(|name| (name.clone(), None)).chain(kept).collect();
        self.replace(label, snapshot.seed, sections)
    }

    /// The whole campaign, brought up to date for writing.
    pub fn saved(&mut self) -> Result<&mut Saved, Fault> {
        self.encode_all()?;
        if let Some(history) = &mut self.history {
            self.saved.history = history.encode();
        }
        Ok(&mut self.saved)
    }

    fn replace(
        &mut self,
        label: &str,
        seed: u64,
        mut sections: Vec<(String, Option<Section>)>,
    ) -> Result<(), Fault> {
        sections.retain(|(name, new)| self.saved.sections.get(name) != new.as_ref());
        if !sections.is_empty() || seed != self.saved.seed {
            let before = self.exchange(Exchange { label: label.to_owned(), seed, sections })?;
            self.history().forget_undone();
            self.history().record_exchange(before);
        }
        Ok(())
    }

    /// Puts sections in place, and returns the exchange that would put the old ones back.
    fn exchange(&mut self, mut exchange: Exchange) -> Result<Exchange, Fault> {
        self.encode_all()?;
        // Even untouched modules go, since those without a section take their dice from the seed.
        self.live.clear();
        std::mem::swap(&mut self.saved.seed, &mut exchange.seed);
        for (name, section) in &mut exchange.sections {
            self.history().close_chapter(name);
            *section = self.put(name, section.take());
        }
        self.unsaved = true;
        Ok(exchange)
    }

    fn put(&mut self, name: &str, section: Option<Section>) -> Option<Section> {
        match section {
            Some(section) => self.saved.sections.insert(name.to_owned(), section),
            None => self.saved.sections.remove(name),
        }
    }

    fn apply(
        &mut self,
        module: &dyn Module,
        words: &[&str],
        show: &mut dyn FnMut(&dyn Report),
    ) -> Result<Effect, Fault> {
        let name = module.name();
        if self.history.as_ref().is_some_and(|history| history.needs_chapter(name)) {
            // A new chapter starts from the state before the command, so that must be at hand.
            self.encode(name)?;
        }
        let live = self.live(module)?;
        let dice = DicePosition::of(&live.dice);
        let result = live.instance.run(words, &mut live.dice, show);
        if result.as_ref().is_ok_and(|effect| effect.changed) {
            live.ahead = true;
            self.unsaved = true;
            let history = self.history.get_or_insert_with(|| History::decode(&self.saved.history));
            let command = Command { dice, line: perim_api::join(words) };
            history.record_command(name, command, || self.saved.sections.get(name).cloned());
        } else if DicePosition::of(&live.dice) != dice {
            live.dice = dice.resume(name);
        }
        result.map_err(|refusal| Fault::Module(name, refusal))
    }

    fn live(&mut self, module: &dyn Module) -> Result<&mut Live, Fault> {
        let slot = match self.live.entry(module.name()) {
            Entry::Occupied(live) => return Ok(live.into_mut()),
            Entry::Vacant(slot) => slot,
        };
        let section = self.saved.sections.get(module.name());
        let dice = section.map_or(DicePosition::start(self.saved.seed), |section| section.dice);
        Ok(slot.insert(Live {
            instance: open(module, section)?,
            version: module.state_version(),
            dice: dice.resume(module.name()),
            ahead: false,
        }))
    }

    fn history(&mut self) -> &mut History {
        self.history.get_or_insert_with(|| History::decode(&self.saved.history))
    }

    fn encode(&mut self, name: &'static str) -> Result<(), Fault> {
        if let Some(live) = self.live.get_mut(name).filter(|live| live.ahead) {
            let state = live.instance.encode().map_err(Fault::unencodable(name))?;
            let (version, dice) = (live.version, DicePosition::of(&live.dice));
            live.ahead = false;
            self.put(name, Some(Section { version, dice, state }));
        }
        Ok(())
    }

    fn encode_all(&mut self) -> Result<(), Fault> {
        let names: Vec<_> = self.live.keys().copied().collect();
        names.into_iter().try_for_each(|name| self.encode(name))
    }
}
