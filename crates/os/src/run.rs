//! Runs a program to its end through pipes: compilers, solutions, and those that get no terminal.

use std::io;
use std::time::{Duration, Instant};

use perim_run::{Budget, Ending, MAX_OUTPUT_BYTES, Output};

use crate::command::Command;
use crate::stopwatch::Stopwatch;
use crate::supervisor::Supervisor;

/// Where the system gives no notice of an exit, it is seen this soon.
const POLL: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 10 } else { 1 });

/// Gives it the input, with `pause` before each line. Fails only if it cannot be started.
pub fn run(
    supervisor: &Supervisor,
    command: &Command,
    input: &str,
    pause: Duration,
    budget: Budget,
) -> io::Result<Output> {
    let mut child = supervisor.spawn(command)?;
    let time = budget.time + pause * input.lines().count() as u32;
    child.group().cap_time(time);
    let mut stopwatch = Stopwatch::start();
    let mut pieces = input.split_inclusive(|c| c == '\n' && !pause.is_zero());
    let (mut next_piece, room) = (Instant::now() + pause, [MAX_OUTPUT_BYTES; 2]);
    let reason = loop {
        if Instant::now() >= next_piece {
            child.streams.send(pieces.next().unwrap_or_default().as_bytes());
            if pieces.clone().next().is_none() {
                child.streams.close_input();
            }
            next_piece += pause;
        }
        child.listen(POLL);
        match child.ending() {
            Some(ending) => break ending,
            None if child.streams.printed.is_over(room) => break Ending::Flooded,
            None if !(budget.is_wanted)() => break Ending::Abandoned,
            None if stopwatch.used(child.group()) >= time => break Ending::TimedOut,
            None => {}
        }
    };
    let ending = child.stop(reason);
    child.streams.drain(room);
    let ending = if child.streams.printed.is_over(room) { Ending::Flooded } else { ending };
    let [out, err] = child.streams.printed.take();
    Ok(Output { ending, out, err })
}
