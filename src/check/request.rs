//! The arguments of `perim check`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use clap::ValueHint::FilePath;
use perim_judge::Submission;
use perim_os::is_executable;

use crate::judging::{ExerciseName, JudgeFlags};

#[derive(clap::Args)]
pub struct Request {
    #[arg(value_name = "MODULE|FILE", value_hint = FilePath)]
    pub(super) exercise: ExerciseName,
    #[arg(required_unless_present = "each", value_name = "SOURCE|-- COMMAND", value_hint = FilePath)]
    program: Vec<String>,
    #[command(flatten)]
    pub(super) flags: JudgeFlags,
    #[arg(long, value_name = "DIR")]
    pub(super) each: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub(super) report: Option<PathBuf>,
}

/// What is to be judged.
#[derive(Clone)]
pub enum Target {
    /// A source file, a folder or a zip, for perim to build.
    Sources(PathBuf),
    Command(Vec<String>),
}

impl Request {
    /// `None` if only `--each` says what to judge.
    pub(super) fn target(&self) -> Option<Target> {
        let is_sources = |word: &str| {
            let path = Path::new(word);
            match Submission::is_named_like(word) {
                true => !(path.components().count() > 1 && is_executable(path) && is_script(path)),
                false => path.is_dir() || path.exists() && !is_executable(path),
            }
        };
        match &self.program[..] {
            [] => None,
            [word] if self.each.is_none() && is_sources(word) => Some(Target::Sources(word.into())),
            words => Some(Target::Command(words.to_vec())),
        }
    }
}

/// Such as `./main.py`, which names its own interpreter and is run as it is.
fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!"
}
