//! A job object. Windows holds its processes to its limits, and kills them when perim ends.

#![allow(unsafe_code, reason = "each call is given live handles, and a buffer with its size")]

use std::cell::Cell;
use std::io;
use std::os::windows::io::{AsRawHandle, OwnedHandle};
use std::process::Child;
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::INVALID_HANDLE_VALUE;
use windows_sys::Win32::System::IO::{CreateIoCompletionPort, GetQueuedCompletionStatus};
use windows_sys::Win32::System::JobObjects::*;
use windows_sys::Win32::System::SystemServices::{
    JOB_OBJECT_MSG_ACTIVE_PROCESS_LIMIT, JOB_OBJECT_MSG_JOB_MEMORY_LIMIT,
};

use super::{GroupLimits, MAX_PROCESSES, SystemLimit};
use crate::win32::{checked, owned};

pub struct Job {
    handle: OwnedHandle,
    /// Windows posts here each limit that it enforces.
    port: OwnedHandle,
    /// They can only be set all at once.
    limits: Cell<JOBOBJECT_EXTENDED_LIMIT_INFORMATION>,
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room for the list.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MAX_PROCESSES],
}

impl Job {
    pub fn new(group_limits: GroupLimits) -> io::Result<Self> {
        let handle = unsafe { owned(CreateJobObjectW(null(), null())) }?;
        let port =
            unsafe { owned(CreateIoCompletionPort(INVALID_HANDLE_VALUE, null_mut(), 0, 1)) }?;
        let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
        limits.BasicLimitInformation.LimitFlags = JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE
            // Otherwise a crash waits behind a dialogue box.
            | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
            | JOB_OBJECT_LIMIT_JOB_MEMORY
            | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
        limits.JobMemoryLimit = group_limits.memory_bytes.try_into().unwrap_or(usize::MAX);
        limits.BasicLimitInformation.ActiveProcessLimit =
            group_limits.processes.try_into().unwrap_or(u32::MAX);
        let job = Self { handle, port, limits: Cell::new(limits) };
        job.set(JobObjectExtendedLimitInformation, &limits)?;
        let port = JOBOBJECT_ASSOCIATE_COMPLETION_PORT {
            CompletionKey: null_mut(),
            CompletionPort: job.port.as_raw_handle(),
        };
        job.set(JobObjectAssociateCompletionPortInformation, &port)?;
        Ok(job)
    }

    pub fn add(&self, process: &Child) -> io::Result<()> {
        let (job, process) = (self.handle.as_raw_handle(), process.as_raw_handle());
        checked(unsafe { AssignProcessToJobObject(job, process) })
    }

    /// For all its processes together, outside the kernel.
    pub fn cap_time(&self, time: Duration) -> io::Result<()> {
        let mut limits = self.limits.get();
        limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_TIME;
        limits.BasicLimitInformation.PerJobUserTimeLimit =
            (time.as_nanos() / 100).try_into().unwrap_or(i64::MAX);
        self.limits.set(limits);
        self.set(JobObjectExtendedLimitInformation, &limits)
    }

    pub fn process_ids(&self) -> Vec<usize> {
        let empty = ProcessIds { assigned: 0, listed: 0, ids: [0; _] };
        let list = self.get(JobObjectBasicProcessIdList, empty);
        list.map_or(Vec::new(), |list| list.ids.into_iter().take(list.listed as usize).collect())
    }

    /// The first that it has run into.
    pub fn system_limit(&self) -> Option<SystemLimit> {
        let (port, mut message, mut key, mut about) = (self.port.as_raw_handle(), 0, 0, null_mut());
        while unsafe { GetQueuedCompletionStatus(port, &mut message, &mut key, &mut about, 0) } != 0
        {
            match message {
                JOB_OBJECT_MSG_JOB_MEMORY_LIMIT => return Some(SystemLimit::Memory),
                JOB_OBJECT_MSG_ACTIVE_PROCESS_LIMIT => return Some(SystemLimit::Processes),
                _ => {}
            }
        }
        let limit = self.limits.get().BasicLimitInformation.PerJobUserTimeLimit;
        let used = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        let used = self.get(JobObjectBasicAccountingInformation, used).ok()?;
        (limit > 0 && used.TotalUserTime >= limit).then_some(SystemLimit::Time)
    }

    /// Its processes end a moment later.
    pub fn kill(&self) {
        unsafe { TerminateJobObject(self.handle.as_raw_handle(), 1) };
    }

    /// `T` is the record that goes with `class`, here and in `set`.
    fn get<T>(&self, class: JOBOBJECTINFOCLASS, mut record: T) -> io::Result<T> {
        let (job, size) = (self.handle.as_raw_handle(), size_of::<T>() as u32);
        let buffer = (&raw mut record).cast();
        checked(unsafe { QueryInformationJobObject(job, class, buffer, size, null_mut()) })?;
        Ok(record)
    }

    fn set<T>(&self, class: JOBOBJECTINFOCLASS, record: &T) -> io::Result<()> {
        let (job, size) = (self.handle.as_raw_handle(), size_of::<T>() as u32);
        let buffer = std::ptr::from_ref(record).cast();
        checked(unsafe { SetInformationJobObject(job, class, buffer, size) })
    }
}
