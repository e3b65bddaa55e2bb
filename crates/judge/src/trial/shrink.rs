//! Looks for a smaller case on which the program fails in the same way.

use std::collections::HashSet;
use std::time::{Duration, Instant};

use perim_api::classic::Case;
use perim_os::IsWanted;

use super::checker::Checker;
use super::test_run::{Finding, TestRun};
use crate::report::Verdict;
use crate::stop::{Result, Stop};

const BUDGET: Duration = Duration::from_secs(20);
const MAX_ATTEMPTS: usize = 400;
/// A sample cannot shrink, so this many drawn cases are tried in its place.
const STAND_INS: usize = 20;

struct Shrinker<'a> {
    test_run: &'a TestRun<'a>,
    checker: &'a Checker,
    verdict: Verdict,
    deadline: Instant,
    tried: HashSet<String>,
}

pub fn shrink(
    test_run: &TestRun,
    checker: &Checker,
    verdicts: &[Verdict],
    first: Finding,
) -> Result<Finding> {
    let (verdict, cases) = (first.verdict, &test_run.suite.cases);
    // Each step of a timeout takes the whole time limit, so it gets only a few.
    let budget =
        if verdict == Verdict::Timeout { BUDGET.min(test_run.rules.timeout * 2) } else { BUDGET };
    let mut shrinker = Shrinker {
        test_run,
        checker,
        verdict,
        deadline: Instant::now() + budget,
        tried: HashSet::new(),
    };

    let can_shrink = |case: &&dyn Case| case.lean().is_some() || !case.smaller().is_empty();
    let failed = cases.iter().zip(verdicts).filter(|(_, theirs)| **theirs == verdict);
    let mut starts: Vec<_> = failed.map(|(case, _)| &**case).filter(can_shrink).collect();
    if starts.is_empty() {
        starts.extend(
            cases[verdicts.len()..].iter().map(|case| &**case).filter(can_shrink).take(STAND_INS),
        );
    }
    starts.sort_by_cached_key(|case| case.input().len());
    let Some((index, mut smallest)) = shrinker.first_to_fail(&starts)? else { return Ok(first) };
    let mut candidates = starts[index].smaller();
    loop {
        let borrowed: Vec<_> = candidates.iter().map(|case| &**case).collect();
        let Some((index, smaller)) = shrinker.first_to_fail(&borrowed)? else { break };
        (candidates, smallest) = (candidates[index].smaller(), smaller);
    }
    let length = |finding: &Finding| finding.played.case.input.len();
    Ok(if length(&smallest) <= length(&first) { smallest } else { first })
}

impl Shrinker<'_> {
    fn first_to_fail(&mut self, cases: &[&dyn Case]) -> Result<Option<(usize, Finding)>> {
        let inputs = cases.iter().map(|case| case.input()).enumerate();
        let inputs = inputs.filter(|(_, input)| !self.tried.contains(input));
        let inputs: Vec<_> = inputs.take(MAX_ATTEMPTS.saturating_sub(self.tried.len())).collect();
        let Self { test_run, checker, verdict, deadline, .. } = *self;
        let attempt = |at: usize, is_wanted: IsWanted| {
            let is_wanted = || is_wanted() && Instant::now() < deadline;
            if !is_wanted() {
                return Ok(None);
            }
            match test_run.play(
                inputs[at].1.clone(),
                &test_run.style,
                test_run.rules.timeout,
                &is_wanted,
            ) {
                Ok(played) if is_wanted() => {
                    Ok(test_run.judge(checker, played).filter(|f| f.verdict == verdict))
                }
                // The solution need not answer a case that the exercise itself did not draw.
                Ok(_) | Err(Stop::Refused(_)) => Ok(None),
                Err(stop) => Err(stop),
            }
        };
        let mut results =
            test_run.runner.workshop.side_by_side(inputs.len(), attempt, Option::is_some)?;
        self.tried.extend(inputs[..results.len()].iter().map(|(_, input)| input.clone()));
        let found = results.pop().flatten();
        Ok(found.map(|finding| (inputs[results.len()].0, finding)))
    }
}
