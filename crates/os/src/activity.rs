//! Whether a program is at work, and for how long it has been. Only Linux tells.

use std::path::Path;
use std::time::{Duration, Instant};

use crate::procfs::{self, Stat};

const MAX_PROCESSES: usize = 256;
/// However busy the machine, a run ends after this many times its limit by the clock.
const MAX_STRETCH: u32 = 20;
const SAMPLE_EVERY: Duration = Duration::from_millis(25);

/// Whether no thread of the program or its children could use a processor, or `is_held` up.
pub fn is_at_rest(pid: u32, is_held: impl Fn(&Path) -> bool) -> Option<bool> {
    let pass = || {
        let (mut pending, mut seen) = (vec![pid], 0);
        while let Some(pid) = pending.pop().filter(|_| seen < MAX_PROCESSES) {
            for thread in procfs::threads(pid) {
                if is_held(&thread) || Stat::of(&thread).is_some_and(|stat| stat.is_runnable()) {
                    return None;
                }
                pending.extend(procfs::children(&thread));
                seen += 1;
            }
        }
        Some(seen)
    };
    match pass() {
        Some(0) => None,
        Some(1) => Some(true),
        // One may have woken another that had already been looked at.
        Some(_) => Some(pass().is_some()),
        None => Some(false),
    }
}

fn processor_time(pid: u32) -> Duration {
    let (mut pending, mut time) = (vec![pid], Duration::ZERO);
    for _ in 0..MAX_PROCESSES {
        let Some(pid) = pending.pop() else { break };
        time += Stat::of(&procfs::folder(pid)).map_or(Duration::ZERO, |it| it.processor_time());
        pending.extend(procfs::threads(pid).flat_map(|thread| procfs::children(&thread)));
    }
    time
}

/// The time that a program has spent computing or asleep. Waiting for a processor is free.
pub struct Stopwatch {
    pid: u32,
    started: Instant,
    sampled: Instant,
    computing: Duration,
    asleep: Duration,
}

impl Stopwatch {
    pub fn start(pid: u32) -> Self {
        let now = Instant::now();
        Self { pid, started: now, sampled: now, computing: Duration::ZERO, asleep: Duration::ZERO }
    }

    /// Time until now was spent waiting for perim.
    pub fn excuse(&mut self) {
        self.sampled = Instant::now();
    }

    pub fn used(&mut self) -> Duration {
        let passed = self.sampled.elapsed();
        if passed >= SAMPLE_EVERY {
            self.sampled = Instant::now();
            self.computing = self.computing.max(processor_time(self.pid));
            if is_at_rest(self.pid, |_| false) != Some(false) {
                // A longer gap means that perim itself was kept waiting.
                self.asleep += passed.min(SAMPLE_EVERY * 4);
            }
        }
        (self.computing + self.asleep).max(self.started.elapsed() / MAX_STRETCH)
    }
}
