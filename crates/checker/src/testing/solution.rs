//! The solution of an exercise file, which gives the answers. Its failure is the exercise's.

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use perim_api::{Arg, Message, msg};
use perim_run::{Budget, Ending, Exceeded};
use perim_sources::errors::BuildError;
use perim_sources::program::Program;

use super::error::{JudgeError, Result};
use super::machine::Machine;
use super::runnable::Runnable;
use crate::exercise::ExerciseFile;

const SOLUTION_TIME: Duration = Duration::from_secs(10);
const MAX_ANSWER_KIB: usize = 64;
const MAX_REMEMBERED_BYTES: usize = 8 << 20;

pub struct Solution {
    pub file: Arc<ExerciseFile>,
    pub program: Program,
    /// A class shrinks towards the same few inputs.
    known: Mutex<(HashMap<String, String>, usize)>,
}

impl Solution {
    /// With what `build` makes of its program, which is `None` if there is none where the file says.
    pub fn build<T>(
        file: ExerciseFile,
        program: Option<Program>,
        build: impl FnOnce(&Program) -> Result<Result<T, BuildError>>,
    ) -> Result<(Self, T)> {
        let path = file.solution.display().to_string();
        let program = program.ok_or_else(|| file.blame_solution(msg!("solution-missing", path)))?;
        let built = build(&program)?.map_err(|BuildError(error)| {
            let error = error.split_whitespace().collect::<Vec<_>>().join(" ");
            file.blame_solution(msg!("solution-does-not-build", error))
        })?;
        Ok((Self { file: file.into(), program, known: Mutex::default() }, built))
    }

    pub(super) fn answer(
        &self,
        input: &str,
        built: &dyn Runnable,
        machine: &dyn Machine,
    ) -> Result<String> {
        if let Some(output) = self.known.lock().ok().and_then(|known| known.0.get(input).cloned()) {
            return Ok(output);
        }
        let budget = Budget { time: SOLUTION_TIME, is_wanted: &|| machine.is_wanted() };
        let run = built.run(input, Duration::ZERO, budget)?;
        machine.check_cancelled()?;
        if !run.succeeded() || run.out.len() > MAX_ANSWER_KIB << 10 {
            built.self_test()?;
            let input = Arg::excerpt(&input.lines().collect::<Vec<_>>().join(" / "));
            let errors = built.without_paths(&run.err);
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

fn limit_of(exceeded: Exceeded) -> Message {
    match exceeded {
        Exceeded::Memory { limit_mib } => msg!("limit-memory", limit = limit_mib),
        Exceeded::Disk { limit_mib } => msg!("limit-disk", limit = limit_mib),
        Exceeded::Tasks { limit } => msg!("limit-tasks", limit),
    }
}
