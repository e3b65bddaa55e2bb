//! What every job of the judge needs: the sandbox, tools, threads, and a way to be called off.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, io};

use perim_api::refuse;
use perim_checker::testing::{Machine, Work};
use perim_os::{
    Budget, Command, Confinement, Limits, Protection, Protections, Runner, Supervisor, Tool, cause,
    free_mib,
};
use tempfile::TempDir;

use crate::error::{JudgeError, Result, scratch_failed};

pub const DEFAULT_MEMORY_MIB: u64 = Limits::OF_A_CASE.memory_mib;
const MAX_WORKERS: usize = 8;
/// With less free disk than this for each, one program could fill it under another.
const WORKER_DISK_MIB: u64 = 4 * Limits::OF_A_CASE.disk_mib;

/// Dropping it removes the files of every program that was built or run in it.
pub struct JudgeContext {
    pub(crate) supervisor: Supervisor,
    pub(crate) confinement: Confinement,
    /// For one case.
    pub(crate) limits: Limits,
    protections: Protections,
    is_wanted: Box<dyn Fn() -> bool + Send + Sync>,
    tools: Mutex<BTreeMap<String, Option<Tool>>>,
    support_folders: Mutex<BTreeMap<&'static str, TempDir>>,
    /// By the name of each compiler: what it says that it is, and whether it has been seen to work.
    pub(crate) versions: Mutex<BTreeMap<&'static str, String>>,
    pub(crate) proven: Mutex<BTreeSet<&'static str>>,
    opened: Instant,
    workers: usize,
    /// Threads at work. Jobs within jobs share the processors by it.
    busy: AtomicUsize,
}

impl JudgeContext {
    /// Once `is_cancelled` is true, whatever is running stops with [`JudgeError::Cancelled`].
    pub fn open(
        confinement: Confinement,
        memory_mib: u64,
        is_cancelled: impl Fn() -> bool + Send + Sync + 'static,
    ) -> Result<Self> {
        let supervisor = Supervisor::new().map_err(scratch_failed)?;
        let protections = match confinement {
            Confinement::Unconfined => Protections::default(),
            Confinement::Sandbox(_) => supervisor.protections().map_err(|error| {
                JudgeError::Machine(refuse!("sandbox-failed", cause = cause(&error)))
            })?,
        };
        let processors = std::thread::available_parallelism().map_or(1, usize::from);
        let room = free_mib(supervisor.folder()).map_or(u64::MAX, |mib| mib / WORKER_DISK_MIB);
        Ok(Self {
            supervisor,
            confinement,
            limits: Limits { memory_mib, ..Limits::OF_A_CASE },
            protections,
            is_wanted: Box::new(move || !is_cancelled()),
            tools: Mutex::default(),
            support_folders: Mutex::default(),
            versions: Mutex::default(),
            proven: Mutex::default(),
            opened: Instant::now(),
            workers: processors.min(room.clamp(1, MAX_WORKERS as u64) as usize),
            busy: AtomicUsize::new(1),
        })
    }

    /// Those that held when the sandbox was probed.
    pub fn protections(&self) -> &Protections {
        &self.protections
    }

    /// The protections that a stranger's program should run under, and that do not hold here.
    pub fn gaps(&self) -> Vec<Protection> {
        self.protections.gaps(&self.confinement)
    }

    pub(crate) fn temporary_folder(&self) -> Result<TempDir> {
        self.supervisor.temporary_folder().map_err(scratch_failed)
    }

    pub(crate) fn runner<'a>(&'a self, command: &'a Command) -> Runner<'a> {
        Runner::new(&self.supervisor, command)
    }

    /// A folder that holds just this file. Every program is given the same one.
    pub(crate) fn folder_with(&self, name: &'static str, text: &str) -> Result<PathBuf> {
        let mut folders = self.support_folders.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(folder) = folders.get(name) {
            return Ok(folder.path().to_owned());
        }
        let folder = self.temporary_folder()?;
        fs::write(folder.path().join(name), text).map_err(scratch_failed)?;
        Ok(folders.entry(name).or_insert(folder).path().to_owned())
    }

    pub(crate) fn is_short_of_disk(&self) -> bool {
        free_mib(self.supervisor.folder()).is_some_and(|mib| mib < WORKER_DISK_MIB)
    }

    pub(crate) fn budget(&self, time: Duration) -> Budget<'_> {
        Budget { time, is_wanted: &self.is_wanted }
    }

    /// It is looked for once, since a version manager takes longer to answer than a case to run.
    pub(crate) fn tool(&self, name: &str) -> io::Result<Tool> {
        let mut tools = self.tools.lock().unwrap_or_else(PoisonError::into_inner);
        let find = || Tool::find(name, Path::new("."), &self.supervisor, &self.is_wanted).ok();
        tools
            .entry(name.to_owned())
            .or_insert_with(find)
            .clone()
            .ok_or(io::ErrorKind::NotFound.into())
    }

    pub(crate) fn check_cancelled(&self) -> Result<()> {
        <dyn Machine>::check_cancelled(self)
    }

    /// Does jobs `0..count` in parallel, such as one for each student. A job may use the judge.
    pub fn each<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        <dyn Machine>::each(self, count, job)
    }
}

impl Machine for JudgeContext {
    fn is_wanted(&self) -> bool {
        (self.is_wanted)()
    }

    fn uptime(&self) -> Duration {
        self.opened.elapsed()
    }

    fn run_in_parallel(&self, work: Work) {
        std::thread::scope(|scope| {
            work(&|waiting| {
                let one_more = |busy: usize| (busy < self.workers).then_some(busy + 1);
                let is_free =
                    |_: &usize| self.busy.fetch_update(Relaxed, Relaxed, one_more).is_ok();
                for _ in (0..waiting).take_while(is_free) {
                    scope.spawn(|| {
                        work(&|_| ());
                        self.busy.fetch_sub(1, Relaxed);
                    });
                }
            });
            // While this thread only waits, the last jobs may have its processor.
            self.busy.fetch_sub(1, Relaxed);
        });
        self.busy.fetch_add(1, Relaxed);
    }
}
