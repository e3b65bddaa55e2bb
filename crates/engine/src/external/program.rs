//! A plug-in's process: a line in and a line out, within limits of time and size.

use std::io;
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::sync::Mutex;
use std::time::{Duration, Instant};

use perim_api::{Arg, Message, msg};
use process_wrap::std::{ChildWrapper, CommandWrap};

use super::pipes::{Heard, Pipes};
use crate::failure::cause;

const MAX_REPLY_MIB: usize = 16;
const KEPT_ERROR_BYTES: usize = 8 << 10;
/// How soon Ctrl-C is noticed, or the death of a program whose child keeps its output open.
const GLANCE: Duration = Duration::from_millis(20);

/// The leader of each program's process group.
static RUNNING: Mutex<Vec<u32>> = Mutex::new(Vec::new());

/// For a process that is about to end, from any thread. On Windows the system sees to it.
pub fn stop_programs() {
    #[cfg(unix)]
    for leader in RUNNING.lock().iter().flat_map(|leaders| leaders.iter()) {
        use rustix::process::{Pid, Signal, kill_process_group};
        _ = Pid::from_raw(*leader as i32).map(|group| kill_process_group(group, Signal::KILL));
    }
}

/// It is started by the first request, and again after it has ended.
pub struct Program {
    folder: PathBuf,
    words: Vec<String>,
    timeout: Duration,
    process: Option<Process>,
    /// The end of what it wrote to standard error for the last request.
    pub errors: String,
}

struct Process {
    child: Box<dyn ChildWrapper>,
    pipes: Pipes,
    heard: Heard,
}

/// Why there was no reply.
enum Silence {
    Ended,
    Failed(Message),
}

impl Program {
    pub fn new(folder: &Path, words: &[String], timeout: Duration) -> Self {
        Self {
            folder: folder.into(),
            words: words.into(),
            timeout,
            process: None,
            errors: String::new(),
        }
    }

    /// Also stops its children.
    pub fn stop(&mut self) {
        self.process = None;
    }

    /// The line that it answers with. After a failure it has been stopped.
    pub fn exchange(
        &mut self,
        request: &str,
        is_interrupted: fn() -> bool,
    ) -> Result<String, Message> {
        self.errors.clear();
        let mut reused = self.process.take().and_then(Process::if_quiet);
        loop {
            let is_fresh = reused.is_none();
            let cannot_start = |error| {
                msg!(
                    "plugin-cannot-start",
                    program = self.words.first().map_or("", |it| it),
                    cause = cause(&error)
                )
            };
            let mut process =
                reused.take().map_or_else(|| self.start().map_err(cannot_start), Ok)?;
            process.pipes.send([request.as_bytes(), b"\n"].concat());
            let line = process.next_line(self.timeout, is_interrupted);
            let result = match line {
                // It may answer once and exit, and have been on its way out.
                Err(Silence::Ended) if !is_fresh => continue,
                Err(Silence::Ended) => Err(process.ending()),
                Err(Silence::Failed(why)) => Err(why),
                Ok(line) => Ok(line),
            };
            self.errors =
                String::from_utf8_lossy(&std::mem::take(&mut process.heard.errors)).into();
            self.process = result.is_ok().then_some(process);
            return result;
        }
    }

    /// Waits a moment for the last words of a program that is about to be stopped.
    pub fn last_words(&mut self) {
        if let Some(mut process) = self.process.take() {
            process.pipes.listen(&mut process.heard, GLANCE);
            self.errors += &String::from_utf8_lossy(&process.heard.errors);
        }
    }

    fn start(&self) -> io::Result<Process> {
        let (name, arguments) = self.words.split_first().ok_or(io::ErrorKind::InvalidInput)?;
        let is_path = name.contains(std::path::is_separator);
        let program =
            if is_path { std::path::absolute(self.folder.join(name))? } else { name.into() };
        let mut command = CommandWrap::with_new(program, |command| {
            command.args(arguments).current_dir(&self.folder);
            // Python would otherwise hold a reply back, or write it in the system's code page.
            command.envs([("PYTHONUNBUFFERED", "1"), ("PYTHONIOENCODING", "utf-8")]);
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        });
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn()?;
        let streams =
            (|| Some((child.stdin().take()?, child.stdout().take()?, child.stderr().take()?)))();
        let pipes = Pipes::new(streams.ok_or(io::ErrorKind::BrokenPipe)?)?;
        RUNNING.lock().into_iter().for_each(|mut leaders| leaders.push(child.id()));
        Ok(Process { child, pipes, heard: Heard::default() })
    }
}

impl Process {
    /// One that has spoken out of turn could pass that off as its next reply.
    fn if_quiet(mut self) -> Option<Self> {
        self.pipes.listen(&mut self.heard, Duration::ZERO);
        (!self.heard.is_over && self.heard.output.trim_ascii().is_empty()).then_some(self)
    }

    fn next_line(
        &mut self,
        timeout: Duration,
        is_interrupted: fn() -> bool,
    ) -> Result<String, Silence> {
        let (started, mut searched) = (Instant::now(), 0);
        loop {
            let Heard { output, errors, is_over } = &mut self.heard;
            errors.drain(..errors.len().saturating_sub(KEPT_ERROR_BYTES));
            if searched == 0 {
                output.drain(..output.len() - output.trim_ascii_start().len());
            }
            let end =
                output[searched..].iter().position(|&byte| byte == b'\n').map(|at| searched + at);
            searched = output.len();
            if end.unwrap_or(searched) > MAX_REPLY_MIB << 20 {
                return Err(Silence::Failed(msg!("plugin-flood", limit = MAX_REPLY_MIB)));
            } else if let Some(end) = end.or((*is_over && searched > 0).then_some(searched)) {
                let rest = output.split_off(end);
                let line = String::from_utf8(std::mem::replace(output, rest));
                return line.map_err(|_| Silence::Failed(msg!("plugin-not-utf8")));
            } else if *is_over {
                return Err(Silence::Ended);
            } else if is_interrupted() {
                return Err(Silence::Failed(msg!("plugin-interrupted")));
            } else if started.elapsed() >= timeout {
                let seconds = Arg::decimal(timeout.as_secs_f64());
                return Err(Silence::Failed(msg!("plugin-silent", seconds)));
            }
            if !self.pipes.listen(&mut self.heard, GLANCE.min(timeout)) && self.has_exited() {
                self.heard.is_over =
                    !self.pipes.listen(&mut self.heard, Duration::ZERO) || self.heard.is_over;
            }
        }
    }

    fn has_exited(&mut self) -> bool {
        self.child.inner_mut().try_wait().is_ok_and(|status| status.is_some())
    }

    /// How it ended, once its last words are in.
    fn ending(&mut self) -> Message {
        let started = Instant::now();
        while started.elapsed() < 25 * GLANCE
            && (self.pipes.listen(&mut self.heard, GLANCE / 10) || !self.has_exited())
        {
            let errors = &mut self.heard.errors;
            errors.drain(..errors.len().saturating_sub(KEPT_ERROR_BYTES));
        }
        match self.child.inner_mut().try_wait().ok().flatten().and_then(|status| status.code()) {
            Some(code) => msg!("plugin-exited", code),
            None => msg!("plugin-ended"),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // It keeps nothing between requests, so there is nothing for it to finish.
        _ = self.child.start_kill();
        RUNNING
            .lock()
            .into_iter()
            .for_each(|mut leaders| leaders.retain(|id| *id != self.child.id()));
        _ = self.child.inner_mut().wait();
    }
}
