//! What macOS tells of the processes of a group.

#![allow(unsafe_code, reason = "each call only fills in a buffer, whose size it is told")]

use std::mem::zeroed;
use std::time::Duration;

use libc::{PROC_PIDTASKINFO, c_int, pid_t, proc_listpgrppids, proc_pidinfo, proc_taskinfo};
use mach2::mach_time::mach_timebase_info;

use super::{MAX_PROCESSES, Member};

pub fn members(group: pid_t) -> Vec<Member> {
    let mut ids: [pid_t; _] = [0; MAX_PROCESSES];
    unsafe { proc_listpgrppids(group, ids.as_mut_ptr().cast(), size_of_val(&ids) as c_int) };
    ids.into_iter().filter(|&id| id != 0).filter_map(member).collect()
}

fn member(id: pid_t) -> Option<Member> {
    let mut task: proc_taskinfo = unsafe { zeroed() };
    let size = size_of_val(&task) as c_int;
    let filled = unsafe { proc_pidinfo(id, PROC_PIDTASKINFO, 0, (&raw mut task).cast(), size) };
    (filled == size).then(|| Member {
        processor_time: duration(task.pti_total_user.saturating_add(task.pti_total_system)),
        is_runnable: task.pti_numrunning > 0,
        threads: task.pti_threadnum.try_into().unwrap_or(0),
        resident_bytes: task.pti_resident_size,
    })
}

/// A tick is a nanosecond on Intel's processors, and about 42 on Apple's.
fn duration(ticks: u64) -> Duration {
    let mut tick = mach_timebase_info { numer: 1, denom: 1 };
    unsafe { mach_timebase_info(&mut tick) };
    Duration::from_nanos(ticks.saturating_mul(tick.numer.into()) / u64::from(tick.denom.max(1)))
}
