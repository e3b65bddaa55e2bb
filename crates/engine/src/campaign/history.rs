//! What `undo`, `redo` and `log` remember: the order of the steps, and each module's journal.

use std::borrow::Cow;
use std::collections::{BTreeMap, VecDeque};

use bytes::Bytes;
use perim_api::host::{DicePosition, encode};
use serde::{Deserialize, Serialize};

use super::journal::{Checkpoint, Journal, Replayable};
use super::saved::Section;

const DEPTH: usize = 128;
/// So many of each module's steps stay, however many the others have taken since.
const MODULE_DEPTH: usize = 32;
/// Past this, the oldest steps are forgotten even if fewer than `DEPTH` remain.
const MAX_BYTES: usize = 128 << 20;
/// Raise it when the encoding below changes. Any other history is dropped.
const VERSION: u8 = 2;
const RELEASE: &str = env!("CARGO_PKG_VERSION");

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct History {
    pub done: VecDeque<Done>,
    pub undone: Vec<Undone>,
    pub journals: BTreeMap<String, Journal>,
    /// Steps since the last [`Self::trim`], which is too slow to follow each.
    #[serde(skip)]
    untrimmed: usize,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Done {
    /// The latest command in this module's journal.
    Command(Cow<'static, str>),
    Exchange(Exchange),
    /// A move of a challenge, which is listed but never taken back.
    ChallengeMove {
        module: String,
        label: String,
    },
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Undone {
    Command { module: String, dice: DicePosition, line: String },
    Exchange(Exchange),
}

/// Whole sections to put in place. Doing so leaves the exchange that puts the old ones back.
#[derive(Clone, Serialize, Deserialize)]
pub struct Exchange {
    pub label: String,
    pub scope: Scope,
    pub sections: Vec<(String, Option<Section>)>,
}

#[derive(Clone, Serialize, Deserialize)]
pub enum Scope {
    Module(String),
    /// The seed too, and the dice of sections that otherwise stay.
    Campaign {
        seed: u64,
        dice: Vec<(String, DicePosition)>,
    },
}

/// A line of `log`.
#[derive(Serialize)]
pub struct Change {
    pub step: usize,
    pub module: Option<String>,
    pub command: String,
}

impl Exchange {
    fn module(&self) -> Option<&str> {
        match &self.scope {
            Scope::Module(module) => Some(module),
            Scope::Campaign { .. } => None,
        }
    }
}

impl Done {
    /// `None` for a step that spans the campaign.
    pub fn module(&self) -> Option<&str> {
        match self {
            Self::Command(module) => Some(module),
            Self::Exchange(exchange) => exchange.module(),
            Self::ChallengeMove { module, .. } => Some(module),
        }
    }
}

impl Undone {
    pub fn module(&self) -> Option<&str> {
        match self {
            Self::Command { module, .. } => Some(module),
            Self::Exchange(exchange) => exchange.module(),
        }
    }
}

/// The encoding is the version, the length of an outline, the outline, and then each state.
type Outline<H> = (String, H, Vec<usize>);

impl History {
    pub fn decode(pieces: &[Bytes]) -> Self {
        let read = || {
            let [bytes] = pieces else { return None };
            let (length, rest) = bytes.strip_prefix(&[VERSION])?.split_first_chunk()?;
            let (outline, mut rest) = rest.split_at_checked(u32::from_le_bytes(*length) as usize)?;
            let (release, mut history, lengths): Outline<Self> = perim_api::decode(outline).ok()?;
            for (section, length) in history.sections().zip(lengths) {
                section.state = bytes.slice_ref(rest.split_off(..length)?);
            }
            // Another release's commands may replay differently, so ours start a new checkpoint.
            for journal in history.journals.values_mut() {
                journal.is_open &= release == RELEASE;
            }
            Some(history)
        };
        read().unwrap_or_default()
    }

    pub fn encode(&mut self) -> Vec<Bytes> {
        self.prune();
        let states: Vec<_> = self.sections().map(|section| section.state.clone()).collect();
        let outline: Outline<&Self> =
            (RELEASE.into(), self, states.iter().map(Bytes::len).collect());
        let Ok(outline) = encode(&outline) else { return Vec::new() };
        let head = [&[VERSION][..], &(outline.len() as u32).to_le_bytes()].concat();
        [head.into(), outline.into()].into_iter().chain(states).collect()
    }

    pub fn needs_checkpoint(&self, module: &str) -> bool {
        !self.journals.get(module).is_some_and(|journal| journal.is_open)
    }

    pub fn close_checkpoint(&mut self, module: &str) {
        if let Some(journal) = self.journals.get_mut(module) {
            journal.is_open = false;
        }
    }

    /// `before` gives the module's state before the command, and is called only for a new checkpoint.
    pub fn record_command(
        &mut self,
        module: &'static str,
        command: Replayable,
        before: impl FnOnce() -> Option<Section>,
    ) {
        if self.needs_checkpoint(module) {
            self.prune();
            self.journals.entry(module.to_owned()).or_default().begin_checkpoint(before());
        }
        if let Some(journal) = self.journals.get_mut(module) {
            journal.record(command);
        }
        self.push(Done::Command(module.into()));
    }

    pub fn record(&mut self, step: Done) {
        self.push(step);
        self.prune();
    }

    /// Newest first.
    pub fn changes(&self) -> impl Iterator<Item = Change> {
        let journals = self.journals.iter();
        let lines = journals.map(|(name, it)| {
            (&**name, it.checkpoints.iter().flat_map(Checkpoint::commands).rev())
        });
        let mut lines: BTreeMap<_, _> = lines.collect();
        self.done.iter().rev().zip(1..).map_while(move |(done, step)| {
            let command = match done {
                Done::Command(module) => {
                    format!("{module} {}", lines.get_mut(&**module)?.next()?.1)
                }
                Done::Exchange(Exchange { label, .. }) | Done::ChallengeMove { label, .. } => {
                    label.clone()
                }
            };
            Some(Change { step, module: done.module().map(str::to_owned), command })
        })
    }

    /// Makes the last step part of the one before it, if that is of the same module and kind.
    pub fn merge_last_step(&mut self) {
        let mut latest = self.done.iter().rev();
        let merges = match (latest.next(), latest.next()) {
            (Some(Done::Exchange(last)), Some(Done::Exchange(before))) => {
                last.module() == before.module()
            }
            (Some(Done::ChallengeMove { .. }), Some(Done::ChallengeMove { .. })) => true,
            _ => false,
        };
        // The step before already holds the state to go back to.
        if merges {
            self.done.pop_back();
        }
    }

    /// Forgets the steps that are too old. It comes before any reading of them.
    pub fn trim(&mut self) {
        self.untrimmed = 0;
        let old = self.done.len().saturating_sub(DEPTH);
        if old == 0 {
            return;
        }
        let (mut counts, mut stays) = (BTreeMap::new(), vec![false; self.done.len()]);
        for (at, step) in self.done.iter().enumerate().rev() {
            let is_among_its_last = match (step, step.module()) {
                // No step before this one could be undone without it.
                (_, None) if at < old => break,
                (Done::ChallengeMove { .. }, _) | (_, None) => false,
                (_, Some(module)) => {
                    *counts.entry(module).and_modify(|count| *count += 1).or_insert(1)
                        <= MODULE_DEPTH
                }
            };
            stays[at] = at >= old || is_among_its_last;
        }
        let mut stays = stays.into_iter();
        self.done.retain(|_| stays.next() == Some(true));
    }

    fn push(&mut self, step: Done) {
        self.done.push_back(step);
        self.untrimmed += 1;
        if self.untrimmed >= 8 * DEPTH {
            self.trim();
        }
    }

    fn sections(&mut self) -> impl Iterator<Item = &mut Section> {
        let done = self.done.iter_mut().filter_map(|step| match step {
            Done::Exchange(exchange) => Some(exchange),
            _ => None,
        });
        let undone = self.undone.iter_mut().filter_map(|step| match step {
            Undone::Exchange(exchange) => Some(exchange),
            Undone::Command { .. } => None,
        });
        let exchanged = done.chain(undone).flat_map(|it| &mut it.sections).map(|(_, old)| old);
        let checkpoints = self.journals.values_mut().flat_map(|journal| &mut journal.checkpoints);
        exchanged.chain(checkpoints.map(|checkpoint| &mut checkpoint.start)).flatten()
    }

    /// Drops the checkpoints that no remaining step needs, and the steps that there is no room for.
    fn prune(&mut self) {
        self.trim();
        loop {
            self.journals.retain(|module, journal| {
                let is_its = |step: &&Done| matches!(step, Done::Command(name) if name == module);
                journal.keep(self.done.iter().filter(is_its).count());
                !journal.checkpoints.is_empty()
            });
            let exchanged = self.done.iter().flat_map(|step| match step {
                Done::Exchange(exchange) => &exchange.sections[..],
                _ => &[],
            });
            let exchanged = exchanged.flat_map(|(_, section)| section).map(|it| it.state.len());
            let bytes: usize = exchanged.chain(self.journals.values().map(Journal::bytes)).sum();
            if bytes <= MAX_BYTES || self.done.pop_front().is_none() {
                return;
            }
        }
    }
}
