//! From `/proc`.

use std::collections::BTreeMap;
use std::time::Duration;

use crate::process::ProcessGroup;
use crate::procfs::{self, Memory, Stat};
use crate::sandbox::{self, Guard};

const MAX_PROCESSES: usize = 256;

/// Whether all its threads sleep of their own accord. `is_reading` says that one is known to wait
/// for input.
pub fn is_at_rest(group: &ProcessGroup, guard: Option<&Guard>, is_reading: bool) -> bool {
    let may_be_held = guard.is_some_and(|it| !is_reading || it.has_forked());
    let pass = || {
        let (mut pending, mut seen) = (vec![group.id()], 0);
        while let Some(pid) = pending.pop().filter(|_| seen < MAX_PROCESSES) {
            for thread in procfs::threads(pid) {
                if may_be_held && sandbox::is_held(&thread)
                    || Stat::of(&thread).is_some_and(|stat| stat.is_runnable())
                {
                    return None;
                }
                pending.extend(procfs::children(&thread));
                seen += 1;
            }
        }
        Some(seen)
    };
    // One thread may have woken another that had already been looked at.
    pass().is_some_and(|seen| seen <= 1 || pass().is_some())
}

/// Its processor time so far, and whether it is at rest.
pub fn activity(group: &ProcessGroup) -> (Duration, bool) {
    let (mut pending, mut time) = (vec![group.id()], Duration::ZERO);
    for _ in 0..MAX_PROCESSES {
        let Some(pid) = pending.pop() else { break };
        time += Stat::of(&procfs::folder(pid)).map_or(Duration::ZERO, |it| it.processor_time());
        pending.extend(procfs::threads(pid).flat_map(|thread| procfs::children(&thread)));
    }
    (time, is_at_rest(group, None, false))
}

/// The processes of a group at one moment.
pub struct Members(Vec<u32>);

impl Members {
    pub fn of(group: &ProcessGroup, guard: Option<&Guard>) -> Self {
        let is_alone = guard.is_some_and(|guard| !guard.has_forked());
        Self(if is_alone { vec![group.id()] } else { procfs::members(group.id()) })
    }

    pub fn task_count(&self) -> usize {
        procfs::task_count(&self.0)
    }

    pub fn is_over_memory(&self, limit: u64) -> bool {
        let each = |which| self.0.iter().map(move |&pid| procfs::memory_bytes(pid, which));
        let peaks: Vec<_> = each(Memory::Peak).collect();
        // A forked child shares most of its pages, so the sum of the peaks overstates.
        peaks.iter().any(|&peak| peak > limit)
            || peaks.iter().sum::<u64>() > limit && each(Memory::Share).sum::<u64>() > limit
    }

    /// In files that are deleted but still open.
    pub fn deleted_bytes(&self) -> u64 {
        let files: BTreeMap<_, _> =
            self.0.iter().flat_map(|&pid| procfs::deleted_files(pid)).collect();
        files.into_values().fold(0, u64::saturating_add)
    }
}
