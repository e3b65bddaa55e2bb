//! Starts a plug-in's program, with what its user has allowed it and no more.

use std::path::{Path, PathBuf};
use std::{fs, io};

use perim_api::{Message, Refusal, msg};
use perim_os::{
    Child, Command, Confinement, Directory, Runtime, Supervisor, Tool, Writable, cause,
    missing_program, no_sandbox, shown,
};

use crate::consent::{self, Approval};
use crate::manifest::Manifest;

/// Names the one folder in which a plug-in may write.
const CACHE_VARIABLE: &str = "PERIM_CACHE";

pub struct Launcher {
    folder: PathBuf,
    words: Vec<String>,
    approval: Approval,
    /// Without one, each start has a scratch folder.
    cache: Option<PathBuf>,
    /// Made at the first start, since help and Tab must not pay for it.
    ready: Option<(Supervisor, Command)>,
}

/// Why there was no reply.
pub enum ProcessError {
    /// It was not allowed to start.
    Refused(Refusal),
    Failed(Message),
}

/// What this machine lacks to start these words from this folder.
pub fn missing_runtime(words: &[String], folder: &Path) -> Option<PathBuf> {
    let (program, arguments) = words.split_first()?;
    let inner =
        Runtime::named_in(arguments).filter(|_| ["sh", "bash", "env"].contains(&&**program));
    [&**program].into_iter().chain(inner).find_map(|name| missing_program(name.as_ref(), folder))
}

impl Launcher {
    pub fn new(
        manifest: &Manifest,
        folder: &Path,
        approval: Approval,
        cache: Option<PathBuf>,
    ) -> Self {
        let words = manifest.schema.run.get_ref().clone();
        Self { folder: folder.to_owned(), words, approval, cache, ready: None }
    }

    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// This one process may also read `files`.
    pub fn start(
        &mut self,
        files: &[PathBuf],
        is_interrupted: fn() -> bool,
    ) -> Result<Child, ProcessError> {
        let (supervisor, command) = match self.ready.take() {
            Some(ready) => ready,
            None => self.prepare(is_interrupted)?,
        };
        let mut own = command.clone();
        own.readable.extend_from_slice(files);
        let child = supervisor.spawn(&own).map_err(|error| self.cannot_start(&error))?;
        self.ready = Some((supervisor, command));
        Ok(child)
    }

    pub fn close(&mut self) {
        self.ready = None;
    }

    pub fn is_confined(&self) -> bool {
        self.approval.confinement() != Confinement::Unconfined
    }

    /// Its home is its cache, so a file of the user's seems to be missing from there.
    pub fn is_cache_named_in(&self, lower_case: &str) -> bool {
        let home = self.cache.as_deref().or(self.ready.as_ref().map(|(it, _)| it.folder()));
        home.is_some_and(|home| lower_case.contains(&shown(home).to_lowercase()))
    }

    fn prepare(&self, is_interrupted: fn() -> bool) -> Result<(Supervisor, Command), ProcessError> {
        let supervisor = Supervisor::new().map_err(|error| self.cannot_start(&error))?;
        if let Approval::Sandboxed(needs) = &self.approval {
            let gaps = consent::gaps(needs, &supervisor).map_err(ProcessError::Refused)?;
            if !gaps.is_empty() {
                return Err(ProcessError::Refused(no_sandbox(&gaps)));
            }
        }
        let command = self.command(&supervisor, is_interrupted);
        Ok((supervisor, command.map_err(|error| self.cannot_start(&error))?))
    }

    fn command(
        &self,
        supervisor: &Supervisor,
        is_interrupted: fn() -> bool,
    ) -> io::Result<Command> {
        let (name, arguments) = self.words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let is_wanted = || !is_interrupted();
        let find = |name: &str| Tool::find(name, &self.folder, supervisor, &is_wanted);
        let mut command = find(name)?.command().args(arguments);
        for tool in Runtime::named_in(arguments).flat_map(find) {
            tool.lend_to(&mut command);
        }
        command.confinement = self.approval.confinement();
        command.directory = Directory::At(self.folder.clone());
        command.readable.push(self.folder.clone());
        // Python would otherwise hold a reply back, or write it in the system's code page.
        command.set("PYTHONUNBUFFERED", "1");
        command.set("PYTHONIOENCODING", "utf-8");
        command.writable_variable = Some(CACHE_VARIABLE);
        if command.runtime() == Some(Runtime::Rust) && !self.folder.join("Cargo.lock").exists() {
            // Cargo must write that file, so it gets a copy of the folder.
            command.writable = Writable::CopyOf(self.folder.clone());
            command.directory = Directory::Writable;
        } else if let Some(cache) = self.cache.as_ref().filter(|it| fs::create_dir_all(it).is_ok())
        {
            command.writable = Writable::At(cache.clone());
        }
        Ok(command)
    }

    fn cannot_start(&self, error: &io::Error) -> ProcessError {
        let program = self.words.first().map_or("", |it| it);
        // The system says of a missing interpreter that the script itself is missing.
        let cause = match missing_runtime(&self.words, &self.folder) {
            Some(missing) if missing != Path::new(program) => {
                msg!("plugin-no-interpreter", interpreter = shown(&missing)).into()
            }
            _ => cause(error),
        };
        ProcessError::Failed(msg!("plugin-cannot-start", program, cause))
    }
}
