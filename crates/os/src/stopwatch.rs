//! The time that a program has spent computing or asleep. Waiting for a processor is free.

use std::time::{Duration, Instant};

use crate::process::ProcessGroup;
use crate::usage;

/// However busy the machine, a run ends after this many times its limit by the clock.
const MAX_STRETCH: u32 = 20;
const SAMPLE_EVERY: Duration = Duration::from_millis(25);

pub struct Stopwatch {
    started: Instant,
    sampled: Instant,
    computing: Duration,
    asleep: Duration,
}

impl Stopwatch {
    pub fn start() -> Self {
        let now = Instant::now();
        Self { started: now, sampled: now, computing: Duration::ZERO, asleep: Duration::ZERO }
    }

    /// Time until now was spent waiting for perim.
    pub fn excuse(&mut self) {
        self.sampled = Instant::now();
    }

    pub fn used(&mut self, group: &ProcessGroup) -> Duration {
        let passed = self.sampled.elapsed();
        if passed >= SAMPLE_EVERY {
            self.sampled = Instant::now();
            let (computing, is_at_rest) = usage::activity(group);
            // Wine gives no thread's state, so there a program always seems to be at rest.
            let has_computed = cfg!(windows) && computing > self.computing;
            if is_at_rest && !has_computed {
                // A longer gap means that perim itself was kept waiting.
                self.asleep += passed.min(SAMPLE_EVERY * 4);
            }
            self.computing = self.computing.max(computing);
        }
        (self.computing + self.asleep).max(self.started.elapsed() / MAX_STRETCH)
    }
}
