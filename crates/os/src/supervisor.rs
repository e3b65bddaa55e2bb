//! Starts programs, and owns the temporary folder of all that they write.

use std::io::{self, PipeWriter};
use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use crate::child::Child;
use crate::command::Command;
#[cfg(target_os = "linux")]
use crate::fork_server::ForkServers;
use crate::process::{self, ProcessGroup};
use crate::sandbox::Protections;
use crate::streams::{Stream, Streams, pipe};
use crate::terminal::Terminal;
use crate::watchdog::Watchdog;
use crate::workspace::Workspace;

/// Its files are removed once it and all its children have been dropped.
pub struct Supervisor {
    #[cfg(target_os = "linux")]
    fork_servers: ForkServers,
    watchdog: Arc<Watchdog>,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        process::adopt_orphans();
        Ok(Self {
            #[cfg(target_os = "linux")]
            fork_servers: ForkServers::default(),
            watchdog: Arc::new(Watchdog::start()?),
        })
    }

    pub fn folder(&self) -> &Path {
        self.watchdog.folder()
    }

    pub fn temporary_folder(&self) -> io::Result<TempDir> {
        tempfile::Builder::new().prefix("work-").tempdir_in(self.folder())
    }

    /// The protections that hold on this machine, as a probe finds them.
    pub fn protections(&self) -> io::Result<Protections> {
        Protections::probe(|| self.temporary_folder())
    }

    /// Starts a program on pipes.
    pub fn spawn(&self, command: &Command) -> io::Result<Child> {
        self.spawn_in(command, self.workspace(command, None)?)
    }

    pub(crate) fn workspace(
        &self,
        command: &Command,
        terminal: Option<&Path>,
    ) -> io::Result<Arc<Workspace>> {
        Workspace::new(command, terminal, self.folder()).map(Arc::new)
    }

    pub(crate) fn spawn_in(
        &self,
        command: &Command,
        workspace: Arc<Workspace>,
    ) -> io::Result<Child> {
        let (stdin, input) = pipe()?;
        self.spawn_reading(command, workspace, stdin.into(), Some(input))
    }

    fn spawn_reading(
        &self,
        command: &Command,
        workspace: Arc<Workspace>,
        stdin: Stream,
        input: Option<PipeWriter>,
    ) -> io::Result<Child> {
        let (output, stdout) = pipe()?;
        let (errors, stderr) = pipe()?;
        let streams = Streams::of_pipes(input, output, errors)?;
        self.start(command, workspace, [stdin, stdout.into(), stderr.into()], streams)
    }

    /// Starts a program with a terminal as its input and output.
    pub(crate) fn spawn_on(
        &self,
        command: &Command,
        workspace: Arc<Workspace>,
        terminal: &Terminal,
    ) -> io::Result<Child> {
        let (errors, stderr) = pipe()?;
        let [stdin, stdout] = terminal.program_ends()?;
        self.start(command, workspace, [stdin, stdout, stderr.into()], terminal.streams(errors)?)
    }

    fn start(
        &self,
        command: &Command,
        workspace: Arc<Workspace>,
        stdio: [Stream; 3],
        streams: Streams,
    ) -> io::Result<Child> {
        let mut program = command.to_std(&workspace.scratch.path);
        let child = |(group, guard), workspace| {
            Child::new(group, guard, workspace, streams, command, Arc::clone(&self.watchdog))
        };
        #[cfg(target_os = "linux")]
        if let Some(forked) = self.fork_servers.with(
            command,
            |server, socket| {
                self.spawn_reading(server, self.workspace(server, None)?, socket, None)
            },
            |server| server.fork(&program, command, &stdio, workspace.sandbox.as_ref()),
        ) {
            return Ok(child(forked?, workspace));
        }
        let [stdin, stdout, stderr] = stdio;
        program.stdin(stdin).stdout(stdout).stderr(stderr);
        let started = match &workspace.sandbox {
            Some(sandbox) => sandbox.spawn(program, command)?,
            None => (ProcessGroup::spawn(program, command.group_limits())?, None),
        };
        Ok(child(started, workspace))
    }
}
