//! `check`, for a Python program.

mod bundle;
mod python;

use std::rc::Rc;
use std::time::Duration;

use perim_api::host::Medium;
use perim_api::{Arg, refuse};
use perim_checker::testing::{
    BuiltIn, JudgeError, JudgeEvent, JudgeOptions, Machine, Result, Solution, Subject, Tester, Work,
};
use perim_checker::{Report, Review, Verdict};
use perim_engine::{CommandError, Host};
use perim_registry::Registry;
use perim_shell::render;
use perim_sources::errors::BuildError;
use perim_sources::program::{self, Program};
use perim_sources::source::{Language, MAX_SOURCE_MIB, SourceFile};
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::output::{Run, runs};
use crate::system;
use bundle::Bundle;
use python::{Python, Script};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Job {
    lang: String,
    /// A module's name, or the zip's.
    exercise: String,
    program_name: String,
    timeout_ms: u64,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Outcome {
    Judged { verdict: Verdict, output: Vec<Run> },
    Refused { message: String, hint: String },
}

/// It has one thread, and the page stops it by ending that.
struct Worker;

impl Machine for Worker {
    fn is_wanted(&self) -> bool {
        true
    }

    fn uptime(&self) -> Duration {
        system::uptime()
    }

    fn run_in_parallel(&self, work: Work) {
        work(&|_| ());
    }
}

#[wasm_bindgen]
pub fn check(
    python: &Python,
    job: &str,
    program: &[u8],
    zip: Option<Vec<u8>>,
) -> Result<String, JsError> {
    let job: Job = serde_json::from_str(job)?;
    let host = system::host(&job.lang, &Rc::default());
    let outcome = match judge(python, &job, program, zip) {
        Ok(report) => judged(&report, &host),
        Err(
            JudgeError::Refused(refusal)
            | JudgeError::Unavailable(refusal)
            | JudgeError::NotStarted(refusal)
            | JudgeError::Machine(refusal)
            | JudgeError::Unsupported(refusal),
        ) => {
            let (message, hint) = CommandError::from(refusal).explain(host.catalog());
            Outcome::Refused { message, hint }
        }
        Err(JudgeError::Cancelled) => return Err(JsError::new("cancelled")),
    };
    Ok(serde_json::to_string(&outcome)?)
}

fn judged(report: &Report, host: &Host) -> Outcome {
    let mut printed = String::new();
    render(&host.text(Medium::Page, |view| report.draw(view)), true, &mut printed);
    Outcome::Judged { verdict: report.verdict, output: runs(&printed) }
}

fn judge(python: &Python, job: &Job, source: &[u8], zip: Option<Vec<u8>>) -> Result<Report> {
    let Some(program) = program_of(&job.program_name, source)? else {
        return Ok(Report::of(Verdict::NoProgram));
    };
    let options =
        JudgeOptions { timeout: Duration::from_millis(job.timeout_ms), ..Default::default() };
    let Some(zip) = zip else {
        let subject = Subject::BuiltIn(built_in(&job.exercise)?);
        let tester = Tester::new(subject, options, &Worker, |_| Ok(Review::empty("".into())))?;
        return try_out(python, &tester, &program);
    };
    let bundle = Bundle::open(&job.exercise, zip)?;
    let file = bundle.exercise()?;
    let (path, found) = (file.path.clone(), bundle.program_at(&file.solution));
    let (solution, script) = Solution::build(file, found, |it| Script::build(python, it))?;
    let subject = Subject::File(&solution, Box::new(script));
    let tester = Tester::new(subject, options, &Worker, |key| Ok(bundle.review(&path, key)?))?;
    try_out(python, &tester, &program)
}

fn built_in(name: &str) -> Result<BuiltIn> {
    let registry = Registry::builtin();
    let module = registry.modules().find(|module| module.name() == name);
    Ok(module.and_then(BuiltIn::of).ok_or(refuse!("no-exercise", name = Arg::excerpt(name)))?)
}

fn program_of(name: &str, bytes: &[u8]) -> Result<Option<Program>> {
    if bytes.len() as u64 > MAX_SOURCE_MIB << 20 {
        return Err(refuse!("sources-too-large", path = name, limit = MAX_SOURCE_MIB).into());
    }
    let source = SourceFile::decode(perim_sources::source::as_meant(name).into(), bytes);
    if source.language() != Some(Language::Python) {
        return Err(refuse!("only-python", path = name).into());
    }
    Ok(program::find(&[source], |_| true).pop())
}

fn try_out(python: &Python, tester: &Tester, program: &Program) -> Result<Report> {
    let script = match Script::build(python, program)? {
        Ok(script) => script,
        Err(BuildError(error)) => {
            return Ok(Report { error: Some(error), ..Report::of(Verdict::BuildFailed) });
        }
    };
    let report = tester.run(&script, &|event| match event {
        JudgeEvent::CaseTried => python.case_tried(tester.options.cases),
        JudgeEvent::Shrinking => python.shrinking(),
    })?;
    let errors = report.evidence.as_ref().map_or("", |it| &it.stderr);
    match program.unmet_need(errors).or_else(|| python::unmet_need(program, errors)) {
        Some(need) => Err(JudgeError::Unsupported(need)),
        None => Ok(report),
    }
}
