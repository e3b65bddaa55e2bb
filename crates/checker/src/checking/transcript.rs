//! What happened in one run of a program.

use std::ops::Range;

use perim_run::{Turn, Typed};

use super::escapes::visible;
use crate::report::{Cause, Verdict};

pub struct Transcript {
    pub turns: Vec<Turn>,
    /// For each turn after the first, the line of the case that was being typed.
    pub steps: Vec<usize>,
    /// All that was meant to be typed.
    pub input: String,
    /// How it ended, if that fails it whatever it printed.
    pub breakdown: Option<Cause>,
    /// An exit code that is not 0 and means nothing, as after C's `void main()`.
    pub stray_code: Option<i32>,
    /// It still waited for input after the line that should have ended it.
    pub waited_after_quit: bool,
}

/// Text from several turns, and where in it each of them starts.
pub struct JoinedOutput {
    pub text: String,
    starts: Vec<(usize, usize, usize)>,
}

/// A part of what was printed in one turn.
#[derive(Clone, Debug)]
pub struct Span {
    pub turn: usize,
    pub at: Range<usize>,
}

impl Transcript {
    pub fn timed_out(&self) -> bool {
        self.breakdown.as_ref().map(Cause::verdict) == Some(Verdict::Timeout)
    }

    pub fn stdout(&self) -> String {
        self.turns.iter().map(|turn| &*turn.out).collect()
    }

    pub fn bytes(&self) -> usize {
        self.turns.iter().map(|turn| turn.out.len() + turn.err.len()).sum()
    }

    /// The last `limit` bytes of what it printed after these lines of the case. With `is_whole`, a
    /// program that never waited gives all that it printed.
    pub fn after(&self, lines: &Range<usize>, is_whole: bool, limit: usize) -> JoinedOutput {
        let is_in = |&turn: &usize| match turn.checked_sub(1) {
            Some(step) => lines.contains(&self.steps[step]) || lines.is_empty(),
            None => lines.is_empty() || is_whole && self.turns.len() == 1,
        };
        let mut pieces = Vec::new();
        let mut room = limit;
        for turn in (0..self.turns.len()).rev().filter(is_in) {
            let mut text = visible(&self.turns[turn].out);
            let cut = text.ceil_char_boundary(text.len().saturating_sub(room));
            room -= text.len() - cut;
            pieces.push((turn, cut, text.split_off(cut)));
        }
        let mut joined = JoinedOutput { text: String::new(), starts: Vec::new() };
        for (turn, cut, text) in pieces.into_iter().rev().filter(|(.., text)| !text.is_empty()) {
            joined.starts.push((joined.text.len(), turn, cut));
            joined.text.extend([&*text, if text.ends_with('\n') { "" } else { "\n" }]);
        }
        joined
    }

    /// The last turn that began with one of these lines, or else the last of all.
    pub fn turn_after(&self, lines: &Range<usize>) -> usize {
        let is_it = |&turn: &usize| {
            matches!(self.turns[turn].typed, Typed::Line(_))
                && lines.contains(&self.steps[turn - 1])
        };
        (1..self.turns.len()).rev().find(is_it).unwrap_or(self.turns.len().saturating_sub(1))
    }
}

impl JoinedOutput {
    pub fn mark(&self, at: Range<usize>) -> Option<Span> {
        let &(start, turn, cut) = self.starts.iter().rfind(|(start, ..)| *start <= at.start)?;
        Some(Span { turn, at: at.start - start + cut..at.end - start + cut })
    }
}
