//! Tries one program on an exercise's cases.

pub mod evidence;
mod examiner;
mod hearing;
mod manner;
mod run;
mod runner;
mod shrink;

use std::sync::atomic::Ordering::Relaxed;

use hearing::{Heard, Hearing};
pub use manner::{Manner, offered_keys};
pub use run::{Mark, Run, visible};
pub use runner::Runner;

use crate::exercise::{Group, Paper};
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

pub fn hold(
    executable: &Executable,
    (paper, manner): (&Paper, &Manner),
    rules: &Rules,
    workshop: &Workshop,
    tell: OnMilestone,
) -> Result<Report> {
    let runner = Runner::new(executable, rules, workshop);
    let mut hearing = Hearing { paper, rules, runner, manner: manner.clone() };
    let Heard { examiner, verdicts, first_finding, stray_code, outstayed } =
        hearing.hear(&|| tell(Milestone::CaseTried))?;
    let outcome =
        |(case, &verdict): (&Box<_>, &Verdict)| CaseOutcome { group: Group::of(&**case), verdict };
    let mut report = Report::of(Verdict::Pass);
    report.outcomes = paper.cases.iter().zip(&verdicts).map(outcome).collect();
    report.cases =
        verdicts.iter().position(|v| *v != Verdict::Pass).map_or(verdicts.len(), |at| at + 1);
    if let Some(finding) = first_finding {
        tell(Milestone::Shrinking);
        let finding = shrink::shrink(&hearing, &examiner, &verdicts, finding)?;
        report.verdict = finding.verdict;
        report.evidence = Some(evidence::of_finding(&finding, rules, executable));
    } else {
        report.remarks.extend(stray_code.map(|_| Remark::StrayExitCode));
        report.remarks.extend(outstayed.then_some(Remark::WaitsAfterQuit));
    }
    report
        .remarks
        .extend(hearing.runner.lacked_terminal.load(Relaxed).then_some(Remark::NoTerminal));
    Ok(report)
}
