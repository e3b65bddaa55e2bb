//! Lines from a file or a pipe, as people really save them.

use std::io::{self, Read};
use std::path::PathBuf;
use std::time::Duration;

use encoding_rs::{Decoder, UTF_8};
use perim_api::{Refusal, refuse};

use crate::failure::{Failure, Result};

const MAX_LINE_MIB: usize = 16;
const MAX_LINE_BYTES: usize = MAX_LINE_MIB << 20;
const CHUNK_BYTES: usize = 64 << 10;

pub trait Source: Read {
    /// Whether a read would return within `patience`.
    fn is_ready(&self, patience: Duration) -> bool;
}

#[cfg(unix)]
impl<T: Read + std::os::fd::AsFd> Source for T {
    fn is_ready(&self, patience: Duration) -> bool {
        use rustix::event::{PollFd, PollFlags, poll};
        let timeout = patience.try_into().unwrap_or_default();
        poll(&mut [PollFd::new(self, PollFlags::IN)], Some(&timeout)).is_ok_and(|ready| ready > 0)
    }
}

#[cfg(not(unix))]
impl<T: Read> Source for T {
    fn is_ready(&self, _: Duration) -> bool {
        false
    }
}

pub fn check_length(line: &str) -> Result<(), Refusal> {
    if line.len() > MAX_LINE_BYTES {
        return Err(refuse!("line-too-long", limit = MAX_LINE_MIB).not_understood());
    }
    Ok(())
}

/// Refuses text that held bytes which are not UTF-8, rather than keep a mangled name.
pub fn check_encoding(text: &str) -> Result<(), Refusal> {
    if text.contains([char::REPLACEMENT_CHARACTER, '\0']) {
        return Err(refuse!("not-utf8", word = perim_api::Arg::excerpt(text)).not_understood());
    }
    Ok(())
}

pub struct Feed {
    source: Box<dyn Source>,
    path: PathBuf,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    chunk: Vec<u8>,
    text: String,
    /// `text[start..scanned]` is the part of the next line seen so far.
    start: usize,
    scanned: usize,
    after_carriage_return: bool,
    lines_read: usize,
}

impl Feed {
    pub fn new(source: impl Source + 'static, path: impl Into<PathBuf>) -> Self {
        Self {
            source: Box::new(source),
            path: path.into(),
            // It follows a byte-order mark, UTF-16 included, and never waits to see one.
            decoder: Some(UTF_8.new_decoder()),
            chunk: vec![0; CHUNK_BYTES],
            text: String::new(),
            start: 0,
            scanned: 0,
            after_carriage_return: false,
            lines_read: 0,
        }
    }

    pub fn lines_read(&self) -> usize {
        self.lines_read
    }

    /// Whether [`Self::read_line`] would return without waiting, given `patience` for each read.
    pub fn is_ready(&mut self, patience: Duration) -> Result<bool> {
        while !self.has_line()? {
            if !self.source.is_ready(patience) {
                return Ok(false);
            }
            self.fill()?;
        }
        Ok(true)
    }

    /// Puts the next line in `line`, without its end. False when there are no more.
    pub fn read_line(&mut self, line: &mut String) -> Result<bool> {
        while !self.has_line()? {
            self.fill()?;
        }
        if self.start == self.text.len() {
            return Ok(false);
        }
        self.text[self.start..self.scanned].clone_into(line);
        self.after_carriage_return = self.text[self.scanned..].starts_with('\r');
        self.start = self.text.len().min(self.scanned + 1);
        self.scanned = self.start;
        self.lines_read += 1;
        Ok(true)
    }

    fn has_line(&mut self) -> Result<bool> {
        if self.start < self.text.len()
            && std::mem::take(&mut self.after_carriage_return)
            && self.text[self.start..].starts_with('\n')
        {
            self.start += 1;
            self.scanned = self.start;
        }
        let unscanned = &self.text.as_bytes()[self.scanned..];
        let end = unscanned.iter().position(|byte| matches!(byte, b'\n' | b'\r'));
        self.scanned += end.unwrap_or(unscanned.len());
        check_length(&self.text[self.start..self.scanned])?;
        Ok(end.is_some() || self.decoder.is_none())
    }

    fn fill(&mut self) -> Result<()> {
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        let count = match self.source.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result.map_err(|error| Failure::io("input-failed", &self.path, &error))?,
        };
        self.text.drain(..self.start);
        self.scanned -= std::mem::take(&mut self.start);
        self.text.reserve(decoder.max_utf8_buffer_length(count).unwrap_or_default());
        _ = decoder.decode_to_string(&self.chunk[..count], &mut self.text, count == 0);
        if count == 0 {
            self.decoder = None;
        }
        Ok(())
    }
}
