//! An exercise, built in or from a file, with its solution ready to run.

mod solution;
mod suite;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use perim_api::classic::Classic;
use perim_api::classic::referee::Referee;
use perim_api::host::Module;
use perim_api::msg;
use perim_checker::exercise::{ExerciseFile, bad_exercise};
use perim_os::file::read_bytes;

use solution::Solution;
pub use suite::TestSuite;

use crate::context::JudgeContext;
use crate::error::{JudgeError, Result};
use crate::submission::{Executable, Program};

const REVIEW_EXTENSION: &str = "review.toml";
const MAX_FILE_MIB: u64 = 1;

pub struct Exercise {
    title: String,
    pub(crate) origin: Origin,
}

pub(crate) enum Origin {
    Classic(&'static dyn Classic),
    File(Box<Solution>),
    Game(Referee),
}

impl Exercise {
    /// A module's own exercise, if it has a way to check one.
    pub fn of_module(module: &dyn Module) -> Option<Self> {
        let origin =
            module.classic().map(Origin::Classic).or(module.referee().map(Origin::Game))?;
        Some(Self { title: module.name().to_owned(), origin })
    }

    /// Reads an exercise file, and builds its solution.
    pub fn load(path: &Path, context: &JudgeContext) -> Result<Self> {
        let bytes = read_bytes(path, MAX_FILE_MIB).map_err(|refusal| match refusal.code() {
            "file-too-large" => {
                bad_exercise(path, 1, msg!("exercise-too-large", limit = MAX_FILE_MIB)).into()
            }
            _ => JudgeError::Unavailable(refusal),
        })?;
        let file = Arc::new(ExerciseFile::parse(path, &bytes)?);
        let title = file.title.clone();
        Ok(Self { title, origin: Origin::File(Box::new(Solution::build(file, context)?)) })
    }

    /// A file's title, or a module's name.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The text of the exercise file, and its solution. While they stay the same, so do verdicts.
    pub fn definition(&self) -> Option<(&str, &Program)> {
        self.own_solution().map(|solution| (&*solution.file.text, &solution.program))
    }

    /// Beside its file. A built-in exercise has none, so its review is in the current folder.
    pub fn review_path(&self) -> PathBuf {
        let path = self.own_solution().map_or(Path::new(&self.title), |it| &it.file.path);
        path.with_extension(REVIEW_EXTENSION)
    }

    /// What its solution has answered so far, by input. A later run can be given them back.
    pub fn known_answers(&self) -> Vec<(String, String)> {
        self.own_solution().map(Solution::remembered).unwrap_or_default()
    }

    pub fn recall_answers(&self, answers: Vec<(String, String)>) {
        let Some(solution) = self.own_solution() else { return };
        for (input, output) in answers {
            solution.remember(input, output);
        }
    }

    pub fn solution(&self) -> Option<&Executable> {
        self.own_solution().map(|solution| &solution.executable)
    }

    pub fn menu(&self) -> &'static [(&'static str, &'static str)] {
        match self.origin {
            Origin::Classic(classic) => classic.menu(),
            _ => &[],
        }
    }

    fn own_solution(&self) -> Option<&Solution> {
        match &self.origin {
            Origin::File(solution) => Some(solution),
            _ => None,
        }
    }
}
