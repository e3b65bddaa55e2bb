//! A Python program in the page's interpreter.
//!
//! The interpreter cannot wait for a line: it shares a thread with the judge, and to block another
//! thread takes headers that a static host does not send. So a program is run on all the lines that
//! are known, with its dice and its clock fixed, and run again from the start when there is another.

use std::time::Duration;

use perim_api::{Refusal, refuse};
use perim_checker::testing::{JudgeError, Result, Runnable, TerminalRun};
use perim_run::{Budget, Ending, Limits, MAX_OUTPUT_BYTES, Output, Turn, Typed};
use perim_sources::errors::BuildError;
use perim_sources::pauses::skipped_ms;
use perim_sources::program::Program;
use perim_sources::python::without_coding;
use perim_sources::source::Language;
use serde::{Deserialize, Serialize};
use wasm_bindgen::prelude::wasm_bindgen;

use crate::system::random_seed;

const LIMITS: Limits = Limits::OF_A_CASE;

#[wasm_bindgen]
extern "C" {
    /// See `web/src/sandbox/python.ts`.
    pub type Python;
    #[wasm_bindgen(method, js_name = newFolder)]
    fn new_folder(this: &Python) -> String;
    #[wasm_bindgen(method, js_name = addFile)]
    fn add_file(this: &Python, folder: &str, path: &str, bytes: Vec<u8>);
    /// Returns what the compiler said, if it refused.
    #[wasm_bindgen(method)]
    fn build(this: &Python, folder: &str, main: &str, skipped_ms: u32) -> Option<String>;
    #[wasm_bindgen(method)]
    fn run(this: &Python, plan: &str) -> String;
    #[wasm_bindgen(method, js_name = caseTried)]
    pub fn case_tried(this: &Python, cases: usize);
    #[wasm_bindgen(method)]
    pub fn shrinking(this: &Python);
}

pub struct Script<'a> {
    python: &'a Python,
    /// With its last slash.
    folder: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Plan<'a> {
    folder: &'a str,
    seed: u32,
    is_terminal: bool,
    /// What each read gives. `None` is the end of the input.
    input: Vec<Option<String>>,
    /// Each holds from its turn on.
    allowances: Vec<Allowance>,
    memory_mib: u64,
    disk_mib: u64,
}

#[derive(Serialize)]
struct Allowance {
    turn: usize,
    ms: u128,
    bytes: usize,
}

#[derive(Deserialize)]
struct Record {
    /// The output and the errors, up to each read.
    turns: Vec<(String, String)>,
    end: End,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum End {
    Waits,
    Exited(i32),
    Crashed,
    TimedOut,
    Flooded,
    FilledDisk,
}

impl End {
    fn ending(self) -> Option<Ending> {
        Some(match self {
            Self::Waits => return None,
            Self::Exited(code) => Ending::Exited(code),
            Self::Crashed => Ending::Crashed,
            Self::TimedOut => Ending::TimedOut,
            Self::Flooded => Ending::Flooded,
            Self::FilledDisk => Ending::Exceeded(LIMITS.of_disk()),
        })
    }
}

/// If a program failed with these `errors` for want of what only a browser's Python lacks.
pub fn unmet_need(program: &Program, errors: &str) -> Option<Refusal> {
    let signs = ["can't start new thread", "does not support processes", "Pyodide", "/pyodide/"];
    signs
        .iter()
        .any(|sign| errors.contains(sign))
        .then(|| refuse!("needs-a-system", program = program.path()))
}

impl<'a> Script<'a> {
    pub fn build(python: &'a Python, program: &Program) -> Result<Result<Self, BuildError>> {
        if program.language() != Language::Python {
            return Err(JudgeError::Unsupported(refuse!("only-python", path = program.path())));
        }
        let script = Self { python, folder: python.new_folder() };
        for source in program.sources() {
            python.add_file(&script.folder, &source.path, without_coding(&source.text).into());
        }
        for file in program.data_files() {
            python.add_file(&script.folder, &file.path, file.bytes.to_vec());
        }
        Ok(match python.build(&script.folder, program.path(), skipped_ms(program)) {
            Some(said) => Err(BuildError::of(&script.without_paths(&said))),
            None => Ok(script),
        })
    }

    fn plan(&self, is_terminal: bool, input: Vec<Option<String>>, budget: Budget) -> Plan<'_> {
        Plan {
            folder: &self.folder,
            seed: (random_seed() >> 32) as u32,
            is_terminal,
            input,
            allowances: vec![Allowance {
                turn: 0,
                ms: budget.time.as_millis(),
                bytes: MAX_OUTPUT_BYTES,
            }],
            memory_mib: LIMITS.memory_mib,
            disk_mib: LIMITS.disk_mib,
        }
    }

    fn record(&self, plan: &Plan) -> Record {
        let record = self.python.run(&serde_json::to_string(plan).unwrap_or_default());
        serde_json::from_str(&record).unwrap_or(Record { turns: Vec::new(), end: End::Crashed })
    }
}

impl Runnable for Script<'_> {
    fn start_on_terminal<'a>(
        &'a self,
        budget: Budget<'a>,
        planned: &[&str],
    ) -> Result<Option<Box<dyn TerminalRun + 'a>>> {
        let input = planned.iter().map(|line| Some(format!("{line}\n"))).collect();
        let plan = self.plan(true, input, budget);
        Ok(Some(Box::new(Replayed { script: self, plan, record: None, turns: Vec::new() })))
    }

    fn run(&self, input: &str, _: Duration, budget: Budget) -> Result<Output> {
        let Record { turns, end } =
            self.record(&self.plan(false, vec![Some(input.into())], budget));
        let (out, err) = turns.into_iter().unzip();
        Ok(Output { ending: end.ending().unwrap_or(Ending::Dismissed), out, err })
    }

    fn language(&self) -> Option<Language> {
        Some(Language::Python)
    }

    fn limits(&self) -> Limits {
        LIMITS
    }

    fn without_paths(&self, text: &str) -> String {
        text.replace(&self.folder, "")
    }

    /// The interpreter came with the page, and has started.
    fn self_test(&self) -> Result<()> {
        Ok(())
    }
}

struct Replayed<'a> {
    script: &'a Script<'a>,
    plan: Plan<'a>,
    /// Of the plan as it stands.
    record: Option<Record>,
    turns: Vec<Turn>,
}

impl TerminalRun for Replayed<'_> {
    fn say(&mut self, typed: Typed) -> Option<Ending> {
        let turn = self.turns.len();
        let read = match &typed {
            Typed::Line(line) => Some(format!("{line}\n")),
            Typed::Nothing | Typed::EndOfInput => None,
        };
        if let Some(at) = turn.checked_sub(1).filter(|&at| self.plan.input.get(at) != Some(&read)) {
            self.plan.input.truncate(at);
            self.plan.input.push(read);
            self.record = None;
        }
        let record = self.record.get_or_insert_with(|| self.script.record(&self.plan));
        let (out, err) = record.turns.get_mut(turn).map(std::mem::take).unwrap_or_default();
        self.turns.push(Turn { typed, out, err });
        record.end.ending().filter(|_| self.turns.len() >= record.turns.len())
    }

    fn limit_rest(&mut self, time: Duration, bytes: usize) {
        self.plan.allowances.push(Allowance {
            turn: self.turns.len(),
            ms: time.as_millis(),
            bytes,
        });
    }

    fn turns(&self) -> &[Turn] {
        &self.turns
    }

    fn finish(self: Box<Self>) -> Result<Vec<Turn>> {
        Ok(self.turns)
    }
}
