//! The thread that answers held system calls, and its list of process groups.

use std::collections::BTreeMap;
use std::io::ErrorKind;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use perim_run::Exceeded;
use rustix::io::Errno;

use super::listener::{Answer, Call, Listener};
use super::policy;
use super::rules::Rules;
use crate::procfs;

struct Groups {
    running: BTreeMap<u32, Arc<Rules>>,
    /// Those of the program that is being started, which has no group yet.
    starting: Option<Arc<Rules>>,
}

static GROUPS: Mutex<Groups> = Mutex::new(Groups { running: BTreeMap::new(), starting: None });

fn groups() -> MutexGuard<'static, Groups> {
    lock(&GROUPS)
}

pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A group's place in the list. Without one, all its held calls fail.
pub struct Guard(Arc<Rules>);

impl Guard {
    /// The rules go to the next process that leaves perim's own group.
    pub(super) fn for_next_program(rules: Arc<Rules>) -> Self {
        groups().starting = Some(Arc::clone(&rules));
        Self(rules)
    }

    /// The rules go to the next process that leaves the group of this fork server.
    pub(super) fn for_next_fork(&self, rules: Arc<Rules>) -> Self {
        *lock(&self.0.next_fork) = Some(Arc::clone(&rules));
        Self(rules)
    }

    pub fn exceeded(&self) -> Option<Exceeded> {
        self.0.seen.exceeded.get().copied()
    }

    pub fn has_forked(&self) -> bool {
        self.0.seen.has_forked.load(Relaxed)
    }

    pub fn asked_too_much_memory(&self) -> bool {
        self.0.seen.asked_too_much_memory.load(Relaxed)
    }

    pub fn was_denied_network(&self) -> bool {
        self.0.seen.was_denied_network.load(Relaxed)
    }
}

impl Drop for Guard {
    fn drop(&mut self) {
        groups().running.retain(|_, rules| !Arc::ptr_eq(rules, &self.0));
    }
}

/// If this ever returns, the kernel fails every held call.
pub fn serve(listener: &Listener) {
    listener.wake_promptly();
    loop {
        match listener.receive() {
            Ok(call) => listener.answer(&call, &decide(&call)),
            // A signal came, or the caller was killed meanwhile.
            Err(error) if matches!(error.kind(), ErrorKind::Interrupted | ErrorKind::NotFound) => {}
            Err(_) => return,
        }
    }
}

fn decide(call: &Call) -> Answer {
    let Some(group) = procfs::group_of(call.thread) else { return Answer::Fail(Errno::PERM) };
    let rules = groups().running.get(&group).cloned();
    let leaves_group = call.number == libc::SYS_setpgid;
    match rules {
        Some(rules) => match lock(&rules.next_fork).take_if(|_| leaves_group) {
            Some(next) => admit(call.thread, Some(next)),
            None => policy::decide(call, group, &rules),
        },
        None if Some(group) != procfs::group_of(std::process::id()) => Answer::Fail(Errno::PERM),
        // It is a thread of the launcher, or its child before `exec`. No program can join perim's group.
        None if leaves_group => {
            let next = groups().starting.take();
            admit(call.thread, next)
        }
        None => Answer::Allow,
    }
}

/// A process is about to make its own group: the last moment before it becomes the program.
fn admit(leader: u32, rules: Option<Arc<Rules>>) -> Answer {
    match rules {
        Some(rules) if rules.set_resource_limits(leader).is_ok() => {
            groups().running.insert(leader, rules);
            Answer::Allow
        }
        _ => Answer::Fail(Errno::PERM),
    }
}
