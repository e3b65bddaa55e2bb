//! A value as a bar, which in full-screen play drains and fills.

use super::{Tone, View};
use crate::effect::Gauge;

/// What is about to go, or has just come.
const CHANGING: Tone = Tone::Ink(231);
const LOSS: Tone = Tone::Tile { ink: 231, paper: 160 };
const GAIN: Tone = Tone::Tile { ink: 231, paper: 28 };

impl View<'_> {
    /// Adds a gauge of `width` columns. It is empty only at zero and full only at `max`.
    pub fn bar(&mut self, tone: Tone, value: u64, max: u64, width: usize) -> &mut Self {
        let filled = |value: u64| {
            let share = u128::from(value.min(max)) * width as u128 / u128::from(max.max(1));
            (share as usize).max(usize::from(value > 0)).min(width)
        };
        // Full blocks would run together with those of a gauge on the next line.
        let mut cells = vec![(Tone::Dim, '▁'); width];
        cells[..filled(value)].fill((tone, '▆'));
        if let Some(motion) = &mut self.gauges
            && let Some(before) = motion.note(Gauge { value, max, width })
        {
            let [from, to] = [before, value].map(filled);
            let now = motion.progress.between(from as i64, to as i64) as usize;
            cells[now.min(to)..now.max(to)].fill((CHANGING, '▆'));
            let change = format!("{:+}", i128::from(value) - i128::from(before));
            let tone = if value < before { LOSS } else { GAIN };
            if let Some(start) = width.checked_sub(change.len()) {
                let start = if 2 * to > width { 0 } else { start };
                cells.splice(start..start + change.len(), change.chars().map(|it| (tone, it)));
            }
        }
        for run in cells.chunk_by(|a, b| a.0 == b.0) {
            self.write(run[0].0, &String::from_iter(run.iter().map(|(_, letter)| letter)));
        }
        self
    }
}
