//! Starts programs, and owns the temporary folder of all that they write.

use std::io;
use std::path::Path;
use std::process::Stdio;
use std::sync::Arc;

use tempfile::TempDir;

use crate::child::Child;
use crate::command::{Command, Confinement};
use crate::process::{self, ProcessGroup};
use crate::sandbox::{self, Walls};
use crate::scratch::Scratch;
use crate::streams::Streams;
use crate::terminal::Terminal;
use crate::watchdog::Watchdog;

/// Its files are removed once it and all its children have been dropped.
pub struct Supervisor {
    watchdog: Arc<Watchdog>,
}

impl Supervisor {
    pub fn new() -> io::Result<Self> {
        process::adopt_orphans();
        Ok(Self { watchdog: Arc::new(Watchdog::start()?) })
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
        let ((stdin, input), (output, stdout)) = (io::pipe()?, io::pipe()?);
        let (errors, stderr) = io::pipe()?;
        let streams = Streams::of_pipes(input, output, errors)?;
        self.start(command, [stdin.into(), stdout.into(), stderr.into()], None, streams)
    }

    /// Starts a program with a terminal as its input and output.
    pub(crate) fn spawn_on(&self, command: &Command, terminal: &Terminal) -> io::Result<Child> {
        let (errors, stderr) = io::pipe()?;
        let stdio = [terminal.program_end()?, terminal.program_end()?, stderr.into()];
        self.start(command, stdio, Some(terminal.path()), terminal.streams(errors)?)
    }

    fn start(
        &self,
        command: &Command,
        [stdin, stdout, stderr]: [Stdio; 3],
        terminal: Option<&Path>,
        streams: Streams,
    ) -> io::Result<Child> {
        let scratch = Scratch::prepare(&command.writable, self.folder())?;
        let mut program = command.to_std(&scratch.path);
        program.stdin(stdin).stdout(stdout).stderr(stderr);
        let (group, guard) = match &command.confinement {
            Confinement::Unconfined => (ProcessGroup::spawn(program)?, None),
            Confinement::Sandbox(_) => sandbox::spawn(program, command, &scratch.path, terminal)?,
        };
        Ok(Child::new(group, guard, scratch, streams, command, Arc::clone(&self.watchdog)))
    }
}
