//! A scratch home in which to run perim.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;
use tempfile::TempDir;

pub const PERIM: &str = env!("CARGO_BIN_EXE_perim");

pub fn project(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// The files with this extension at or under a folder, in order.
pub fn files_under(folder: &Path, extension: &str) -> Vec<PathBuf> {
    let mut files = Vec::new();
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files.extend(files_under(&path, extension));
        } else if path.extension().is_some_and(|found| found == extension) {
            files.push(path);
        }
    }
    files.sort();
    files
}

/// How much of a seeded test to run.
pub fn scale(quick: usize, long: usize) -> usize {
    if std::env::var_os("PERIM_LONG").is_some() { long } else { quick }
}

/// Says something past the test runner's capture.
pub fn announce(text: &str) {
    std::io::stderr().write_all(format!("{text}\n").as_bytes()).unwrap();
}

/// Whether a program is installed. If not, says which test is skipped for it.
pub fn has(program: &str, test: &str) -> bool {
    let found = Command::new(program).arg("--version").output().is_ok_and(|o| o.status.success());
    if !found {
        assert!(std::env::var_os("PERIM_NO_SKIP").is_none(), "{test} needs {program}");
        announce(&format!("skipped {test}: no {program} on this machine"));
    }
    found
}

/// Waits for something that another process is about to do. The deadline only ends a hang.
#[track_caller]
#[cfg_attr(not(unix), allow(dead_code))]
pub fn eventually(mut holds: impl FnMut() -> bool, otherwise: impl Fn() -> String) {
    let deadline = Instant::now() + Duration::from_secs(30);
    while !holds() {
        assert!(Instant::now() < deadline, "{}", otherwise());
        std::thread::sleep(Duration::from_millis(5));
    }
}

/// As `ps` gives it: `T` is stopped, and `Z` is dead but not yet waited for.
#[cfg(unix)]
pub fn process_state(id: &str) -> Option<char> {
    let listed = Command::new("ps").args(["-o", "stat=", "-p", id]).output().unwrap();
    String::from_utf8_lossy(&listed.stdout).trim().chars().next()
}

#[cfg(unix)]
pub fn is_running(id: &str) -> bool {
    process_state(id).is_some_and(|state| state != 'Z')
}

/// A `sleep` that a sandboxed program can start, and that `ps` can tell from every other.
#[cfg(unix)]
pub struct Sleeper(pub String);

#[cfg(unix)]
impl Sleeper {
    pub fn new() -> Self {
        use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
        static COUNT: AtomicUsize = AtomicUsize::new(0);
        Self(format!("sleep 100.{}{:03}", std::process::id(), COUNT.fetch_add(1, Relaxed)))
    }

    pub fn seconds(&self) -> &str {
        self.0.trim_start_matches("sleep ")
    }

    fn ids(&self) -> Vec<String> {
        let listed = Command::new("ps").args(["-A", "-o", "pid=,args="]).output().unwrap();
        let listed = String::from_utf8_lossy(&listed.stdout);
        let rows = listed.lines().filter_map(|line| line.trim().split_once(' '));
        rows.filter(|(_, args)| *args == self.0).map(|(id, _)| id.to_owned()).collect()
    }

    pub fn is_running(&self) -> bool {
        !self.ids().is_empty()
    }

    pub fn stop(&self) {
        Command::new("kill").args(self.ids()).status().unwrap();
    }

    #[track_caller]
    pub fn assert_gone(&self) {
        eventually(|| !self.is_running(), || format!("`{}` lives on", self.0));
    }
}

/// One text as Windows, PowerShell and various editors save it.
pub fn saved_forms(text: &str) -> Vec<(&'static str, Vec<u8>)> {
    let crlf = text.replace('\n', "\r\n");
    let marked = format!("\u{feff}{crlf}");
    vec![
        ("CR", text.replace('\n', "\r").into()),
        ("UTF-16LE", marked.encode_utf16().flat_map(u16::to_le_bytes).collect()),
        ("UTF-16BE", marked.encode_utf16().flat_map(u16::to_be_bytes).collect()),
        ("UTF-8 with a mark", marked.into()),
        ("CRLF", crlf.into()),
        ("no last line end", text.trim_end().into()),
        ("blank lines", format!("\n{}", text.replace('\n', "\n \n\n")).into()),
        ("tabs", format!("\t{}", text.replace(' ', "\t").replace('\n', " \t\n  ")).into()),
    ]
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    /// `None` if a signal killed it.
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command, input: &[u8]) -> Self {
        let pipes = command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut child = pipes.spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        std::thread::scope(|scope| {
            // The program may rightly stop reading early.
            scope.spawn(move || _ = stdin.write_all(input));
            Self::wait(child)
        })
    }

    pub fn wait(child: Child) -> Self {
        let output = child.wait_with_output().unwrap();
        let text = |bytes| String::from_utf8(bytes).unwrap();
        Self { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
    }

    /// The output of a run that must succeed in silence.
    #[track_caller]
    pub fn ok(self) -> String {
        assert_eq!((self.code, &*self.err), (Some(0), ""), "{}", self.out);
        self.out
    }

    #[track_caller]
    pub fn fails(self, code: i32, mentioning: &str) -> Self {
        assert_eq!(self.code, Some(code), "{self:#?}");
        assert!(self.err.contains(mentioning), "no `{mentioning}` in: {}", self.err);
        self
    }

    pub fn objects(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }
}

