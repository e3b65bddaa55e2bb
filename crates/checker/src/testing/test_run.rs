//! One program before the judge: finds its input style, and runs the cases.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use perim_run::{Budget, IsWanted, Typed};

use super::error::Result;
use super::input_style::{InputStyle, offered_keys};
use super::options::JudgeOptions;
use super::runner::CaseRunner;
use super::suite::TestSuite;
use crate::checking::{CaseRun, Checked, Checker, FailedCase, Mismatch, add_doubts, visible};
use crate::report::{Doubt, Verdict};

/// How many cases show whether the program is being spoken to in its own input style.
const PROBES: usize = 6;
const MENU_PROBES: usize = 2;
/// How much of its output the program's way of speaking is learnt from.
const TRAINING_CASES: usize = 100;
const TRAINING_BYTES: usize = 512 << 10;
/// How many of the later cases are held in memory at once.
const BATCH_CASES: usize = 256;

pub struct TestRun<'a> {
    pub suite: &'a TestSuite<'a>,
    pub options: &'a JudgeOptions,
    pub runner: CaseRunner<'a>,
    pub style: InputStyle,
}

/// What came of the cases.
pub struct Results {
    pub checker: Checker,
    /// One for each case that was run.
    pub verdicts: Vec<Verdict>,
    pub first_failure: Option<FailedCase>,
    pub doubts: Vec<Doubt>,
    pub stray_code: Option<i32>,
    pub waited_after_quit: bool,
}

/// Some first cases, played in one input style.
struct Probe {
    style: InputStyle,
    played: Vec<CaseRun>,
    /// Cases passed, replies right, runs that ended well, and runs that ended when told to.
    merit: [usize; 4],
    is_perfect: bool,
}

