//! A pseudo-terminal, which tells when its program waits for a line.

use std::ffi::OsString;
use std::io::{self, PipeReader};
use std::os::fd::OwnedFd;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::{Errno, FdFlags, fcntl_setfd, ioctl_fionread, read};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{
    InputModes, LocalModes, OptionalActions, OutputModes, QueueSelector, SpecialCodeIndex, Termios,
    tcflush, tcgetattr, tcsetattr,
};

use crate::streams::{Stream, Streams};

/// Ctrl-D.
const END_OF_INPUT: u8 = 4;
/// A terminal holds only so much of one line, so a longer one goes in pieces.
const LINE_PIECE: usize = if cfg!(target_os = "linux") { 4_000 } else { 1_000 };

pub struct Terminal {
    master: OwnedFd,
    path: PathBuf,
    /// The program's end.
    slave: OwnedFd,
    /// The same end, opened apart so that it never blocks.
    probe: OwnedFd,
    modes: Termios,
    /// The pieces of the line that is being typed, the last first.
    unsent: Vec<Vec<u8>>,
}

impl Terminal {
    pub fn open() -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC)?;
        #[cfg(not(target_os = "linux"))]
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
        fcntl_setfd(&master, FdFlags::CLOEXEC)?;
        grantpt(&master)?;
        unlockpt(&master)?;
        let path = PathBuf::from(OsString::from_vec(ptsname(&master, [])?.into_bytes()));
        let slave = open_end(&path, OFlags::empty())?;
        let probe = open_end(&path, OFlags::NONBLOCK)?;
        // Lines and Ctrl-D, but no echo, editing, signals or translation.
        let mut modes = tcgetattr(&slave)?;
        modes.local_modes = LocalModes::ICANON;
        modes.input_modes = InputModes::empty();
        modes.output_modes = OutputModes::empty();
        modes.special_codes[SpecialCodeIndex::VEOF] = END_OF_INPUT;
        tcsetattr(&slave, OptionalActions::Now, &modes)?;
        Ok(Self { master, path, slave, probe, modes, unsent: Vec::new() })
    }

    /// The same device, with nothing left of what was typed, printed or set.
    pub fn reset(self) -> io::Result<Self> {
        tcsetattr(&self.slave, OptionalActions::Now, &self.modes)?;
        tcflush(&self.slave, QueueSelector::IFlush)?;
        tcflush(&self.master, QueueSelector::IFlush)?;
        // The program shared this end, and so its flags and locks.
        Ok(Self { slave: open_end(&self.path, OFlags::empty())?, unsent: Vec::new(), ..self })
    }

    pub fn path(&self) -> Option<&Path> {
        Some(&self.path)
    }

    /// Its input and its output.
    pub fn program_ends(&self) -> io::Result<[Stream; 2]> {
        Ok([self.slave.try_clone()?, self.slave.try_clone()?])
    }

    pub fn streams(&self, errors: PipeReader) -> io::Result<Streams> {
        let [input, output] = [self.master.try_clone()?, self.master.try_clone()?];
        Streams::of_pipes(Some(input.into()), output.into(), errors)
    }

    pub fn type_line(&mut self, line: &str) {
        let pushed = |piece: &[u8]| match piece {
            [.., b'\n'] => piece.to_vec(),
            _ => [piece, &[END_OF_INPUT]].concat(),
        };
        self.unsent = format!("{line}\n").as_bytes().chunks(LINE_PIECE).rev().map(pushed).collect();
    }

    pub fn end_input(&mut self) {
        self.unsent = vec![vec![END_OF_INPUT]];
    }

    /// Sends the next piece of what was typed, once the last has been read.
    pub fn feed(&mut self, streams: &mut Streams) {
        if !self.unsent.is_empty() && !self.holds_input() {
            streams.send(&self.unsent.pop().unwrap_or_default());
        }
    }

    pub fn has_unread_input(&self) -> bool {
        !self.unsent.is_empty() || self.holds_input()
    }

    fn holds_input(&self) -> bool {
        let mut polled = [PollFd::new(&self.probe, PollFlags::IN)];
        poll(&mut polled, Some(&Timespec::default())).is_ok_and(|ready| ready > 0)
            || ioctl_fionread(&self.probe).is_ok_and(|bytes| bytes > 0)
    }

    /// Linux lets one reader at a time into a terminal, and turns away even an empty read while
    /// another is inside.
    pub fn has_reader(&self) -> bool {
        cfg!(target_os = "linux") && read(&self.probe, &mut [0u8; 0]) == Err(Errno::AGAIN)
    }
}

fn open_end(path: &Path, flags: OFlags) -> io::Result<OwnedFd> {
    let flags = flags | OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
    Ok(rustix::fs::open(path, flags, Mode::empty())?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_reset_drops_output_that_nobody_read() {
        let terminal = Terminal::open().unwrap();
        rustix::io::write(&terminal.slave, b"old").unwrap();
        let terminal = terminal.reset().unwrap();
        rustix::io::write(&terminal.slave, b"new").unwrap();
        let mut first = [0];
        read(&terminal.master, &mut first).unwrap();
        assert_eq!(&first, b"n");
    }
}
