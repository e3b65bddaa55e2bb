//! Safe forms of the plain Windows calls that the standard library lacks.

#![allow(unsafe_code, reason = "each call is given live handles, and buffers that outlast it")]

use std::io::{self, PipeReader, PipeWriter};
use std::os::windows::ffi::OsStrExt;
use std::os::windows::io::{AsHandle, AsRawHandle, BorrowedHandle, HandleOrNull, OwnedHandle};
use std::path::Path;
use std::ptr::{null, null_mut};
use std::time::Duration;

use windows_sys::Win32::Foundation::{HANDLE, WAIT_OBJECT_0};
use windows_sys::Win32::Storage::FileSystem::{
    FILE_TYPE_DISK, FILE_TYPE_PIPE, FlushFileBuffers, GetDiskFreeSpaceExW, GetFileType,
};
use windows_sys::Win32::System::Pipes::{CreatePipe, PeekNamedPipe};
use windows_sys::Win32::System::Threading::{
    CreateEventW, SignalObjectAndWait, WaitForSingleObject,
};
use windows_sys::core::BOOL;

/// The usual 4 KiB would hold a program up between two looks at its output.
const PIPE_BYTES: u32 = 64 << 10;

pub fn checked(result: BOOL) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

/// # Safety
///
/// `handle` is null, or one that a call has just made.
pub unsafe fn owned(handle: HANDLE) -> io::Result<OwnedHandle> {
    unsafe { HandleOrNull::from_raw_handle(handle) }
        .try_into()
        .map_err(|_| io::Error::last_os_error())
}

fn milliseconds(time: Duration) -> u32 {
    time.as_millis().try_into().unwrap_or(u32::MAX)
}

/// Waits at most `timeout` for it to be so.
pub fn is_signalled(handle: BorrowedHandle, timeout: Duration) -> bool {
    unsafe { WaitForSingleObject(handle.as_raw_handle(), milliseconds(timeout)) == WAIT_OBJECT_0 }
}

pub fn pipe() -> io::Result<(PipeReader, PipeWriter)> {
    let (mut reader, mut writer) = (null_mut(), null_mut());
    unsafe {
        checked(CreatePipe(&mut reader, &mut writer, null(), PIPE_BYTES))?;
        Ok((owned(reader)?.into(), owned(writer)?.into()))
    }
}

pub fn wait_until_read(pipe: &PipeWriter) -> io::Result<()> {
    checked(unsafe { FlushFileBuffers(pipe.as_raw_handle()) })
}

/// Whether a read is sure to return at once.
pub fn is_readable(source: BorrowedHandle) -> bool {
    let (source, mut bytes) = (source.as_raw_handle(), 0);
    match unsafe { GetFileType(source) } {
        FILE_TYPE_DISK => true,
        FILE_TYPE_PIPE => {
            let peeked =
                unsafe { PeekNamedPipe(source, null_mut(), 0, null_mut(), &mut bytes, null_mut()) };
            checked(peeked).map_or_else(|it| it.kind() == io::ErrorKind::BrokenPipe, |()| bytes > 0)
        }
        _ => false,
    }
}

/// What this user may still write on the disk of `folder`.
pub fn free_bytes(folder: &Path) -> io::Result<u64> {
    let path: Vec<u16> = folder.as_os_str().encode_wide().chain([0]).collect();
    let mut free = 0;
    checked(unsafe { GetDiskFreeSpaceExW(path.as_ptr(), &mut free, null_mut(), null_mut()) })?;
    Ok(free)
}

/// It resets itself once it has let a waiter through.
pub struct Event(OwnedHandle);

impl Event {
    pub fn new() -> io::Result<Self> {
        unsafe { owned(CreateEventW(null(), 0, 0, null())) }.map(Self)
    }

    pub fn wait(&self, timeout: Duration) {
        is_signalled(self.0.as_handle(), timeout);
    }

    /// In one step.
    pub fn set_and_wait_for(&self, other: BorrowedHandle, timeout: Duration) {
        let (event, other) = (self.0.as_raw_handle(), other.as_raw_handle());
        unsafe { SignalObjectAndWait(event, other, milliseconds(timeout), 0) };
    }
}
