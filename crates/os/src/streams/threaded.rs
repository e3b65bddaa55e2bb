//! With a thread for each stream, where pipes cannot be polled.

use std::io::{self, PipeReader, PipeWriter, Read, Write};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender, SyncSender};
use std::thread::Builder;
use std::time::Duration;

use super::{CHUNK_BYTES, Printed};
use crate::process::ExitNotice;

enum Chunk {
    Output(Vec<u8>),
    Errors(Vec<u8>),
}

pub struct Channel {
    input: Option<Sender<Vec<u8>>>,
    chunks: Receiver<Chunk>,
}

/// An empty chunk is the end.
fn relay(mut stream: PipeReader, wrap: fn(Vec<u8>) -> Chunk, to: &SyncSender<Chunk>) {
    let mut chunk = vec![0; CHUNK_BYTES];
    loop {
        let count = stream.read(&mut chunk).unwrap_or(0);
        if to.send(wrap(chunk[..count].to_vec())).is_err() || count == 0 {
            return;
        }
    }
}

impl Channel {
    /// How long the threads may take to pass on what a stopped program wrote.
    pub const SETTLING_TIME: Duration = Duration::from_secs(1);

    pub fn new(mut input: PipeWriter, output: PipeReader, errors: PipeReader) -> io::Result<Self> {
        let (requests, unsent) = mpsc::channel::<Vec<u8>>();
        let (sender, chunks) = mpsc::sync_channel(4);
        let second = sender.clone();
        Builder::new()
            .spawn(move || unsent.iter().try_for_each(|bytes| input.write_all(&bytes)))?;
        Builder::new().spawn(move || relay(output, Chunk::Output, &sender))?;
        Builder::new().spawn(move || relay(errors, Chunk::Errors, &second))?;
        Ok(Self { input: Some(requests), chunks })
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
        patience: Duration,
        _: Option<&ExitNotice>,
    ) -> bool {
        match self.chunks.recv_timeout(patience) {
            Ok(Chunk::Output(bytes)) if bytes.is_empty() => printed.is_output_closed = true,
            Ok(Chunk::Output(bytes)) => printed.output.extend(bytes),
            Ok(Chunk::Errors(bytes)) => printed.errors.extend(bytes),
            Err(RecvTimeoutError::Timeout) => return false,
            Err(RecvTimeoutError::Disconnected) => {
                // Both outputs have closed, so the exit is usually a moment away.
                std::thread::sleep(patience.min(Duration::from_millis(1)));
                return false;
            }
        }
        true
    }
}

#[test]
fn more_than_a_pipe_holds_comes_back_whole() {
    let ((output, input), (errors, _)) = (io::pipe().unwrap(), io::pipe().unwrap());
    let (mut channel, mut printed) =
        (Channel::new(input, output, errors).unwrap(), Printed::default());
    channel.send(&[7; 300_000]);
    channel.close_input();
    while !printed.is_output_closed {
        assert!(channel.pump(&mut printed, Duration::from_secs(30), None));
    }
    assert_eq!(printed.output, [7; 300_000]);
}
