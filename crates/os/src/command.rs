//! A program to start, and all that it may touch.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, process};

use perim_run::Limits;
use serde::{Deserialize, Serialize};

use crate::process::GroupLimits;
use crate::runtime::Runtime;

const UTF8_LOCALE: &str = if cfg!(target_os = "macos") { "en_US.UTF-8" } else { "C.UTF-8" };
const SYSTEM_PATH: [&str; 3] = ["/usr/local/bin", "/usr/bin", "/bin"];
/// No program starts on Windows without them.
const WINDOWS_VARIABLES: [&str; 4] = ["SystemRoot", "SystemDrive", "ComSpec", "PATHEXT"];

#[derive(Clone, Debug)]
pub struct Command {
    pub program: PathBuf,
    pub arguments: Vec<OsString>,
    /// It follows the arguments, which are then the interpreter's options. Where it can, it runs
    /// in a fork of an interpreter that has already started.
    pub python_script: Option<PathBuf>,
    pub directory: Directory,
    pub writable: Writable,
    /// A variable that tells it where that is.
    pub writable_variable: Option<&'static str>,
    /// Files and folders, besides the system's own.
    pub readable: Vec<PathBuf>,
    /// Searched for programs before the system's folders.
    pub search_path: Vec<PathBuf>,
    /// Each is set, or with `None` removed.
    pub variables: Vec<(&'static str, Option<OsString>)>,
    pub confinement: Confinement,
    pub limits: Limits,
}

/// Where a program starts.
#[derive(Clone, Debug)]
pub enum Directory {
    /// Where perim itself runs.
    Current,
    At(PathBuf),
    Writable,
}

/// The one folder in which a program may write. It is also its home and its temporary folder.
#[derive(Clone, Debug)]
pub enum Writable {
    /// A new one for each run, removed after it.
    Scratch,
    /// The same, starting as a copy of this folder.
    CopyOf(PathBuf),
    At(PathBuf),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Confinement {
    Sandbox(Permissions),
    /// It has the user's own rights and environment. Its limits are only watched.
    Unconfined,
}

/// What a program may be allowed beyond the sandbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Permission {
    Network,
    Files,
    Environment,
}

pub type Permissions = BTreeSet<Permission>;

impl Permission {
    pub const ALL: [Self; 3] = [Self::Network, Self::Files, Self::Environment];

    pub fn id(self) -> &'static str {
        match self {
            Self::Network => "network",
            Self::Files => "files",
            Self::Environment => "environment",
        }
    }
}

impl Confinement {
    pub const STRICT: Self = Self::Sandbox(Permissions::new());

    pub fn allows(&self, permission: Permission) -> bool {
        match self {
            Self::Sandbox(permissions) => permissions.contains(&permission),
            Self::Unconfined => true,
        }
    }
}

impl Command {
    /// In the strictest sandbox, in a scratch folder, with wide limits.
    pub fn new(program: impl Into<PathBuf>) -> Self {
        Self {
            program: program.into(),
            arguments: Vec::new(),
            python_script: None,
            directory: Directory::Writable,
            writable: Writable::Scratch,
            writable_variable: None,
            readable: Vec::new(),
            search_path: Vec::new(),
            variables: Vec::new(),
            confinement: Confinement::STRICT,
            limits: Limits::WIDE,
        }
    }

    #[must_use]
    pub fn args<T: Into<OsString>>(mut self, arguments: impl IntoIterator<Item = T>) -> Self {
        self.arguments.extend(arguments.into_iter().map(Into::into));
        self
    }

    pub fn set(&mut self, variable: &'static str, value: impl Into<OsString>) {
        self.variables.push((variable, Some(value.into())));
    }

    /// Even where it gets the user's environment.
    pub fn set_utf8_locale(&mut self) {
        self.set("LC_ALL", UTF8_LOCALE);
        if cfg!(windows) {
            self.set("PYTHONUTF8", "1");
        }
    }

    pub fn runtime(&self) -> Option<Runtime> {
        Runtime::of(&self.program)
    }

    /// The most that it may have in memory, its runtime included.
    pub(crate) fn memory_bytes(&self) -> u64 {
        let own_mib = self.runtime().map_or(0, Runtime::own_mib);
        self.limits.memory_mib.saturating_add(own_mib).saturating_mul(1 << 20)
    }

    pub(crate) fn group_limits(&self) -> GroupLimits {
        GroupLimits { memory_bytes: self.memory_bytes(), processes: self.limits.tasks }
    }

    pub(crate) fn to_std(&self, writable: &Path) -> process::Command {
        let mut command = process::Command::new(&self.program);
        if let Some(runtime) = self.runtime() {
            command.args(runtime.options(self.limits, writable));
        }
        command.args(&self.arguments).args(&self.python_script);
        match &self.directory {
            Directory::Current => {}
            Directory::At(folder) => _ = command.current_dir(folder),
            Directory::Writable => _ = command.current_dir(writable),
        }
        if !self.confinement.allows(Permission::Environment) {
            command.env_clear().env("TERM", "dumb").env("LC_ALL", UTF8_LOCALE);
        }
        if self.confinement != Confinement::Unconfined {
            self.point_inside(&mut command, writable);
        }
        command.envs(self.writable_variable.map(|name| (name, writable)));
        for (name, value) in &self.variables {
            match value {
                Some(value) => command.env(name, value),
                None => command.env_remove(name),
            };
        }
        command
    }

    /// Makes the variables that name folders name ones that the program may use.
    fn point_inside(&self, command: &mut process::Command, writable: &Path) {
        let has_files = self.confinement.allows(Permission::Files);
        let home = env::home_dir().filter(|_| has_files).unwrap_or(writable.to_owned());
        command.env("HOME", &home).env("TMPDIR", writable).env("XDG_CACHE_HOME", writable);
        if let Some(runtime) = self.runtime().filter(|_| !has_files) {
            runtime.relocate(command, writable);
        }
        // Windows has no usual folders, and finds libraries by this variable too.
        let users = env::var_os("PATH").filter(|_| has_files || cfg!(windows));
        let mut path = self.search_path.clone();
        path.extend(users.iter().flat_map(env::split_paths));
        path.extend(SYSTEM_PATH.iter().filter(|_| cfg!(unix)).map(PathBuf::from));
        command.env("PATH", env::join_paths(path).unwrap_or(SYSTEM_PATH.join(":").into()));
        if cfg!(windows) {
            command.env("USERPROFILE", home).env("TEMP", writable).env("TMP", writable);
            command.envs(WINDOWS_VARIABLES.iter().filter_map(|it| Some((it, env::var_os(it)?))));
        }
    }
}
