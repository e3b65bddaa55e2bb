//! Lines from a file or a pipe, as people really save them.

use std::io::{self, Read};
use std::path::PathBuf;
use std::time::Duration;

use encoding_rs::{Decoder, UTF_8};
use perim_engine::{CommandError, Result};
use perim_os::{Source, io_refusal};
use perim_shell::check_length;

const CHUNK_BYTES: usize = 64 << 10;

fn is_line_end(byte: &u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

pub struct LineReader {
    source: Box<dyn Source>,
    path: PathBuf,
    /// `None` once the source has ended.
    decoder: Option<Decoder>,
    chunk: Vec<u8>,
    text: String,
    /// `text[start..whole]` holds the unread lines that have arrived in full.
    start: usize,
    whole: usize,
    /// The last chunk may have ended in the middle of a CRLF.
    after_carriage_return: bool,
    lines_read: usize,
}

impl LineReader {
    pub fn new(source: impl Source + 'static, path: impl Into<PathBuf>) -> Self {
        Self {
            source: Box::new(source),
            path: path.into(),
            // It follows a byte-order mark, UTF-16 included, and never waits to see one.
            decoder: Some(UTF_8.new_decoder()),
            chunk: vec![0; CHUNK_BYTES],
            text: String::new(),
            start: 0,
            whole: 0,
            after_carriage_return: false,
            lines_read: 0,
        }
    }

    pub fn lines_read(&self) -> usize {
        self.lines_read
    }

    /// Whether the next line, or the end, comes without waiting, given `timeout` for each read.
    #[inline]
    pub fn is_ready(&mut self, timeout: Duration) -> Result<bool> {
        while self.needs_input() {
            if !self.source.is_ready(timeout) {
                return Ok(false);
            }
            self.fill()?;
        }
        Ok(true)
    }

    /// Blocks until the reader is ready.
    pub fn wait(&mut self) -> Result<()> {
        while self.needs_input() {
            self.fill()?;
        }
        Ok(())
    }

    /// The next line of a ready reader, without its end. `None` when there are no more.
    #[inline]
    pub fn take_line(&mut self) -> Option<&str> {
        let unread = self.text.get(self.start..self.whole).filter(|unread| !unread.is_empty())?;
        let length = unread.as_bytes().iter().position(is_line_end).unwrap_or(unread.len());
        let (line, rest) = unread.split_at(length);
        self.start += length + if rest.starts_with("\r\n") { 2 } else { rest.len().min(1) };
        self.lines_read += 1;
        Some(line)
    }

    /// Waits for the next line and puts it in `line`. False when there are no more.
    pub fn read_line(&mut self, line: &mut String) -> Result<bool> {
        self.wait()?;
        Ok(self.take_line().map(|next| next.clone_into(line)).is_some())
    }

    fn needs_input(&self) -> bool {
        self.start == self.whole && self.decoder.is_some()
    }

    fn fill(&mut self) -> Result<()> {
        let Some(decoder) = &mut self.decoder else { return Ok(()) };
        let count = match self.source.read(&mut self.chunk) {
            Err(error) if error.kind() == io::ErrorKind::Interrupted => return Ok(()),
            result => result.map_err(|error| {
                CommandError::file(io_refusal("input-failed", &self.path, &error))
            })?,
        };
        self.text.drain(..self.start);
        (self.start, self.whole) = (0, 0);
        let old = self.text.len();
        self.text.reserve(decoder.max_utf8_buffer_length(count).unwrap_or_default());
        _ = decoder.decode_to_string(&self.chunk[..count], &mut self.text, count == 0);
        if let Some(ends_in_return) = self.text[old..].chars().next_back().map(|c| c == '\r')
            && std::mem::replace(&mut self.after_carriage_return, ends_in_return)
            && self.text.starts_with('\n')
        {
            self.text.remove(0);
        }
        let new = &self.text.as_bytes()[old..];
        // Only the first line can be longer than a chunk.
        check_length(old + new.iter().position(is_line_end).unwrap_or(new.len()))?;
        self.whole = new.iter().rposition(is_line_end).map_or(0, |end| old + end + 1);
        if count == 0 {
            (self.decoder, self.whole) = (None, self.text.len());
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::*;

    #[test]
    fn lines_are_the_same_wherever_the_input_is_cut() {
        let input = "a\r\n\r\né\rb\n\nlast".as_bytes();
        for cut in 0..=input.len() {
            let (reader, mut writer) = io::pipe().unwrap();
            let (mut input_lines, mut lines) = (LineReader::new(reader, "pipe"), Vec::new());
            let mut drain = |input_lines: &mut LineReader| {
                while input_lines.is_ready(Duration::ZERO).is_ok_and(|ready| ready)
                    && let Some(line) = input_lines.take_line()
                {
                    lines.push(line.to_owned());
                }
            };
            writer.write_all(&input[..cut]).unwrap();
            drain(&mut input_lines);
            writer.write_all(&input[cut..]).unwrap();
            drop(writer);
            drain(&mut input_lines);
            assert_eq!(lines, ["a", "", "é", "b", "", "last"], "cut at {cut}");
        }
    }
}
