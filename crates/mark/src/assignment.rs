//! What the class was asked to do: one exercise, or a list file of several.

use std::path::Path;

use perim_api::{Arg, fold, msg, refuse};
use perim_judge::{Exercise, Stop};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;
use wildmatch::WildMatch;

use crate::text_file::{TextFile, line_at};

const MAX_LIST_MIB: u64 = 1;
const MAX_QUESTIONS: usize = 50;
const MAX_POINTS: f64 = 1e6;

pub struct Assignment {
    pub(crate) title: String,
    pub(crate) questions: Vec<Question>,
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
}

#[derive(Default)]
pub struct FilePatterns(Vec<WildMatch>);

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ListKeys {
    title: Option<String>,
    question: Spanned<Vec<QuestionKeys>>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
struct QuestionKeys {
    exercise: String,
    title: Option<String>,
    points: Option<Spanned<f64>>,
    files: Option<PatternKeys>,
    #[serde(default, alias = "all_or_nothing")]
    all_or_nothing: bool,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "`files` takes a pattern in quotes, or a list of them")]
enum PatternKeys {
    One(String),
    Several(Vec<String>),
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
        fail: fn(Stop) -> E,
    ) -> Result<Self, E> {
        let path = Path::new(what);
        let file = (path.is_file() && path.extension().is_some())
            .then(|| TextFile::read(path, MAX_LIST_MIB));
        let text = file
            .transpose()
            .map_err(fail)?
            .map(|file| file.text.replace("\r\n", "\n").replace('\r', "\n"))
            .filter(|text| is_list(text));
        let Some(text) = text else {
            let question = Question::of(what, open(what, Path::new(""))?);
            return Ok(Self { title: question.title.clone(), questions: vec![question] });
        };
        let list = parse(&text).map_err(|(offset, cause)| {
            let line = line_at(&text, offset);
            fail(refuse!("bad-list", path = what, line, cause).not_understood().into())
        })?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let question = |keys: QuestionKeys| {
            let plain = Question::of(&keys.exercise, open(&keys.exercise, folder)?);
            Ok(Question {
                title: keys.title.unwrap_or(plain.title),
                points: keys.points.map_or(plain.points, Spanned::into_inner),
                is_all_or_nothing: keys.all_or_nothing,
                files: match keys.files {
                    Some(PatternKeys::One(pattern)) => FilePatterns::new(&[pattern]),
                    Some(PatternKeys::Several(patterns)) => FilePatterns::new(&patterns),
                    None => plain.files,
                },
                ..plain
            })
        };
        let stem = || path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        let questions =
            list.question.into_inner().into_iter().map(question).collect::<Result<_, E>>()?;
        Ok(Self { title: list.title.unwrap_or_else(stem), questions })
    }

    /// Every question gives all its points or none.
    pub fn make_all_or_nothing(&mut self) {
        self.questions.iter_mut().for_each(|question| question.is_all_or_nothing = true);
    }
}

fn is_list(text: &str) -> bool {
    match toml::from_str(text) {
        Ok(ExerciseSigns { solution, input }) => solution.or(input).is_none(),
        Err(_) => text.contains("[[question"),
    }
}

/// A fault comes with the place of its first byte.
fn parse(text: &str) -> Result<ListKeys, (usize, Arg)> {
    let list: ListKeys = toml::from_str(text).map_err(|error: toml::de::Error| {
        (error.span().map_or(0, |span| span.start), error.message().trim().into())
    })?;
    if !(1..=MAX_QUESTIONS).contains(&list.question.get_ref().len()) {
        return Err((
            list.question.span().start,
            msg!("list-bad-count", limit = MAX_QUESTIONS).into(),
        ));
    }
    let mut points = list.question.get_ref().iter().flat_map(|question| &question.points);
    match points.find(|points| !(0.01..=MAX_POINTS).contains(points.get_ref())) {
        Some(points) => Err((points.span().start, msg!("list-bad-points").into())),
        None => Ok(list),
    }
}

impl Question {
    fn of(name: &str, exercise: Exercise) -> Self {
        let (name, title, files) =
            (name.to_owned(), exercise.title().to_owned(), FilePatterns::default());
        Self { name, title, exercise, points: 1.0, is_all_or_nothing: false, files }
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
        let line = |text: &str| parse(text).err().map(|(offset, _)| line_at(text, offset));
        let start = "[[question]]\nexercise = 'digits'\n";
        assert_eq!(line(&format!("{start}points = 2\nfiles = 'q1'")), None);
        for fault in ["points = 0", "points = nan", "points = 2,5", "point = 2", "files = 3"] {
            assert_eq!(line(&format!("{start}{fault}")), Some(3), "{fault}");
        }
        assert_eq!(line("title = 'L'\nquestion = []"), Some(2));
    }
}
