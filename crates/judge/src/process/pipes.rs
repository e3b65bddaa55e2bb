//! Runs a program through pipes: compilers, solutions, and programs that get no terminal.

use std::io::{self, Read, Write};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::Duration;

use super::activity::Stopwatch;
use super::launch::{Ending, Launch, Limits, MAX_OUTPUT_BYTES, decode};

const FIRST_POLL: Duration = Duration::from_micros(100);
const SLOWEST_POLL: Duration = Duration::from_millis(20);
/// How long output may still arrive after the program and its group are gone.
const DRAIN_PATIENCE: Duration = Duration::from_secs(1);

pub struct Piped {
    pub ending: Ending,
    pub out: String,
    pub err: String,
}

impl Piped {
    pub fn succeeded(&self) -> bool {
        matches!(self.ending, Ending::Exited(status) if status.success())
    }
}

/// Gives it the input, with `pause` before each line. Fails only if it cannot be started.
pub fn pipe(launch: &Launch, input: &str, pause: Duration, limits: Limits) -> io::Result<Piped> {
    let ((stdin, mut keys), (out, stdout), (err, stderr)) = (io::pipe()?, io::pipe()?, io::pipe()?);
    let mut child = launch
        .spawn(limits.warden, |command| _ = command.stdin(stdin).stdout(stdout).stderr(stderr))?;
    let time = limits.time + pause * input.lines().count() as u32;
    let input = input.to_owned();
    thread::spawn(move || match pause {
        Duration::ZERO => keys.write_all(input.as_bytes()),
        _ => input.split_inclusive('\n').try_for_each(|line| {
            thread::sleep(pause);
            keys.write_all(line.as_bytes())
        }),
    });
    let (closing, closed) = mpsc::channel();
    let outputs = [Capture::start(out, closing.clone()), Capture::start(err, closing)];
    let is_flooded = || outputs.iter().any(Capture::is_full);

    let (mut nap, mut stopwatch) = (FIRST_POLL, Stopwatch::start(child.id()));
    let ending = loop {
        // Once both outputs are closed, the exit is usually a moment away.
        if closed.recv_timeout(SLOWEST_POLL) == Err(mpsc::RecvTimeoutError::Disconnected) {
            thread::sleep(nap);
            nap = SLOWEST_POLL.min(nap * 2);
        }
        match child.status() {
            Some(status) => break Ending::Exited(status),
            _ if is_flooded() => break Ending::Flooded,
            _ if !(limits.is_wanted)() => break Ending::Abandoned,
            _ if stopwatch.used() >= time => break Ending::TimedOut,
            _ => {}
        }
    };
    drop(child);
    while closed.recv_timeout(DRAIN_PATIENCE).is_ok() {}

    let ending = if is_flooded() { Ending::Flooded } else { ending };
    let [out, err] = outputs.map(Capture::into_text);
    Ok(Piped { ending, out, err })
}

/// One output stream. Its thread is never joined, since a runaway child may hold the pipe open.
struct Capture(Arc<Mutex<Vec<u8>>>);

impl Capture {
    fn start(stream: impl Read + Send + 'static, closing: mpsc::Sender<()>) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let capture = Self(Arc::clone(&bytes));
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
        self.0.lock().map(|bytes| decode(&bytes)).unwrap_or_default()
    }
}
