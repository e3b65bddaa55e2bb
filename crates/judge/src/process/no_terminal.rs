//! Stands in for the terminal on systems that have none. It never opens, so pipes are used.

use std::convert::Infallible;
use std::io;
use std::marker::PhantomData;
use std::time::Duration;

use super::launch::{Ending, Launch, Limits, Turn, Typed};

pub struct Terminal(Infallible);

impl Terminal {
    pub fn open() -> io::Result<Self> {
        Err(io::ErrorKind::Unsupported.into())
    }
}

pub struct Talk<'a> {
    never: (Infallible, PhantomData<Limits<'a>>),
    pub is_plain_reader: bool,
    pub turns: Vec<Turn>,
}

impl<'a> Talk<'a> {
    pub fn start(terminal: Terminal, _: &Launch, _: Limits<'a>) -> io::Result<Self> {
        match terminal.0 {}
    }

    pub fn hurry(&mut self, _: Duration, _: usize) {}

    pub fn say(&mut self, _: Typed) -> Option<Ending> {
        match self.never.0 {}
    }
}
