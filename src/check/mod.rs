//! `perim check`: judges a program against a module's reference answers. It knows no exercise.

mod class;
mod judge;
mod matching;
mod process;
mod progress;
mod report;
mod strays;

use std::path::PathBuf;
use std::time::Duration;

use perim_api::{Refusal, msg, number, refuse};

use crate::shell::Shell;
use judge::{Judge, Verdict};
use perim_engine::{Exit, Result, shell_line};
use report::Report;

const DEFAULT_CASES: usize = 100;
const MAX_CASES: usize = 10_000;
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(5);
const MAX_TIMEOUT_SECONDS: u64 = 3_600;

#[derive(clap::Args)]
pub struct Request {
    module: String,
    #[arg(required = true, value_name = "-- COMMAND")]
    program: Vec<String>,
    #[command(flatten)]
    rules: Rules,
    #[arg(long, value_name = "DIR")]
    each: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    report: Option<PathBuf>,
}

#[derive(clap::Args, Clone, Copy)]
struct Rules {
    #[arg(long, value_name = "N", value_parser = parse_cases)]
    cases: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    timeout: Option<Duration>,
    #[arg(long)]
    strict: bool,
    #[arg(long)]
    typed: bool,
}

fn parse_cases(text: &str) -> Result<usize, Refusal> {
    number::within(number::integer(text)?, 1..=MAX_CASES, "--cases")
        .map_err(Refusal::not_understood)
}

fn parse_timeout(text: &str) -> Result<Duration, Refusal> {
    let millis = number::decimal(text, 3).map_err(Refusal::not_understood)?;
    u64::try_from(millis)
        .ok()
        .filter(|millis| (1..=MAX_TIMEOUT_SECONDS * 1_000).contains(millis))
        .map(Duration::from_millis)
        .ok_or_else(|| refuse!("bad-timeout", limit = MAX_TIMEOUT_SECONDS).not_understood())
}

impl Rules {
    fn cases(self) -> usize {
        self.cases.unwrap_or(DEFAULT_CASES)
    }

    fn timeout(self) -> Duration {
        self.timeout.unwrap_or(DEFAULT_TIMEOUT)
    }

    /// The command that checks `program` again on the same cases.
    fn repeat(self, module: &str, seed: Option<u64>, program: &[String]) -> String {
        let valued = [
            ("--seed", seed.map(|seed| seed.to_string())),
            ("--cases", self.cases.map(|cases| cases.to_string())),
            ("--timeout", self.timeout.map(|timeout| timeout.as_secs_f64().to_string())),
        ];
        let mut words = vec!["perim", "check", module];
        for (flag, value) in &valued {
            words.extend(value.iter().flat_map(|value| [*flag, value]));
        }
        words.extend(self.strict.then_some("--strict"));
        words.extend(self.typed.then_some("--typed"));
        words.push("--");
        shell_line(words.into_iter().chain(program.iter().map(String::as_str)))
    }
}

pub fn run(shell: &mut Shell, line: &str, request: &Request) -> Result<Exit> {
    let (module, classic) = shell.engine.classic(&request.module)?;
    let submissions = request.each.as_deref().map(|dir| class::submissions(dir, request));
    let submissions = submissions.transpose()?;
    let sheet = request.report.as_deref().map(class::Sheet::open).transpose()?;

    // The seed is fixed unless one is given, so that a whole class meets the same cases.
    let judge = Judge::new(classic, request.rules, shell.seed.unwrap_or(0));
    let (lang, shrinking) =
        (shell.printer.lang(), shell.printer.translate(&msg!("check-shrinking")));
    let report = |name: &str, program: &[String]| {
        let judgement = judge.judge(program, name, &shrinking)?;
        let repeat = request.rules.repeat(module.name(), shell.seed, program);
        Ok(Report::new(judgement, program, request.rules, repeat, lang))
    };
    let marks = match &submissions {
        Some(submissions) => class::mark(submissions, report)?,
        None => vec![(shell_line(&request.program), report("", &request.program)?)],
    };
    let written = sheet.map(|sheet| sheet.write(&marks)).transpose();
    match &marks[..] {
        [(_, report)] if submissions.is_none() => {
            shell.printer.reply(line, report, |view| report.draw(view));
        }
        _ => shell.printer.reply(line, class::data(&marks), |view| class::draw(&marks, view)),
    }
    written?;
    let all_pass = marks.iter().all(|(_, report)| report.verdict == Verdict::Pass);
    Ok(if all_pass { Exit::Done } else { Exit::Refused })
}
