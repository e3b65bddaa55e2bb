//! One module's past, as checkpoints: an older state, and the commands since.
//!
//! Copying the state for every command would make each cost as much as the state is large, and
//! never copying it would make an undo replay without end. So a checkpoint is full once its commands
//! weigh half of its state, or once replaying them would take longer than rewriting the journal.
//! That time is estimated, not measured, so that the same commands always give the same save.

use std::collections::VecDeque;

use perim_api::host::DicePosition;
use serde::{Deserialize, Serialize};

use super::saved::Section;

const MIN_COMMAND_BYTES: usize = 2 << 10;
/// A cost is the bytes of a save that could be rewritten in the same time.
const PARSED_COMMAND_COST: u64 = 4 << 10;
const DRAW_COST: u64 = 2;
const MIN_COST: u64 = 32 * PARSED_COMMAND_COST;

/// A command that changed its module.
pub struct Replayable<'a> {
    pub words: &'a [&'a str],
    /// Before it.
    pub dice: DicePosition,
    pub draws: u64,
    pub took_shortcut: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Journal {
    pub checkpoints: VecDeque<Checkpoint>,
    /// The last checkpoint leads to the current state, and has room for more.
    pub is_open: bool,
}

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Checkpoint {
    pub start: Option<Section>,
    lines: String,
    marks: Vec<Mark>,
    replay_cost: u64,
    /// This process has seen its commands lead to the state after them.
    #[serde(skip)]
    pub is_verified: bool,
}

/// The dice before a command, and where its line starts.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Mark(DicePosition, usize);

impl Checkpoint {
    pub fn len(&self) -> usize {
        self.marks.len()
    }

    /// Each command, with the dice before it.
    pub fn commands(&self) -> impl DoubleEndedIterator<Item = (DicePosition, &str)> {
        self.marks.iter().enumerate().map(|(index, &Mark(dice, start))| {
            let end = self.marks.get(index + 1).map_or(self.lines.len(), |next| next.1);
            (dice, self.lines.get(start..end).unwrap_or_default())
        })
    }

    pub fn pop(&mut self) -> Option<(DicePosition, String)> {
        let Mark(dice, start) = self.marks.pop()?;
        self.lines.is_char_boundary(start).then(|| (dice, self.lines.split_off(start)))
    }

    fn command_bytes(&self) -> usize {
        self.lines.len() + self.marks.len() * size_of::<DicePosition>()
    }

    fn state_bytes(&self) -> usize {
        self.start.as_ref().map_or(0, |section| section.state.len())
    }
}

impl Journal {
    pub fn begin_checkpoint(&mut self, start: Option<Section>) {
        self.checkpoints.push_back(Checkpoint {
            start,
            is_verified: true,
            ..Checkpoint::default()
        });
    }

    pub fn record(&mut self, Replayable { words, dice, draws, took_shortcut }: Replayable) {
        let Some(checkpoint) = self.checkpoints.back_mut() else { return };
        checkpoint.marks.push(Mark(dice, checkpoint.lines.len()));
        for (index, word) in words.iter().enumerate() {
            if index > 0 {
                checkpoint.lines.push(' ');
            }
            checkpoint.lines.push_str(&perim_api::quote(word));
        }
        let parsing = if took_shortcut { 0 } else { PARSED_COMMAND_COST };
        let cost = checkpoint
            .replay_cost
            .saturating_add(draws.saturating_mul(DRAW_COST).saturating_add(parsing));
        checkpoint.replay_cost = cost;
        let is_light =
            checkpoint.command_bytes() < MIN_COMMAND_BYTES.max(checkpoint.state_bytes() / 2);
        self.is_open = is_light && (cost < MIN_COST || cost < self.bytes() as u64);
    }

    /// Drops the checkpoints that are not needed to undo the last `commands`.
    pub fn keep(&mut self, commands: usize) {
        let mut wanted = commands;
        let needed = self.checkpoints.iter().rev().take_while(|checkpoint| {
            let left = wanted.saturating_sub(checkpoint.len());
            std::mem::replace(&mut wanted, left) > 0
        });
        let unneeded = self.checkpoints.len() - needed.count();
        self.checkpoints.drain(..unneeded);
    }

    pub fn bytes(&self) -> usize {
        self.checkpoints
            .iter()
            .map(|checkpoint| checkpoint.command_bytes() + checkpoint.state_bytes())
            .sum()
    }
}
