//! Runs a program once, within limits of time and output, and stops whatever it leaves behind.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::process::{ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;

use crate::terminal::signals as interrupt;

pub const MAX_OUTPUT_MIB: usize = 1;
const MAX_OUTPUT_BYTES: usize = MAX_OUTPUT_MIB << 20;
const FIRST_POLL: Duration = Duration::from_micros(100);
const SLOWEST_POLL: Duration = Duration::from_millis(20);
/// How long output may still arrive after the program and its group are gone.
const DRAIN_PATIENCE: Duration = Duration::from_secs(1);

#[derive(Clone, Copy)]
pub enum Feeding {
    AllAtOnce,
    /// A line at a time, this long after the program has taken the last.
    Typed(Duration),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    Flooded,
    /// Its result is no longer wanted.
    Abandoned,
}

pub struct Run {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    /// It stopped with Python's or Java's complaint about reading past the end of its input.
    pub fn ran_out_of_input(&self) -> bool {
        self.stderr.contains("EOFError") || self.scanner_found_nothing()
    }

    pub fn scanner_found_nothing(&self) -> bool {
        self.stderr.contains("NoSuchElementException")
    }
}

/// Fails only if the program cannot be started.
pub fn run(
    program: &[String],
    input: &str,
    feeding: Feeding,
    timeout: Duration,
    is_wanted: impl Fn() -> bool,
) -> io::Result<Run> {
    let (name, arguments) = program.split_first().ok_or(io::ErrorKind::InvalidInput)?;
    let (keyboard, keys) = io::pipe()?;
    let stdin = keyboard.try_clone()?;
    let mut command = CommandWrap::with_new(name, |command| {
        command.args(arguments).stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
    });
    #[cfg(unix)]
    command.wrap(process_wrap::std::ProcessGroup::leader());
    #[cfg(windows)]
    command.wrap(process_wrap::std::JobObject);
    let mut child = command.spawn()?;
    drop(command);

    let is_over = Arc::new(AtomicBool::new(false));
    let typing_time = type_in(input.to_owned(), feeding, keyboard, keys, Arc::clone(&is_over));
    let deadline = Instant::now() + timeout + typing_time;
    let (closing, closed) = mpsc::channel();
    let outputs = [
        Capture::start(child.stdout().take(), closing.clone()),
        Capture::start(child.stderr().take(), closing),
    ];
    let is_flooded = || outputs.iter().any(Capture::is_full);

    let mut pause = FIRST_POLL;
    let ending = loop {
        match closed.recv_timeout(SLOWEST_POLL) {
            Ok(()) | Err(mpsc::RecvTimeoutError::Timeout) => {}
            // Both outputs are closed, so the exit is usually a moment away.
            Err(mpsc::RecvTimeoutError::Disconnected) => {
                thread::sleep(pause);
                pause = SLOWEST_POLL.min(pause * 2);
            }
        }
        // The wrapper's own `try_wait` loses the exit status while the program's children live on.
        match child.inner_mut().try_wait() {
            Ok(Some(status)) => break Ending::Exited(status),
            _ if is_flooded() => break Ending::Flooded,
            _ if interrupt::received().is_some() || !is_wanted() => break Ending::Abandoned,
            _ if Instant::now() >= deadline => break Ending::TimedOut,
            _ => {}
        }
    };
    is_over.store(true, Relaxed);
    // This kills the whole group. It fails only when nobody is left in it.
    _ = child.start_kill();
    _ = child.wait();
    while closed.recv_timeout(DRAIN_PATIENCE).is_ok() {}

    let ending = if is_flooded() { Ending::Flooded } else { ending };
    let [stdout, stderr] = outputs.map(Capture::into_text);
    Ok(Run { ending, stdout, stderr })
}

/// Feeds the program in the background, and returns the time that pauses will take.
fn type_in(
    input: String,
    feeding: Feeding,
    keyboard: PipeReader,
    mut keys: PipeWriter,
    is_over: Arc<AtomicBool>,
) -> Duration {
    let Feeding::Typed(pause) = feeding else {
        drop(keyboard);
        thread::spawn(move || keys.write_all(input.as_bytes()));
        return Duration::ZERO;
    };
    let typing_time = pause * input.lines().count() as u32;
    thread::spawn(move || {
        // Small pieces always fit an empty pipe, so a write never blocks for good.
        let lines = input.split_inclusive('\n').flat_map(|line| line.as_bytes().chunks(4096));
        for line in lines {
            keys.write_all(line)?;
            while has_unread(&keyboard) && !is_over.load(Relaxed) {
                thread::sleep(Duration::from_millis(1));
            }
            if is_over.load(Relaxed) {
                break;
            }
            // A buffered reader asks again at once, and would swallow a line that came too soon.
            thread::sleep(pause);
        }
        io::Result::Ok(())
    });
    typing_time
}

#[cfg(unix)]
fn has_unread(pipe: &PipeReader) -> bool {
    rustix::io::ioctl_fionread(pipe).is_ok_and(|bytes| bytes > 0)
}

#[cfg(not(unix))]
fn has_unread(_: &PipeReader) -> bool {
    false
}

/// One output stream. Its thread is never joined, since a runaway child may hold the pipe open.
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    fn start(stream: Option<impl Read + Send + 'static>, closing: mpsc::Sender<()>) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let capture = Self(Arc::clone(&bytes));
        let Some(stream) = stream else { return capture };
        thread::spawn(move || {
            let (mut stream, mut chunk) = (stream.take(MAX_OUTPUT_BYTES as u64 + 1), [0; 8192]);
            while let Ok(count @ 1..) = stream.read(&mut chunk)
                && let Ok(mut bytes) = bytes.lock()
            {
                bytes.extend(&chunk[..count]);
            }
            _ = closing.send(());
        });
        capture
    }

    fn is_full(&self) -> bool {
        self.0.lock().is_ok_and(|bytes| bytes.len() > MAX_OUTPUT_BYTES)
    }

    fn into_text(self) -> String {
        let text = self.0.lock().map(|bytes| encoding_rs::UTF_8.decode(&bytes).0.into_owned());
        text.unwrap_or_default()
    }
}
