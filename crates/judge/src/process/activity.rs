//! What a program and its children are doing, as Linux tells it. Elsewhere nothing is known.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);
const MAX_PROCESSES: usize = 256;
/// However busy the machine, a run ends after this many times its limit by the clock.
const MAX_STRETCH: u32 = 20;
const SAMPLE_EVERY: Duration = Duration::from_millis(25);

fn threads(pid: u32) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{pid}/task")).into_iter().flatten().flatten().map(|at| at.path())
}

fn children_of(thread: &Path) -> Vec<u32> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().flat_map(str::parse).collect()
}

pub fn children(pid: u32) -> Vec<u32> {
    threads(pid).flat_map(|thread| children_of(&thread)).collect()
}

/// The fields of a `stat` file from the state on.
fn stat(folder: &Path) -> Option<String> {
    let mut bytes = [0; 512];
    let length = File::open(folder.join("stat")).ok()?.read(&mut bytes).ok()?;
    let name_end = bytes[..length].iter().rposition(|&byte| byte == b')')?;
    Some(String::from_utf8_lossy(bytes.get(name_end + 2..length)?).into_owned())
}

/// Whether no thread of the program or its children could use a processor.
pub fn is_at_rest(pid: u32) -> Option<bool> {
    let pass = || {
        let (mut pending, mut seen) = (vec![pid], 0);
        while let Some(pid) = pending.pop().filter(|_| seen < MAX_PROCESSES) {
            for thread in threads(pid) {
                if stat(&thread).is_some_and(|stat| stat.starts_with(['R', 'D'])) {
                    return None;
                }
                pending.extend(children_of(&thread));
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
    let (mut pending, mut ticks) = (vec![pid], 0u32);
    for _ in 0..MAX_PROCESSES {
        let Some(pid) = pending.pop() else { break };
        let stat = stat(Path::new(&format!("/proc/{pid}"))).unwrap_or_default();
        // Its own time and that of the children it has waited for, as user and as system.
        let times = stat.split(' ').skip(11).take(4).flat_map(str::parse);
        ticks = times.fold(ticks, u32::saturating_add);
        pending.extend(children(pid));
    }
    TICK * ticks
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

    /// Time until now was spent waiting for the judge.
    pub fn excuse(&mut self) {
        self.sampled = Instant::now();
    }

    pub fn used(&mut self) -> Duration {
        let passed = self.sampled.elapsed();
        if passed >= SAMPLE_EVERY {
            self.sampled = Instant::now();
            self.computing = self.computing.max(processor_time(self.pid));
            if is_at_rest(self.pid) != Some(false) {
                // A longer gap means that the judge itself was kept waiting.
                self.asleep += passed.min(SAMPLE_EVERY * 4);
            }
        }
        (self.computing + self.asleep).max(self.started.elapsed() / MAX_STRETCH)
    }
}
