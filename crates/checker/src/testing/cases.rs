//! Tries one program on an exercise's cases.

use std::sync::atomic::Ordering::Relaxed;

use super::error::Result;
use super::input_style::InputStyle;
use super::machine::Machine;
use super::options::JudgeOptions;
use super::runnable::Runnable;
use super::runner::CaseRunner;
use super::shrink::{self, Shrunk};
use super::suite::TestSuite;
use super::test_run::{Results, TestRun};
use crate::report::{CaseOutcome, Remark, Report, Verdict};

/// How far the judging of one program has got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JudgeEvent {
    CaseTried,
    Shrinking,
}

pub type OnEvent<'a> = &'a (dyn Fn(JudgeEvent) + Sync);

pub fn run(
    program: &dyn Runnable,
    suite: &TestSuite,
    style: &InputStyle,
    options: &JudgeOptions,
    machine: &dyn Machine,
    on_event: OnEvent,
) -> Result<Report> {
    let runner = CaseRunner::new(program, options, machine);
    let mut test_run = TestRun { suite, options, runner, style: style.clone() };
    let Results { checker, verdicts, first_failure, doubts, stray_code, waited_after_quit } =
        test_run.run_cases(&|| on_event(JudgeEvent::CaseTried))?;
    let outcome = |(&(_, group), &verdict)| CaseOutcome { group, verdict };
    let mut report = Report { doubts, ..Report::of(Verdict::Pass) };
    report.outcomes = suite.cases.iter().zip(&verdicts).map(outcome).collect();
    let is_failure = |verdict: &Verdict| !matches!(verdict, Verdict::Pass | Verdict::Unsure);
    report.cases = verdicts.iter().position(is_failure).map_or(verdicts.len(), |at| at + 1);
    if let Some(first) = first_failure {
        on_event(JudgeEvent::Shrinking);
        let Shrunk { failed, repeats } = shrink::shrink(&test_run, &checker, &verdicts, first)?;
        report.verdict = failed.verdict;
        report.evidence = Some(failed.evidence(failed.mismatches.first(), options.strict));
        if !repeats {
            report.remarks.push(Remark::Unsteady);
        }
    } else {
        if stray_code.is_some() {
            report.remarks.push(Remark::StrayExitCode);
        }
        if waited_after_quit {
            report.remarks.push(Remark::WaitsAfterQuit);
        }
    }
    if test_run.runner.lacked_terminal.load(Relaxed) {
        report.remarks.push(Remark::NoTerminal);
    }
    Ok(report)
}
