//! From a list of the group's processes, which is what Windows and macOS give.

use std::time::Duration;

use crate::process::{Member, ProcessGroup};
use crate::sandbox::Guard;

pub fn is_at_rest(group: &ProcessGroup, _: Option<&Guard>, _is_reading: bool) -> bool {
    activity(group).1
}

/// Its processor time so far, and whether it is at rest.
pub fn activity(group: &ProcessGroup) -> (Duration, bool) {
    let members = group.members();
    let time = members.iter().map(|member| member.processor_time).sum();
    (time, !members.iter().any(|member| member.is_runnable))
}

/// The processes of a group at one moment.
pub struct Members(Vec<Member>);

impl Members {
    pub fn of(group: &ProcessGroup, _: Option<&Guard>) -> Self {
        Self(group.members())
    }

    pub fn task_count(&self) -> usize {
        self.0.iter().map(|member| member.threads).sum()
    }

    pub fn is_over_memory(&self, limit: u64) -> bool {
        self.0.iter().map(|member| member.resident_bytes).sum::<u64>() > limit
    }

    /// Neither system lists the files that are deleted but still open.
    pub fn deleted_bytes(&self) -> u64 {
        0
    }
}
