//! A running program, held to its limits. Dropping it stops it with all its children.

use std::sync::Arc;
use std::time::{Duration, Instant};

use perim_run::{Ending, Exceeded, Limits};

use crate::command::Command;
#[cfg(target_os = "linux")]
use crate::input_wait::InputWait;
use crate::process::{ProcessGroup, SystemLimit, exit_code};
use crate::sandbox::Guard;
use crate::scratch::free_mib;
use crate::stopwatch::Stopwatch;
use crate::streams::Streams;
use crate::usage::{self, Members};
use crate::watchdog::Watchdog;
use crate::workspace::Workspace;

/// At about a gigabyte a second, a program passes a limit by some ten megabytes at most.
const SAMPLE_EVERY: Duration = Duration::from_millis(10);
/// Where looking is slow, as with thousands of files, it takes at most one part in this many.
const SAMPLING_SHARE: u32 = 5;

pub struct Child {
    // The order of the fields is that of dropping: the programs go before their rules and files.
    group: ProcessGroup,
    guard: Option<Guard>,
    workspace: Arc<Workspace>,
    watchdog: Arc<Watchdog>,
    pub streams: Streams,
    pub(crate) stopwatch: Stopwatch,
    limits: Limits,
    memory_bytes: u64,
    next_sample: Instant,
    ending: Option<Ending>,
    #[cfg(target_os = "linux")]
    input_wait: InputWait,
}

impl Child {
    pub(crate) fn new(
        group: ProcessGroup,
        guard: Option<Guard>,
        workspace: Arc<Workspace>,
        streams: Streams,
        command: &Command,
        watchdog: Arc<Watchdog>,
    ) -> Self {
        watchdog.watch(group.id());
        Self {
            group,
            guard,
            workspace,
            watchdog,
            streams,
            stopwatch: Stopwatch::start(),
            limits: command.limits,
            memory_bytes: command.memory_bytes(),
            next_sample: Instant::now() + SAMPLE_EVERY,
            ending: None,
            #[cfg(target_os = "linux")]
            input_wait: InputWait::default(),
        }
    }

    /// Has the system itself stop it, where it can, should perim fail to after this long.
    pub(crate) fn cap_time(&self, time: Duration) {
        self.group.cap_time(time);
    }

    pub(crate) fn time_used(&mut self) -> Duration {
        self.stopwatch.used(&self.group)
    }

    /// Stops it, and gives up its workspace. Without a guard, a child of it may have escaped and
    /// still be at work there.
    pub(crate) fn into_vacant_workspace(self) -> Option<Arc<Workspace>> {
        self.guard.as_ref().map(|_| Arc::clone(&self.workspace))
    }

    #[cfg(target_os = "linux")]
    pub(crate) fn guard(&self) -> Option<&Guard> {
        self.guard.as_ref()
    }

    /// Sleeps until it prints or exits, for at most this long. Returns whether a stream moved.
    pub fn listen(&mut self, timeout: Duration) -> bool {
        let is_running = self.ending.is_none();
        let exit = self.group.exit_notice().filter(|_| is_running);
        self.streams.pump(if is_running { timeout.min(SAMPLE_EVERY) } else { timeout }, exit)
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
        let is_disk_full = free_mib(&self.workspace.scratch.path) == Some(0);
        let end = self.group.stop();
        self.watchdog.forget(self.group.id());
        let failed = has_exited && !end.status.success();
        let guard = self.guard.as_ref();
        let ending = if let Some(exceeded) = guard.and_then(Guard::exceeded) {
            Ending::Exceeded(exceeded)
        } else if let Ending::Exceeded(_) = reason {
            reason
        } else if end.peak_bytes > self.memory_bytes
            || failed && end.system_limit == Some(SystemLimit::Memory)
            || failed && guard.is_some_and(Guard::asked_too_much_memory)
        {
            Ending::Exceeded(self.limits.of_memory())
        } else if end.system_limit == Some(SystemLimit::FileSize) || self.is_over_disk(0) {
            Ending::Exceeded(self.limits.of_disk())
        } else if end.system_limit == Some(SystemLimit::Processes) {
            Ending::Exceeded(self.limits.of_tasks())
        } else if end.system_limit == Some(SystemLimit::Time) {
            Ending::TimedOut
        } else if is_disk_full {
            Ending::DiskFull
        } else if has_exited {
            exit_code(end.status).map_or(Ending::Crashed, Ending::Exited)
        } else {
            reason
        };
        *self.ending.insert(ending)
    }

    /// Whether it is waiting for more on its input pipe. `None` where the system does not tell.
    pub fn is_waiting_for_input(&mut self) -> Option<bool> {
        cfg_select! {
            target_os = "linux" => self.input_wait.is_waiting(self.group.id()),
            _ => None,
        }
    }

    /// Whether the sandbox has refused it a connection.
    pub fn was_denied_network(&self) -> bool {
        self.guard.as_ref().is_some_and(Guard::was_denied_network)
    }

    /// Whether all its threads sleep of their own accord. `is_reading` says that one is known to
    /// wait for input.
    pub(crate) fn is_at_rest(&self, is_reading: bool) -> bool {
        usage::is_at_rest(&self.group, self.guard.as_ref(), is_reading)
    }

    fn sample(&mut self) -> Option<Exceeded> {
        let started = Instant::now();
        if started < self.next_sample {
            return None;
        }
        let members = Members::of(&self.group, self.guard.as_ref());
        let exceeded = if self.guard.is_none() && members.task_count() > self.limits.tasks {
            Some(self.limits.of_tasks())
        } else if members.is_over_memory(self.memory_bytes) {
            Some(self.limits.of_memory())
        } else {
            self.is_over_disk(members.deleted_bytes()).then_some(self.limits.of_disk())
        };
        let pause = (started.elapsed() * SAMPLING_SHARE).clamp(SAMPLE_EVERY, SAMPLE_EVERY * 10);
        self.next_sample = Instant::now() + pause;
        exceeded
    }

    fn is_over_disk(&self, deleted_bytes: u64) -> bool {
        let limit = self.limits.disk_bytes();
        self.workspace.scratch.written_bytes(limit).saturating_add(deleted_bytes) > limit
    }
}

impl Drop for Child {
    fn drop(&mut self) {
        if self.ending.is_none() {
            self.group.stop();
            self.watchdog.forget(self.group.id());
        }
    }
}
