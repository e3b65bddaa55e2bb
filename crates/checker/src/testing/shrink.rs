//! Looks for a smaller case on which the program fails in the same way, and that it fails again.

use std::collections::HashSet;
use std::time::Duration;

use perim_api::classic::Case;
use perim_run::IsWanted;

use super::error::{JudgeError, Result};
use super::test_run::TestRun;
use crate::checking::{Checker, FailedCase};
use crate::report::Verdict;

const BUDGET: Duration = Duration::from_secs(20);
/// Each may take a run of the solution too. With the usual 100 cases, a failing program so costs
/// less than twice a passing one.
const MAX_ATTEMPTS: usize = 50;
/// A sample cannot shrink, so this many drawn cases are tried in its place.
const STAND_INS: usize = 20;
/// How many failing cases are tried in search of one whose failure is plain by itself.
const STARTS: usize = 12;

pub struct Shrunk {
    pub failed: FailedCase,
    /// False if its input was run again, and did not fail in the same way.
    pub repeats: bool,
}

struct Shrinker<'a> {
    test_run: &'a TestRun<'a>,
    checker: &'a Checker,
    verdict: Verdict,
    /// By the uptime.
    deadline: Duration,
    tried: HashSet<String>,
    /// Takes only a failure that someone who runs that one input would see too.
    must_fail_alone: bool,
}

pub fn shrink(
    test_run: &TestRun,
    checker: &Checker,
    verdicts: &[Verdict],
    first: FailedCase,
) -> Result<Shrunk> {
    let verdict = first.verdict;
    let cases = &test_run.suite.cases;
    // Each step of a timeout takes the whole time limit, so it gets only a few.
    let budget =
        if verdict == Verdict::Timeout { BUDGET.min(test_run.options.timeout * 2) } else { BUDGET };
    let mut shrinker = Shrinker {
        test_run,
        checker,
        verdict,
        deadline: test_run.runner.machine.uptime() + budget,
        tried: HashSet::new(),
        must_fail_alone: true,
    };

    let can_shrink = |case: &&Case| case.lean().is_some();
    let failed = cases.iter().zip(verdicts).filter(|(_, theirs)| **theirs == verdict);
    let mut starts: Vec<_> = failed.map(|((case, _), _)| case).filter(can_shrink).collect();
    if starts.is_empty() {
        starts.extend(
            cases[verdicts.len()..].iter().map(|(case, _)| case).filter(can_shrink).take(STAND_INS),
        );
    }
    starts.sort_by_cached_key(|case| case.input().len());
    let mut start = shrinker.first_to_fail(&starts[..starts.len().min(STARTS)])?;
    let first_fails_alone = test_run.fails_alone(&first);
    if start.is_none() && !first_fails_alone {
        // Such a fault shows only beside other cases, as when the right value is in an echo.
        (shrinker.must_fail_alone, shrinker.tried) = (false, HashSet::new());
        start = shrinker.first_to_fail(&starts[..starts.len().min(STARTS)])?;
    }
    if let Some((index, mut smallest)) = start {
        let mut candidates = starts[index].smaller();
        loop {
            let borrowed: Vec<_> = candidates.iter().collect();
            let Some((index, smaller)) = shrinker.first_to_fail(&borrowed)? else { break };
            (candidates, smallest) = (candidates[index].smaller(), smaller);
        }
        let length = |failed: &FailedCase| failed.played.case.input.len();
        let is_better =
            length(&smallest) <= length(&first) || shrinker.must_fail_alone && !first_fails_alone;
        if is_better && shrinker.repeats(&smallest)? {
            return Ok(Shrunk { failed: smallest, repeats: true });
        }
    }
    Ok(Shrunk { repeats: shrinker.repeats(&first)?, failed: first })
}

impl Shrinker<'_> {
    /// The runner has already run a timeout twice.
    fn repeats(&self, failed: &FailedCase) -> Result<bool> {
        if self.verdict == Verdict::Timeout {
            return Ok(true);
        }
        let TestRun { style, options, runner, .. } = self.test_run;
        let input = failed.played.case.input.clone();
        let is_wanted = || runner.machine.is_wanted();
        let played = self.test_run.play(input, style, options.timeout, &is_wanted)?;
        runner.machine.check_cancelled()?;
        Ok(self
            .test_run
            .judge(self.checker, played)
            .is_some_and(|again| again.verdict == self.verdict))
    }

    fn first_to_fail(&mut self, cases: &[&Case]) -> Result<Option<(usize, FailedCase)>> {
        let inputs = cases.iter().map(|case| case.input()).enumerate();
        let inputs = inputs.filter(|(_, input)| !self.tried.contains(input));
        let inputs: Vec<_> = inputs.take(MAX_ATTEMPTS.saturating_sub(self.tried.len())).collect();
        let Self { test_run, checker, verdict, deadline, must_fail_alone, .. } = *self;
        let attempt = |at: usize, is_wanted: IsWanted| {
            let is_wanted = || is_wanted() && test_run.runner.machine.uptime() < deadline;
            if !is_wanted() {
                return Ok(None);
            }
            match test_run.play(
                inputs[at].1.clone(),
                &test_run.style,
                test_run.options.timeout,
                &is_wanted,
            ) {
                Ok(played) if is_wanted() => {
                    let failed = test_run.judge(checker, played).filter(|f| f.verdict == verdict);
                    Ok(failed.filter(|failed| !must_fail_alone || test_run.fails_alone(failed)))
                }
                // The solution need not answer a case that the exercise itself did not draw.
                Ok(_) | Err(JudgeError::Refused(_)) => Ok(None),
                Err(error) => Err(error),
            }
        };
        let mut results =
            test_run.runner.machine.each_until(inputs.len(), attempt, Option::is_some)?;
        self.tried.extend(inputs[..results.len()].iter().map(|(_, input)| input.clone()));
        let found = results.pop().flatten();
        Ok(found.map(|failed| (inputs[results.len()].0, failed)))
    }
}
