//! Every module's state and dice, in memory. A module is decoded only when it is used.

mod challenge;
pub mod format;
mod history;
mod journal;
mod records;
mod releases;
mod replay;
mod saved;
mod token;
mod undo;
mod whole;

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;

use perim_api::host::{DicePosition, Effect, Instance, Module, Showable};
use perim_api::{Dice, join};

use crate::error::CommandError;
use history::{Done, Exchange, History, Scope};
use journal::Replayable;
pub use records::{Challenge, Ending, Record, check_own_section, module_of, seed_of};
pub use releases::JsonState;
pub use replay::Replay;
pub use saved::{CampaignError, Saved, Section, SectionError, open};
pub use token::Token;
pub use undo::{Steps, UndoOrRedo};

/// Takes a reply while it is still typed.
pub type Show<'a> = &'a mut dyn FnMut(&dyn Showable);

struct Decoded {
    module: &'static dyn Module,
    instance: Box<dyn Instance>,
    dice: Dice,
    /// It has changed since its section was last encoded.
    is_ahead: bool,
}

pub struct Campaign {
    saved: Saved,
    decoded: BTreeMap<&'static str, Decoded>,
    /// Modules whose state is the end of their journal, with these dice. Replaying it waits until
    /// the state is needed, so that many undos in a row cost one replay.
    rewound: BTreeMap<&'static str, (&'static dyn Module, DicePosition)>,
    /// Decoded from `saved` at the first change.
    history: Option<History>,
    challenge: Option<Challenge>,
    ended_game: Option<Box<dyn Instance>>,
    pub is_unsaved: bool,
}

impl Campaign {
    pub fn new(saved: Saved) -> Result<Self, SectionError> {
        Ok(Self {
            challenge: Challenge::of(&saved)?,
            saved,
            decoded: BTreeMap::new(),
            rewound: BTreeMap::new(),
            history: None,
            ended_game: None,
            is_unsaved: false,
        })
    }

    pub fn instance(
        &mut self,
        module: &'static dyn Module,
    ) -> Result<&dyn Instance, CampaignError> {
        Ok(&*self.decoded(module)?.instance)
    }

    pub fn copy_of(
        &mut self,
        module: &'static dyn Module,
    ) -> Result<Box<dyn Instance>, CampaignError> {
        self.catch_up()?;
        self.encode(module.name())?;
        Ok(open(module, self.saved.sections.get(module.name()))?)
    }

    /// Runs a module's command, and records it for `undo` if it changed anything. The record is
    /// that of a challenge which the command ended.
    pub fn run(
        &mut self,
        module: &'static dyn Module,
        words: &[&str],
        show: Show,
    ) -> Result<(Effect, Option<Record>), CampaignError> {
        let (effect, record) = if self.is_challenged(module.name()) {
            self.run_challenged(module, words, show)?
        } else if module.is_slow() {
            (self.run_kept(module, words, show)?, None)
        } else {
            (self.run_journalled(module, words, show)?, None)
        };
        if effect.changed {
            self.history().undone.clear();
        }
        Ok((effect, record))
    }

    /// The whole campaign, brought up to date for writing.
    pub fn saved(&mut self) -> Result<&mut Saved, CampaignError> {
        self.catch_up()?;
        self.encode_all()?;
        if let Some(history) = &mut self.history {
            self.saved.history = history.encode();
        }
        Challenge::store(self.challenge.as_ref(), &mut self.saved);
        Ok(&mut self.saved)
    }

    /// Undoing it will replay the commands before it.
    fn run_journalled(
        &mut self,
        module: &'static dyn Module,
        words: &[&str],
        show: Show,
    ) -> Result<Effect, CampaignError> {
        let name = module.name();
        if self.history.as_ref().is_some_and(|history| history.needs_checkpoint(name)) {
            // A new checkpoint starts from the state before the command, so that must be at hand.
            self.catch_up()?;
            self.encode(name)?;
        }
        let decoded = self.decoded(module)?;
        let dice = DicePosition::of(&decoded.dice);
        let effect = decoded.run(words, show)?;
        if effect.changed {
            let draws = DicePosition::of(&decoded.dice).draws.wrapping_sub(dice.draws);
            let command = Replayable { words, dice, draws, took_shortcut: effect.took_shortcut };
            self.is_unsaved = true;
            let history = self.history.get_or_insert_with(|| History::decode(&self.saved.history));
            history.record_command(name, command, || self.saved.sections.get(name).cloned());
        }
        Ok(effect)
    }

    /// Undoing it will put back the state before it, which is kept whole.
    fn run_kept(
        &mut self,
        module: &'static dyn Module,
        words: &[&str],
        show: Show,
    ) -> Result<Effect, CampaignError> {
        let name = module.name();
        let effect = self.decoded(module)?.run(words, show)?;
        if effect.changed {
            let sections = vec![(name.to_owned(), self.saved.sections.get(name).cloned())];
            self.encode(name)?;
            let label = join([name].iter().chain(words));
            let scope = Scope::Module(name.into());
            self.history().record(Done::Exchange(Exchange { label, scope, sections }));
            self.is_unsaved = true;
        }
        Ok(effect)
    }

    fn put(&mut self, name: &str, section: Option<Section>) -> Option<Section> {
        match section {
            Some(section) => self.saved.sections.insert(name.to_owned(), section),
            None => self.saved.sections.remove(name),
        }
    }

    fn decoded(&mut self, module: &'static dyn Module) -> Result<&mut Decoded, CampaignError> {
        let name = module.name();
        self.catch_up()?;
        // A plug-in that was upgraded meanwhile is another module of the same name.
        if self.decoded.get(name).is_some_and(|known| !std::ptr::addr_eq(known.module, module)) {
            self.encode(name)?;
            self.decoded.remove(name);
        }
        let slot = match self.decoded.entry(name) {
            Entry::Occupied(decoded) => return Ok(decoded.into_mut()),
            Entry::Vacant(slot) => slot,
        };
        let section = self.saved.sections.get(name);
        let dice = section.map_or(DicePosition::start(self.saved.seed), |section| section.dice);
        let instance = open(module, section)?;
        Ok(slot.insert(Decoded { module, instance, dice: dice.resume(name), is_ahead: false }))
    }

    fn history(&mut self) -> &mut History {
        self.history.get_or_insert_with(|| History::decode(&self.saved.history))
    }

    fn encode(&mut self, name: &str) -> Result<(), CampaignError> {
        if let Some(decoded) = self.decoded.get_mut(name).filter(|decoded| decoded.is_ahead) {
            let section =
                Section::of(decoded.module, &*decoded.instance, DicePosition::of(&decoded.dice))?;
            decoded.is_ahead = false;
            self.put(name, Some(section));
        }
        Ok(())
    }

    fn encode_all(&mut self) -> Result<(), CampaignError> {
        let names: Vec<_> = self.decoded.keys().copied().collect();
        names.into_iter().try_for_each(|name| self.encode(name))
    }
}

impl Decoded {
    /// The dice move on only with a change.
    fn run(&mut self, words: &[&str], show: Show) -> Result<Effect, CommandError> {
        let before = DicePosition::of(&self.dice);
        let result = self.instance.run(words, &mut self.dice, show);
        if result.as_ref().is_ok_and(|effect| effect.changed) {
            self.is_ahead = true;
        } else if DicePosition::of(&self.dice) != before {
            self.dice = before.resume(self.module.name());
        }
        result.map_err(|error| CommandError::of_module_error(self.module, error))
    }
}
