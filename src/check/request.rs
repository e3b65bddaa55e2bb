//! The arguments of `perim check`.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::ValueHint::FilePath;
use perim_api::{Arg, Refusal, number, refuse};
use perim_engine::ClassicName;
use perim_judge::{Rules, Submission};

const MAX_CASES: usize = 10_000;
const MAX_TIMEOUT_SECONDS: u64 = 3_600;

#[derive(clap::Args)]
pub struct Request {
    #[arg(value_name = "MODULE|FILE", value_hint = FilePath)]
    pub(super) exercise: ClassicName,
    #[arg(required_unless_present = "each", value_name = "SOURCE|-- COMMAND", value_hint = FilePath)]
    program: Vec<String>,
    #[command(flatten)]
    pub(super) flags: RuleFlags,
    #[arg(long, value_name = "DIR")]
    pub(super) each: Option<PathBuf>,
    #[arg(long, value_name = "FILE")]
    pub(super) report: Option<PathBuf>,
}

#[derive(clap::Args, Clone)]
pub struct RuleFlags {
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
}

/// What is to be judged.
#[derive(Clone)]
pub enum Target {
    /// A source file, a folder or a zip, for perim to build.
    Sources(PathBuf),
    Command(Vec<String>),
}

impl Request {
    /// `None` if only `--each` says what to judge.
    pub(super) fn target(&self) -> Option<Target> {
        let is_sources = |word: &str| {
            let path = Path::new(word);
            match Submission::is_named_like(word) {
                true => !(path.components().count() > 1 && can_run(path) && is_script(path)),
                false => path.is_dir() || path.exists() && !can_run(path),
            }
        };
        match &self.program[..] {
            [] => None,
            [word] if self.each.is_none() && is_sources(word) => Some(Target::Sources(word.into())),
            words => Some(Target::Command(words.to_vec())),
        }
    }
}

/// Such as `./main.py`, which names its own interpreter and is run as it is.
fn is_script(path: &Path) -> bool {
    let mut start = [0; 2];
    File::open(path).and_then(|mut file| file.read_exact(&mut start)).is_ok() && start == *b"#!"
}

#[cfg(unix)]
fn can_run(path: &Path) -> bool {
    use std::os::unix::fs::PermissionsExt;
    path.metadata().is_ok_and(|file| file.permissions().mode() & 0o111 != 0)
}

#[cfg(not(unix))]
fn can_run(path: &Path) -> bool {
    let is = |kind: &str| path.extension().is_some_and(|end| end.eq_ignore_ascii_case(kind));
    ["exe", "bat", "cmd"].into_iter().any(is)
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

impl RuleFlags {
    pub fn rules(&self, seed: Option<u64>) -> Rules {
        let usual = Rules::default();
        Rules {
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
            ("--menu", (!menu.is_empty()).then(|| menu.join(","))),
        ];
        let valued = valued.into_iter().filter_map(|(flag, value)| Some([flag.to_owned(), value?]));
        let switches = [self.strict.then_some("--strict"), self.typed.then_some("--typed")];
        valued.flatten().chain(switches.into_iter().flatten().map(str::to_owned)).collect()
    }
}