impl TestRun<'_> {
    pub fn play(
        &self,
        input: String,
        style: &InputStyle,
        time: Duration,
        is_wanted: IsWanted,
    ) -> Result<CaseRun> {
        let case = self.suite.case(input)?;
        let keys = style.keys(&case, self.suite);
        let run = self
            .runner
            .run(&case, &keys, Budget { time, is_wanted })?
            .transcript(self.runner.program);
        Ok(CaseRun { case, run })
    }

    pub fn judge(&self, checker: &Checker, played: CaseRun) -> Option<FailedCase> {
        let mismatches = checker.mismatches(&played.case, &played.run);
        played.failure(mismatches)
    }

    /// Whether the failure is plain from its own run, with nothing learnt from the other cases.
    pub fn fails_alone(&self, failed: &FailedCase) -> bool {
        let mismatches = self.check(std::slice::from_ref(&failed.played)).mismatches.concat();
        failed.played.verdict(&mismatches) == failed.verdict
    }

    fn check(&self, played: &[CaseRun]) -> Checked {
        let runs: Vec<_> = played.iter().map(|played| (&played.case, &played.run)).collect();
        Checker::learn(&runs, self.options.strict)
    }

    fn probe(&self, style: InputStyle, count: usize, time: Duration) -> Result<Probe> {
        let cases = &self.suite.cases;
        let count = count.min(self.suite.cases.len());
        let play = |at: usize, is_wanted: IsWanted| {
            self.play(cases[at].0.input(), &style, time, is_wanted)
        };
        let is_last = |played: &CaseRun| played.run.breakdown.is_some();
        let played = self.runner.machine.each_until(count, play, is_last)?;
        let Checked { mismatches, right, .. } = self.check(&played);
        let passes = |(played, mismatches): &(&CaseRun, &Vec<Mismatch>)| {
            matches!(played.verdict(mismatches), Verdict::Pass | Verdict::Unsure)
        };
        let passed = played.iter().zip(&mismatches).filter(passes).count();
        let sound = played.iter().filter(|played| !is_last(played)).count();
        let obedient = played
            .iter()
            .filter(|played| !is_last(played) && !played.run.waited_after_quit)
            .count();
        let is_perfect = passed == count && (obedient == count || style.keys.is_empty());
        Ok(Probe { style, played, merit: [passed, right * sound, sound, obedient], is_perfect })
    }

    /// Settles the input style, and gives the runs of the first cases in it.
    fn choose_input_style(&mut self) -> Result<Vec<CaseRun>> {
        let usual = self.probe(self.style.clone(), PROBES, self.options.timeout)?;
        if usual.is_perfect || self.options.strict {
            return Ok(usual.played);
        }
        let time = (self.options.timeout / 3).max(self.runner.short_limit());
        let mut styles = self.menus(&usual, time)?;
        let splits = |p: &CaseRun| {
            p.case.input.lines().any(|l| l.trim().contains(' ') && self.suite.may_split(l))
        };
        if usual.played.iter().any(splits) {
            let both = |m: InputStyle| [m.clone(), InputStyle { is_word_per_line: true, ..m }];
            styles = styles.into_iter().flat_map(both).collect();
        }
        styles.retain(|style| *style != usual.style);
        let count = if styles.len() > 1 { MENU_PROBES } else { PROBES };
        let mut best = None::<Probe>;
        for style in styles {
            let probe = self.probe(style, count, time)?;
            let is_perfect = probe.is_perfect;
            best = Some(best.filter(|best| best.merit >= probe.merit).unwrap_or(probe));
            if is_perfect {
                break;
            }
        }
        if let Some(other) = best.take_if(|other| count < PROBES && other.merit > [0; 4]) {
            best = Some(self.probe(other.style, PROBES, self.options.timeout)?);
        }
        let Some(other) = best.filter(|other| other.merit > usual.merit) else {
            return Ok(usual.played);
        };
        self.style = other.style;
        // A timeout under the shorter limit proves nothing.
        Ok(other.played.into_iter().take_while(|played| !played.run.timed_out()).collect())
    }

    /// The ways to work the program's menu. What each key does is found by trying it.
    fn menus(&self, usual: &Probe, time: Duration) -> Result<Vec<InputStyle>> {
        let mut style = usual.style.clone();
        let opening = usual.played.first().and_then(|played| played.run.turns.first());
        let (Some(opening), Some(usual_exit)) = (opening, style.keys.last().cloned()) else {
            return Ok(vec![style]);
        };
        let offered = offered_keys(&visible(&[&*opening.out, &opening.err].join("\n")));
        let mut exits = offered.clone();
        exits.sort_by_key(|key| *key == usual_exit);
        exits.insert(0, usual_exit.clone());
        let is_given = |key: &String| self.options.menu.iter().any(|(_, given)| given == key);
        let mut exit = None;
        for key in exits.into_iter().rev().filter(|key| !is_given(key) || *key == usual_exit) {
            if exit.is_none() && self.is_ended_by(&key, time)? {
                exit = Some(key);
            }
        }
        let has_menu = offered.len() + 1 >= style.keys.len();
        let is_own = has_menu && !offered.contains(&usual_exit)
            || !self.options.menu.is_empty() && !is_given(&usual_exit);
        style.has_no_exit = exit.is_none() && is_own;
        style.keys.pop();
        style.keys.push(exit.unwrap_or(usual_exit));
        let others =
            if self.options.menu.is_empty() { style.with_each_order(&offered) } else { Vec::new() };
        Ok([style.clone()]
            .into_iter()
            .chain(others.into_iter().filter(|other| *other != style))
            .collect())
    }

    fn is_ended_by(&self, key: &str, time: Duration) -> Result<bool> {
        let is_wanted = &|| self.runner.machine.is_wanted();
        let Some(mut terminal) =
            self.runner.start_on_terminal(Budget { time, is_wanted }, &[key])?
        else {
            return Ok(false);
        };
        let ending =
            terminal.say(Typed::Nothing).or_else(|| terminal.say(Typed::Line(key.to_owned())));
        let turns = terminal.finish()?;
        let run = |ending| self.runner.record(turns, Vec::new(), String::new(), ending);
        Ok(ending.map(run).is_some_and(|run| run.breakdown().is_none()))
    }

    pub fn run_cases(&mut self, on_case: &(dyn Fn() + Sync)) -> Result<Results> {
        let mut played = self.choose_input_style()?;
        for _ in &played {
            on_case();
        }
        let cases = &self.suite.cases;
        let machine = self.runner.machine;
        let play = |at: usize, is_wanted: IsWanted| {
            let played =
                self.play(cases[at].0.input(), &self.style, self.runner.time_limit(), is_wanted);
            on_case();
            played
        };
        let stops = |played: &CaseRun| !self.options.every_case && played.run.breakdown.is_some();
        if !played.last().is_some_and(stops) {
            let done = played.len();
            let bytes = AtomicUsize::new(0);
            let is_last =
                |p: &CaseRun| stops(p) || bytes.fetch_add(p.run.bytes(), Relaxed) > TRAINING_BYTES;
            let count = cases.len().min(TRAINING_CASES) - done;
            played.extend(machine.each_until(
                count,
                |at, wanted| play(done + at, wanted),
                is_last,
            )?);
        }
        let Checked { checker, mismatches, .. } = self.check(&played);
        let stray_code = played.iter().find_map(|played| played.run.stray_code);
        let waited_after_quit = played.iter().any(|played| played.run.waited_after_quit);
        let (verdicts, first_failure, doubts) = Default::default();
        let mut results =
            Results { checker, verdicts, first_failure, doubts, stray_code, waited_after_quit };
        for (played, mismatches) in played.into_iter().zip(mismatches) {
            results.add(played.failure(mismatches));
        }
        // The rest are judged as they come.
        while results.verdicts.len() < cases.len()
            && (self.options.every_case || results.first_failure.is_none())
        {
            let done = results.verdicts.len();
            let judge = |at: usize, is_wanted: IsWanted| {
                Ok(self.judge(&results.checker, play(done + at, is_wanted)?))
            };
            // A failure may be a flood, and is not kept any longer than it has to be.
            let is_failure =
                |f: &Option<FailedCase>| f.as_ref().is_some_and(|f| f.verdict != Verdict::Unsure);
            let count = BATCH_CASES.min(cases.len() - done);
            for failed in machine.each_until(count, judge, is_failure)? {
                results.add(failed);
            }
        }
        Ok(results)
    }
}

impl Results {
    fn add(&mut self, failed: Option<FailedCase>) {
        let case = self.verdicts.len();
        self.verdicts.push(failed.as_ref().map_or(Verdict::Pass, |failed| failed.verdict));
        match failed {
            Some(failed) if failed.verdict == Verdict::Unsure => {
                add_doubts(&mut self.doubts, case, &failed);
            }
            failure if self.first_failure.is_none() => self.first_failure = failure,
            _ => {}
        }
    }
}
