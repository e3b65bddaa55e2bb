//! What every job of the judge needs: scratch folders, threads, and a way to be called off.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, OnceLock};
use std::time::Duration;

use crate::process::{IsWanted, Limits, Warden};
use crate::stop::{Result, Stop};

const MAX_WORKERS: usize = 8;

/// Dropping it stops every program that was started in it, and removes their files.
pub struct Workshop {
    pub(crate) warden: Warden,
    is_wanted: Box<dyn Fn() -> bool + Send + Sync>,
    /// The interpreter itself: a version manager's wrapper can take longer to start than it does.
    pub(crate) python: OnceLock<Option<String>>,
    /// Threads at work. Jobs within jobs share the processors by it.
    busy: AtomicUsize,
}

impl Workshop {
    /// Once `is_cancelled` is true, whatever is running stops with [`Stop::Cancelled`].
    pub fn open(is_cancelled: impl Fn() -> bool + Send + Sync + 'static) -> Result<Self> {
        let warden = Warden::new().map_err(Stop::scratch)?;
        let is_wanted = Box::new(move || !is_cancelled());
        Ok(Self { warden, is_wanted, python: OnceLock::new(), busy: AtomicUsize::new(1) })
    }

    pub(crate) fn limits(&self, time: Duration) -> Limits<'_> {
        Limits { time, warden: &self.warden, is_wanted: &self.is_wanted }
    }

    pub(crate) fn go_on(&self) -> Result<()> {
        if (self.is_wanted)() { Ok(()) } else { Err(Stop::Cancelled) }
    }

    /// Does jobs `0..count` side by side, such as one for each student. A job may use the judge.
    pub fn each<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize) -> Result<T> + Sync,
    ) -> Result<Vec<T>> {
        self.side_by_side(count, |index, _| job(index), |_| false)
    }

    /// Does jobs `0..count` side by side, and gives their results in order, up to the first that
    /// `is_last`. That is the same one however the threads are scheduled. Each job is handed a
    /// test of whether its result is still wanted.
    pub(crate) fn side_by_side<T: Send>(
        &self,
        count: usize,
        job: impl Fn(usize, IsWanted) -> Result<T> + Sync,
        is_last: impl Fn(&T) -> bool + Sync,
    ) -> Result<Vec<T>> {
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(count));
        let results = Mutex::new(Vec::new());
        let work = |recruit: &dyn Fn()| {
            loop {
                let index = next.fetch_add(1, Relaxed);
                let is_wanted = || index < end.load(Relaxed) && (self.is_wanted)();
                if !is_wanted() {
                    return;
                }
                recruit();
                let result = job(index, &is_wanted);
                if result.as_ref().map_or(true, &is_last) {
                    end.fetch_min(index + 1, Relaxed);
                }
                _ = results.lock().map(|mut results| results.push((index, result)));
            }
        };
        std::thread::scope(|scope| {
            work(&|| {
                let one_more = |busy: usize| (busy < workers()).then_some(busy + 1);
                let waiting = next.load(Relaxed)..end.load(Relaxed);
                let is_free =
                    |_: &usize| self.busy.fetch_update(Relaxed, Relaxed, one_more).is_ok();
                for _ in waiting.take_while(is_free) {
                    scope.spawn(|| {
                        work(&|| ());
                        self.busy.fetch_sub(1, Relaxed);
                    });
                }
            });
            // While this thread only waits, the last jobs may have its processor.
            self.busy.fetch_sub(1, Relaxed);
        });
        self.busy.fetch_add(1, Relaxed);
        self.go_on()?;
        let mut results = results.into_inner().unwrap_or_default();
        results.sort_by_key(|(index, _)| *index);
        results.into_iter().take(end.into_inner()).map(|(_, result)| result).collect()
    }
}

fn workers() -> usize {
    static WORKERS: OnceLock<usize> = OnceLock::new();
    let processors = || std::thread::available_parallelism().map_or(1, usize::from);
    *WORKERS.get_or_init(|| processors().min(MAX_WORKERS))
}
