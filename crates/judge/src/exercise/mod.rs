//! Exercises, built in or from a file: their cases, and the answers to them.

mod aim;
mod answer_key;
mod cases;
mod drawing;
mod file;
mod shape;
mod solution;
mod template;
mod test_case;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use perim_api::classic::{Answer, Case, Classic, samples};
use perim_api::{Arg, Dice, msg};
use perim_os::IsWanted;

pub use answer_key::AnswerKey;
pub use cases::Group;
use file::ExerciseFile;
pub use file::{bad_exercise, read_bounded};
use shape::Shape;
use solution::Solution;
pub use test_case::{Question, TestCase, WayOut};

use crate::reading::Sort;
use crate::stop::Result;
use crate::submission::{Executable, Program};
use crate::workshop::Workshop;

const REVIEW_EXTENSION: &str = "review.toml";
/// How many cases tell what sort of answers an exercise has.
const SHAPE_CASES: usize = 100;
const MIN_SHAPE_CASES: usize = 30;
/// At most one case in this many is aimed at a bound or a constant.
const AIMED_SHARE: usize = 4;

pub struct Exercise {
    title: String,
    pub(crate) origin: Origin,
}

pub(crate) enum Origin {
    Classic(&'static dyn Classic),
    File(Arc<ExerciseFile>, Box<Solution>),
    Game(Game),
}

/// An exercise in which the student's program draws its own map, so that no case has one answer.
#[derive(Clone, Copy)]
pub enum Game {
    Maze,
    Dungeon,
    Snake,
}

impl Exercise {
    /// A module's own exercise, if the judge has a way to check it.
    pub fn built_in(name: &str, classic: Option<&'static dyn Classic>) -> Option<Self> {
        let origin = match (name, classic) {
            (_, Some(classic)) => Origin::Classic(classic),
            ("maze", None) => Origin::Game(Game::Maze),
            ("dungeon", None) => Origin::Game(Game::Dungeon),
            ("snake", None) => Origin::Game(Game::Snake),
            _ => return None,
        };
        Some(Self { title: name.to_owned(), origin })
    }

    /// Reads an exercise file, and builds its solution.
    pub fn load(path: &Path, workshop: &Workshop) -> Result<Self> {
        let file = ExerciseFile::read(path)?;
        let solution = Box::new(Solution::build(&file, workshop)?);
        Ok(Self { title: file.title.clone(), origin: Origin::File(Arc::new(file), solution) })
    }

    /// A file's title, or a module's name.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// The text of the exercise file, and its solution. While they stay the same, so do verdicts.
    pub fn definition(&self) -> Option<(&str, &Program)> {
        match &self.origin {
            Origin::File(file, solution) => Some((&file.text, &solution.program)),
            _ => None,
        }
    }

    /// Beside its file. A built-in exercise has none, so its review is in the current folder.
    pub fn review_path(&self) -> PathBuf {
        match &self.origin {
            Origin::File(file, _) => file.path.with_extension(REVIEW_EXTENSION),
            _ => Path::new(&self.title).with_extension(REVIEW_EXTENSION),
        }
    }

    /// What its solution has answered so far, by input. A later run can be given them back.
    pub fn known_answers(&self) -> Vec<(String, String)> {
        match &self.origin {
            Origin::File(_, solution) => solution.remembered(),
            _ => Vec::new(),
        }
    }

    pub fn recall_answers(&self, answers: Vec<(String, String)>) {
        if let Origin::File(_, solution) = &self.origin {
            answers.into_iter().for_each(|(input, output)| solution.remember(input, output));
        }
    }

    pub fn solution(&self) -> Option<&Executable> {
        match &self.origin {
            Origin::File(_, solution) => Some(&solution.executable),
            _ => None,
        }
    }

    pub fn menu(&self) -> &'static [(&'static str, &'static str)] {
        match self.origin {
            Origin::Classic(classic) => classic.menu(),
            _ => &[],
        }
    }
}

/// The cases that every program meets, and the means to answer any other.
pub struct TestSuite<'a> {
    pub cases: Vec<Box<dyn Case>>,
    /// One for each case.
    pub groups: Vec<Group>,
    key: Key<'a>,
    workshop: &'a Workshop,
}

enum Key<'a> {
    Classic { classic: &'static dyn Classic, has_words: bool },
    File(&'a ExerciseFile, &'a Solution, Shape),
}

/// What a program is put to.
pub enum Test<'a> {
    Cases(Box<TestSuite<'a>>),
    Game(Game),
}

