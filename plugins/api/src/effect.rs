//! Change over time, with the time handed in.

use std::time::Duration;

const WHOLE: u32 = 1_000;

/// How far an effect has come. Where effects are off or skipped, it is always done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Progress(u32);

impl Progress {
    pub const DONE: Self = Self(WHOLE);

    pub fn of(elapsed: Duration, length: Duration) -> Self {
        let share = elapsed.as_millis() * u128::from(WHOLE) / length.as_millis().max(1);
        Self(share.min(WHOLE.into()) as u32)
    }

    pub fn is_done(self) -> bool {
        self == Self::DONE
    }

    /// The progress of the part that runs from one percentage to another.
    #[must_use]
    pub fn part(self, from: u32, to: u32) -> Self {
        Self((self.0.saturating_sub(from * WHOLE / 100) * 100 / (to - from).max(1)).min(WHOLE))
    }

    /// A value on its way, at an even pace.
    pub fn between(self, from: i64, to: i64) -> i64 {
        let gone = (i128::from(to) - i128::from(from)) * i128::from(self.0) / i128::from(WHOLE);
        (i128::from(from) + gone) as i64
    }

    /// How many of `count` steps have been taken.
    pub fn share_of(self, count: usize) -> usize {
        self.between(0, count as i64) as usize
    }
}

impl Default for Progress {
    fn default() -> Self {
        Self::DONE
    }
}

/// A bar as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gauge {
    pub(crate) value: u64,
    pub(crate) max: u64,
    pub(crate) width: usize,
}

/// Lets the bars of a frame move from where the frame before the move had them.
pub(crate) struct GaugeMotion<'a> {
    pub before: &'a [Gauge],
    pub drawn: Vec<Gauge>,
    pub progress: Progress,
    pub is_moving: bool,
}

impl GaugeMotion<'_> {
    /// The earlier value, if this bar is moving. A bar is known by its size, and by its turn among
    /// those of that size.
    pub fn note(&mut self, gauge: Gauge) -> Option<u64> {
        let is_alike = |it: &&Gauge| (it.max, it.width) == (gauge.max, gauge.width);
        let turn = self.drawn.iter().filter(is_alike).count();
        self.drawn.push(gauge);
        let before = self.before.iter().filter(is_alike).nth(turn)?.value;
        let is_moving = before != gauge.value && !self.progress.is_done();
        self.is_moving |= is_moving;
        is_moving.then_some(before)
    }
}
