//! A process together with all that it starts: a process group, or on Windows a job object.

#[cfg(windows)]
mod job;
#[cfg(target_os = "macos")]
mod macos_list;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;
#[cfg(windows)]
mod windows_list;

use std::process::ExitStatus;

#[cfg(unix)]
pub use unix::{ExitNotice, ProcessGroup, adopt_orphans, exit_code};
#[cfg(windows)]
pub use windows::{ExitNotice, ProcessGroup, adopt_orphans, exit_code, is_memory_capped};

/// More than any limit allows.
#[cfg(any(windows, target_os = "macos"))]
const MAX_PROCESSES: usize = 2_048;

/// A program's limits, for a system whose groups can hold it to them.
#[derive(Clone, Copy)]
#[cfg_attr(unix, allow(dead_code))]
pub struct GroupLimits {
    pub memory_bytes: u64,
    pub processes: usize,
}

/// A limit that the system itself enforced.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(dead_code, reason = "no system has all of them")]
pub enum SystemLimit {
    FileSize,
    Memory,
    Processes,
    Time,
}

/// What is known of a group once it is gone.
#[derive(Clone, Copy, Default)]
pub struct End {
    /// These two are of its first process. The peak is 0 where it is not known.
    pub status: ExitStatus,
    pub peak_bytes: u64,
    /// The one that it ran into.
    pub system_limit: Option<SystemLimit>,
}

/// One process of a group, at one moment.
#[cfg(not(target_os = "linux"))]
pub struct Member {
    pub processor_time: std::time::Duration,
    pub is_runnable: bool,
    pub threads: usize,
    pub resident_bytes: u64,
}
