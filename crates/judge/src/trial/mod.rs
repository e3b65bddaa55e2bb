//! Tries one program on an exercise's cases.

mod checker;
mod doubts;
pub mod evidence;
mod finding;
mod input_style;
mod run;
mod runner;
mod shrink;
mod test_run;

use std::sync::atomic::Ordering::Relaxed;

pub use input_style::{InputStyle, offered_keys};
pub use run::{Mark, Run, visible};
pub use runner::Runner;
use shrink::Shrunk;
use test_run::{Results, TestRun};

use crate::exercise::TestSuite;
use crate::report::{CaseOutcome, Remark, Report, Verdict};
use crate::rules::Rules;
use crate::stop::Result;
use crate::submission::Executable;
use crate::workshop::Workshop;

/// How far the judging of one program has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Milestone {
    CaseTried,
    Shrinking,
}

pub type OnMilestone<'a> = &'a (dyn Fn(Milestone) + Sync);

pub fn run(
    executable: &Executable,
    (suite, style): (&TestSuite, &InputStyle),
    rules: &Rules,
    workshop: &Workshop,
    tell: OnMilestone,
) -> Result<Report> {
    let runner = Runner::new(executable, rules, workshop);
    let mut test_run = TestRun { suite, rules, runner, style: style.clone() };
    let Results { checker, verdicts, first_failure, doubts, stray_code, outstayed } =
        test_run.run_cases(&|| tell(Milestone::CaseTried))?;
    let outcome = |(&group, &verdict)| CaseOutcome { group, verdict };
    let mut report = Report { doubts, ..Report::of(Verdict::Pass) };
    report.outcomes = suite.groups.iter().zip(&verdicts).map(outcome).collect();
    let is_failure = |verdict: &Verdict| !matches!(verdict, Verdict::Pass | Verdict::Unsure);
    report.cases = verdicts.iter().position(is_failure).map_or(verdicts.len(), |at| at + 1);
    if let Some(first) = first_failure {
        tell(Milestone::Shrinking);
        let Shrunk { finding, repeats } = shrink::shrink(&test_run, &checker, &verdicts, first)?;
        report.verdict = finding.verdict;
        report.evidence =
            Some(evidence::of_finding(&finding, finding.misses.first(), rules, executable));
        report.remarks.extend((!repeats).then_some(Remark::Unsteady));
    } else {
        report.remarks.extend(stray_code.map(|_| Remark::StrayExitCode));
        report.remarks.extend(outstayed.then_some(Remark::WaitsAfterQuit));
    }
    report
        .remarks
        .extend(test_run.runner.lacked_terminal.load(Relaxed).then_some(Remark::NoTerminal));
    Ok(report)
}
