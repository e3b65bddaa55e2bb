//! Changes a file's mode or times on a program's behalf, if the file is its own.
//!
//! Landlock does not guard these, and a linker needs them. Letting the call through after a look
//! at its path would be a race, so perim opens the file, checks where it is, and changes that one.

#![allow(non_upper_case_globals, reason = "the system calls keep their own names")]

use std::ffi::{CStr, OsStr};
use std::fs::{self, File};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::ffi::OsStrExt;
use std::os::unix::fs::FileExt;
use std::path::{Path, PathBuf};

use libc::{AT_FDCWD, PATH_MAX, SYS_fchmod, SYS_fchmodat, SYS_utimensat};
use rustix::fs::{AtFlags, CWD, Mode, OFlags, Timespec, Timestamps};
use rustix::io::Errno;

use super::listener::{Answer, Call};
use crate::procfs;

/// The memory of the program that made a call.
pub struct Memory(File);

impl Memory {
    pub fn of(thread: u32) -> io::Result<Self> {
        File::options().read(true).write(true).open(procfs::folder(thread).join("mem")).map(Self)
    }

    pub fn word(&self, address: u64) -> io::Result<u64> {
        let mut bytes = [0; 8];
        self.0.read_exact_at(&mut bytes, address).map(|()| u64::from_ne_bytes(bytes))
    }

    pub fn set_word(&self, address: u64, word: u64) -> io::Result<()> {
        self.0.write_all_at(&word.to_ne_bytes(), address)
    }

    fn path(&self, address: u64) -> io::Result<PathBuf> {
        let mut bytes = [0; PATH_MAX as usize];
        let length = self.0.read_at(&mut bytes, address)?;
        let path = CStr::from_bytes_until_nul(&bytes[..length]).map_err(io::Error::other)?;
        Ok(OsStr::from_bytes(path.to_bytes()).into())
    }

    fn time(&self, address: u64) -> io::Result<Timespec> {
        let (seconds, nanoseconds) = (self.word(address)?, self.word(address.saturating_add(8))?);
        Ok(Timespec { tv_sec: seconds as i64, tv_nsec: nanoseconds as _ })
    }
}

pub fn change(call: &Call, writable: &Path) -> Answer {
    match try_to_change(call, writable) {
        Ok(()) => Answer::Done,
        Err(error) => Answer::Fail(Errno::from_io_error(&error).unwrap_or(Errno::PERM)),
    }
}

fn try_to_change(call: &Call, writable: &Path) -> io::Result<()> {
    let [first, second, third, ..] = call.arguments;
    // The last is a mode, or the address of two times.
    let (base, path_at, value) = match call.number {
        SYS_fchmod => (first as i32, 0, second),
        SYS_fchmodat | SYS_utimensat => (first as i32, second, third),
        _ => (AT_FDCWD, first, second),
    };
    let memory = Memory::of(call.thread)?;
    let mut path = procfs::folder(call.thread);
    path.push(if base == AT_FDCWD { "cwd".to_owned() } else { format!("fd/{base}") });
    if path_at != 0 {
        path.push(memory.path(path_at)?);
    }
    let file = rustix::fs::open(path, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
    let opened = PathBuf::from(format!("/proc/self/fd/{}", file.as_raw_fd()));
    if !fs::read_link(&opened)?.starts_with(writable) {
        return Err(Errno::PERM.into());
    }
    if call.number != SYS_utimensat {
        // perim must still be able to count and remove what is in a folder.
        let kept = if opened.is_dir() { Mode::RWXU } else { Mode::empty() };
        return Ok(rustix::fs::chmod(opened, Mode::from_raw_mode(value as u32 & 0o777) | kept)?);
    }
    let now = Timespec { tv_sec: 0, tv_nsec: rustix::fs::UTIME_NOW };
    let time =
        |offset| if value == 0 { Ok(now) } else { memory.time(value.saturating_add(offset)) };
    let times = Timestamps { last_access: time(0)?, last_modification: time(16)? };
    Ok(rustix::fs::utimensat(CWD, opened, &times, AtFlags::empty())?)
}
