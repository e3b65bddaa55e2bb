//! What the class was asked to do: one exercise, or a list file of several.

use std::path::{Path, PathBuf};

use perim_api::{fold, msg, refuse};
use perim_judge::{Exercise, JudgeError, SourceFile, Submission};
use perim_os::file::read_bytes;
use perim_toml_file::{Spanned, TomlError, TomlFile, as_path};
use serde::Deserialize;
use serde::de::IgnoredAny;
use wildmatch::WildMatch;

use crate::copies::Fingerprint;

const MAX_LIST_MIB: u64 = 1;
const MAX_QUESTIONS: usize = 50;
const MAX_POINTS: f64 = 1e6;

pub struct Assignment {
    pub(crate) title: String,
    pub(crate) questions: Vec<Question>,
    template_paths: Vec<PathBuf>,
}

/// One question.
pub struct Question {
    /// The module or the file, as the tutor wrote it.
    pub name: String,
    pub title: String,
    pub exercise: Exercise,
    pub points: f64,
    pub is_all_or_nothing: bool,
    pub files: FilePatterns,
    /// Of the starter code, which is no sign of copying.
    pub template: Fingerprint,
}

#[derive(Default)]
pub struct FilePatterns(Vec<WildMatch>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListKeys {
    title: Option<String>,
    template: Option<Spanned<OneOrMore>>,
    question: Spanned<Vec<QuestionKeys>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct QuestionKeys {
    exercise: String,
    title: Option<String>,
    points: Option<Spanned<f64>>,
    files: Option<OneOrMore>,
    template: Option<Spanned<OneOrMore>>,
    #[serde(default, alias = "all_or_nothing")]
    all_or_nothing: bool,
}

#[derive(Deserialize)]
#[serde(untagged)]
enum OneOrMore {
    One(String),
    Several(Vec<String>),
}

impl OneOrMore {
    fn paths(&self) -> Vec<String> {
        match self {
            Self::One(text) => vec![as_path(text)],
            Self::Several(texts) => texts.iter().map(|text| as_path(text)).collect(),
        }
    }
}

/// The keys that tell an exercise file from a list.
#[derive(Deserialize)]
struct ExerciseSigns {
    solution: Option<IgnoredAny>,
    input: Option<IgnoredAny>,
}

impl Assignment {
    /// `what` is a module's name, an exercise file or a list file. `open` gives the exercise for a
    /// name, taking a file's path from the given folder.
    pub fn read<E>(
        what: &str,
        open: impl Fn(&str, &Path) -> Result<Exercise, E>,
        fail: fn(JudgeError) -> E,
    ) -> Result<Self, E> {
        let path = Path::new(what);
        let mut file = None;
        if path.is_file() && path.extension().is_some() {
            file = Some(TomlFile::decode(
                &read_bytes(path, MAX_LIST_MIB).map_err(JudgeError::Unavailable).map_err(fail)?,
            ));
        }
        let Some(file) = file.filter(is_list) else {
            let question = Question::of(what, open(what, Path::new(""))?);
            return Ok(Self {
                title: question.title.clone(),
                questions: vec![question],
                template_paths: Vec::new(),
            });
        };
        let bad_list = |TomlError { line, cause }| {
            fail(refuse!("bad-list", path = what, line, cause).not_understood().into())
        };
        let list = parse(&file).map_err(bad_list)?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let mut template_paths = Vec::new();
        let mut read_template = |key: &Option<Spanned<OneOrMore>>| {
            let mut sources = Vec::new();
            let Some(key) = key else { return Ok(sources) };
            for name in key.get_ref().paths() {
                let path = folder.join(&name);
                let found = sources_at(&path)
                    .ok_or_else(|| bad_list(file.error_at(key, msg!("list-bad-template", name))))?;
                sources.extend(found);
                template_paths.push(path);
            }
            Ok(sources)
        };
        let for_all = read_template(&list.template)?;
        let mut questions = Vec::new();
        for keys in list.question.into_inner() {
            let name = as_path(&keys.exercise);
            let plain = Question::of(&name, open(&name, folder)?);
            questions.push(Question {
                title: keys.title.unwrap_or(plain.title),
                points: keys.points.map_or(plain.points, Spanned::into_inner),
                is_all_or_nothing: keys.all_or_nothing,
                files: keys.files.map_or(plain.files, |files| FilePatterns::new(&files.paths())),
                template: Fingerprint::of(
                    &[read_template(&keys.template)?, for_all.clone()].concat(),
                ),
                ..plain
            });
        }
        let stem = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { title: list.title.unwrap_or_else(stem), questions, template_paths })
    }

    /// The starter code and the review files, which are no student's even among the submissions.
    pub fn own_files(&self) -> impl Iterator<Item = PathBuf> {
        let reviews = self.questions.iter().map(|question| question.exercise.review_path());
        self.template_paths.iter().cloned().chain(reviews)
    }

    /// Every question gives all its points or none.
    pub fn make_all_or_nothing(&mut self) {
        for question in &mut self.questions {
            question.is_all_or_nothing = true;
        }
    }
}

fn sources_at(path: &Path) -> Option<Vec<SourceFile>> {
    Some(Submission::open(path).ok()?.sources).filter(|sources| !sources.is_empty())
}

fn is_list(file: &TomlFile) -> bool {
    match file.parse() {
        Ok(ExerciseSigns { solution, input }) => solution.or(input).is_none(),
        Err(_) => file.text().contains("[question"),
    }
}

fn parse(file: &TomlFile) -> Result<ListKeys, TomlError> {
    let list: ListKeys = file.parse()?;
    if !(1..=MAX_QUESTIONS).contains(&list.question.get_ref().len()) {
        return Err(file.error_at(&list.question, msg!("list-bad-count", limit = MAX_QUESTIONS)));
    }
    let mut points = list.question.get_ref().iter().flat_map(|question| &question.points);
    match points.find(|points| !(0.01..=MAX_POINTS).contains(points.get_ref())) {
        Some(points) => Err(file.error_at(points, msg!("list-bad-points"))),
        None => Ok(list),
    }
}

impl Question {
    fn of(name: &str, exercise: Exercise) -> Self {
        Self {
            name: name.to_owned(),
            title: exercise.title().to_owned(),
            exercise,
            points: 1.0,
            is_all_or_nothing: false,
            files: FilePatterns::default(),
            template: Fingerprint::default(),
        }
    }
}

impl FilePatterns {
    pub fn new(patterns: &[impl AsRef<str>]) -> Self {
        Self(patterns.iter().map(|pattern| WildMatch::new(&fold(pattern.as_ref()))).collect())
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    /// How many folders above the file the nearest match begins. A pattern fits any run of a
    /// path's parts, with or without the file's extension.
    pub fn distance(&self, path: &str) -> Option<usize> {
        let path = fold(path);
        let starts = path.rmatch_indices('/').map(|(at, _)| at + 1).chain([0]);
        let ends = path.match_indices('/').map(|(at, _)| at);
        let ends: Vec<_> = ends.chain(path.rfind('.')).chain([path.len()]).collect();
        starts.into_iter().position(|start| {
            let mut runs = ends.iter().filter_map(|&end| path.get(start..end));
            runs.any(|run| self.0.iter().any(|pattern| pattern.matches(run)))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pattern_fits_a_file_or_a_folder_whatever_its_case_and_accents() {
        let distance = |pattern, path| FilePatterns::new(&[pattern]).distance(path);
        assert_eq!(distance("questao1", "Lista/src/Questão1.java"), Some(0));
        assert_eq!(distance("Q1*.java", "lista.zip/q1_ana.JAVA"), Some(0));
        assert_eq!(distance("q1", "lista/Q1/src/Main.java"), Some(2));
        assert_eq!(distance("q1/*.c", "lista/q1/main.c"), Some(1));
        assert_eq!(distance("q1", "lista/q10.c"), None);
        assert_eq!(distance("q?", "faq1.c"), None);
    }

    #[test]
    fn a_fault_in_a_list_is_placed_on_its_line() {
        let line = |text: &str| parse(&TomlFile::decode(text.as_bytes())).err().map(|it| it.line);
        let start = "[[question]]\nexercise = 'digits'\n";
        assert_eq!(line(&format!("{start}points = 2\nfiles = 'q1'")), None);
        for fault in ["points = 0", "points = nan", "points = 1,000", "point = 2", "files = 3"] {
            assert_eq!(line(&format!("{start}{fault}")), Some(3), "{fault}");
        }
        assert_eq!(line("title = 'L'\nquestion = []"), Some(2));
    }
}
