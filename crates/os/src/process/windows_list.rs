//! What Windows tells of processes. Only the list of all of them has the state of each thread.

#![allow(unsafe_code, reason = "the list is plain C records, each read within the buffer")]

use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::time::Duration;

use windows_sys::Wdk::System::SystemInformation::{
    NtQuerySystemInformation, SystemProcessInformation,
};
use windows_sys::Win32::Foundation::STATUS_INFO_LENGTH_MISMATCH;
use windows_sys::Win32::System::WindowsProgramming::{
    SYSTEM_PROCESS_INFORMATION, SYSTEM_THREAD_INFORMATION,
};

use super::Member;

/// Ready, running, about to run, being brought back, and ready on no processor yet.
const RUNNABLE_STATES: [u32; 5] = [1, 2, 3, 6, 7];
/// The two reasons to wait that mean a page is on its way from the disk.
const PAGING_IN: [u32; 2] = [2, 9];
/// Where a record's reserved bytes have its time as user and as system.
const TIMES_AT: [usize; 2] = [32, 40];
/// Windows starts one for each program, and it is not the program's doing.
const CONSOLE_HOST: &str = "conhost.exe";

pub fn members(ids: &[usize]) -> Vec<Member> {
    let words = all_processes();
    let list = unsafe { words.align_to::<u8>().1 };
    let (mut members, mut at) = (Vec::new(), 0);
    while let Some(process) = unsafe { record::<SYSTEM_PROCESS_INFORMATION>(list, at) } {
        if ids.contains(&process.UniqueProcessId.addr()) && name(list, &process) != CONSOLE_HOST {
            members.push(member(&process, &list[at + size_of_val(&process)..]));
        }
        match process.NextEntryOffset {
            0 => break,
            offset => at += offset as usize,
        }
    }
    members
}

/// In words, since the records must be aligned.
fn all_processes() -> Vec<u64> {
    static LAST_BYTES: AtomicU32 = AtomicU32::new(256 << 10);
    let mut bytes = LAST_BYTES.load(Relaxed);
    loop {
        // More may have started by the next try.
        let mut words = vec![0u64; bytes as usize / 4];
        let (buffer, size) = (words.as_mut_ptr().cast(), size_of_val(&*words) as u32);
        match unsafe {
            NtQuerySystemInformation(SystemProcessInformation, buffer, size, &mut bytes)
        } {
            STATUS_INFO_LENGTH_MISMATCH => {
                bytes = bytes.max(size);
                LAST_BYTES.store(bytes, Relaxed);
            }
            0.. => return words,
            _ => return Vec::new(),
        }
    }
}

/// # Safety
///
/// Any bytes must make a valid `T`.
unsafe fn record<T>(list: &[u8], at: usize) -> Option<T> {
    let bytes = list.get(at..)?.get(..size_of::<T>())?;
    Some(unsafe { bytes.as_ptr().cast::<T>().read_unaligned() })
}

fn name(list: &[u8], process: &SYSTEM_PROCESS_INFORMATION) -> String {
    let start = process.ImageName.Buffer.addr().wrapping_sub(list.as_ptr().addr());
    let bytes = list.get(start..).and_then(|rest| rest.get(..process.ImageName.Length.into()));
    encoding_rs::UTF_16LE.decode(bytes.unwrap_or_default()).0.to_lowercase()
}

/// `rest` starts with the records of its threads.
fn member(process: &SYSTEM_PROCESS_INFORMATION, rest: &[u8]) -> Member {
    let threads = process.NumberOfThreads as usize;
    let thread = |index| unsafe {
        record::<SYSTEM_THREAD_INFORMATION>(rest, index * size_of::<SYSTEM_THREAD_INFORMATION>())
    };
    let is_runnable = |thread: SYSTEM_THREAD_INFORMATION| {
        RUNNABLE_STATES.contains(&thread.ThreadState) || PAGING_IN.contains(&thread.WaitReason)
    };
    let ticks = TIMES_AT.iter().filter_map(|&at| unsafe { record::<u64>(&process.Reserved1, at) });
    Member {
        processor_time: Duration::from_micros(ticks.map(|ticks| ticks / 10).sum()),
        is_runnable: (0..threads).filter_map(thread).any(is_runnable),
        threads,
        resident_bytes: process.WorkingSetSize as u64,
    }
}
