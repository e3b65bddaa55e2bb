//! A plug-in's process: a line in and a line out, within limits of time and size.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use perim_api::{Arg, Message, msg};
use perim_os::{Child, Ending, Exceeded};

use crate::launcher::{Launcher, ProcessError};

const MAX_REPLY_MIB: usize = 16;
/// Of each end of its standard error: a stack trace has its cause at one or the other.
const KEPT_ERROR_BYTES: usize = 8 << 10;
/// How soon Ctrl-C is noticed.
const POLL: Duration = Duration::from_millis(20);
/// How long a program that has closed its output may take to exit.
const EXIT_TIME: Duration = Duration::from_millis(500);
/// How long a program that has answered may take to go back to its input.
const SETTLING_TIME: Duration = Duration::from_millis(500);
/// One that is not seen to do that so many times in a row waits in a way that cannot be seen.
const MAX_UNSETTLED: u8 = 3;

/// It is started by the first request, and again after it has ended.
pub struct Process {
    launcher: Launcher,
    timeout: Duration,
    child: Option<Child>,
    /// What it wrote to standard error for the last request.
    pub errors: String,
    was_denied_network: bool,
    unsettled: u8,
}

impl Process {
    pub fn new(launcher: Launcher, timeout: Duration) -> Self {
        Self {
            launcher,
            timeout,
            child: None,
            errors: String::new(),
            was_denied_network: false,
            unsettled: 0,
        }
    }

    /// Also stops its children.
    pub fn stop(&mut self) {
        self.child = None;
    }

    /// Stops it for good, and removes its temporary files.
    pub fn close(&mut self) {
        self.stop();
        self.launcher.close();
    }

    /// The line that it answers with. After a failure it has been stopped. A request that opens
    /// `files` to it has a process to itself.
    pub fn exchange(
        &mut self,
        request: &str,
        files: &[PathBuf],
        is_interrupted: fn() -> bool,
    ) -> Result<String, ProcessError> {
        self.errors.clear();
        let mut reused =
            self.child.take().filter(|_| files.is_empty()).and_then(|it| self.if_settled(it));
        loop {
            let is_fresh = reused.is_none();
            let mut child = match reused.take() {
                Some(child) => child,
                None => self.launcher.start(files, is_interrupted)?,
            };
            child.streams.send(&[request.as_bytes(), b"\n"].concat());
            let result = match next_line(&mut child, self.timeout, is_interrupted) {
                // It may answer once and exit, and have been on its way out.
                Ok(None) if !is_fresh && !is_past_limit(&mut child) => continue,
                Ok(None) => Err(ending(&mut child)),
                Ok(Some(line)) => Ok(line),
                Err(why) => Err(why),
            };
            let errors = std::mem::take(&mut child.streams.printed.errors);
            self.errors = String::from_utf8_lossy(&errors).into();
            self.was_denied_network = child.was_denied_network();
            self.child = (result.is_ok() && files.is_empty()).then_some(child);
            return result.map_err(ProcessError::Failed);
        }
    }

    /// Waits a moment for the standard error of a program that is about to be stopped.
    pub fn drain_errors(&mut self) {
        if let Some(mut child) = self.child.take() {
            child.listen(POLL);
            self.errors += &String::from_utf8_lossy(&child.streams.printed.errors);
        }
    }

    /// Whether the sandbox may be why the last request failed, given what the program said of it.
    /// Only a connection is known for sure to have been denied.
    pub fn may_have_been_denied(&self, said: &str) -> bool {
        let signs = ["permission", "not permitted", "accessdenied", "eacces", "environ", "getenv"];
        let said = format!("{} {said}", self.errors).to_lowercase();
        let is_in_its_home = self.launcher.is_cache_named_in(&said);
        self.launcher.is_confined()
            && (self.was_denied_network
                || is_in_its_home
                || signs.iter().any(|sign| said.contains(sign)))
    }

