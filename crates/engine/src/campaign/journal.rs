//! One module's past, as chapters: an older state, and the commands since.
//!
//! Copying the state for every command would make each cost as much as the state is large, and
//! never copying it would make an undo replay without end. So a chapter ends once its commands
//! weigh half of its state, or once replaying them would take longer than rewriting the journal.

use std::collections::VecDeque;
use std::time::Duration;

use perim_api::host::DicePosition;
use serde::{Deserialize, Serialize};

use super::saved::Section;

const MIN_CHAPTER_BYTES: usize = 2 << 10;
const MIN_CHAPTER_NANOS: u64 = 5_000_000;
/// About what it takes to read a byte of a save and write it back.
const NANOS_PER_BYTE: u64 = 5;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Journal {
    pub chapters: VecDeque<Chapter>,
    /// The last chapter leads to the current state, and has room for more.
    pub is_open: bool,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Chapter {
    pub start: Option<Section>,
    lines: String,
    marks: Vec<Mark>,
    nanos: u64,
    /// This process has seen its commands lead to the state after them.
    #[serde(skip)]
    pub is_proven: bool,
}

/// The dice before a command, and where its line starts.
#[derive(Clone, Copy, Serialize, Deserialize)]
struct Mark(DicePosition, usize);

impl Chapter {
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
    pub fn begin_chapter(&mut self, start: Option<Section>) {
        let (lines, marks) = Default::default();
        self.chapters.push_back(Chapter { start, lines, marks, nanos: 0, is_proven: true });
    }

    pub fn record(&mut self, dice: DicePosition, words: &[&str], took: Duration) {
        let Some(chapter) = self.chapters.back_mut() else { return };
        chapter.marks.push(Mark(dice, chapter.lines.len()));
        for (index, word) in words.iter().enumerate() {
            chapter.lines.extend((index > 0).then_some(' '));
            chapter.lines.push_str(&perim_api::quote(word));
        }
        chapter.nanos = chapter.nanos.saturating_add(took.as_nanos() as u64);
        let is_light = chapter.command_bytes() < MIN_CHAPTER_BYTES.max(chapter.state_bytes() / 2);
        let nanos = chapter.nanos;
        self.is_open =
            is_light && (nanos < MIN_CHAPTER_NANOS || nanos < self.bytes() as u64 * NANOS_PER_BYTE);
    }

    /// Drops the chapters that are not needed to undo the last `commands`.
    pub fn keep(&mut self, commands: usize) {
        let mut wanted = commands;
        let needed = self.chapters.iter().rev().take_while(|chapter| {
            let left = wanted.saturating_sub(chapter.len());
            std::mem::replace(&mut wanted, left) > 0
        });
        let unneeded = self.chapters.len() - needed.count();
        self.chapters.drain(..unneeded);
    }

    pub fn bytes(&self) -> usize {
        self.chapters.iter().map(|chapter| chapter.command_bytes() + chapter.state_bytes()).sum()
    }
}
