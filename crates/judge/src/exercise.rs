//! An exercise, built in or from a file, with its solution ready to run.

use std::path::{Path, PathBuf};

use perim_api::host::Module;
use perim_checker::exercise::{ExerciseFile, MAX_FILE_MIB, REVIEW_EXTENSION};
use perim_checker::testing::{BuiltIn, Solution};
use perim_os::file::read_within;
use perim_sources::program::Program;

use crate::context::JudgeContext;
use crate::error::{JudgeError, Result};
use crate::submission::{Executable, Submission, build};

pub struct Exercise {
    title: String,
    pub(crate) origin: Origin,
}

pub(crate) enum Origin {
    BuiltIn(BuiltIn),
    File(Box<(Solution, Executable)>),
}

impl Exercise {
    /// A module's own exercise, if it has a way to check one.
    pub fn of_module(module: &dyn Module) -> Option<Self> {
        let origin = Origin::BuiltIn(BuiltIn::of(module)?);
        Some(Self { title: module.name().to_owned(), origin })
    }

    /// Reads an exercise file, and builds its solution.
    pub fn load(path: &Path, context: &JudgeContext) -> Result<Self> {
        let bytes = read_within(path, MAX_FILE_MIB).map_err(JudgeError::Unavailable)?;
        let bytes = bytes.ok_or_else(|| ExerciseFile::too_large(path))?;
        let file = ExerciseFile::parse(path, &bytes)?;
        let title = file.title.clone();
        let found =
            file.solution.exists().then(|| Submission::open_among_neighbours(&file.solution));
        let program = found.transpose()?.and_then(|found| found.programs.into_iter().next());
        let solution = Solution::build(file, program, |program| build(program, context))?;
        Ok(Self { title, origin: Origin::File(solution.into()) })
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
        match &self.origin {
            Origin::File(file) => Some(&file.1),
            Origin::BuiltIn(_) => None,
        }
    }

    pub fn menu(&self) -> &'static [(&'static str, &'static str)] {
        match self.origin {
            Origin::BuiltIn(built_in) => built_in.menu(),
            Origin::File(_) => &[],
        }
    }

    fn own_solution(&self) -> Option<&Solution> {
        match &self.origin {
            Origin::File(file) => Some(&file.0),
            Origin::BuiltIn(_) => None,
        }
    }
}
