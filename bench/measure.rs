//! Running whole processes in turn, and comparing their median times.

use std::fs::{self, File};
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

pub const PERIM: &str = env!("CARGO_BIN_EXE_perim");

pub fn project(path: &str) -> String {
    format!("{}/{path}", env!("CARGO_MANIFEST_DIR"))
}

/// A scratch folder on the build's own disk, since syncing one in memory would cost nothing.
pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap())
    }

    pub fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, lines: impl IntoIterator<Item = String>) {
        fs::write(self.path(name), lines.into_iter().map(|line| line + "\n").collect::<String>())
            .unwrap();
    }

    pub fn command(&self, words: &[&str]) -> Command {
        let mut command = Command::new(words[0]);
        command
            .args(&words[1..])
            .current_dir(self.0.path())
            .env("PERIM_DATA_DIR", self.path("data"));
        // Cargo's library path makes the loader search several more folders at each start.
        command.env_remove("LD_LIBRARY_PATH").env("LC_ALL", "C.UTF-8");
        command
    }

    /// Runs a command here, with a file as its input if one is named. Its output goes to `out`.
    pub fn time(&self, words: &[&str], input: Option<&str>) -> Duration {
        let mut command = self.command(words);
        command
            .stdin(input.map_or(Stdio::null(), |name| File::open(self.path(name)).unwrap().into()));
        _ = fs::remove_file(self.path("out"));
        command.stdout(File::create(self.path("out")).unwrap());
        let start = Instant::now();
        let status = command.status().unwrap_or_else(|error| panic!("{}: {error}", words[0]));
        let elapsed = start.elapsed();
        assert!(status.success(), "{words:?}: {status}");
        elapsed
    }

    pub fn output(&self) -> String {
        fs::read_to_string(self.path("out")).unwrap()
    }

    /// Runs a command on a blank campaign.
    pub fn time_afresh(&self, words: &[&str], input: Option<&str>) -> Duration {
        _ = fs::remove_dir_all(self.path("data"));
        self.time(words, input)
    }

    /// The peak resident memory, as GNU time reports it.
    pub fn peak_mib(&self, words: &[&str], input: Option<&str>) -> f64 {
        self.time(&[&["time", "-f", "%M", "-o", "peak"], words].concat(), input);
        fs::read_to_string(self.path("peak")).unwrap().trim().parse::<f64>().unwrap() / 1024.0
    }
}

/// A process that answers each line with one.
pub struct LineProcess(Child, BufReader<ChildStdout>);

impl LineProcess {
    pub fn start(mut command: Command) -> Self {
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let output = BufReader::new(child.stdout.take().unwrap());
        Self(child, output)
    }

    pub fn say(&mut self, line: &str) -> String {
        self.0.stdin.as_ref().unwrap().write_all(format!("{line}\n").as_bytes()).unwrap();
        let mut reply = String::new();
        assert!(self.1.read_line(&mut reply).unwrap() > 0, "no reply to {line}");
        reply
    }
}

impl Drop for LineProcess {
    fn drop(&mut self) {
        _ = self.0.wait();
    }
}

pub fn timed(work: impl FnOnce()) -> Duration {
    let start = Instant::now();
    work();
    start.elapsed()
}

pub fn median(mut times: Vec<Duration>) -> Duration {
    times.sort();
    times[times.len() / 2]
}

/// Alternates two jobs, so that the machine's moods fall on both, and prints first / second.
pub fn compare(
    work: &str,
    rounds: usize,
    mut first: impl FnMut() -> Duration,
    mut second: impl FnMut() -> Duration,
) {
    let (firsts, seconds) = (0..rounds).map(|_| (first(), second())).unzip();
    let (first, second) = (median(firsts), median(seconds));
    println!("  {work:<44}{first:>10.2?} /{second:>10.2?} = {:.3}", first.div_duration_f64(second));
}
