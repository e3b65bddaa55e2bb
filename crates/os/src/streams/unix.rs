//! With `poll`. A thread between each request and its reply would double a plug-in command's cost.

use std::collections::VecDeque;
pub use std::io::pipe;
use std::io::{self, ErrorKind, PipeReader, PipeWriter, Read, Write};
use std::os::fd::AsFd;
use std::time::Duration;

use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::io::{Errno, ioctl_fionbio, read};

use super::{CHUNK_BYTES, Printed, Source};
use crate::process::ExitNotice;

impl<T: Read + AsFd> Source for T {
    fn is_ready(&self, timeout: Duration) -> bool {
        let timeout = timeout.try_into().unwrap_or_default();
        poll(&mut [PollFd::new(self, PollFlags::IN)], Some(&timeout)).is_ok_and(|ready| ready > 0)
    }
}

/// Each stream is `None` once it has closed.
pub struct Channel {
    input: Option<PipeWriter>,
    output: Option<PipeReader>,
    errors: Option<PipeReader>,
    unsent: VecDeque<u8>,
    is_closing: bool,
}

impl Channel {
    pub fn new(
        input: Option<PipeWriter>,
        output: PipeReader,
        errors: PipeReader,
    ) -> io::Result<Self> {
        input.iter().try_for_each(|input| ioctl_fionbio(input, true))?;
        let (output, errors) = (Some(output), Some(errors));
        Ok(Self { input, output, errors, unsent: VecDeque::new(), is_closing: false })
    }

    pub fn send(&mut self, bytes: &[u8]) {
        self.unsent.extend(bytes);
        self.write();
    }

    pub fn close_input(&mut self) {
        self.is_closing = true;
        self.write();
    }

    pub fn pump(
        &mut self,
        printed: &mut Printed,
        timeout: Duration,
        exit: Option<&ExitNotice>,
    ) -> bool {
        let input = self.input.as_ref().filter(|_| !self.unsent.is_empty());
        let wanted = [
            input.map(|input| (input.as_fd(), PollFlags::OUT)),
            self.output.as_ref().map(|output| (output.as_fd(), PollFlags::IN)),
            self.errors.as_ref().map(|errors| (errors.as_fd(), PollFlags::IN)),
            exit.map(|exit| (exit.as_fd(), PollFlags::IN)),
        ];
        let watch = |&(fd, flags)| PollFd::from_borrowed_fd(fd, flags);
        let mut watched: Vec<_> = wanted.iter().flatten().map(watch).collect();
        let timeout = timeout.try_into().unwrap_or_default();
        _ = rustix::io::retry_on_intr(|| poll(&mut watched, Some(&timeout)));
        let mut events = watched.iter().map(|fd| !fd.revents().is_empty());
        let [can_write, has_output, has_errors, _] =
            wanted.map(|wanted| wanted.is_some() && events.next() == Some(true));
        if can_write {
            self.write();
        }
        if has_output {
            read_chunk(&mut self.output, &mut printed.output);
            printed.is_output_closed = self.output.is_none();
        }
        if has_errors {
            read_chunk(&mut self.errors, &mut printed.errors);
        }
        can_write || has_output || has_errors
    }

    fn write(&mut self) {
        let sent = match self.input.as_mut().map(|input| input.write(self.unsent.as_slices().0)) {
            Some(Ok(count)) => count,
            Some(Err(error)) if error.kind() == ErrorKind::WouldBlock => 0,
            // It has stopped reading, and its output will tell why.
            _ => self.unsent.len(),
        };
        self.unsent.drain(..sent);
        if self.is_closing && self.unsent.is_empty() {
            self.input = None;
        }
    }
}

fn read_chunk(stream: &mut Option<PipeReader>, into: &mut Vec<u8>) {
    let Some(from) = stream else { return };
    let mut chunk = Vec::with_capacity(CHUNK_BYTES);
    match read(from, spare_capacity(&mut chunk)) {
        Ok(1..) | Err(Errno::AGAIN | Errno::INTR) => into.extend(chunk),
        _ => *stream = None,
    }
}
