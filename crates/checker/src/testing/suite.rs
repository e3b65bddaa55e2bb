//! The cases that every program meets, and the means to answer any other.

use perim_api::Dice;
use perim_api::classic::Classic;

use super::error::Result;
use super::machine::Machine;
use super::options::JudgeOptions;
use super::runnable::Runnable;
use super::solution::Solution;
use crate::checking::visible;
use crate::exercise::{AnswerKey, ClassicExercise, GroupedCase, Shape, TestCase, draw_cases};

/// How many cases tell what kind of answers an exercise has.
const SHAPE_CASES: usize = 100;
const MIN_SHAPE_CASES: usize = 30;

pub struct TestSuite<'a> {
    pub cases: Vec<GroupedCase>,
    pub answer_key: AnswerKey,
    solver: Solver<'a>,
}

enum Solver<'a> {
    Classic(ClassicExercise),
    File(BuiltSolution<'a>, Shape),
}

struct BuiltSolution<'a> {
    solution: &'a Solution,
    built: Box<dyn Runnable + 'a>,
    machine: &'a dyn Machine,
    is_strict: bool,
}

impl BuiltSolution<'_> {
    /// What it prints, read as a student's output is.
    fn answer(&self, input: &str) -> Result<String> {
        let printed = self.solution.answer(input, &*self.built, self.machine)?;
        Ok(if self.is_strict { printed } else { visible(&printed) })
    }
}

impl<'a> TestSuite<'a> {
    pub fn of_classic(
        classic: &'static dyn Classic,
        options: &JudgeOptions,
        machine: &dyn Machine,
    ) -> Result<Self> {
        let (count, dice) = count_and_dice(options);
        let is_wanted = || machine.is_wanted();
        let (exercise, cases) = ClassicExercise::with_cases(classic, count, dice, &is_wanted)?;
        machine.check_cancelled()?;
        Ok(Self::new(cases, Solver::Classic(exercise), "", options))
    }

    pub fn of_file(
        solution: &'a Solution,
        built: Box<dyn Runnable + 'a>,
        options: &JudgeOptions,
        machine: &'a dyn Machine,
    ) -> Result<Self> {
        let (count, dice) = count_and_dice(options);
        let source: String =
            solution.program.sources().iter().flat_map(|file| [&file.text, "\n"]).collect();
        let cases = draw_cases(&solution.file, &source, count, dice, &|| machine.is_wanted())?;
        let inputs: Vec<_> = cases.iter().take(SHAPE_CASES).map(|(case, _)| case.input()).collect();
        let built = BuiltSolution { solution, built, machine, is_strict: options.strict };
        let outputs = machine.each(inputs.len(), |at| built.answer(&inputs[at]))?;
        let solved: Vec<_> = inputs.iter().zip(&outputs).map(|(i, o)| (&**i, &**o)).collect();
        let shape = Shape::of(&solved, &solution.file)?;
        let unlisted = if solution.file.labels.is_empty() { &source } else { "" };
        Ok(Self::new(cases, Solver::File(built, shape), unlisted, options))
    }

    /// Labels that the exercise does not list are looked for in `source`.
    fn new(
        cases: Vec<GroupedCase>,
        solver: Solver<'a>,
        source: &str,
        options: &JudgeOptions,
    ) -> Self {
        let mut suite = Self { cases, answer_key: AnswerKey::default(), solver };
        let first = suite.cases.iter().take(MIN_SHAPE_CASES);
        suite.answer_key =
            AnswerKey::of(first.flat_map(|(case, _)| suite.case(case.input())), source);
        suite.cases.truncate(options.cases);
        suite
    }

    pub fn case(&self, input: String) -> Result<TestCase> {
        match &self.solver {
            Solver::Classic(exercise) => Ok(exercise.case(input)?),
            Solver::File(solution, shape) => {
                let output = solution.answer(&input)?;
                Ok(shape.case(input, &output))
            }
        }
    }

    /// Whether the words of a line may as well be typed one a line. In a file's case, spaces between
    /// anything but numbers may be part of the question.
    pub fn may_split(&self, line: &str) -> bool {
        matches!(self.solver, Solver::Classic(_))
            || line.split_whitespace().all(|word| word.parse::<f64>().is_ok())
    }
}

fn count_and_dice(options: &JudgeOptions) -> (usize, Dice) {
    (options.cases.max(MIN_SHAPE_CASES), Dice::new(options.seed, "check"))
}
