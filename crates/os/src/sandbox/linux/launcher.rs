//! The threads that start sandboxed programs.
//!
//! A seccomp filter takes longer to load than a small program takes to run, so the launcher loads
//! it once and its children inherit it. A Landlock domain can only be narrowed, so each sandbox has
//! a thread of its own, made by the launcher, from which its programs start.

use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, LazyLock, Mutex, OnceLock};
use std::{io, process, thread};

use landlock::RulesetCreated;
use rustix::process::{DumpableBehavior, set_dumpable_behavior};
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};

use super::listener::{Listener, close_inherited_files_on_exec};
use super::monitor::{self, Guard};
use super::rules::Rules;
use super::{files, filter};
use crate::command::Command;
use crate::process::{GroupLimits, ProcessGroup};

/// There is no guard where the kernel has no seccomp notifications.
type Started = io::Result<(ProcessGroup, Option<Guard>)>;

struct Request {
    program: process::Command,
    rules: Arc<Rules>,
    group_limits: GroupLimits,
    reply: SyncSender<Started>,
}

/// The paths of one sandbox, and the programs to start in it.
type Domain = (RulesetCreated, Receiver<Request>);

static LAUNCHER: LazyLock<Sender<Domain>> = LazyLock::new(start_threads);

/// It must outlive its programs: while a thread exits, some kernels forget that it is not
/// dumpable.
pub struct Sandbox {
    ruleset: RulesetCreated,
    writable: PathBuf,
    /// To its thread, which the forks of a fork server do not need.
    requests: OnceLock<Sender<Request>>,
}

impl Sandbox {
    pub fn new(command: &Command, writable: &Path, terminal: Option<&Path>) -> io::Result<Self> {
        let ruleset = files::ruleset(command, writable, terminal)?;
        Ok(Self { ruleset, writable: writable.to_owned(), requests: OnceLock::new() })
    }

    /// Only a program that got a guard may be followed by another.
    pub fn spawn(&self, program: process::Command, command: &Command) -> Started {
        let requests = self.thread()?;
        let rules = Rules::of(command, &self.writable);
        let (reply, started) = mpsc::sync_channel(1);
        _ = requests.send(Request { program, rules, group_limits: command.group_limits(), reply });
        started.recv().map_err(|_| io::Error::other("the sandbox could not be set up"))?
    }

    /// The guard of the server's next fork, and the Landlock rules that the fork must take on,
    /// where the kernel has them.
    pub fn for_next_fork(
        &self,
        server: &Guard,
        command: &Command,
    ) -> io::Result<(Guard, Option<OwnedFd>)> {
        let ruleset = self.ruleset.try_clone()?;
        Ok((server.for_next_fork(Rules::of(command, &self.writable)), ruleset.into()))
    }

    fn thread(&self) -> io::Result<&Sender<Request>> {
        if let Some(requests) = self.requests.get() {
            return Ok(requests);
        }
        let (requests, queue) = mpsc::channel();
        _ = LAUNCHER.send((self.ruleset.try_clone()?, queue));
        Ok(self.requests.get_or_init(|| requests))
    }
}

/// If either thread cannot start, every request finds its channel closed.
fn start_threads() -> Sender<Domain> {
    close_inherited_files_on_exec();
    let (domains, queue) = mpsc::channel();
    let (to_monitor, listeners) = mpsc::channel::<Listener>();
    // The monitor must not be a child of the launcher, or it would wait for its own answers.
    _ = thread::Builder::new()
        .spawn(move || listeners.iter().for_each(|listener| monitor::serve(&listener)))
        .and_then(|_| thread::Builder::new().spawn(move || launch(&queue, to_monitor)));
    domains
}

fn launch(domains: &Receiver<Domain>, to_monitor: Sender<Listener>) -> io::Result<()> {
    // Landlock does not shield a thread from the programs in its own domain. Through that thread's
    // folder in `/proc`, they could reopen every pipe that perim holds.
    set_dumpable_behavior(DumpableBehavior::NotDumpable)?;
    // Root's powers pass through the sandbox. These two calls affect this thread alone.
    let none = CapabilitySet::empty();
    set_no_new_privs(true)?;
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    let listener = filter::compile().and_then(|mut filter| Listener::install(&mut filter));
    let is_monitored = listener.is_ok_and(move |listener| to_monitor.send(listener).is_ok());
    for domain in domains {
        _ = thread::Builder::new().spawn(move || serve(domain, is_monitored));
    }
    Ok(())
}

fn serve((ruleset, requests): Domain, is_monitored: bool) {
    let restricted = ruleset.restrict_self();
    for Request { program, rules, group_limits, reply } in requests {
        _ = reply.send(match &restricted {
            Ok(_) => start(program, rules, group_limits, is_monitored),
            Err(error) => Err(io::Error::other(error.to_string())),
        });
        // Only the monitor keeps a program from signalling this thread.
        if !is_monitored {
            return;
        }
    }
}

fn start(
    program: process::Command,
    rules: Arc<Rules>,
    group_limits: GroupLimits,
    is_monitored: bool,
) -> Started {
    if is_monitored {
        // One at a time, since the monitor knows a new program only as the next one.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = monitor::lock(&TURN);
        let guard = Guard::for_next_program(rules);
        return Ok((ProcessGroup::spawn(program, group_limits)?, Some(guard)));
    }
    let group = ProcessGroup::spawn(program, group_limits)?;
    rules.set_resource_limits(group.id())?;
    Ok((group, None))
}