    /// One that speaks out of turn could pass that off as its next reply, so it is asked again only
    /// once it is back to reading, with nothing more said.
    fn if_settled(&mut self, mut child: Child) -> Option<Child> {
        let (started, mut pause) = (Instant::now(), Duration::from_micros(20));
        loop {
            let is_settled =
                self.unsettled >= MAX_UNSETTLED || child.is_waiting_for_input() != Some(false);
            child.listen(if is_settled { Duration::ZERO } else { pause });
            keep_last_errors(&mut child);
            let printed = &child.streams.printed;
            if printed.is_output_closed || !printed.output.trim_ascii().is_empty() {
                return None;
            } else if is_settled {
                if self.unsettled < MAX_UNSETTLED {
                    self.unsettled = 0;
                }
                return Some(child);
            } else if child.ending().is_some() {
                return None;
            } else if started.elapsed() > SETTLING_TIME {
                self.unsettled += 1;
                return None;
            }
            pause = POLL.min(pause * 2);
        }
    }
}

fn is_past_limit(child: &mut Child) -> bool {
    matches!(child.ending(), Some(Ending::Exceeded(_)))
}

/// `None` if its output has ended.
fn next_line(
    child: &mut Child,
    timeout: Duration,
    is_interrupted: fn() -> bool,
) -> Result<Option<String>, Message> {
    let (started, mut searched, mut has_ended) = (Instant::now(), 0, false);
    loop {
        keep_last_errors(child);
        let is_over = has_ended || child.streams.printed.is_output_closed;
        let output = &mut child.streams.printed.output;
        if searched == 0 {
            output.drain(..output.len() - output.trim_ascii_start().len());
        }
        let end = output[searched..].iter().position(|&byte| byte == b'\n').map(|at| searched + at);
        searched = output.len();
        if end.unwrap_or(searched) > MAX_REPLY_MIB << 20 {
            return Err(msg!("plugin-flood", limit = MAX_REPLY_MIB));
        } else if let Some(end) = end.or((is_over && searched > 0).then_some(searched)) {
            let rest = output.split_off(end);
            let line = String::from_utf8(std::mem::replace(output, rest));
            return line.map(Some).map_err(|_| msg!("plugin-not-utf8"));
        } else if is_over {
            return Ok(None);
        } else if is_interrupted() {
            return Err(msg!("plugin-interrupted"));
        } else if started.elapsed() >= timeout {
            return Err(msg!("plugin-silent", seconds = Arg::decimal(timeout.as_secs_f64())));
        }
        // What it printed before it ended is still to be read.
        let is_gone = child.ending().is_some();
        has_ended = !child.listen(POLL.min(timeout)) && is_gone;
    }
}

fn keep_last_errors(child: &mut Child) {
    let errors = &mut child.streams.printed.errors;
    if errors.len() > 2 * KEPT_ERROR_BYTES {
        errors.splice(KEPT_ERROR_BYTES..errors.len() - KEPT_ERROR_BYTES, *b"\n");
    }
}

/// How it ended, once all that it printed has been read.
fn ending(child: &mut Child) -> Message {
    let started = Instant::now();
    while started.elapsed() < EXIT_TIME {
        let is_gone = child.ending().is_some();
        if !child.listen(POLL / 10) && is_gone {
            break;
        }
        keep_last_errors(child);
    }
    match child.ending() {
        Some(Ending::Exited(code)) => msg!("plugin-exited", code),
        Some(Ending::Crashed) => {
            msg!("plugin-ended")
        }
        Some(Ending::Exceeded(exceeded)) => match exceeded {
            Exceeded::Memory { limit_mib } => msg!("plugin-over-memory", limit = limit_mib),
            Exceeded::Disk { limit_mib } => msg!("plugin-over-disk", limit = limit_mib),
            Exceeded::Tasks { limit } => msg!("plugin-over-tasks", limit),
        },
        Some(Ending::DiskFull) => msg!("io-full"),
        _ => msg!("plugin-ended"),
    }
}
