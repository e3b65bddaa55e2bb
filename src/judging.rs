//! What the front ends of the judge share: its flags, its context, and finding an exercise.

pub mod review;

use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use perim_api::host::Module;
use perim_api::{Arg, Refusal, number, refuse};
use perim_engine::{CommandError, Result};
use perim_judge::{
    DEFAULT_MEMORY_MIB, Exercise, FILE_NAME, JudgeContext, JudgeError, JudgeOptions,
};
use perim_os::no_sandbox;
use perim_os::{Confinement, Protections};
use perim_shell::Shell;

use crate::environment::Environment;
use crate::terminal::signals::is_interrupted;

perim_engine::word_types!(ExerciseName);

const MAX_CASES: usize = 10_000;
const MEMORY_MIB: RangeInclusive<u64> = 16..=1 << 20;
const MAX_TIMEOUT_SECONDS: u64 = 3_600;

pub fn failure(error: JudgeError) -> CommandError {
    match error {
        JudgeError::Refused(refusal) => refusal.into(),
        JudgeError::Unavailable(refusal)
        | JudgeError::NotStarted(refusal)
        | JudgeError::Machine(refusal)
        | JudgeError::Unsupported(refusal) => CommandError::file(refusal),
        JudgeError::Cancelled => refuse!("interrupted").into(),
    }
}

/// A class is strangers' code, so without the sandbox it is judged only if the tutor says so.
pub fn require_sandbox(
    shell: &mut Shell,
    environment: &mut Environment,
    context: &JudgeContext,
) -> Result<()> {
    let gaps = context.gaps();
    if gaps.is_empty() {
        return Ok(());
    }
    let refusal = no_sandbox(&gaps);
    let is_agreed = shell.engine.is_attended
        && environment.console.confirm(shell.engine.host(), refusal.cause())?;
    if is_agreed { Ok(()) } else { Err(CommandError::file(refusal)) }
}

/// A reply's `data`, with the protections that held.
#[derive(serde::Serialize)]
pub struct WithSandbox<'a, T> {
    #[serde(flatten)]
    pub data: T,
    pub sandbox: &'a Protections,
}

/// The exercise that a word names: a module's, or else a file's.
pub fn exercise(shell: &Shell, word: &str, context: &JudgeContext) -> Result<Exercise> {
    let module = shell.engine.module(Some(word));
    if let Some(file) = exercise_file(Path::new(word)).filter(|_| module.is_err()) {
        return Exercise::load(&file, context).map_err(failure);
    }
    let module = module?;
    Exercise::of_module(module).ok_or_else(|| {
        let judged = shell
            .engine
            .modules()
            .into_iter()
            .filter(|&other| Exercise::of_module(other).is_some());
        let options = Arg::list(judged.map(Module::name));
        refuse!("no-classic", module = module.name(), options).into()
    })
}

/// The exercise file that a word names, if it is meant as one: itself, or the one in that folder.
pub fn exercise_file(word: &Path) -> Option<PathBuf> {
    let is_path = word.extension().is_some() || word.components().count() > 1 || word.is_file();
    Some(word.join(FILE_NAME))
        .filter(|inside| inside.is_file())
        .or(is_path.then(|| word.to_owned()))
}

#[derive(clap::Args, Clone)]
pub struct JudgeFlags {
    #[arg(long, value_name = "N", value_parser = parse_cases)]
    cases: Option<usize>,
    #[arg(long, value_name = "SECONDS", value_parser = parse_timeout)]
    timeout: Option<Duration>,
    #[arg(long)]
    strict: bool,
    #[arg(long)]
    typed: bool,
    #[arg(long, value_name = "KEYS", value_delimiter = ',', value_parser = parse_menu_key)]
    menu: Vec<(String, String)>,
    #[command(flatten)]
    pub sandbox: SandboxFlags,
}

#[derive(clap::Args, Clone)]
pub struct SandboxFlags {
    #[arg(long, value_name = "MIB", value_parser = parse_memory)]
    memory: Option<u64>,
    #[arg(long)]
    unconfined: bool,
}

impl SandboxFlags {
    pub fn context(&self) -> Result<JudgeContext> {
        let confinement =
            if self.unconfined { Confinement::Unconfined } else { Confinement::STRICT };
        let memory_mib = self.memory.unwrap_or(DEFAULT_MEMORY_MIB);
        JudgeContext::open(confinement, memory_mib, is_interrupted).map_err(failure)
    }
}

fn parse_memory(text: &str) -> Result<u64, Refusal> {
    number::within(number::integer(text)?, MEMORY_MIB, "--memory").map_err(Refusal::not_understood)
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

fn parse_menu_key(text: &str) -> Result<(String, String), Refusal> {
    let pair =
        text.split_once('=').map(|(name, key)| (name.trim().to_owned(), key.trim().to_owned()));
    pair.filter(|(_, key)| !key.is_empty() && !key.contains(char::is_control))
        .ok_or_else(|| refuse!("bad-menu", text = Arg::excerpt(text)).not_understood())
}

impl JudgeFlags {
    pub fn options(&self, seed: Option<u64>) -> JudgeOptions {
        let usual = JudgeOptions::default();
        JudgeOptions {
            cases: self.cases.unwrap_or(usual.cases),
            seed: seed.unwrap_or(usual.seed),
            timeout: self.timeout.unwrap_or(usual.timeout),
            strict: self.strict,
            typed: self.typed,
            menu: self.menu.clone(),
            ..usual
        }
    }

    /// The same flags again, as words.
    pub fn words(&self, seed: Option<u64>) -> Vec<String> {
        let menu: Vec<_> = self.menu.iter().map(|(name, key)| format!("{name}={key}")).collect();
        let valued = [
            ("--seed", seed.map(|seed| seed.to_string())),
            ("--cases", self.cases.map(|cases| cases.to_string())),
            ("--timeout", self.timeout.map(|timeout| timeout.as_secs_f64().to_string())),
            ("--memory", self.sandbox.memory.map(|mib| mib.to_string())),
            ("--menu", (!menu.is_empty()).then(|| menu.join(","))),
        ];
        let valued = valued.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?]));
        let switches = [
            self.strict.then_some("--strict"),
            self.typed.then_some("--typed"),
            self.sandbox.unconfined.then_some("--unconfined"),
        ];
        valued.flatten().chain(switches.into_iter().flatten().map(str::to_owned)).collect()
    }
}
