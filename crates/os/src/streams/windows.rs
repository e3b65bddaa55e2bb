//! Windows cannot wait on these pipes, so the outputs are looked at again and again, and a thread
//! writes the input.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::os::windows::io::AsHandle;
use std::sync::mpsc::{self, Sender};
use std::thread::{self, Builder};
use std::time::{Duration, Instant};

use super::{CHUNK_BYTES, Printed, Source};
use crate::process::ExitNotice;
use crate::win32;
pub use crate::win32::pipe;

/// The shortest sleep is longer than most replies take.
const EAGER_TIME: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(2);

impl<T: Read + AsHandle> Source for T {
    fn is_ready(&self, timeout: Duration) -> bool {
        comes_within(timeout, || win32::is_readable(self.as_handle()))
    }
}

fn comes_within(timeout: Duration, mut has_come: impl FnMut() -> bool) -> bool {
    let started = Instant::now();
    while !has_come() {
        match started.elapsed() {
            waited if waited >= timeout => return false,
            waited if waited < EAGER_TIME => thread::yield_now(),
            waited => thread::sleep(LONGEST_NAP.min(waited / 4)),
        }
    }
    true
}

/// Each stream is `None` once it has closed.
pub struct Channel {
    input: Option<Sender<Vec<u8>>>,
    output: Option<PipeReader>,
    errors: Option<PipeReader>,
}

impl Channel {
    pub fn new(
        input: Option<PipeWriter>,
        output: PipeReader,
        errors: PipeReader,
    ) -> io::Result<Self> {
        let writer = |mut input: PipeWriter| {
            let (sender, unsent) = mpsc::channel::<Vec<u8>>();
            let write = move || unsent.iter().try_for_each(|bytes| input.write_all(&bytes));
            Builder::new().spawn(write).map(|_| sender)
        };
        let input = input.map(writer).transpose()?;
        Ok(Self { input, output: Some(output), errors: Some(errors) })
    }

    pub fn send(&mut self, bytes: &[u8]) {
        if let Some(input) = &self.input {
            _ = input.send(bytes.to_vec());
        }
    }

    pub fn close_input(&mut self) {
        self.input = None;
    }

    pub fn pump(
        &mut self,
        printed: &mut Printed,
        timeout: Duration,
        exit: Option<&ExitNotice>,
    ) -> bool {
        let mut has_moved = false;
        comes_within(timeout, || {
            has_moved = read_chunk(&mut self.output, &mut printed.output)
                | read_chunk(&mut self.errors, &mut printed.errors);
            has_moved || exit.is_some_and(|it| win32::is_signalled(it.as_handle(), Duration::ZERO))
        });
        printed.is_output_closed = self.output.is_none();
        has_moved
    }
}

/// Returns whether the stream gave anything, or closed.
fn read_chunk(stream: &mut Option<PipeReader>, into: &mut Vec<u8>) -> bool {
    let Some(from) = stream.as_mut().filter(|from| from.is_ready(Duration::ZERO)) else {
        return false;
    };
    let mut chunk = vec![0; CHUNK_BYTES];
    match from.read(&mut chunk) {
        Ok(count @ 1..) => into.extend(&chunk[..count]),
        _ => *stream = None,
    }
    true
}
