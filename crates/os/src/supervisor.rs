//! Starts programs, and owns the temporary folder of all that they write.

use std::io::{self, PipeWriter};
use std::path::Path;
use std::sync::Arc;

use tempfile::TempDir;

use crate::child::Child;
use crate::command::{Command, Confinement};
#[cfg(target_os = "linux")]
use crate::fork_server::ForkServers;
use crate::process::{self, ProcessGroup};
use crate::sandbox::{self, Walls};
use crate::scratch::Scratch;
use crate::streams::{Stream, Streams, pipe};
use crate::terminal::Terminal;
use crate::watchdog::Watchdog;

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

    /// The walls that hold on this machine, as a probe finds them.
    pub fn walls(&self) -> io::Result<Walls> {
        Walls::probe(|| self.temporary_folder())
    }

    /// Starts a program on pipes.
    pub fn spawn(&self, command: &Command) -> io::Result<Child> {
        let (stdin, input) = pipe()?;
        self.spawn_reading(command, stdin.into(), input)
    }

    fn spawn_reading(
        &self,
        command: &Command,
        stdin: Stream,
        input: PipeWriter,
    ) -> io::Result<Child> {
        let (output, stdout) = pipe()?;
        let (errors, stderr) = pipe()?;
        let streams = Streams::of_pipes(Some(input), output, errors)?;
        self.start(command, [stdin, stdout.into(), stderr.into()], None, streams)
    }

    /// Starts a program with a terminal as its input and output.
    pub(crate) fn spawn_on(&self, command: &Command, terminal: &Terminal) -> io::Result<Child> {
        let (errors, stderr) = pipe()?;
        let [stdin, stdout] = terminal.program_ends()?;
        let stdio = [stdin, stdout, stderr.into()];
        self.start(command, stdio, terminal.path(), terminal.streams(errors)?)
    }

    fn start(
        &self,
        command: &Command,
        stdio: [Stream; 3],
        terminal: Option<&Path>,
        streams: Streams,
    ) -> io::Result<Child> {
        let scratch = Scratch::prepare(&command.writable, self.folder())?;
        let mut program = command.to_std(&scratch.path);
        let child = |(group, guard), scratch| {
            Child::new(group, guard, scratch, streams, command, Arc::clone(&self.watchdog))
        };
        #[cfg(target_os = "linux")]
        if let Some(forked) = self.fork_servers.with(
            command,
            |server, socket| self.spawn_reading(server, socket, pipe()?.1),
            |server| server.fork(&program, command, &stdio, (&scratch.path, terminal)),
        ) {
            return Ok(child(forked?, scratch));
        }
        let [stdin, stdout, stderr] = stdio;
        program.stdin(stdin).stdout(stdout).stderr(stderr);
        let started = match &command.confinement {
            Confinement::Unconfined => (ProcessGroup::spawn(program, command.caps())?, None),
            Confinement::Sandbox(_) => sandbox::spawn(program, command, &scratch.path, terminal)?,
        };
        Ok(child(started, scratch))
    }
}
