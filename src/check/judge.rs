//! Runs the cases, finds the first that fails, and shrinks it.

use std::io;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Mutex, OnceLock};
use std::time::{Duration, Instant};

use perim_api::classic::{Answer, Case, Classic, answers};
use perim_api::{Dice, refuse};

use super::Rules;
use super::matching::{self, Chatter, Mismatch, Output};
use super::process::{self, Ending, Feeding, Run};
use super::progress::Progress;
use super::strays::StrayCatcher;
use crate::terminal::signals as interrupt;
use perim_engine::{Failure, Result};

const SHRINK_BUDGET: Duration = Duration::from_secs(20);
const MAX_WORKERS: usize = 8;
const QUICK_TYPING: Duration = Duration::from_millis(5);
const CAREFUL_TYPING: Duration = Duration::from_millis(100);
/// With fewer cases than this, an honest output could hold most of their answers by chance.
const CASES_TO_SPOT_A_CATALOGUE: usize = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    Wrong,
    Crash,
    Timeout,
    OutputLimit,
    /// Only in a class, where it must not stop the rest.
    NotStarted,
}

impl Verdict {
    pub fn id(self) -> &'static str {
        match self {
            Self::Pass => "pass",
            Self::Wrong => "wrong",
            Self::Crash => "crash",
            Self::Timeout => "timeout",
            Self::OutputLimit => "output-limit",
            Self::NotStarted => "not-started",
        }
    }
}

impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id())
    }
}

/// A case on which the program failed.
pub struct Finding {
    pub verdict: Verdict,
    pub input: String,
    pub expected: Vec<Answer>,
    pub run: Run,
    pub mismatch: Option<Mismatch>,
}

pub struct Judgement {
    /// How many were tried, the failing one included.
    pub cases: usize,
    pub finding: Option<Finding>,
}

pub struct Judge {
    classic: &'static dyn Classic,
    rules: Rules,
    cases: Vec<Box<dyn Case>>,
    /// A sample of the cases' answers. No honest output holds most of them.
    catalogue: Vec<Answer>,
}

impl Judge {
    pub fn new(classic: &'static dyn Classic, rules: Rules, seed: u64) -> Self {
        let mut dice = Dice::new(seed, "check");
        let random = std::iter::repeat_with(|| classic.random_case(&mut dice));
        let cases: Vec<_> =
            classic.fixed_cases().into_iter().chain(random).take(rules.cases()).collect();
        let mut catalogue = Vec::new();
        for answer in
            cases.iter().take(30).flat_map(|case| answers(classic, &case.input())).flatten()
        {
            if !catalogue.contains(&answer) {
                catalogue.push(answer);
            }
        }
        Self { classic, rules, cases, catalogue }
    }

    pub fn judge(&self, program: &[String], name: &str, shrinking: &str) -> Result<Judgement> {
        let progress = Progress::new(name, self.cases.len());
        let trial =
            Trial { judge: self, program, chatter: OnceLock::new(), is_picky: false.into() };
        let _strays = StrayCatcher::start();
        let judgement = trial.hold(&progress, shrinking);
        if interrupt::is_interrupted() {
            return Err(refuse!("interrupted").into());
        }
        let name = std::path::Path::new(program.first().map_or("", String::as_str));
        judgement.map_err(|error| Failure::io("not-started", name, &error))
    }
}

/// One program before the judge.
struct Trial<'a> {
    judge: &'a Judge,
    program: &'a [String],
    chatter: OnceLock<Chatter>,
    /// Some output has left out most of the catalogue.
    is_picky: AtomicBool,
}

