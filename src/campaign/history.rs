//! What `undo` and `redo` remember.
//!
//! Copying a state for every command would make each cost as much as the state is large. So each
//! module has a journal of chapters: an older state, and the commands since. A chapter ends once
//! its commands weigh a fair share of that state, which spreads the cost of the next copy over them.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};

use perim_api::host::{DicePosition, encode};
use serde::{Deserialize, Serialize};

use super::Section;

const DEPTH: usize = 128;
/// Past this, the oldest steps are forgotten even if fewer than `DEPTH` remain.
const MAX_BYTES: usize = 128 << 20;
const MIN_CHAPTER_BYTES: usize = 2 << 10;
/// Raise it when the encoding below changes. Any other history is dropped.
const VERSION: u8 = 1;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Default, Serialize, Deserialize)]
pub struct History {
    done: VecDeque<Done>,
    undone: Vec<Undone>,
    journals: BTreeMap<String, Journal>,
}

#[derive(Serialize, Deserialize)]
enum Done {
    /// The latest command in this module's journal.
    Command(Cow<'static, str>),
    Exchange(Exchange),
}

/// A step that has been taken off the history.
#[derive(Serialize, Deserialize)]
pub enum Undone {
    Command { module: String, command: Command },
    Exchange(Exchange),
}

#[derive(Serialize, Deserialize)]
pub struct Command {
    /// The dice before it.
    pub dice: DicePosition,
    pub line: String,
}

/// Whole sections to put in place, as `reset` and `restore` do.
#[derive(Serialize, Deserialize)]
pub struct Exchange {
    pub label: String,
    pub seed: u64,
    pub sections: Vec<(String, Option<Section>)>,
}

#[derive(Default, Serialize, Deserialize)]
struct Journal {
    chapters: VecDeque<Chapter>,
    /// The last chapter leads to the current state, and has room for more.
    open: bool,
}

#[derive(Serialize, Deserialize)]
pub struct Chapter {
    pub start: Option<Section>,
    pub commands: Vec<Command>,
    command_bytes: usize,
}

fn section_bytes(section: &Option<Section>) -> usize {
    section.as_ref().map_or(0, |section| section.state.len())
}

impl Done {
    fn is_command_of(&self, module: &str) -> bool {
        matches!(self, Self::Command(name) if name == module)
    }
}

impl Command {
    fn bytes(&self) -> usize {
        self.line.len() + size_of::<DicePosition>()
    }
}

impl History {
    pub fn decode(bytes: &[u8]) -> Self {
        match bytes {
            [VERSION, rest @ ..] => {
                let (release, mut history): (&str, Self) =
                    perim_api::decode(rest).unwrap_or_default();
                // Another release's commands may replay differently, so ours start a new chapter.
                history
                    .journals
                    .values_mut()
                    .for_each(|journal| journal.open &= release == RELEASE);
                history
            }
            _ => Self::default(),
        }
    }

    pub fn encode(&mut self) -> Vec<u8> {
        self.prune();
        self.journals.retain(|module, _| reachable(&self.done, module) > 0);
        encode(&(VERSION, RELEASE, self)).unwrap_or_default()
    }

    pub fn needs_chapter(&self, module: &str) -> bool {
        !self.journals.get(module).is_some_and(|journal| journal.open)
    }

    pub fn close_chapter(&mut self, module: &str) {
        if let Some(journal) = self.journals.get_mut(module) {
            journal.open = false;
        }
    }

    /// `before` gives the module's state before the command, and is called only for a new chapter.
    pub fn record_command(
        &mut self,
        module: &'static str,
        command: Command,
        before: impl FnOnce() -> Option<Section>,
    ) {
        if self.needs_chapter(module) {
            self.prune();
            let chapter = Chapter { start: before(), commands: Vec::new(), command_bytes: 0 };
            self.journals.entry(module.to_owned()).or_default().chapters.push_back(chapter);
        }
        if let Some(journal) = self.journals.get_mut(module)
            && let Some(chapter) = journal.chapters.back_mut()
        {
            chapter.command_bytes = chapter.command_bytes.saturating_add(command.bytes());
            chapter.commands.push(command);
            let room = MIN_CHAPTER_BYTES.max(section_bytes(&chapter.start) / 2);
            journal.open = chapter.command_bytes < room;
        }
        self.push(Done::Command(module.into()));
    }

    pub fn record_exchange(&mut self, before: Exchange) {
        self.prune();
        self.push(Done::Exchange(before));
    }

    /// Takes off the latest step. The chapter that held a command stays, for [`Self::chapter`].
    pub fn pop_done(&mut self) -> Option<Undone> {
        match self.done.pop_back()? {
            Done::Exchange(exchange) => Some(Undone::Exchange(exchange)),
            Done::Command(module) => {
                let journal = self.journals.get_mut(&*module)?;
                journal.open = false;
                journal.chapters.retain(|chapter| !chapter.commands.is_empty());
                let chapter = journal.chapters.back_mut()?;
                let command = chapter.commands.pop()?;
                chapter.command_bytes = chapter.command_bytes.saturating_sub(command.bytes());
                Some(Undone::Command { module: module.into_owned(), command })
            }
        }
    }

    pub fn ends_with(&self, module: &str) -> bool {
        self.done.back().is_some_and(|step| step.is_command_of(module))
    }

    pub fn chapter(&self, module: &str) -> Option<&Chapter> {
        self.journals.get(module)?.chapters.back()
    }

    pub fn push_undone(&mut self, step: Undone) {
        self.undone.push(step);
    }

    pub fn pop_undone(&mut self) -> Option<Undone> {
        self.undone.pop()
    }

    pub fn forget_undone(&mut self) {
        self.undone.clear();
    }

    fn push(&mut self, step: Done) {
        if self.done.len() >= DEPTH {
            self.done.pop_front();
        }
        self.done.push_back(step);
    }

    /// Drops the chapters that no remaining step needs, and the steps that there is no room for.
    fn prune(&mut self) {
        loop {
            for (module, journal) in &mut self.journals {
                let mut wanted = reachable(&self.done, module).max(usize::from(journal.open));
                let needed = journal.chapters.iter().rev().take_while(|chapter| {
                    let left = wanted.saturating_sub(chapter.commands.len());
                    std::mem::replace(&mut wanted, left) > 0
                });
                let unneeded = journal.chapters.len() - needed.count();
                journal.chapters.drain(..unneeded);
            }
            if self.bytes() <= MAX_BYTES || self.done.pop_front().is_none() {
                return;
            }
        }
    }

    fn bytes(&self) -> usize {
        let chapters = self.journals.values().flat_map(|journal| &journal.chapters);
        let chapters = chapters.flat_map(|c| [c.command_bytes, section_bytes(&c.start)]);
        let exchanged = self.done.iter().flat_map(|step| match step {
            Done::Exchange(exchange) => &exchange.sections[..],
            Done::Command(_) => &[],
        });
        let exchanged = exchanged.map(|(_, section)| section_bytes(section));
        chapters.chain(exchanged).fold(0, usize::saturating_add)
    }
}

/// How many of a module's commands can still be undone.
fn reachable(done: &VecDeque<Done>, module: &str) -> usize {
    done.iter().filter(|step| step.is_command_of(module)).count()
}
