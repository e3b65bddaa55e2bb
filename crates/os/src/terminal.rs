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
    InputModes, LocalModes, OptionalActions, OutputModes, SpecialCodeIndex, tcgetattr, tcsetattr,
};

use crate::streams::{Stream, Streams};

pub struct Terminal {
    master: OwnedFd,
    path: PathBuf,
    /// The program's end.
    slave: OwnedFd,
    /// The same end, opened apart so that it never blocks.
    probe: OwnedFd,
}

impl Terminal {
    /// Ctrl-D.
    pub(crate) const END_OF_INPUT: u8 = 4;

    pub fn open() -> io::Result<Self> {
        #[cfg(target_os = "linux")]
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC)?;
        #[cfg(not(target_os = "linux"))]
        let master = openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
        fcntl_setfd(&master, FdFlags::CLOEXEC)?;
        grantpt(&master)?;
        unlockpt(&master)?;
        let path = PathBuf::from(OsString::from_vec(ptsname(&master, [])?.into_bytes()));
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let slave = rustix::fs::open(&path, flags, Mode::empty())?;
        let probe = rustix::fs::open(&path, flags | OFlags::NONBLOCK, Mode::empty())?;
        // Lines and Ctrl-D, but no echo, editing, signals or translation.
        let mut modes = tcgetattr(&slave)?;
        modes.local_modes = LocalModes::ICANON;
        modes.input_modes = InputModes::empty();
        modes.output_modes = OutputModes::empty();
        modes.special_codes[SpecialCodeIndex::VEOF] = Self::END_OF_INPUT;
        tcsetattr(&slave, OptionalActions::Now, &modes)?;
        Ok(Self { master, path, slave, probe })
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(crate) fn program_end(&self) -> io::Result<Stream> {
        self.slave.try_clone()
    }

    pub(crate) fn streams(&self, errors: PipeReader) -> io::Result<Streams> {
        Streams::of_pipes(self.master.try_clone()?.into(), self.master.try_clone()?.into(), errors)
    }

    pub(crate) fn has_unread_input(&self) -> bool {
        let mut polled = [PollFd::new(&self.probe, PollFlags::IN)];
        poll(&mut polled, Some(&Timespec::default())).is_ok_and(|ready| ready > 0)
            || ioctl_fionread(&self.probe).is_ok_and(|bytes| bytes > 0)
    }

    /// Linux lets one reader at a time into a terminal, and turns away even an empty read while
    /// another is inside.
    pub(crate) fn has_reader(&self) -> bool {
        cfg!(target_os = "linux") && read(&self.probe, &mut [0u8; 0]) == Err(Errno::AGAIN)
    }
}
