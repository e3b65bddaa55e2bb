//! The solution of an exercise file, which gives the answers. Its failure is the exercise's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use perim_api::{Arg, msg};
use perim_checker::exercise::ExerciseFile;
use perim_os::{Ending, shown};

use crate::context::JudgeContext;
use crate::error::{JudgeError, Result};
use crate::submission::{BuildError, Executable, Program, Submission, limit_of};

const SOLUTION_TIME: Duration = Duration::from_secs(10);
const MAX_ANSWER_KIB: usize = 64;
const MAX_REMEMBERED_BYTES: usize = 8 << 20;

pub struct Solution {
    pub file: Arc<ExerciseFile>,
    pub program: Program,
    pub executable: Executable,
    /// A class shrinks towards the same few inputs.
    known: Mutex<(HashMap<String, String>, usize)>,
}

impl Solution {
    pub fn build(file: Arc<ExerciseFile>, context: &JudgeContext) -> Result<Self> {
        let path = shown(&file.solution);
        let found =
            file.solution.exists().then(|| Submission::open_among_neighbours(&file.solution));
        let program = found.transpose()?.and_then(|found| found.programs.into_iter().next());
        let program = program.ok_or_else(|| file.blame_solution(msg!("solution-missing", path)))?;
        let executable = program.build(context)?.map_err(|BuildError(error)| {
            let error = error.split_whitespace().collect::<Vec<_>>().join(" ");
            file.blame_solution(msg!("solution-does-not-build", error))
        })?;
        Ok(Self { file, program, executable, known: Mutex::default() })
    }

    pub fn answer(&self, input: &str, context: &JudgeContext) -> Result<String> {
        if let Some(output) = self.known.lock().ok().and_then(|known| known.0.get(input).cloned()) {
            return Ok(output);
        }
        let budget = context.budget(SOLUTION_TIME);
        let run = self.executable.run(input, Duration::ZERO, budget, context)?;
        context.go_on()?;
        if !run.succeeded() || run.out.len() > MAX_ANSWER_KIB << 10 {
            self.program.language().self_test(context)?;
            let input = Arg::excerpt(&input.lines().collect::<Vec<_>>().join(" / "));
            let errors = self.executable.without_paths(&run.err);
            let is_cause = |line: &&str| !line.starts_with(char::is_whitespace);
            let error = Arg::excerpt(errors.lines().rfind(is_cause).unwrap_or("-"));
            return Err(JudgeError::from(self.file.blame_solution(match run.ending {
                Ending::TimedOut => {
                    msg!("solution-hangs", input, seconds = SOLUTION_TIME.as_secs())
                }
                Ending::Exceeded(exceeded) => {
                    msg!("solution-passes-limit", input, limit = limit_of(exceeded))
                }
                _ if run.out.len() > MAX_ANSWER_KIB << 10 => {
                    msg!("solution-floods", input, limit = MAX_ANSWER_KIB)
                }
                _ => msg!("solution-crashes", input, error),
            })));
        }
        self.remember(input.to_owned(), run.out.clone());
        Ok(run.out)
    }

    pub fn remember(&self, input: String, output: String) {
        if let Ok(mut known) = self.known.lock()
            && known.1 < MAX_REMEMBERED_BYTES
        {
            known.1 += input.len() + output.len();
            known.0.insert(input, output);
        }
    }

    pub fn remembered(&self) -> Vec<(String, String)> {
        self.known.lock().map(|known| known.0.clone().into_iter().collect()).unwrap_or_default()
    }
}