impl Trial<'_> {
    fn hold(&self, progress: &Progress, shrinking: &str) -> io::Result<Judgement> {
        let cases = &self.judge.cases;
        if let Some((index, finding)) =
            self.first_failure(cases, |_| true, || progress.advance(), None)?
        {
            progress.say(shrinking);
            let finding = self.shrink(&*cases[index], finding)?;
            return Ok(Judgement { cases: index + 1, finding: Some(finding) });
        }
        let mut finding = None;
        if cases.len() >= CASES_TO_SPOT_A_CATALOGUE && !self.is_picky.load(Relaxed) {
            let input = cases[0].input();
            let run = self.run(&input, CAREFUL_TYPING, &|| true)?;
            let (expected, mismatch) = (self.expected(&input), Some(Mismatch::Hedged));
            finding = Some(Finding { verdict: Verdict::Wrong, input, expected, run, mismatch });
        }
        Ok(Judgement { cases: cases.len(), finding })
    }

    fn shrink(&self, case: &dyn Case, mut finding: Finding) -> io::Result<Finding> {
        let verdict = finding.verdict;
        // Each step of a timeout takes the whole time limit, so it gets only a few.
        let budget = match verdict {
            Verdict::Timeout => SHRINK_BUDGET.min(self.judge.rules.timeout() * 5 / 2),
            _ => SHRINK_BUDGET,
        };
        let deadline = Some(Instant::now() + budget);
        let mut candidates = case.smaller();
        while let Some((index, smaller)) =
            self.first_failure(&candidates, |found| found == verdict, || (), deadline)?
        {
            (candidates, finding) = (candidates[index].smaller(), smaller);
        }
        Ok(finding)
    }

    /// Tries cases in parallel. The earliest failure wins, however the threads are scheduled.
    fn first_failure(
        &self,
        cases: &[Box<dyn Case>],
        counts: impl Fn(Verdict) -> bool + Sync,
        on_tried: impl Fn() + Sync,
        deadline: Option<Instant>,
    ) -> io::Result<Option<(usize, Finding)>> {
        let (next, earliest) = (AtomicUsize::new(0), AtomicUsize::new(cases.len()));
        let results = Mutex::new(Vec::new());
        let work = || {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let in_time = || deadline.is_none_or(|deadline| Instant::now() < deadline);
                let is_wanted = || index < earliest.load(Relaxed) && in_time();
                if !is_wanted() || interrupt::received().is_some() {
                    return;
                }
                let result = self.try_case(&cases[index].input(), &is_wanted).transpose();
                on_tried();
                if let Some(result) = result
                    && result.as_ref().ok().is_none_or(|finding| counts(finding.verdict))
                    && let Ok(mut results) = results.lock()
                {
                    earliest.fetch_min(index, Relaxed);
                    results.push((index, result));
                }
            }
        };
        let workers = std::thread::available_parallelism().map_or(1, usize::from).min(MAX_WORKERS);
        std::thread::scope(|scope| (0..workers).for_each(|_| _ = scope.spawn(work)));
        let first = results.into_inner().into_iter().flatten().min_by_key(|(index, _)| *index);
        first.map(|(index, result)| Ok((index, result?))).transpose()
    }

    fn try_case(&self, input: &str, is_wanted: &dyn Fn() -> bool) -> io::Result<Option<Finding>> {
        let attempt = |pause| Ok(self.assess(input, self.run(input, pause, is_wanted)?));
        match attempt(QUICK_TYPING) {
            // On a busy machine, quick typing can outrun a program that is right.
            Ok(Some(_)) if self.judge.rules.typed => attempt(CAREFUL_TYPING),
            result => result,
        }
    }

    fn run(&self, input: &str, pause: Duration, is_wanted: &dyn Fn() -> bool) -> io::Result<Run> {
        let rules = self.judge.rules;
        let feeding = if rules.typed { Feeding::Typed(pause) } else { Feeding::AllAtOnce };
        process::run(self.program, input, feeding, rules.timeout(), is_wanted)
    }

    fn expected(&self, input: &str) -> Vec<Answer> {
        answers(self.judge.classic, input).unwrap_or_default()
    }

    fn assess(&self, input: &str, run: Run) -> Option<Finding> {
        let expected = self.expected(input);
        let (verdict, mismatch) = match run.ending {
            Ending::Abandoned => return None,
            Ending::TimedOut => (Verdict::Timeout, None),
            Ending::Flooded => (Verdict::OutputLimit, None),
            Ending::Exited(status) if !status.success() => {
                // Some exercises give no way to quit, so their programs rightly ask for ever.
                if run.ran_out_of_input() && !self.judge.rules.strict {
                    self.compare(input, &expected, &run.stdout)?;
                }
                (Verdict::Crash, None)
            }
            Ending::Exited(_) => {
                (Verdict::Wrong, Some(self.compare(input, &expected, &run.stdout)?))
            }
        };
        Some(Finding { verdict, input: input.to_owned(), expected, run, mismatch })
    }

    fn compare(&self, input: &str, expected: &[Answer], printed: &str) -> Option<Mismatch> {
        let exact = matching::exactly(expected, printed);
        if exact.is_ok() || self.judge.rules.strict {
            self.is_picky.store(true, Relaxed);
            return exact.err();
        }
        let chatter = self.chatter.get_or_init(|| {
            let idle = self.run(self.judge.classic.idle_input(), CAREFUL_TYPING, &|| true);
            Chatter::new(&idle.map(|run| run.stdout).unwrap_or_default())
        });
        let output = Output::new(printed, chatter);
        if !self.is_picky.load(Relaxed) && !output.holds_most_of(&self.judge.catalogue) {
            self.is_picky.store(true, Relaxed);
        }
        output.answers(expected, input).err()
    }
}
