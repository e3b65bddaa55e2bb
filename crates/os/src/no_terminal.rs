//! Stands in for the terminal on systems that have none. It never opens, so pipes are used.

use std::convert::Infallible;
use std::io::{self, PipeReader};
use std::path::Path;

use crate::streams::{Stream, Streams};

pub struct Terminal(Infallible);

impl Terminal {
    pub(crate) const END_OF_INPUT: u8 = 4;

    pub fn open() -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }

    pub(crate) fn path(&self) -> &Path {
        match self.0 {}
    }

    pub(crate) fn program_end(&self) -> io::Result<Stream> {
        match self.0 {}
    }

    pub(crate) fn streams(&self, _: PipeReader) -> io::Result<Streams> {
        match self.0 {}
    }

    pub(crate) fn has_unread_input(&self) -> bool {
        match self.0 {}
    }

    pub(crate) fn has_reader(&self) -> bool {
        match self.0 {}
    }
}
