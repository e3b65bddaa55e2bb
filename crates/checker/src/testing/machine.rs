//! What the judge is handed of the place where it works: a clock, threads, and a way to be called
//! off.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

use perim_run::IsWanted;

use super::error::{JudgeError, Result};

/// Takes jobs until there are none. Before each, it tells its argument how many more are waiting.
pub type Work<'a> = &'a (dyn Fn(&dyn Fn(usize)) + Sync);

pub trait Machine: Sync {
    fn is_wanted(&self) -> bool;
    /// The time since any fixed moment.
    fn uptime(&self) -> Duration;
    /// Does the work on this thread, and on any others that are free.
    fn run_in_parallel(&self, work: Work);
}

impl dyn Machine + '_ {
    pub fn check_cancelled(&self) -> Result<()> {
        if self.is_wanted() { Ok(()) } else { Err(JudgeError::Cancelled) }
    }

    /// Does jobs `0..count` in parallel. A job may start jobs of its own.
    pub fn each<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.each_until(count, |index, _| job(index), |_| false)
    }

    /// Does jobs `0..count` in parallel, and gives their results in order, up to the first that
    /// `is_last`. That is the same one however the threads are scheduled. Each job is handed a
    /// test of whether its result is still wanted.
    pub(super) fn each_until<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize, IsWanted) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let next = AtomicUsize::new(0);
        let end = AtomicUsize::new(count);
        let results = Mutex::new(Vec::new());
        self.run_in_parallel(&|add_threads| {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let is_wanted = || index < end.load(Relaxed) && self.is_wanted();
                if !is_wanted() {
                    return;
                }
                add_threads(end.load(Relaxed).saturating_sub(next.load(Relaxed)));
                let result = job(index, &is_wanted);
                if result.as_ref().map_or(true, &is_last) {
                    end.fetch_min(index + 1, Relaxed);
                }
                results.lock().unwrap_or_else(PoisonError::into_inner).push((index, result));
            }
        });
        self.check_cancelled()?;
        let mut results = results.into_inner().unwrap_or_default();
        results.sort_by_key(|(index, _)| *index);
        results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
    }
}