impl<'a> Test<'a> {
    pub fn set(
        exercise: &'a Exercise,
        count: usize,
        seed: u64,
        workshop: &'a Workshop,
    ) -> Result<(Self, AnswerKey)> {
        let (mut dice, drawn_count) = (Dice::new(seed, "check"), count.max(MIN_SHAPE_CASES));
        let (cases, key) = match &exercise.origin {
            &Origin::Game(game) => return Ok((Self::Game(game), AnswerKey::default())),
            &Origin::Classic(classic) => {
                let draw = || workshop.go_on().map(|()| classic.random_case(&mut dice));
                let fixed = classic.fixed_cases().into_iter().map(Group::pair).collect();
                let cases = cases::choose(fixed, drawn_count, draw)?;
                let solved = cases
                    .iter()
                    .take(MIN_SHAPE_CASES)
                    .flat_map(|(case, _)| TestCase::of_classic(classic, case.input()));
                let mut expected = solved.flat_map(|case| case.questions).flat_map(|q| q.expected);
                let has_words = expected.any(|expected| expected.topic.0 == Sort::Word);
                (cases, Key::Classic { classic, has_words })
            }
            Origin::File(file, solution) => {
                let mut first: Vec<_> =
                    samples(&file.samples).into_iter().map(Group::pair).collect();
                let sources = solution.program.sources();
                first.extend(drawing::aimed(file, sources, drawn_count / AIMED_SHARE, &mut dice)?);
                let draw = || workshop.go_on().and_then(|()| drawing::any(file, &mut dice));
                let mut cases = cases::choose(first, drawn_count, draw)?;
                // The first cases show how the program is spoken to, so they must not all be extremes.
                dice.shuffle(cases.get_mut(file.samples.len()..).unwrap_or_default());
                let inputs: Vec<_> =
                    cases.iter().take(SHAPE_CASES).map(|(case, _)| case.input()).collect();
                let answer = |at: usize, _: IsWanted| solution.answer(&inputs[at], file, workshop);
                let outputs = workshop.side_by_side(inputs.len(), answer, |_| false)?;
                if outputs.iter().all(|output| output.trim().is_empty()) {
                    return Err(file.blame_solution(msg!("solution-silent")).into());
                }
                let solved: Vec<_> =
                    inputs.iter().zip(&outputs).map(|(i, o)| (&**i, &**o)).collect();
                let shape = Shape::infer(&solved, file);
                check_answers(file, &shape, &solved)?;
                (cases, Key::File(file, solution, shape))
            }
        };
        let (cases, groups) = cases.into_iter().unzip();
        let mut suite = TestSuite { cases, groups, key, workshop };
        let answer_key = suite.answer_key();
        suite.cases.truncate(count);
        suite.groups.truncate(count);
        Ok((Self::Cases(Box::new(suite)), answer_key))
    }
}

impl TestSuite<'_> {
    pub fn case(&self, input: String) -> Result<TestCase> {
        match &self.key {
            Key::Classic { classic, has_words } => {
                let mut case = TestCase::of_classic(*classic, input)?;
                if *has_words {
                    test_case::read_digits_as_words(&mut case);
                }
                Ok(case)
            }
            Key::File(file, solution, shape) => {
                let output = solution.answer(&input, file, self.workshop)?;
                let lines = 0..input.lines().count();
                let expected = shape.expected(&input, &output);
                let questions = vec![Question { lines, typed: input.clone(), expected }];
                let expected = output.trim_end().lines().map(|line| Answer::Text(line.to_owned()));
                Ok(TestCase {
                    input,
                    expected: expected.collect(),
                    questions,
                    way_out: WayOut::None,
                })
            }
        }
    }

    fn answer_key(&self) -> AnswerKey {
        let source = match &self.key {
            Key::File(file, solution, _) if file.labels.is_empty() => {
                solution.program.sources().iter().map(|source| &*source.text).collect()
            }
            _ => String::new(),
        };
        let cases =
            self.cases.iter().take(MIN_SHAPE_CASES).flat_map(|case| self.case(case.input()));
        AnswerKey::of(cases, &source)
    }

    /// Whether the words of a line may as well be typed one a line. In a file's case, spaces between
    /// anything but numbers may be part of the question.
    pub fn may_split(&self, line: &str) -> bool {
        matches!(self.key, Key::Classic { .. })
            || line.split_whitespace().all(|word| word.parse::<f64>().is_ok())
    }
}

/// A case may have no numbers, as when a label says that there is no answer. If it has any, it has
/// one for each group of `answers`.
fn check_answers(file: &ExerciseFile, shape: &Shape, solved: &[(&str, &str)]) -> Result<()> {
    let named = file.answers.len();
    let count = |&(input, output): &(&str, &str)| {
        let expected = shape.expected(input, output);
        let numbers = expected.iter().find(|expected| expected.topic.0 == Sort::Number);
        numbers.map_or(0, |numbers| numbers.items.len())
    };
    let counts: Vec<_> = solved.iter().map(count).collect();
    let has_numbers = counts.iter().any(|&count| count > 0);
    let is_misfit = |&count: &usize| named > 0 && count != named && (count > 0 || !has_numbers);
    let Some(at) = counts.iter().position(is_misfit) else { return Ok(()) };
    let input = Arg::excerpt(&solved[at].0.lines().collect::<Vec<_>>().join(" / "));
    let cause = msg!("exercise-answers-count", named, printed = counts[at], input);
    Err(file.blame_answers(cause).into())
}