/// A child inherits an ignored signal, as under `nohup` or `&`, and perim honours that. One that
/// has a handler here reaches a child as usual.
#[cfg(unix)]
fn heed_signals() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGTERM, SIGTSTP};
    static ONCE: std::sync::Once = std::sync::Once::new();
    ONCE.call_once(|| {
        for signal in [SIGHUP, SIGINT, SIGTERM, SIGTSTP] {
            signal_hook::flag::register_conditional_default(
                signal,
                std::sync::Arc::new(true.into()),
            )
            .unwrap();
        }
    });
}

/// A working folder, with the data folder inside it.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        #[cfg(unix)]
        heed_signals();
        Self(TempDir::new().unwrap())
    }

    /// A home whose campaign has run these commands.
    pub fn after(commands: &str) -> Self {
        let home = Self::new();
        home.exec(commands).ok();
        home
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), bytes).unwrap();
    }

    /// Copies what a folder of the project holds.
    pub fn copy_in(&self, folder: &str) {
        let (root, mut paths) = (project(folder), vec![project(folder)]);
        while let Some(path) = paths.pop() {
            if path.is_dir() {
                paths.extend(fs::read_dir(path).unwrap().map(|entry| entry.unwrap().path()));
            } else {
                let name = path.strip_prefix(&root).unwrap().to_str().unwrap();
                self.write(name, fs::read(&path).unwrap());
            }
        }
    }

    pub fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    pub fn save(&self) -> Vec<u8> {
        self.read("data/save.bin")
    }

    pub fn command_of(&self, program: impl AsRef<std::ffi::OsStr>, args: &[&str]) -> Command {
        let mut command = Command::new(program);
        command.args(args).current_dir(self.0.path()).env("PERIM_DATA_DIR", self.path("data"));
        for name in ["LANGUAGE", "LC_ALL", "LC_MESSAGES", "NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"]
        {
            command.env_remove(name);
        }
        command.env("LANG", "C.UTF-8");
        command
    }

    pub fn command(&self, args: &[&str]) -> Command {
        self.command_of(PERIM, args)
    }

    /// perim within 512 MiB of memory and `seconds` of processor time, where those can be capped.
    pub fn capped(&self, args: &[&str], seconds: usize) -> Command {
        self.capped_at(512, args, seconds)
    }

    pub fn capped_at(&self, mib: usize, args: &[&str], seconds: usize) -> Command {
        if !cfg!(target_os = "linux") {
            return self.command(args);
        }
        let script = format!("ulimit -d {}; ulimit -t {seconds}; exec \"$@\"", mib << 10);
        self.command_of("sh", &[&["-c", &script, "sh", PERIM], args].concat())
    }

    pub fn run(&self, args: &[&str]) -> Ran {
        self.pipe(args, "")
    }

    pub fn pipe(&self, args: &[&str], input: impl AsRef<[u8]>) -> Ran {
        Ran::of(&mut self.command(args), input.as_ref())
    }

    pub fn exec(&self, commands: &str) -> Ran {
        self.run(&["--exec", commands])
    }

    /// The `data` of the last of these commands, which must all succeed.
    #[track_caller]
    pub fn data(&self, commands: &str) -> Value {
        let ran = self.run(&["--json", "--exec", commands]);
        assert_eq!(ran.code, Some(0), "{ran:#?}");
        ran.objects().pop().unwrap()["data"].take()
    }

    /// The priorities in the heap, in ascending order.
    #[track_caller]
    pub fn jobs(&self) -> Vec<i64> {
        let items = self.data("heap show")["items"].take();
        let mut jobs: Vec<i64> = serde_json::from_value(items).unwrap();
        jobs.sort_unstable();
        jobs
    }

    #[cfg(unix)]
    pub fn signal(&self, name: &str, process: u32) {
        Ran::of(&mut self.command_of("sh", &["-c", &format!("kill -{name} {process}")]), b"").ok();
    }

    pub fn bot(&self, args: &[&str]) -> Bot {
        let mut command = self.command(args);
        let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let (stdin, stdout) = (child.stdin.take().unwrap(), child.stdout.take().unwrap());
        Bot { child, stdin, stdout: BufReader::new(stdout) }
    }
}

/// A perim that is kept open and spoken to a line at a time. Dropping it kills it.
pub struct Bot {
    pub child: Child,
    stdin: ChildStdin,
    stdout: BufReader<ChildStdout>,
}

impl Bot {
    pub fn say(&mut self, line: &str) -> String {
        self.stdin.write_all(format!("{line}\n").as_bytes()).unwrap();
        let mut reply = String::new();
        self.stdout.read_line(&mut reply).unwrap();
        reply
    }

    #[track_caller]
    pub fn data(&mut self, line: &str) -> Value {
        let mut reply: Value = serde_json::from_str(&self.say(line)).unwrap();
        assert_eq!(reply["ok"], true, "{reply}");
        reply["data"].take()
    }
}

impl Drop for Bot {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
