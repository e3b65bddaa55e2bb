//! seccomp's user notifications: see seccomp_unotify(2). No crate that perim uses covers them.

#![allow(unsafe_code, reason = "these system calls have no safe interface")]

use std::io;
use std::os::fd::{AsRawFd, FromRawFd, OwnedFd};

use rustix::io::Errno;

/// Runs the monitor on the caller's processor, where the kernel can (6.6 on).
const SYNC_WAKE_UP: u64 = 1;

/// A system call that is waiting for its answer.
pub struct Call {
    id: u64,
    /// The thread that made it.
    pub thread: u32,
    pub number: libc::c_long,
    pub arguments: [u64; 6],
}

pub enum Answer {
    /// The kernel carries it out. That is safe only on the strength of its arguments themselves,
    /// since what they point to may have changed by then.
    Allow,
    Fail(Errno),
    /// It succeeds with no more done.
    Done,
}

pub struct Listener(OwnedFd);

impl Listener {
    /// Puts the filter on this thread, and so on whatever it starts.
    pub fn install(filter: &mut [libc::sock_filter]) -> io::Result<Self> {
        let len = filter.len().try_into().map_err(io::Error::other)?;
        let program = libc::sock_fprog { len, filter: filter.as_mut_ptr() };
        let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        // SAFETY: the program outlives the call, which copies it and returns a new descriptor.
        unsafe {
            match libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &program) {
                ..0 => Err(io::Error::last_os_error()),
                fd => Ok(Self(OwnedFd::from_raw_fd(fd as i32))),
            }
        }
    }

    pub fn wake_promptly(&self) {
        // SAFETY: the argument is a plain number.
        unsafe {
            libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, SYNC_WAKE_UP)
        };
    }

    pub fn receive(&self) -> io::Result<Call> {
        // SAFETY: all zeros is a valid notification, and the one that the kernel wants to fill in.
        let notice = unsafe {
            let mut notice: libc::seccomp_notif = std::mem::zeroed();
            if libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_RECV, &mut notice) < 0 {
                return Err(io::Error::last_os_error());
            }
            notice
        };
        let (number, arguments) = (notice.data.nr.into(), notice.data.args);
        Ok(Call { id: notice.id, thread: notice.pid, number, arguments })
    }

    /// It fails only if the caller has gone.
    pub fn answer(&self, call: &Call, answer: &Answer) {
        let (error, flags) = match answer {
            Answer::Allow => (0, libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32),
            Answer::Fail(errno) => (-errno.raw_os_error(), 0),
            Answer::Done => (0, 0),
        };
        let mut response = libc::seccomp_notif_resp { id: call.id, val: 0, error, flags };
        // SAFETY: the kernel only reads the response.
        unsafe { libc::ioctl(self.0.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SEND, &mut response) };
    }
}

/// What perim's own parent left open must not reach a program.
pub fn close_inherited_files_on_exec() {
    // SAFETY: it closes nothing, and only sets a flag that Rust sets on every file of its own.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
}
