//! A program's three streams, used without ever blocking on one of them.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use std::io::{self, PipeReader, PipeWriter, Read};
use std::time::Duration;

use system::Channel;
pub use system::pipe;
#[cfg(unix)]
use unix as system;
#[cfg(windows)]
use windows as system;

use crate::process::ExitNotice;

const CHUNK_BYTES: usize = 64 << 10;

/// A program's end of a pipe or of a terminal.
#[cfg(unix)]
pub type Stream = std::os::fd::OwnedFd;
#[cfg(windows)]
pub type Stream = std::os::windows::io::OwnedHandle;

pub trait Source: Read {
    /// Whether a read would return within `timeout`.
    fn is_ready(&self, timeout: Duration) -> bool;
}

pub struct Streams {
    channel: Channel,
    pub printed: Printed,
}

/// What the program has written, and nobody has taken yet.
#[derive(Default)]
pub struct Printed {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    pub is_output_closed: bool,
}

impl Streams {
    pub(crate) fn of_pipes(
        input: Option<PipeWriter>,
        output: PipeReader,
        errors: PipeReader,
    ) -> io::Result<Self> {
        Ok(Self { channel: Channel::new(input, output, errors)?, printed: Printed::default() })
    }

    /// Queues bytes for its input. They go as fast as it reads.
    pub fn send(&mut self, bytes: &[u8]) {
        self.channel.send(bytes);
    }

    /// Its input ends after what is queued.
    pub(crate) fn close_input(&mut self) {
        self.channel.close_input();
    }

    /// Waits for a stream to move, or for `exit`. Returns whether a stream did.
    pub(crate) fn pump(&mut self, timeout: Duration, exit: Option<&ExitNotice>) -> bool {
        self.channel.pump(&mut self.printed, timeout, exit)
    }

    /// Reads all that is there, but stops once an output is longer than its `room`.
    pub(crate) fn drain(&mut self, room: [usize; 2]) {
        while !self.printed.is_over(room) && self.pump(Duration::ZERO, None) {}
    }
}

impl Printed {
    pub(crate) fn lengths(&self) -> [usize; 2] {
        [self.output.len(), self.errors.len()]
    }

    pub(crate) fn is_over(&self, [output, errors]: [usize; 2]) -> bool {
        self.output.len() > output || self.errors.len() > errors
    }

    /// Takes both outputs as text, with the same line ends on every system.
    pub(crate) fn take(&mut self) -> [String; 2] {
        [&mut self.output, &mut self.errors].map(|bytes| {
            let text = encoding_rs::UTF_8.decode(&std::mem::take(bytes)).0.into_owned();
            if cfg!(windows) { text.replace("\r\n", "\n") } else { text }
        })
    }
}
