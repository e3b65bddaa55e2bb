//! A running program, held to its limits. Dropping it stops it with all its children.

use std::collections::BTreeMap;
use std::process::ExitStatus;
use std::sync::Arc;
use std::time::{Duration, Instant};

use crate::activity;
use crate::command::Command;
use crate::input_wait::InputWait;
use crate::limits::{Exceeded, Limits};
use crate::process::ProcessGroup;
use crate::procfs::{self, Memory};
use crate::sandbox::{self, Guard};
use crate::scratch::{Scratch, free_mib};
use crate::streams::Streams;
use crate::watchdog::Watchdog;

/// At about a gigabyte a second, a program passes a limit by some ten megabytes at most.
const SAMPLE_EVERY: Duration = Duration::from_millis(10);
/// Where looking is slow, as with thousands of files, it takes at most one part in this many.
const SAMPLING_SHARE: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    Exceeded(Exceeded),
    /// The disk filled up though the program kept within its limit, so the run proves nothing.
    DiskFull,
    TimedOut,
    Flooded,
    /// It had said all that it was going to, and was stopped.
    Dismissed,
    /// Its result is no longer wanted.
    Abandoned,
}

pub struct Child {
    // The order of the fields is that of dropping: the programs go before their rules and files.
    group: ProcessGroup,
    guard: Option<Guard>,
    scratch: Scratch,
    watchdog: Arc<Watchdog>,
    pub streams: Streams,
    limits: Limits,
    memory_bytes: u64,
    next_sample: Instant,
    ending: Option<Ending>,
    input_wait: InputWait,
}

impl Child {
    pub(crate) fn new(
        group: ProcessGroup,
        guard: Option<Guard>,
        scratch: Scratch,
        streams: Streams,
        command: &Command,
        watchdog: Arc<Watchdog>,
    ) -> Self {
        watchdog.watch(group.id());
        Self {
            group,
            guard,
            scratch,
            watchdog,
            streams,
            limits: command.limits,
            memory_bytes: command.memory_bytes(),
            next_sample: Instant::now() + SAMPLE_EVERY,
            ending: None,
            input_wait: InputWait::default(),
        }
    }

    pub(crate) fn id(&self) -> u32 {
        self.group.id()
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn guard(&self) -> Option<&Guard> {
        self.guard.as_ref()
    }

    /// Sleeps until it prints or exits, for at most this long. Returns whether a stream moved.
    pub fn listen(&mut self, patience: Duration) -> bool {
        let is_running = self.ending.is_none();
        let exit = self.group.exit_notice().filter(|_| is_running);
        self.streams.pump(if is_running { patience.min(SAMPLE_EVERY) } else { patience }, exit)
    }

    /// How it ended, if it has exited or passed a limit. Its children are stopped by then.
    pub fn ending(&mut self) -> Option<Ending> {
        if self.ending.is_none() {
            if self.group.has_exited() {
                self.stop(Ending::Dismissed);
            } else if let Some(exceeded) = self.sample() {
                self.stop(Ending::Exceeded(exceeded));
            }
        }
        self.ending
    }

    /// Stops it for this reason. Returns how it ended, which is otherwise if it had ended already
    /// or proves to have passed a limit.
    pub fn stop(&mut self, reason: Ending) -> Ending {
        if let Some(ending) = self.ending {
            return ending;
        }
        let has_exited = self.group.has_exited();
        // Deleted files give their space back when the program dies.
        let is_disk_full = free_mib(&self.scratch.path) == Some(0);
        let end = self.group.stop();
        self.watchdog.forget(self.id());
        let failed = has_exited && !end.status.success();
        let guard = self.guard.as_ref();
        let ending = if let Some(exceeded) = guard.and_then(Guard::exceeded) {
            Ending::Exceeded(exceeded)
        } else if let Ending::Exceeded(_) = reason {
            reason
        } else if end.peak_bytes > self.memory_bytes
            || failed && guard.is_some_and(Guard::asked_too_much_memory)
        {
            Ending::Exceeded(self.limits.of_memory())
        } else if end.was_over_file_size || self.is_over_disk(&[]) {
            Ending::Exceeded(self.limits.of_disk())
        } else if is_disk_full {
            Ending::DiskFull
        } else if has_exited {
            Ending::Exited(end.status)
        } else {
            reason
        };
        *self.ending.insert(ending)
    }

    /// Whether it is waiting for more on its input pipe. `None` where the system does not tell.
    pub fn is_waiting_for_input(&mut self) -> Option<bool> {
        self.input_wait.is_waiting(self.group.id())
    }

    /// Whether the sandbox has refused it a connection.
    pub fn was_denied_network(&self) -> bool {
        self.guard.as_ref().is_some_and(Guard::was_denied_network)
    }

    /// Whether all its threads sleep of their own accord. `is_reading` says that one is known to
    /// wait for input.
    pub(crate) fn is_at_rest(&self, is_reading: bool) -> bool {
        let may_be_held = self.guard.as_ref().is_some_and(|it| !is_reading || it.has_forked());
        let is_held = |thread: &_| may_be_held && sandbox::is_held(thread);
        activity::is_at_rest(self.id(), is_held) != Some(false)
    }

    fn sample(&mut self) -> Option<Exceeded> {
        let started = Instant::now();
        if started < self.next_sample {
            return None;
        }
        let is_alone = self.guard.as_ref().is_some_and(|guard| !guard.has_forked());
        let members = if is_alone { vec![self.id()] } else { procfs::members(self.id()) };
        let exceeded = if self.guard.is_none() && procfs::task_count(&members) > self.limits.tasks {
            Some(self.limits.of_tasks())
        } else if self.is_over_memory(&members) {
            Some(self.limits.of_memory())
        } else {
            self.is_over_disk(&members).then_some(self.limits.of_disk())
        };
        let pause = (started.elapsed() * SAMPLING_SHARE).clamp(SAMPLE_EVERY, SAMPLE_EVERY * 10);
        self.next_sample = Instant::now() + pause;
        exceeded
    }

    fn is_over_memory(&self, members: &[u32]) -> bool {
        let limit = self.memory_bytes;
        let each = |which| members.iter().map(move |&pid| procfs::memory_bytes(pid, which));
        let peaks: Vec<_> = each(Memory::Peak).collect();
        // A forked child shares most of its pages, so the sum of the peaks overstates.
        peaks.iter().any(|&peak| peak > limit)
            || peaks.iter().sum::<u64>() > limit && each(Memory::Share).sum::<u64>() > limit
    }

    fn is_over_disk(&self, members: &[u32]) -> bool {
        let limit = self.limits.disk_bytes();
        let deleted: BTreeMap<_, _> =
            members.iter().flat_map(|&pid| procfs::deleted_files(pid)).collect();
        deleted.into_values().fold(self.scratch.written_bytes(limit), u64::saturating_add) > limit
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.ending.is_none() {
            self.group.stop();
            self.watchdog.forget(self.id());
        }
    }
}
