//! Talks to a program on a pseudo-terminal, a line whenever it waits for one.

use std::io::{self, PipeReader};
use std::os::fd::{AsFd, BorrowedFd, OwnedFd};
use std::time::{Duration, Instant};

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{Mode, OFlags};
use rustix::io::{Errno, FdFlags, fcntl_setfd, ioctl_fionbio, ioctl_fionread, read, write};
use rustix::pty::{OpenptFlags, grantpt, openpt, ptsname, unlockpt};
use rustix::termios::{
    InputModes, LocalModes, OptionalActions, OutputModes, SpecialCodeIndex, tcgetattr, tcsetattr,
};

use super::activity::{Stopwatch, is_at_rest};
use super::launch::{Child, Ending, Launch, Limits, MAX_OUTPUT_BYTES, Turn, Typed, decode};

const CTRL_D: u8 = 4;
/// A terminal holds only so much of one line, so a longer one goes in pieces.
const LINE_PIECE: usize = if cfg!(target_os = "linux") { 4_000 } else { 1_000 };
const FIRST_NAP: Duration = Duration::from_micros(40);
const LONGEST_NAP: Duration = Duration::from_millis(10);
/// How long a silence stands for waiting, in a program that has never been seen to read.
const SILENCE: Duration = Duration::from_millis(if cfg!(target_os = "linux") { 40 } else { 150 });
/// The same, where the signs disagree: one thread reads, and another never rests.
const LONG_SILENCE: Duration = Duration::from_secs(1);

pub struct Terminal {
    master: OwnedFd,
    /// The program's end.
    slave: OwnedFd,
    /// The same end, opened apart so that it never blocks.
    probe: OwnedFd,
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
        ioctl_fionbio(&master, true)?;
        let (name, flags) =
            (ptsname(&master, [])?, OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC);
        let slave = rustix::fs::open(&name, flags, Mode::empty())?;
        let probe = rustix::fs::open(&name, flags | OFlags::NONBLOCK, Mode::empty())?;
        // Lines and Ctrl-D, but no echo, editing, signals or translation.
        let mut modes = tcgetattr(&slave)?;
        modes.local_modes = LocalModes::ICANON;
        modes.input_modes = InputModes::empty();
        modes.output_modes = OutputModes::empty();
        modes.special_codes[SpecialCodeIndex::VEOF] = CTRL_D;
        tcsetattr(&slave, OptionalActions::Now, &modes)?;
        Ok(Self { master, slave, probe })
    }

    fn has_unread_input(&self) -> bool {
        let mut polled = [PollFd::new(&self.probe, PollFlags::IN)];
        poll(&mut polled, Some(&Timespec::default())).is_ok_and(|ready| ready > 0)
            || ioctl_fionread(&self.probe).is_ok_and(|bytes| bytes > 0)
    }

    /// Linux lets one reader at a time into a terminal, and turns away even an empty read while
    /// another is inside.
    fn has_reader(&self) -> bool {
        cfg!(target_os = "linux") && read(&self.probe, &mut [0u8; 0]) == Err(Errno::AGAIN)
    }
}

/// A program that is running on a terminal.
pub struct Talk<'a> {
    child: Child<'a>,
    terminal: Terminal,
    errors: Option<PipeReader>,
    /// Becomes readable when the program exits.
    exit: Option<OwnedFd>,
    limits: Limits<'a>,
    stopwatch: Stopwatch,
    /// How many more bytes it may print on each output.
    room: [usize; 2],
    heard: [Vec<u8>; 2],
    unsent: Vec<Vec<u8>>,
    typed: Typed,
    /// It has been seen to wait in a read, so nothing else is taken for waiting.
    pub is_plain_reader: bool,
    pub turns: Vec<Turn>,
}

impl<'a> Talk<'a> {
    pub fn start(terminal: Terminal, launch: &Launch, limits: Limits<'a>) -> io::Result<Self> {
        let (errors, stderr) = io::pipe()?;
        ioctl_fionbio(&errors, true)?;
        let (stdin, stdout) = (terminal.slave.try_clone()?, terminal.slave.try_clone()?);
        let connect = |command: &mut std::process::Command| {
            command.stdin(stdin).stdout(stdout).stderr(stderr);
        };
        let child = launch.spawn(limits.warden, connect)?;
        Ok(Self {
            exit: exit_notice(child.id()),
            stopwatch: Stopwatch::start(child.id()),
            child,
            terminal,
            errors: Some(errors),
            limits,
            room: [MAX_OUTPUT_BYTES; 2],
            heard: Default::default(),
            unsent: Vec::new(),
            typed: Typed::Nothing,
            is_plain_reader: false,
            turns: Vec::new(),
        })
    }

    /// From now on it may take only this much more time, and print only this much more.
    pub fn hurry(&mut self, time: Duration, bytes: usize) {
        self.limits.time = self.limits.time.min(self.stopwatch.used() + time);
        self.room = self.room.map(|room| room.min(bytes));
    }

