#![allow(unsafe_code, reason = "each call is given the handle of a process that perim started")]

use std::io;
use std::os::windows::io::AsRawHandle;
use std::os::windows::process::CommandExt;
use std::process::{Child, Command, ExitStatus};
use std::time::{Duration, Instant};

use windows_sys::Win32::Foundation::{HANDLE, NTSTATUS};
use windows_sys::Win32::System::Memory::{MEM_COMMIT, MEM_RESERVE, PAGE_READWRITE, VirtualAllocEx};
use windows_sys::Win32::System::ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS};
use windows_sys::Win32::System::Threading::{CREATE_NO_WINDOW, CREATE_SUSPENDED};

use super::job::Job;
use super::{End, GroupLimits, Member, windows_list};

/// The limits themselves are on what is touched and on time of any kind, which perim watches. The
/// job's are this many times wider, and hold even while perim is stopped.
const SLACK: u32 = 2;
/// How long killed processes may take to let go of their files.
const DYING_TIME: Duration = Duration::from_secs(5);

#[link(name = "ntdll")]
unsafe extern "system" {
    /// The documented way needs the first thread's handle, which the standard library keeps.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// Its handle is signalled when it exits.
pub type ExitNotice = Child;

pub struct ProcessGroup {
    leader: Child,
    job: Job,
    end: Option<End>,
}

pub fn adopt_orphans() {}

/// `None` if it crashed, which leaves as its code the status of an exception.
pub fn exit_code(status: ExitStatus) -> Option<i32> {
    let is_exception = |code: &i32| matches!(code.cast_unsigned() >> 16, 0x8000 | 0xC000);
    status.code().filter(|code| !is_exception(code))
}

/// Asks for too much memory in the name of a process that never runs.
pub fn is_memory_capped() -> io::Result<bool> {
    const LIMIT: usize = 32 << 20;
    let group_limits = GroupLimits { memory_bytes: LIMIT as u64, processes: 2 };
    let group = ProcessGroup::suspended(Command::new(std::env::current_exe()?), group_limits)?;
    let is_given = |bytes| {
        let (process, kind) = (group.leader.as_raw_handle(), MEM_COMMIT | MEM_RESERVE);
        !unsafe { VirtualAllocEx(process, std::ptr::null(), bytes, kind, PAGE_READWRITE) }.is_null()
    };
    Ok(is_given(LIMIT / 8) && !is_given(LIMIT * 2 * SLACK as usize))
}

impl ProcessGroup {
    pub fn spawn(command: Command, group_limits: GroupLimits) -> io::Result<Self> {
        let group = Self::suspended(command, group_limits)?;
        match unsafe { NtResumeProcess(group.leader.as_raw_handle()) } {
            0.. => Ok(group),
            status => Err(io::Error::other(format!("NtResumeProcess: {status:#x}"))),
        }
    }

    /// It is in its job before it can start anything, and has a hidden console of its own, so it
    /// neither reads the user's keys nor hears their Ctrl-C.
    fn suspended(mut command: Command, group_limits: GroupLimits) -> io::Result<Self> {
        let memory_bytes = group_limits.memory_bytes.saturating_mul(SLACK.into());
        let job = Job::new(GroupLimits { memory_bytes, ..group_limits })?;
        let leader = command.creation_flags(CREATE_SUSPENDED | CREATE_NO_WINDOW).spawn()?;
        let group = Self { leader, job, end: None };
        group.job.add(&group.leader)?;
        Ok(group)
    }

    pub fn id(&self) -> u32 {
        self.leader.id()
    }

    pub fn exit_notice(&self) -> Option<&ExitNotice> {
        Some(&self.leader)
    }

    pub fn cap_time(&self, time: Duration) {
        _ = self.job.cap_time(time.saturating_mul(SLACK));
    }

    pub fn members(&self) -> Vec<Member> {
        windows_list::members(&self.job.process_ids())
    }

    pub fn has_exited(&mut self) -> bool {
        !matches!(self.leader.try_wait(), Ok(None))
    }

    /// Kills whoever is left, and waits until all are gone.
    pub fn stop(&mut self) -> End {
        let Self { leader, job, end } = self;
        *end.get_or_insert_with(|| {
            job.kill();
            // It may have failed to join the job.
            _ = leader.kill();
            let status = leader.wait().unwrap_or_default();
            let killed = Instant::now();
            while !job.process_ids().is_empty() && killed.elapsed() < DYING_TIME {
                std::thread::sleep(Duration::from_millis(1));
            }
            End { status, peak_bytes: peak_bytes(leader), system_limit: job.system_limit() }
        })
    }
}

impl Drop for ProcessGroup {
    fn drop(&mut self) {
        self.stop();
    }
}

fn peak_bytes(process: &Child) -> u64 {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters.PeakWorkingSetSize as u64
}
