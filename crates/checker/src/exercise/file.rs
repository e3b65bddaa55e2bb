//! Reads an exercise file. Each fault in it names its line.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use perim_api::{Arg, Refusal, fold, msg, refuse};
use perim_toml_file::{Spanned, TomlFile, as_path};
use serde::Deserialize;

use super::template::{MAX_DRAWS, MAX_INPUT_KIB, Template, TemplateError, as_typed};

/// In an exercise's folder.
pub const FILE_NAME: &str = "exercise.toml";
/// In place of the exercise file's own.
pub const REVIEW_EXTENSION: &str = "review.toml";
/// Of an exercise file, and of its review.
pub const MAX_FILE_MIB: u64 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    title: String,
    solution: Spanned<String>,
    input: Spanned<String>,
    #[serde(default)]
    samples: Vec<String>,
    #[serde(default)]
    labels: Vec<Spanned<Vec<String>>>,
    answers: Option<Spanned<Vec<Spanned<Vec<String>>>>>,
    tolerance: Option<Spanned<f64>>,
}

pub struct ExerciseFile {
    pub path: PathBuf,
    pub text: String,
    pub title: String,
    pub solution: PathBuf,
    pub solution_line: usize,
    pub(super) template: Template,
    template_line: usize,
    pub samples: Vec<String>,
    pub labels: Vec<Vec<String>>,
    /// The captions of each number that the solution prints, in its order.
    pub answers: Vec<Vec<String>>,
    answers_line: usize,
    pub tolerance: Option<f64>,
}

impl ExerciseFile {
    pub fn too_large(path: &Path) -> Refusal {
        bad_exercise(path, 1, msg!("exercise-too-large", limit = MAX_FILE_MIB))
    }

    /// `path` names the file in errors, and tells where its solution is.
    pub fn parse(path: &Path, bytes: &[u8]) -> Result<Self, Refusal> {
        if bytes.len() as u64 > MAX_FILE_MIB << 20 {
            return Err(Self::too_large(path));
        }
        let file = TomlFile::decode(bytes);
        let line = |offset| file.line_at(offset);
        let keys: Keys =
            file.parse().map_err(|error| bad_exercise(path, error.line, error.cause))?;
        if let Some(at) = bad_group(&keys.labels) {
            return Err(bad_exercise(path, line(at), msg!("exercise-bad-labels")));
        }
        let answers_line = keys.answers.as_ref().map_or(1, |answers| line(answers.span().start));
        let answers = keys.answers.map(Spanned::into_inner).unwrap_or_default();
        if let Some(at) = bad_group(&answers) {
            return Err(bad_exercise(path, line(at), msg!("exercise-bad-answers")));
        }
        if let Some(tolerance) = &keys.tolerance
            && !(0.0..f64::INFINITY).contains(tolerance.get_ref())
        {
            return Err(bad_exercise(
                path,
                line(tolerance.span().start),
                msg!("exercise-bad-tolerance"),
            ));
        }
        // A line end just after the opening quotes is no part of the string.
        let start = keys.input.span().start;
        let opens_alone = ["'''\n", "\"\"\"\n"].iter().any(|q| file.text()[start..].starts_with(q));
        let template_line = line(start) + usize::from(opens_alone);
        let template = Template::parse(keys.input.get_ref());
        Ok(Self {
            template: template.map_err(|error| template_error(path, template_line, error))?,
            template_line,
            path: path.to_owned(),
            title: keys.title,
            solution: path.with_file_name("").join(as_path(keys.solution.get_ref())),
            solution_line: line(keys.solution.span().start),
            samples: keys.samples.iter().map(|sample| as_typed(sample)).collect(),
            labels: keys.labels.into_iter().map(Spanned::into_inner).collect(),
            answers: answers.into_iter().map(Spanned::into_inner).collect(),
            answers_line,
            tolerance: keys.tolerance.map(Spanned::into_inner),
            text: file.text().to_owned(),
        })
    }

    pub(super) fn blame_template(&self, error: TemplateError) -> Refusal {
        template_error(&self.path, self.template_line, error)
    }

    pub fn blame_solution(&self, cause: impl Into<Arg>) -> Refusal {
        bad_exercise(&self.path, self.solution_line, cause)
    }

    pub fn blame_answers(&self, cause: impl Into<Arg>) -> Refusal {
        bad_exercise(&self.path, self.answers_line, cause)
    }
}

/// Where the first group starts that is empty, has a blank entry, or shares one with an earlier group.
fn bad_group(groups: &[Spanned<Vec<String>>]) -> Option<usize> {
    let mut seen = HashSet::new();
    for group in groups {
        let entries: Vec<_> = group.get_ref().iter().map(|entry| fold(entry)).collect();
        if entries.is_empty() || entries.iter().any(|e| e.is_empty() || seen.contains(e)) {
            return Some(group.span().start);
        }
        seen.extend(entries);
    }
    None
}

fn template_error(path: &Path, first_line: usize, error: TemplateError) -> Refusal {
    match error {
        TemplateError::Endless => bad_exercise(
            path,
            first_line,
            msg!("exercise-endless", draws = MAX_DRAWS, size = MAX_INPUT_KIB),
        ),
        TemplateError::Bad(cause, line) => {
            bad_exercise(path, first_line + line.saturating_sub(1), cause)
        }
    }
}

pub fn bad_exercise(path: &Path, line: usize, cause: impl Into<Arg>) -> Refusal {
    refuse!("bad-exercise", path = path.display().to_string(), line, cause).not_understood()
}
