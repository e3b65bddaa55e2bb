use std::io;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::process::{Command, ExitStatus};
use std::time::Duration;

use rustix::io::retry_on_intr;
use rustix::process::{
    Pid, Signal, WaitId, WaitIdOptions, WaitOptions, kill_process, kill_process_group, waitid,
    waitpgid,
};

use super::{End, GroupLimits, SystemLimit};

/// The unit of `ru_maxrss`.
const RSS_BYTES: u64 = if cfg!(target_os = "macos") { 1 } else { 1 << 10 };

/// Becomes readable when a process exits.
pub type ExitNotice = OwnedFd;

pub struct ProcessGroup {
    leader: Pid,
    exit_notice: Option<ExitNotice>,
    end: Option<End>,
}

/// Lets perim wait for the children of a program that has died, so that none is left a zombie.
pub fn adopt_orphans() {
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
}

/// `None` if it crashed or was killed.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    status.code()
}

impl ProcessGroup {
    pub fn spawn(mut command: Command, _: GroupLimits) -> io::Result<Self> {
        Ok(Self::led_by(Pid::from_child(&command.process_group(0).spawn()?)))
    }

    /// `leader` is a child of perim that has made a group of its own.
    pub fn led_by(leader: Pid) -> Self {
        #[cfg(target_os = "linux")]
        let exit_notice =
            rustix::process::pidfd_open(leader, rustix::process::PidfdFlags::empty()).ok();
        #[cfg(not(target_os = "linux"))]
        let exit_notice = None;
        Self { leader, exit_notice, end: None }
    }

    pub fn id(&self) -> u32 {
        self.leader.as_raw_pid().unsigned_abs()
    }

    pub fn exit_notice(&self) -> Option<&ExitNotice> {
        self.exit_notice.as_ref()
    }

    /// A group has no such limit, so its time is only watched.
    pub fn cap_time(&self, _: Duration) {}

    #[cfg(not(target_os = "linux"))]
    pub fn members(&self) -> Vec<super::Member> {
        cfg_select! {
            target_os = "macos" => super::macos_list::members(self.leader.as_raw_pid()),
            _ => Vec::new(),
        }
    }

    /// The leader is left a zombie, so that the group's number is not given to another.
    pub fn has_exited(&mut self) -> bool {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        self.end.is_some() || !matches!(waitid(WaitId::Pid(self.leader), options), Ok(None))
    }

    /// Kills whoever is left, and waits until all are gone.
    pub fn stop(&mut self) -> End {
        *self.end.get_or_insert_with(|| {
            _ = kill_process_group(self.leader, Signal::KILL);
            // Outside the sandbox it may have left its own group.
            _ = kill_process(self.leader, Signal::KILL);
            let end = reap(self.leader);
            while retry_on_intr(|| waitpgid(self.leader, WaitOptions::empty())).is_ok() {}
            end
        })
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.stop();
    }
}

#[allow(unsafe_code, reason = "no safe interface gives one child's peak memory")]
fn reap(pid: Pid) -> End {
    let (mut status, mut child, mut own) = (0, MaybeUninit::zeroed(), MaybeUninit::zeroed());
    // SAFETY: all zeros is a valid `rusage`, and both calls only fill in what they are lent.
    let (child, own) = unsafe {
        while libc::wait4(pid.as_raw_pid(), &mut status, 0, child.as_mut_ptr()) < 0
            && io::Error::last_os_error().kind() == io::ErrorKind::Interrupted
        {}
        libc::getrusage(libc::RUSAGE_SELF, own.as_mut_ptr());
        (child.assume_init().ru_maxrss, own.assume_init().ru_maxrss)
    };
    let status = ExitStatus::from_raw(status);
    // A child's peak starts at its parent's, so up to there it tells nothing.
    let peak = if child > own { u64::try_from(child).unwrap_or(0) } else { 0 };
    let system_limit = (status.signal() == Some(libc::SIGXFSZ)).then_some(SystemLimit::FileSize);
    End { status, peak_bytes: peak * RSS_BYTES, system_limit }
}
