//! Finds out which protections hold, by trying each from a process of perim's own.

use std::ffi::{CStr, CString};
use std::io::{self, PipeWriter, Read};
use std::os::unix::ffi::OsStringExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::{fs, ptr};

use perim_run::Limits;
use rustix::fs::{Mode, OFlags, chmod, ftruncate, open};
use rustix::io::Errno;
use rustix::mm::{MapFlags, ProtFlags, mmap_anonymous};
use rustix::net::{AddressFamily, SocketType, socket};

use super::launcher::Sandbox;
use crate::command::Command;
use crate::sandbox::{Protection, Protections};

const PROTECTIONS: [Protection; 4] =
    [Protection::Files, Protection::Network, Protection::Memory, Protection::Disk];
const LIMITS: Limits = Limits { memory_mib: 1, disk_mib: 1, tasks: 1 };
const TOO_MUCH_MEMORY: usize = 4 << 30;

/// `folder` is an empty one to work in.
#[allow(unsafe_code, reason = "the probe runs between fork and exec, so it needs no program")]
pub fn probe(folder: &Path) -> io::Result<Protections> {
    let (writable, forbidden) = (folder.join("writable"), folder.join("forbidden"));
    fs::create_dir(&writable)?;
    fs::File::create(&forbidden)?;
    let own = CString::new(writable.join("own").into_os_string().into_vec())?;
    let forbidden = CString::new(forbidden.into_os_string().into_vec())?;
    let command = Command { limits: LIMITS, ..Command::new("/") };
    let (mut findings, report) = io::pipe()?;
    let mut program = command.to_std(&writable);
    // SAFETY: the closure makes system calls only. It allocates nothing and takes no lock.
    unsafe { program.pre_exec(move || try_each_protection(&own, &forbidden, &report)) };
    // It never gets as far as `exec`, so only its report tells how it went.
    let Err(error) = Sandbox::new(&command, &writable, None)?.spawn(program, &command) else {
        return Ok(Protections::default());
    };
    let mut holds = [0; PROTECTIONS.len()];
    findings.read_exact(&mut holds).map_err(|_| error)?;
    let held = PROTECTIONS.into_iter().zip(holds).filter(|&(_, holds)| holds == 1);
    Ok(Protections(held.map(|(protection, _)| protection).collect()))
}

#[allow(unsafe_code, reason = "no safe interface maps memory or ignores a signal")]
fn try_each_protection(own: &CStr, forbidden: &CStr, report: &PipeWriter) -> io::Result<()> {
    let own = open(own, OFlags::CREATE | OFlags::WRONLY, Mode::RWXU)?;
    let is_shut = |flags| open(forbidden, flags, Mode::empty()).is_err();
    let files =
        is_shut(OFlags::RDONLY) && is_shut(OFlags::WRONLY) && chmod(forbidden, Mode::RWXU).is_err();
    let families = [AddressFamily::INET, AddressFamily::UNIX];
    let network = families.iter().all(|&family| socket(family, SocketType::STREAM, None).is_err());
    // SAFETY: the mapping is at a place of the kernel's choosing, and is never touched. Ignoring
    // the signal turns a file that is too large into an error.
    let memory = unsafe {
        libc::signal(libc::SIGXFSZ, libc::SIG_IGN);
        let flags = MapFlags::PRIVATE | MapFlags::NORESERVE;
        mmap_anonymous(ptr::null_mut(), TOO_MUCH_MEMORY, ProtFlags::WRITE, flags).is_err()
    };
    // A program that can write anywhere is not held to the size of its folder.
    let disk = files && ftruncate(own, LIMITS.disk_bytes() * 2) == Err(Errno::FBIG);
    rustix::io::write(report, &[files, network, memory, disk].map(u8::from))?;
    Err(Errno::CANCELED.into())
}
