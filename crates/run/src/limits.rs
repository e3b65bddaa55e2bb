//! What a program may take.

use std::time::Duration;

pub const MAX_OUTPUT_MIB: usize = 1;
pub const MAX_OUTPUT_BYTES: usize = MAX_OUTPUT_MIB << 20;

/// For a program and all its children together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    pub memory_mib: u64,
    /// In its writable folder.
    pub disk_mib: u64,
    /// Processes and threads at one time.
    pub tasks: usize,
}

impl Limits {
    /// A JVM has about twenty threads, and more on a machine of many cores.
    pub const OF_A_CASE: Self = Self { memory_mib: 512, disk_mib: 64, tasks: 128 };
    /// For compilers and plug-ins: far beyond real work, and short of harming the machine.
    pub const WIDE: Self = Self { memory_mib: 4 << 10, disk_mib: 2 << 10, tasks: 1_024 };

    pub fn of_memory(self) -> Exceeded {
        Exceeded::Memory { limit_mib: self.memory_mib }
    }

    pub fn of_disk(self) -> Exceeded {
        Exceeded::Disk { limit_mib: self.disk_mib }
    }

    pub fn of_tasks(self) -> Exceeded {
        Exceeded::Tasks { limit: self.tasks }
    }

    pub fn disk_bytes(self) -> u64 {
        self.disk_mib.saturating_mul(1 << 20)
    }
}

/// The limit that a program passed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exceeded {
    Memory { limit_mib: u64 },
    Disk { limit_mib: u64 },
    Tasks { limit: usize },
}

/// Turns false once nobody wants a result any more.
pub type IsWanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// How long one run may take, and who may call it off.
#[derive(Clone, Copy)]
pub struct Budget<'a> {
    pub time: Duration,
    pub is_wanted: IsWanted<'a>,
}
