//! Answers the system calls that the filter holds. Whatever is not named here fails.

#![allow(non_upper_case_globals, reason = "the system calls keep their own names")]

use std::sync::atomic::Ordering::Relaxed;

use libc::*;
use rustix::io::Errno;
use rustix::process::{Pid, Signal, kill_process_group};

use super::listener::{Answer, Call};
use super::metadata::{self, Memory};
use super::rules::Rules;
use crate::command::Permission;
use crate::procfs;

const NAMESPACES: c_int = CLONE_NEWUSER
    | CLONE_NEWNS
    | CLONE_NEWNET
    | CLONE_NEWPID
    | CLONE_NEWIPC
    | CLONE_NEWUTS
    | CLONE_NEWCGROUP;

/// What Landlock does not guard, for a program that may use the user's files.
#[rustfmt::skip]
const ON_FILES: &[c_long] = &[
    SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate, SYS_openat,
    SYS_mkdirat, SYS_umask, SYS_getxattr, SYS_lgetxattr, SYS_fgetxattr, SYS_listxattr,
    SYS_llistxattr, SYS_flistxattr, SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_inotify_init1,
    SYS_inotify_add_watch, SYS_inotify_rm_watch,
    #[cfg(target_arch = "x86_64")] SYS_chmod,
    #[cfg(target_arch = "x86_64")] SYS_chown,
    #[cfg(target_arch = "x86_64")] SYS_lchown,
    #[cfg(target_arch = "x86_64")] SYS_mkdir,
];

const DENY: Answer = Answer::Fail(Errno::PERM);

pub fn decide(call: &Call, group: u32, rules: &Rules) -> Answer {
    // The kernel reads only the low half of it.
    let first = call.arguments[0] as c_int;
    let is_member = |pid: c_int| procfs::group_of(pid.unsigned_abs()) == Some(group);
    let allow_if = |holds| if holds { Answer::Allow } else { DENY };
    match call.number {
        number if ON_FILES.contains(&number) && rules.confinement.allows(Permission::Files) => {
            Answer::Allow
        }
        SYS_clone if first & NAMESPACES != 0 => DENY,
        SYS_clone => start_task(group, rules, first & CLONE_THREAD == 0),
        #[cfg(target_arch = "x86_64")]
        SYS_fork | SYS_vfork => start_task(group, rules, true),
        // Nobody leaves the group, since one signal to it must end them all. Programs that try
        // seldom need to, so they are told that it worked.
        SYS_setsid | SYS_setpgid => Answer::Done,
        SYS_kill if first <= 0 => allow_if(first == 0 || first.unsigned_abs() == group),
        SYS_kill | SYS_tkill | SYS_tgkill | SYS_rt_sigqueueinfo | SYS_rt_tgsigqueueinfo => {
            match procfs::group_of(first as u32) {
                Some(theirs) => allow_if(theirs == group),
                None => Answer::Fail(Errno::SRCH),
            }
        }
        SYS_prlimit64 | SYS_sched_setaffinity => {
            allow_if(first == 0 || first > 0 && is_member(first))
        }
        SYS_rt_sigaction => restart_after_sigchld(call),
        SYS_socket => open_socket(first, rules),
        SYS_mmap => map_memory(call, rules),
        SYS_fchmod | SYS_fchmodat | SYS_utimensat => metadata::change(call, &rules.writable),
        #[cfg(target_arch = "x86_64")]
        SYS_chmod => metadata::change(call, &rules.writable),
        SYS_ioctl => Answer::Fail(Errno::NOTTY),
        // Libraries have another way for these. `fallocate` could fill a disk at a stroke.
        SYS_fallocate | SYS_setxattr..=SYS_fremovexattr => Answer::Fail(Errno::NOTSUP),
        // And for every call since Linux 5.1, among them `clone3`, `openat2` and io_uring.
        SYS_pidfd_send_signal.. => Answer::Fail(Errno::NOSYS),
        _ => DENY,
    }
}

fn start_task(group: u32, rules: &Rules, is_process: bool) -> Answer {
    let seen = &rules.seen;
    seen.has_forked.fetch_or(is_process, Relaxed);
    // Counting is slow, so it waits until enough have been started to pass the limit.
    if seen.started_tasks.fetch_add(1, Relaxed) + 1 < rules.limits.tasks {
        return Answer::Allow;
    }
    let living = procfs::task_count(&procfs::members(group));
    seen.started_tasks.store(living, Relaxed);
    if living < rules.limits.tasks {
        return Answer::Allow;
    }
    _ = seen.exceeded.set(rules.limits.of_tasks());
    if let Some(group) = Pid::from_raw(group as i32) {
        _ = kill_process_group(group, Signal::KILL);
    }
    Answer::Fail(Errno::AGAIN)
}

/// A held `fork` can be interrupted, which a real one cannot, and `sh` then gives up a pipeline
/// whose first command has just ended. So a handler for SIGCHLD gets `SA_RESTART`.
fn restart_after_sigchld(call: &Call) -> Answer {
    // In the kernel's `sigaction` the flags follow the handler.
    let flags_at = call.arguments[1].saturating_add(8);
    if call.arguments[1] != 0
        && let Ok(memory) = Memory::of(call.thread)
        && let Ok(flags) = memory.word(flags_at)
    {
        _ = memory.set_word(flags_at, flags | SA_RESTART as u64);
    }
    Answer::Allow
}

fn open_socket(family: c_int, rules: &Rules) -> Answer {
    let allows = |permission| rules.confinement.allows(permission);
    match family {
        AF_INET | AF_INET6 | AF_NETLINK if allows(Permission::Network) => Answer::Allow,
        // Behind a local socket is the user's desktop, and so all their files.
        AF_UNIX if allows(Permission::Network) && allows(Permission::Files) => Answer::Allow,
        _ => {
            rules.seen.was_denied_network.fetch_or(matches!(family, AF_INET | AF_INET6), Relaxed);
            Answer::Fail(Errno::ACCESS)
        }
    }
}

fn map_memory(call: &Call, rules: &Rules) -> Answer {
    let [_, length, _, flags, ..] = call.arguments;
    let (seen, limit) = (&rules.seen, rules.memory_bytes);
    if flags as c_int & MAP_SHARED == 0 {
        seen.asked_too_much_memory.fetch_or(length > limit, Relaxed);
        return Answer::Allow;
    }
    // Shared pages can be kept out of a process's own count, so they count when they are mapped.
    let total = seen.shared_bytes.load(Relaxed).saturating_add(length);
    if total > limit {
        seen.asked_too_much_memory.store(true, Relaxed);
        return Answer::Fail(Errno::NOMEM);
    }
    seen.shared_bytes.store(total, Relaxed);
    Answer::Allow
}
