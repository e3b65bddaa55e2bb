//! A program that is ready to run: one that perim built, or a command as it was given.

use std::io;
use std::path::{Path, PathBuf};

use perim_api::refuse;
use perim_os::{
    Command, Confinement, Directory, Ending, Output, Runner, Runtime, System, cause, shown,
};
use perim_sources::source::Language;
use tempfile::TempDir;

use crate::context::JudgeContext;
use crate::error::{JudgeError, Result, disk_full};

/// What makes Java read and print alike on every machine.
pub const JAVA_LOCALE: [&str; 5] = [
    "-Dfile.encoding=UTF-8",
    "-Dstdout.encoding=UTF-8",
    "-Dsun.stdout.encoding=UTF-8",
    "-Duser.language=en",
    "-Duser.country=US",
];

pub struct Executable {
    command: Command,
    /// What perim built it from.
    pub(crate) language: Option<Language>,
    folder: Option<TempDir>,
}

impl Executable {
    pub(super) fn built(command: Command, language: Language, folder: TempDir) -> Self {
        Self { command, language: Some(language), folder: Some(folder) }
    }

    /// A command that runs as given, with no shell, in the current folder. It may read the files
    /// that it names, and that folder; or in a class, only the student's `entry`.
    pub fn command(words: &[String], entry: Option<&Path>, context: &JudgeContext) -> Result<Self> {
        let (name, arguments) = words.split_first().map_or(("", words), |(n, rest)| (n, rest));
        let mut command = Command::new(name);
        if context.confinement != Confinement::Unconfined {
            command =
                context.tool(name).map_err(|error| not_started(name.as_ref(), &error))?.command();
            for tool in Runtime::named_in(arguments).flat_map(|name| context.tool(name)) {
                tool.lend_to(&mut command);
            }
            command.readable.push(entry.unwrap_or(Path::new(".")).to_owned());
            command.readable.extend(named_paths(words, entry));
        }
        if command.runtime() == Some(Runtime::Java) {
            command = command.args(JAVA_LOCALE);
        }
        let command = Command { directory: Directory::Current, ..for_a_case(command, context) };
        Ok(Self { command: command.args(arguments), language: None, folder: None })
    }

    pub(crate) fn runner<'a>(&'a self, context: &'a JudgeContext) -> Runner<'a> {
        context.runner(&self.command)
    }

    /// Stops if a run of it tells nothing of the program.
    pub(crate) fn checked(&self, run: io::Result<Output>) -> Result<Output> {
        let output = run.map_err(|error| self.blame(&error))?;
        if output.ending == Ending::DiskFull { Err(disk_full()) } else { Ok(output) }
    }

    /// Text that the program printed, without the path of the folder in which it was built.
    pub(crate) fn without_paths(&self, text: &str) -> String {
        let folder = self.folder.as_ref().map(|folder| shown(&folder.path().join("")));
        folder.map_or(text.to_owned(), |folder| text.replace(&folder, ""))
    }

    /// What perim built can be started, unless the machine is at fault.
    pub(crate) fn blame(&self, error: &io::Error) -> JudgeError {
        use io::ErrorKind::{OutOfMemory, QuotaExceeded, StorageFull, WouldBlock};
        match error.kind() {
            StorageFull | QuotaExceeded => disk_full(),
            kind if self.language.is_some() || matches!(kind, OutOfMemory | WouldBlock) => {
                let path = shown(&std::env::temp_dir());
                JudgeError::Machine(refuse!("cannot-run", path, cause = cause(error)))
            }
            _ => not_started(&self.command.program, error),
        }
    }
}

/// With the limits of one case, and the settings under which programs print alike.
pub fn for_a_case(mut command: Command, context: &JudgeContext) -> Command {
    command.set("PYTHONIOENCODING", "utf-8");
    command.set("NO_COLOR", "1");
    if System::HERE == System::Windows {
        // Its terminal is a pipe there, on which Python would hold its answers back.
        command.set("PYTHONUNBUFFERED", "1");
    }
    command.set_utf8_locale();
    Command { confinement: context.confinement.clone(), limits: context.limits, ..command }
}

fn not_started(program: &Path, error: &io::Error) -> JudgeError {
    JudgeError::NotStarted(refuse!("not-started", path = shown(program), cause = cause(error)))
}

/// The files and folders that a command names, but for any that would open up too much.
fn named_paths(words: &[String], entry: Option<&Path>) -> Vec<PathBuf> {
    // In a class the current folder is shut, so names inside a shell's line count too.
    let separators: &[char] = if entry.is_some() { &[':', ' ', '\'', '"'] } else { &[':'] };
    // What is inside the entry is readable already, and a student's link could lead anywhere.
    let entry_text = entry.map(shown);
    let parts = words.iter().flat_map(|word| match &entry_text {
        Some(entry) => word.replace(entry, "\0").split(separators).map(PathBuf::from).collect(),
        None => Vec::from_iter(word.split(separators).map(PathBuf::from)),
    });
    let is_own = |word: &&String| entry_text.as_ref().is_none_or(|entry| !word.contains(entry));
    let whole = words.iter().filter(is_own).map(PathBuf::from);
    let enclosed = [Some(".".into()), std::env::home_dir(), entry.map(Path::to_owned)];
    let enclosed: Vec<_> = enclosed.iter().flatten().flat_map(|path| path.canonicalize()).collect();
    let paths = whole.chain(parts).flat_map(|path| path.canonicalize());
    paths.filter(|path| !enclosed.iter().any(|inner| inner.starts_with(path))).collect()
}