    /// Types, and listens. Gives `None` once the program waits for more.
    pub fn say(&mut self, typed: Typed) -> Option<Ending> {
        self.unsent = match &typed {
            Typed::Nothing => Vec::new(),
            Typed::EndOfInput => vec![vec![CTRL_D]],
            Typed::Line(line) => (format!("{line}\n").as_bytes().chunks(LINE_PIECE).rev())
                .map(|piece| [piece, if piece.ends_with(b"\n") { &[] } else { &[CTRL_D] }].concat())
                .collect(),
        };
        self.typed = typed;
        self.stopwatch.excuse();
        let ending = self.listen();
        let [out, err] = std::mem::take(&mut self.heard).map(|bytes| decode(&bytes));
        self.turns.push(Turn { typed: std::mem::take(&mut self.typed), out, err });
        ending
    }

    fn listen(&mut self) -> Option<Ending> {
        let mut quiet_since = Instant::now();
        loop {
            if !self.unsent.is_empty() && !self.terminal.has_unread_input() {
                _ = write(&self.terminal.master, &self.unsent.pop().unwrap_or_default());
            }
            self.nap((quiet_since.elapsed() / 4).clamp(FIRST_NAP, LONGEST_NAP));
            let status = self.child.status();
            let waits = status.is_none() && self.waits(quiet_since.elapsed());
            // Whatever it printed before it exited or began to wait is there to be read by now.
            let has_spoken = self.drain();
            if has_spoken {
                quiet_since = Instant::now();
            }
            if self.heard.iter().zip(self.room).any(|(heard, room)| heard.len() > room) {
                return Some(Ending::Flooded);
            } else if let Some(status) = status {
                return Some(Ending::Exited(status));
            } else if !(self.limits.is_wanted)() {
                return Some(Ending::Abandoned);
            } else if waits && (!has_spoken || self.waits(Duration::ZERO) && !self.drain()) {
                self.room = [0, 1].map(|at| self.room[at].saturating_sub(self.heard[at].len()));
                return None;
            } else if self.stopwatch.used() >= self.limits.time {
                return Some(Ending::TimedOut);
            }
        }
    }

    fn waits(&mut self, silence: Duration) -> bool {
        if !self.unsent.is_empty() || self.terminal.has_unread_input() {
            return false;
        }
        let at_rest = || is_at_rest(self.child.id()) != Some(false);
        if self.terminal.has_reader() {
            // Asked twice, since the first reader may have been on its way out.
            let waits = (silence >= LONG_SILENCE || at_rest()) && self.terminal.has_reader();
            self.is_plain_reader |= waits;
            return waits;
        }
        // Some runtimes wait in `poll`, which looks no different from a pause.
        let patience = if self.is_plain_reader { LONG_SILENCE * 3 } else { SILENCE };
        let is_guess_due = silence >= patience && at_rest();
        if is_guess_due && !self.is_plain_reader {
            self.stopwatch.excuse();
        }
        is_guess_due
    }

    /// Sleeps until there is output or the program exits, or for this long.
    fn nap(&self, time: Duration) {
        let watched = [
            Some(self.terminal.master.as_fd()),
            self.errors.as_ref().map(AsFd::as_fd),
            self.exit.as_ref().map(AsFd::as_fd),
        ];
        let watch = |fd| PollFd::from_borrowed_fd(fd, PollFlags::IN);
        let mut polled: Vec<_> = watched.into_iter().flatten().map(watch).collect();
        _ = poll(&mut polled, Timespec::try_from(time).ok().as_ref());
    }

    /// Reads what has been printed, and says whether there was any.
    fn drain(&mut self) -> bool {
        let before = self.heard.each_ref().map(Vec::len);
        let [out, err] = &mut self.heard;
        take(self.terminal.master.as_fd(), out, self.room[0]);
        self.errors.take_if(|errors| !take(errors.as_fd(), err, self.room[1]));
        before != self.heard.each_ref().map(Vec::len)
    }
}

/// Reads until nothing is left, or `room` is passed. False once the other end is closed.
fn take(from: BorrowedFd, into: &mut Vec<u8>, room: usize) -> bool {
    let mut chunk = [0; 4_096];
    while into.len() <= room {
        match read(from, &mut chunk) {
            Ok(0) => return false,
            Ok(count) => into.extend(&chunk[..count]),
            Err(_) => break,
        }
    }
    true
}

#[cfg(target_os = "linux")]
fn exit_notice(pid: u32) -> Option<OwnedFd> {
    use rustix::process::{Pid, PidfdFlags, pidfd_open};
    pidfd_open(Pid::from_raw(pid as i32)?, PidfdFlags::empty()).ok()
}

#[cfg(not(target_os = "linux"))]
fn exit_notice(_: u32) -> Option<OwnedFd> {
    None
}
