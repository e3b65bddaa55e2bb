//! Pipes that stand in for a terminal, and tell when their program waits for a line.
//!
//! A pseudo-console would give its own redrawing of the screen, not what the program wrote, and
//! does not tell who is reading. A pipe's handle does: it is unsignalled while a read is under way,
//! in whichever process.

use std::io::{self, PipeReader, PipeWriter, Write};
use std::os::windows::io::AsHandle;
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::SeqCst};
use std::sync::mpsc::{self, Sender};
use std::thread::Builder;
use std::time::Duration;

use crate::streams::{Stream, Streams};
use crate::win32::{self, Event};

/// How long a waiting program may take to wake up with its line.
const WAKING_TIME: Duration = Duration::from_secs(1);

pub struct Terminal {
    program_input: PipeReader,
    program_output: PipeWriter,
    output: PipeReader,
    /// To the thread that writes them. `None` once the input has ended.
    lines: Option<Sender<String>>,
    /// That thread waits for it before each line.
    go: Arc<Event>,
    unread_lines: Arc<AtomicUsize>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        let (program_input, mut input) = win32::pipe()?;
        let (output, program_output) = win32::pipe()?;
        let (lines, typed) = mpsc::channel::<String>();
        let (go, unread_lines) = (Arc::new(Event::new()?), Arc::<AtomicUsize>::default());
        let (signal, unread) = (Arc::clone(&go), Arc::clone(&unread_lines));
        Builder::new().spawn(move || {
            typed.iter().try_for_each(|line| {
                signal.wait(WAKING_TIME);
                input.write_all(line.as_bytes())?;
                win32::wait_until_read(&input)?;
                unread.fetch_sub(1, SeqCst);
                io::Result::Ok(())
            })
        })?;
        Ok(Self { program_input, program_output, output, lines: Some(lines), go, unread_lines })
    }

    pub fn reset(self) -> io::Result<Self> {
        Self::open()
    }

    pub fn path(&self) -> Option<&Path> {
        None
    }

    /// Its input and its output.
    pub fn program_ends(&self) -> io::Result<[Stream; 2]> {
        Ok([self.program_input.try_clone()?.into(), self.program_output.try_clone()?.into()])
    }

    pub fn streams(&self, errors: PipeReader) -> io::Result<Streams> {
        Streams::of_pipes(None, self.output.try_clone()?, errors)
    }

    /// It returns once the read that was waiting has ended, or that one would be taken for the
    /// next. The end shows only for an instant, so the watch begins before the write.
    pub fn type_line(&mut self, line: &str) {
        self.unread_lines.fetch_add(1, SeqCst);
        if self.lines.as_ref().is_some_and(|lines| lines.send(format!("{line}\n")).is_ok()) {
            self.go.set_and_wait_for(self.program_input.as_handle(), WAKING_TIME);
        }
    }

    /// Unlike Ctrl-D, it is for good.
    pub fn end_input(&mut self) {
        self.lines = None;
    }

    /// A pipe takes a line of any length, so nothing is left to send.
    pub fn feed(&mut self, _: &mut Streams) {}

    /// An end of input is never used up.
    pub fn has_unread_input(&self) -> bool {
        self.lines.is_none() || self.unread_lines.load(SeqCst) > 0
    }

    pub fn has_reader(&self) -> bool {
        !win32::is_signalled(self.program_input.as_handle(), Duration::ZERO)
    }
}
