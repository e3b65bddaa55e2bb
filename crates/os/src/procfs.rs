//! What Linux tells of processes in `/proc`.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};
use std::time::Duration;

/// The unit of the times in `/proc`.
const TICK: Duration = Duration::from_millis(10);

/// A `stat` file, from the state on: see proc_pid_stat(5).
pub struct Stat(String);

impl Stat {
    /// `folder` is that of a process or of a thread.
    pub fn of(folder: &Path) -> Option<Self> {
        let mut bytes = [0; 512];
        let length = File::open(folder.join("stat")).ok()?.read(&mut bytes).ok()?;
        let name_end = bytes[..length].iter().rposition(|&byte| byte == b')')?;
        Some(Self(String::from_utf8_lossy(bytes.get(name_end + 2..length)?).into_owned()))
    }

    /// By its number in the manual page.
    fn field(&self, number: usize) -> u64 {
        self.0.split(' ').nth(number - 3).and_then(|field| field.parse().ok()).unwrap_or(0)
    }

    pub fn is_runnable(&self) -> bool {
        self.0.starts_with(['R', 'D'])
    }

    /// Its own and that of the children it has waited for, as user and as system.
    pub fn processor_time(&self) -> Duration {
        let ticks: u64 = (14..=17).map(|number| self.field(number)).sum();
        TICK * u32::try_from(ticks).unwrap_or(u32::MAX)
    }
}

pub fn folder(pid: u32) -> PathBuf {
    format!("/proc/{pid}").into()
}

fn entries(folder: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path())
}

pub fn threads(pid: u32) -> impl Iterator<Item = PathBuf> {
    entries(&folder(pid).join("task"))
}

pub fn children(thread: &Path) -> Vec<u32> {
    let list = fs::read_to_string(thread.join("children")).unwrap_or_default();
    list.split_whitespace().flat_map(str::parse).collect()
}

/// Every process of a group, orphans and zombies too.
pub fn members(group: u32) -> Vec<u32> {
    let pids = entries(Path::new("/proc")).filter_map(|at| at.file_name()?.to_str()?.parse().ok());
    pids.filter(|&pid| group_of(pid) == Some(group)).collect()
}

#[allow(unsafe_code, reason = "rustix assumes that no group is 0, and a kernel thread's is")]
pub fn group_of(pid: u32) -> Option<u32> {
    let pid = i32::try_from(pid).ok().filter(|&pid| pid > 0)?;
    // SAFETY: it takes and returns plain numbers.
    unsafe { libc::getpgid(pid) }.try_into().ok()
}

pub fn task_count(processes: &[u32]) -> usize {
    let threads = |&pid: &u32| Stat::of(&folder(pid)).map_or(0, |stat| stat.field(20));
    processes.iter().map(threads).sum::<u64>() as usize
}

#[derive(Clone, Copy)]
pub enum Memory {
    /// The most that it has had.
    Peak,
    /// What it has now, with shared pages divided among their owners. It is slow to tell.
    Share,
}

pub fn memory_bytes(pid: u32, which: Memory) -> u64 {
    let (file, key) = match which {
        Memory::Peak => ("status", "VmHWM:"),
        Memory::Share => ("smaps_rollup", "Pss:"),
    };
    let kib = |folder: PathBuf| {
        let text = fs::read(folder.join(file)).ok()?;
        let text = String::from_utf8_lossy(&text);
        let line = text.lines().find_map(|line| line.strip_prefix(key))?;
        line.split_whitespace().next()?.parse::<u64>().ok()
    };
    // Once its first thread has ended, only the others tell.
    kib(folder(pid)).or_else(|| threads(pid).find_map(kib)).unwrap_or(0) << 10
}

/// The size of each file that is deleted but still open, by its inode.
pub fn deleted_files(pid: u32) -> impl Iterator<Item = (u64, u64)> {
    use std::os::unix::fs::MetadataExt;
    let files = entries(&folder(pid).join("fd")).flat_map(fs::metadata);
    files.filter(|file| file.is_file() && file.nlink() == 0).map(|file| (file.ino(), file.len()))
}

/// The number of the system call in which a thread sleeps.
pub fn system_call(thread: &Path) -> Option<i64> {
    fs::read_to_string(thread.join("syscall")).ok()?.split(' ').next()?.parse().ok()
}
