//! What the common languages must be told, to live within a sandbox and its limits.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::{env, fs, process};

use perim_run::Limits;

/// What a JVM needs besides its heap.
const JVM_MIB: u64 = 160;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Runtime {
    Python,
    Java,
    Javac,
    Node,
    Rust,
}

impl Runtime {
    /// By the program's name, such as `python3.12`.
    pub fn of(program: &Path) -> Option<Self> {
        let name = program.file_name()?.to_str()?;
        let name = if cfg!(windows) { &name.to_ascii_lowercase() } else { name };
        let name = name.trim_end_matches(env::consts::EXE_SUFFIX);
        match name.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.') {
            "python" | "pypy" => Some(Self::Python),
            "java" => Some(Self::Java),
            "javac" => Some(Self::Javac),
            "node" => Some(Self::Node),
            "cargo" | "rustc" => Some(Self::Rust),
            _ => None,
        }
    }

    /// The words that name one, even inside a line for a shell: `sh -c 'python3 main.py'`.
    pub fn named_in(arguments: &[String]) -> impl Iterator<Item = &str> {
        let words = arguments.iter().flat_map(|argument| argument.split_whitespace());
        words.filter(|word| Self::of(word.as_ref()).is_some())
    }

    /// Memory that is not counted against the program.
    pub(crate) fn own_mib(self) -> u64 {
        if self == Self::Java { JVM_MIB } else { 0 }
    }

    /// They come before the command's own, which can overrule them.
    pub(crate) fn options(self, limits: Limits, writable: &Path) -> Vec<OsString> {
        if self != Self::Java {
            return Vec::new();
        }
        let mut temporary = OsString::from("-Djava.io.tmpdir=");
        temporary.push(writable);
        // A small young generation leaves most of the heap to one large array.
        let heap = [format!("-Xmx{}m", limits.memory_mib), "-XX:NewRatio=7".to_owned()];
        heap.map(OsString::from).into_iter().chain([temporary, "-XX:-UsePerfData".into()]).collect()
    }

    /// For a program whose home is not the user's.
    pub(crate) fn relocate(self, command: &mut process::Command, writable: &Path) {
        match self {
            Self::Python => _ = command.envs(python_user_base().map(|it| ("PYTHONUSERBASE", it))),
            Self::Rust => {
                command.env("CARGO_HOME", writable.join("cargo"));
                command.env("CARGO_TARGET_DIR", writable.join("target"));
            }
            Self::Java | Self::Javac | Self::Node => {}
        }
    }

    /// What it reads outside its installation, when it starts in `folder`.
    pub(crate) fn also_reads(self, folder: &Path) -> Vec<PathBuf> {
        match self {
            // Where `pip install --user` puts packages.
            Self::Python => {
                let folders =
                    python_user_base().into_iter().flat_map(|it| fs::read_dir(it.join("lib")));
                let folders = folders.flatten().flatten().map(|entry| entry.path());
                folders.filter(|folder| Self::of(folder) == Some(self)).collect()
            }
            // Cargo gives up at a settings file that it can see and not read. The plug-in's own
            // may be a link to anything, and is readable anyway if it is not.
            Self::Rust => {
                let names = [".cargo/config.toml", ".cargo/config"];
                folder
                    .ancestors()
                    .skip(1)
                    .flat_map(|above| names.map(|it| above.join(it)))
                    .collect()
            }
            Self::Java | Self::Javac | Self::Node => Vec::new(),
        }
    }
}

fn python_user_base() -> Option<PathBuf> {
    Some(env::home_dir()?.join(".local")).filter(|_| cfg!(target_os = "linux"))
}
