//! Runs one command, as often as is wanted: to its end through pipes, or on a terminal.
//!
//! Building a sandbox takes a tenth as long as a small program runs. So a run's workspace and
//! terminal are reset, and passed on to the next.

use std::io;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use perim_run::{Budget, Ending, MAX_OUTPUT_BYTES, Output, Turn};

use crate::child::Child;
use crate::command::Command;
use crate::conversation::Conversation;
use crate::supervisor::Supervisor;
use crate::terminal::Terminal;
use crate::workspace::Workspace;

/// Where the system gives no notice of an exit, it is seen this soon.
const POLL: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 10 } else { 1 });

pub struct Runner<'a> {
    supervisor: &'a Supervisor,
    command: &'a Command,
    for_pipes: Pool<Arc<Workspace>>,
    for_terminals: Pool<(Arc<Workspace>, Terminal)>,
    /// What one conversation has learnt of this, the next starts with.
    is_plain_reader: AtomicBool,
}

impl<'a> Runner<'a> {
    pub fn new(supervisor: &'a Supervisor, command: &'a Command) -> Self {
        Self {
            supervisor,
            command,
            for_pipes: Pool(Mutex::default()),
            for_terminals: Pool(Mutex::default()),
            is_plain_reader: false.into(),
        }
    }

    /// Gives it the input, with `pause` before each line. Fails only if it cannot be started.
    pub fn run(&self, input: &str, pause: Duration, budget: Budget) -> io::Result<Output> {
        let workspace = match self.for_pipes.take() {
            Some(workspace) => workspace,
            None => self.supervisor.workspace(self.command, None)?,
        };
        let mut child = self.supervisor.spawn_in(self.command, workspace)?;
        let output = run_to_end(&mut child, input, pause, budget);
        if let Some(workspace) = reclaim(child) {
            self.for_pipes.put(workspace);
        }
        Ok(output)
    }

    /// `None` if the system has no terminal to give.
    pub fn converse<'b>(&self, budget: Budget<'b>) -> io::Result<Option<Conversation<'b>>> {
        let (workspace, terminal) = match self.for_terminals.take() {
            Some(spare) => spare,
            None => {
                let Ok(terminal) = Terminal::open() else { return Ok(None) };
                (self.supervisor.workspace(self.command, terminal.path())?, terminal)
            }
        };
        let child = self.supervisor.spawn_on(self.command, workspace, &terminal)?;
        Ok(Some(Conversation::new(child, terminal, budget, self.is_plain_reader.load(Relaxed))))
    }

    /// Ends a conversation that this runner began, and gives all that was said.
    pub fn finish(&self, conversation: Conversation) -> Vec<Turn> {
        let Conversation { child, terminal, is_plain_reader, turns, .. } = conversation;
        self.is_plain_reader.fetch_or(is_plain_reader, Relaxed);
        if let Some(workspace) = reclaim(child)
            && let Ok(terminal) = terminal.reset()
        {
            self.for_terminals.put((workspace, terminal));
        }
        turns
    }
}

fn reclaim(child: Child) -> Option<Arc<Workspace>> {
    child.into_vacant_workspace().filter(|workspace| workspace.scratch.reset().is_ok())
}

struct Pool<T>(Mutex<Vec<T>>);

impl<T> Pool<T> {
    fn take(&self) -> Option<T> {
        self.0.lock().ok()?.pop()
    }

    fn put(&self, item: T) {
        if let Ok(mut items) = self.0.lock() {
            items.push(item);
        }
    }
}

fn run_to_end(child: &mut Child, input: &str, pause: Duration, budget: Budget) -> Output {
    let time = budget.time + pause * input.lines().count() as u32;
    child.cap_time(time);
    let mut pieces = input.split_inclusive(|c| c == '\n' && !pause.is_zero());
    let (mut next_piece, room) = (Instant::now() + pause, [MAX_OUTPUT_BYTES; 2]);
    let reason = loop {
        if Instant::now() >= next_piece {
            child.streams.send(pieces.next().unwrap_or_default().as_bytes());
            if pieces.clone().next().is_none() {
                child.streams.close_input();
            }
            next_piece += pause;
        }
        child.listen(POLL);
        match child.ending() {
            Some(ending) => break ending,
            None if child.streams.printed.is_over(room) => break Ending::Flooded,
            None if !(budget.is_wanted)() => break Ending::Abandoned,
            None if child.time_used() >= time => break Ending::TimedOut,
            None => {}
        }
    };
    let ending = child.stop(reason);
    child.streams.drain(room);
    let ending = if child.streams.printed.is_over(room) { Ending::Flooded } else { ending };
    let [out, err] = child.streams.printed.take();
    Output { ending, out, err }
}
