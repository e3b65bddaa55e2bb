//! What one process group may do, and what it has been seen to try.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize};
use std::sync::{Arc, Mutex, OnceLock};

use perim_run::{Exceeded, Limits};
use rustix::process::{Pid, Resource, Rlimit, getrlimit, prlimit};

use crate::command::{Command, Confinement};

/// Room for what is reserved and never touched, such as the stacks of threads.
const RESERVED_BYTES: u64 = 2 << 30;
const MAX_OPEN_FILES: u64 = 1_024;

pub struct Rules {
    pub confinement: Confinement,
    pub writable: PathBuf,
    pub limits: Limits,
    pub memory_bytes: u64,
    pub seen: Seen,
    /// For a fork server: the rules of the next process that leaves its group.
    pub next_fork: Mutex<Option<Arc<Rules>>>,
}

#[derive(Default)]
pub struct Seen {
    /// No fewer than the tasks that it has started and that still live.
    pub started_tasks: AtomicUsize,
    pub shared_bytes: AtomicU64,
    pub has_forked: AtomicBool,
    pub asked_too_much_memory: AtomicBool,
    pub was_denied_network: AtomicBool,
    pub exceeded: OnceLock<Exceeded>,
}

impl Rules {
    pub fn of(command: &Command, writable: &Path) -> Arc<Self> {
        Arc::new(Self {
            confinement: command.confinement.clone(),
            writable: writable.to_owned(),
            limits: command.limits,
            memory_bytes: command.memory_bytes(),
            seen: Seen::default(),
            next_fork: Mutex::default(),
        })
    }

    /// What the kernel lets one process reserve. The limit itself is on what is touched, which
    /// perim watches; this holds even while perim is stopped.
    fn data_bytes(&self) -> u64 {
        self.memory_bytes.saturating_mul(2).saturating_add(RESERVED_BYTES)
    }

    /// Its children inherit them.
    pub fn set_resource_limits(&self, pid: u32) -> io::Result<()> {
        let pid = Pid::from_raw(pid as i32).ok_or(io::ErrorKind::InvalidInput)?;
        for (resource, wanted) in [
            (Resource::Data, self.data_bytes()),
            // One byte over, so that a file that was cut short shows as over the limit.
            (Resource::Fsize, self.limits.disk_bytes().saturating_add(1)),
            (Resource::Nofile, MAX_OPEN_FILES),
            (Resource::Core, 0),
        ] {
            let limit = Some(getrlimit(resource).maximum.map_or(wanted, |own| own.min(wanted)));
            prlimit(Some(pid), resource, Rlimit { current: limit, maximum: limit })?;
        }
        Ok(())
    }
}
