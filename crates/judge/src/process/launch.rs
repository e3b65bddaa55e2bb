//! How a program is started, how it can end, and what is kept of a run.

use std::ffi::OsString;
use std::io;
use std::path::PathBuf;
use std::process::{Command, ExitStatus};
use std::time::Duration;

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::warden::{Ward, Warden};

pub const MAX_OUTPUT_MIB: usize = 1;
pub const MAX_OUTPUT_BYTES: usize = MAX_OUTPUT_MIB << 20;

/// What makes Java read and print alike on every machine.
pub const JAVA_LOCALE: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
];

#[derive(Clone, Debug)]
pub struct Launch {
    pub words: Vec<OsString>,
    pub folder: Folder,
}

#[derive(Clone, Debug)]
pub enum Folder {
    /// Where perim itself runs.
    Current,
    At(PathBuf),
    /// A new one for each run, since runs go side by side.
    Scratch,
}

/// Turns false once nobody wants a result any more.
pub type IsWanted<'a> = &'a (dyn Fn() -> bool + Sync);

/// What a run may take, and who may call it off.
#[derive(Clone, Copy)]
pub struct Limits<'a> {
    pub time: Duration,
    pub warden: &'a Warden,
    pub is_wanted: IsWanted<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    /// It had said all that it was going to, and was stopped.
    Dismissed,
    /// Its result is no longer wanted.
    Abandoned,
}

/// What was typed, and what the program printed before it next waited.
#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub typed: Typed,
    pub out: String,
    pub err: String,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Typed {
    /// The program has just started.
    #[default]
    Nothing,
    Line(String),
    EndOfInput,
}

pub struct Child<'a> {
    process: Box<dyn ChildWrapper>,
    _ward: Ward<'a>,
    _scratch: Option<tempfile::TempDir>,
}

impl Launch {
    pub fn new<T: Into<OsString>>(words: impl IntoIterator<Item = T>, folder: Folder) -> Self {
        Self { words: words.into_iter().map(Into::into).collect(), folder }
    }

    pub(super) fn spawn<'a>(
        &self,
        warden: &'a Warden,
        connect: impl FnOnce(&mut Command),
    ) -> io::Result<Child<'a>> {
        let (name, arguments) = self.words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let mut command = Command::new(name);
        command.args(arguments).envs([
            ("LC_ALL", if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" }),
            ("PYTHONIOENCODING", "utf-8"),
            ("NO_COLOR", "1"),
        ]);
        // Java announces this variable at each start, so it is set only where LC_ALL is not enough.
        let options = std::env::var("JAVA_TOOL_OPTIONS").ok();
        if let Some(options) = options.or_else(|| (!cfg!(target_os = "linux")).then(String::new)) {
            command.env("JAVA_TOOL_OPTIONS", format!("{options} {}", JAVA_LOCALE.join(" ")));
        }
        let mut scratch = None;
        match &self.folder {
            Folder::Current => {}
            Folder::At(folder) => _ = command.current_dir(folder),
            Folder::Scratch => _ = command.current_dir(scratch.insert(warden.scratch()?)),
        }
        connect(&mut command);
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let process = command.spawn()?;
        Ok(Child { _ward: warden.watch(process.id()), process, _scratch: scratch })
    }
}

impl Child<'_> {
    pub fn id(&self) -> u32 {
        self.process.id()
    }

    pub fn status(&mut self) -> Option<ExitStatus> {
        // The wrapper's own `try_wait` loses the exit status while the program's children live on.
        self.process.inner_mut().try_wait().ok().flatten()
    }
}

impl Drop for Child<'_> {
    fn drop(&mut self) {
        // This kills the whole group. It fails only when nobody is left in it.
        _ = self.process.start_kill();
        _ = self.process.inner_mut().wait();
    }
}

pub(super) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}
