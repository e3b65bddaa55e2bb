//! The thread that starts every sandboxed program.
//!
//! A seccomp filter takes longer to load than a small program takes to run, so this thread loads
//! it once and its children inherit it. A Landlock domain can only be narrowed, so each program
//! gets a thread of its own, which ends as soon as the program has started.

use std::path::Path;
use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
use std::sync::{Arc, OnceLock};
use std::{io, process, thread};

use landlock::RulesetCreated;
use rustix::thread::{CapabilitySet, CapabilitySets, set_capabilities, set_no_new_privs};

use super::listener::{Listener, close_inherited_files_on_exec};
use super::monitor::{self, Guard};
use super::rules::Rules;
use super::{files, filter};
use crate::command::Command;
use crate::process::{Caps, ProcessGroup};

/// There is no guard where the kernel has no seccomp notifications.
type Started = io::Result<(ProcessGroup, Option<Guard>)>;

struct Request {
    program: process::Command,
    ruleset: RulesetCreated,
    rules: Arc<Rules>,
}

type Job = (Request, SyncSender<Started>);

static LAUNCHER: OnceLock<Sender<Job>> = OnceLock::new();

pub fn spawn(
    program: process::Command,
    command: &Command,
    writable: &Path,
    terminal: Option<&Path>,
) -> Started {
    let launcher = LAUNCHER.get_or_init(start_threads);
    let ruleset = files::ruleset(command, writable, terminal)?;
    let rules = Rules::of(command, writable);
    let (reply, started) = mpsc::sync_channel(1);
    _ = launcher.send((Request { program, ruleset, rules }, reply));
    started.recv().map_err(|_| io::Error::other("the sandbox could not be set up"))?
}

/// If either thread cannot start, every request finds its channel closed.
fn start_threads() -> Sender<Job> {
    close_inherited_files_on_exec();
    let (jobs, queue) = mpsc::channel();
    let (to_monitor, listeners) = mpsc::channel::<Listener>();
    // The monitor must not be a child of the launcher, or it would wait for its own answers.
    _ = thread::Builder::new()
        .spawn(move || listeners.iter().for_each(|listener| monitor::serve(&listener)))
        .and_then(|_| thread::Builder::new().spawn(move || serve(&queue, to_monitor)));
    jobs
}

fn serve(queue: &Receiver<Job>, to_monitor: Sender<Listener>) -> io::Result<()> {
    // Root's powers pass through the walls. These two calls affect this thread alone.
    let none = CapabilitySet::empty();
    set_no_new_privs(true)?;
    set_capabilities(None, CapabilitySets { effective: none, permitted: none, inheritable: none })?;
    let listener = filter::compile().and_then(|mut filter| Listener::install(&mut filter));
    let is_monitored = listener.is_ok_and(move |listener| to_monitor.send(listener).is_ok());
    for (request, reply) in queue {
        // One at a time, since the monitor knows a new program only as the next one.
        let start = move || _ = reply.send(start(request, is_monitored));
        _ = thread::Builder::new().spawn(start).map(thread::JoinHandle::join);
    }
    Ok(())
}

fn start(Request { program, ruleset, rules }: Request, is_monitored: bool) -> Started {
    ruleset.restrict_self().map_err(io::Error::other)?;
    let caps = Caps { memory_bytes: rules.memory_bytes, processes: rules.limits.tasks };
    if is_monitored {
        let guard = Guard::for_next_program(rules);
        return Ok((ProcessGroup::spawn(program, caps)?, Some(guard)));
    }
    let group = ProcessGroup::spawn(program, caps)?;
    rules.set_resource_limits(group.id())?;
    Ok((group, None))
}
