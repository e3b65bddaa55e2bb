//! A program's three streams, used without ever blocking on one of them.

use std::process::{ChildStderr, ChildStdin, ChildStdout};
use std::time::Duration;

const CHUNK_BYTES: usize = 64 << 10;

pub type Streams = (ChildStdin, ChildStdout, ChildStderr);

/// What the program has written so far.
#[derive(Default)]
pub struct Heard {
    pub output: Vec<u8>,
    pub errors: Vec<u8>,
    /// Its standard output has closed.
    pub is_over: bool,
}

#[cfg(unix)]
pub use polled::Pipes;
#[cfg(not(unix))]
pub use threaded::Pipes;

/// A thread between each request and its reply would double the cost of a command.
#[cfg(unix)]
mod polled {
    use std::io::{ErrorKind, Read, Write};

    use rustix::event::{PollFd, PollFlags, poll};

    use super::*;

    pub struct Pipes {
        streams: Streams,
        unsent: Vec<u8>,
        sent: usize,
        errors_are_over: bool,
        chunk: Vec<u8>,
    }

    impl Pipes {
        pub fn new(streams: Streams) -> std::io::Result<Self> {
            rustix::io::ioctl_fionbio(&streams.0, true)?;
            Ok(Self {
                streams,
                unsent: Vec::new(),
                sent: 0,
                errors_are_over: false,
                chunk: vec![0; CHUNK_BYTES],
            })
        }

        pub fn send(&mut self, bytes: Vec<u8>) {
            (self.unsent, self.sent) = (bytes, 0);
            self.write();
        }

        /// Returns whether anything happened within `patience`.
        pub fn listen(&mut self, heard: &mut Heard, patience: Duration) -> bool {
            let (input, output, errors) = &self.streams;
            let wanted = [self.sent < self.unsent.len(), !heard.is_over, !self.errors_are_over];
            let all = [
                PollFd::new(input, PollFlags::OUT),
                PollFd::new(output, PollFlags::IN),
                PollFd::new(errors, PollFlags::IN),
            ];
            let mut watched: Vec<_> = all
                .into_iter()
                .zip(wanted)
                .filter(|(_, wanted)| *wanted)
                .map(|(fd, _)| fd)
                .collect();
            _ = poll(&mut watched, Some(&patience.try_into().unwrap_or_default()));
            let mut events = watched.iter().map(|fd| !fd.revents().is_empty());
            let ready = wanted.map(|wanted| wanted && events.next() == Some(true));
            let mut read = |stream: &mut dyn Read, into: &mut Vec<u8>| {
                let count = stream.read(&mut self.chunk).unwrap_or(0);
                into.extend(&self.chunk[..count]);
                count == 0
            };
            heard.is_over |= ready[1] && read(&mut self.streams.1, &mut heard.output);
            self.errors_are_over |= ready[2] && read(&mut self.streams.2, &mut heard.errors);
            if ready[0] {
                self.write();
            }
            ready.contains(&true)
        }

        fn write(&mut self) {
            self.sent += match self.streams.0.write(&self.unsent[self.sent..]) {
                Ok(count) => count,
                Err(error) if error.kind() == ErrorKind::WouldBlock => 0,
                // It has stopped reading, and its output will tell why.
                Err(_) => self.unsent.len() - self.sent,
            };
        }
    }
}

#[cfg(any(not(unix), test))]
#[cfg_attr(unix, allow(dead_code))]
mod threaded {
    use std::io::{Read, Write};
    use std::sync::mpsc::{self, Receiver, Sender, SyncSender};
    use std::thread::Builder;

    use super::*;

    enum Chunk {
        Output(Vec<u8>),
        Errors(Vec<u8>),
    }

    pub struct Pipes(Sender<Vec<u8>>, Receiver<Chunk>);

    /// An empty chunk is the end.
    fn relay(mut stream: impl Read, wrap: fn(Vec<u8>) -> Chunk, to: &SyncSender<Chunk>) {
        let mut chunk = vec![0; CHUNK_BYTES];
        loop {
            let count = stream.read(&mut chunk).unwrap_or(0);
            if to.send(wrap(chunk[..count].to_vec())).is_err() || count == 0 {
                return;
            }
        }
    }

    impl Pipes {
        pub fn new((mut input, output, errors): Streams) -> std::io::Result<Self> {
            let ((requests, unsent), (sender, chunks)) =
                (mpsc::channel::<Vec<u8>>(), mpsc::sync_channel(4));
            let second = sender.clone();
            Builder::new()
                .spawn(move || unsent.iter().try_for_each(|bytes| input.write_all(&bytes)))?;
            Builder::new().spawn(move || relay(output, Chunk::Output, &sender))?;
            Builder::new().spawn(move || relay(errors, Chunk::Errors, &second))?;
            Ok(Self(requests, chunks))
        }

        pub fn send(&mut self, bytes: Vec<u8>) {
            _ = self.0.send(bytes);
        }

        pub fn listen(&mut self, heard: &mut Heard, patience: Duration) -> bool {
            match self.1.recv_timeout(patience) {
                Ok(Chunk::Output(bytes)) if bytes.is_empty() => heard.is_over = true,
                Ok(Chunk::Output(bytes)) => heard.output.extend(bytes),
                Ok(Chunk::Errors(bytes)) => heard.errors.extend(bytes),
                Err(_) => return false,
            }
            true
        }
    }

    #[cfg(unix)]
    #[test]
    fn a_request_larger_than_a_pipe_comes_back_whole() {
        use std::process::{Command, Stdio};
        let mut command = Command::new("head");
        command
            .args(["-c", "300000"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        let mut child = command.spawn().unwrap();
        let streams = (
            child.stdin.take().unwrap(),
            child.stdout.take().unwrap(),
            child.stderr.take().unwrap(),
        );
        let (mut pipes, mut heard) = (Pipes::new(streams).unwrap(), Heard::default());
        pipes.send(vec![7; 300_000]);
        while !heard.is_over {
            assert!(pipes.listen(&mut heard, Duration::from_secs(30)));
        }
        assert!(child.wait().unwrap().success() && heard.output == [7; 300_000]);
    }
}
