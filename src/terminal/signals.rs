//! Ctrl-C, Ctrl-Z and their kin. While there is work to save, a signal only raises a flag. While
//! perim waits, a thread of its own tidies up and lets the signal take its course.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use perim_engine::Exit;
use signal_hook::consts::signal::*;
use signal_hook::flag;

static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static MAY_STOP_AT_ONCE: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
static ASKED_TO_STOP: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static WAITING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);
static WRITING: AtomicBool = AtomicBool::new(false);
/// Something else has had the screen, so a game must draw all of it again.
pub static SCREEN_IS_STALE: AtomicBool = AtomicBool::new(false);

pub fn install() {
    // Where a handler cannot be set, the signal kills the process, which a save survives.
    for &signal in system::ending() {
        _ = flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize);
    }
    system::install();
}

pub fn received() -> Option<Exit> {
    match RECEIVED.load(SeqCst) {
        0 => None,
        signal => Some(Exit::Signal(signal as u8)),
    }
}

pub fn is_interrupted() -> bool {
    received().is_some()
}

/// Ctrl-C stops a command but not the prompt. Any other signal stays raised.
pub fn forget_ctrl_c() {
    _ = RECEIVED.compare_exchange(SIGINT as usize, 0, SeqCst, SeqCst);
}

/// Holds Ctrl-Z back, while the lock is held or the terminal is raw, or lets it through again.
/// Returns whether it was held back before.
pub fn defer_suspension(defers: bool) -> bool {
    let was_deferred = !MAY_STOP_AT_ONCE.load(SeqCst);
    if defers && !was_deferred {
        ASKED_TO_STOP.store(false, SeqCst);
    } else if was_deferred && !defers {
        suspend_if_asked();
    }
    if defers != was_deferred {
        MAY_STOP_AT_ONCE.store(!defers, SeqCst);
    }
    was_deferred
}

pub fn is_asked_to_suspend() -> bool {
    ASKED_TO_STOP.load(SeqCst) && !MAY_STOP_AT_ONCE.load(SeqCst)
}

pub use system::{suspend_if_asked, suspend_job, wait_for_input, watch};

/// Blocks in `wait`, when everything is saved and a signal may simply end the process.
/// Gives `None` if one has already come.
pub fn while_waiting<T>(wait: impl FnOnce() -> T) -> Option<T> {
    watch();
    WAITING.store(true, SeqCst);
    let result = received().is_none().then(wait);
    WAITING.store(false, SeqCst);
    result
}

/// Writes saved replies to a reader that may have stalled. A signal waits a little for it.
pub fn while_writing<T>(write: impl FnOnce() -> T) -> T {
    watch();
    WRITING.store(true, SeqCst);
    let result = write();
    WRITING.store(false, SeqCst);
    result
}

#[cfg(unix)]
mod system {
    use std::io::{self, Read, Write};
    use std::os::unix::net::UnixStream;
    use std::sync::{Mutex, Once, OnceLock};
    use std::time::Duration;

    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use signal_hook::iterator::Signals;
    use signal_hook::low_level::emulate_default_handler;

    use super::*;
    use crate::terminal::modes;

    const STALLED_READER_TIMEOUT: Duration = Duration::from_secs(2);

    /// As `nohup` leaves it, for one.
    #[allow(unsafe_code, reason = "no safe interface tells what a signal's disposition is")]
    fn is_ignored(signal: i32) -> bool {
        // SAFETY: all zeros is a valid `sigaction`, and with no new action the call only fills it in.
        unsafe {
            let mut current: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &mut current) == 0
                && current.sa_sigaction == libc::SIG_IGN
        }
    }

    static ENDING: LazyLock<Vec<i32>> = LazyLock::new(|| {
        [SIGINT, SIGTERM, SIGHUP, SIGQUIT].into_iter().filter(|&it| !is_ignored(it)).collect()
    });
    static CAN_STOP: LazyLock<bool> = LazyLock::new(|| !is_ignored(SIGTSTP));

    /// The end that a game's wait watches, and the end that the signals' thread writes to.
    static ALARM: OnceLock<(UnixStream, UnixStream)> = OnceLock::new();

    pub fn ending() -> &'static [i32] {
        &ENDING
    }

    pub fn install() {
        if *CAN_STOP {
            _ = flag::register(SIGTSTP, Arc::clone(&ASKED_TO_STOP));
            _ = flag::register_conditional_default(SIGTSTP, Arc::clone(&MAY_STOP_AT_ONCE));
        }
        // Once this is caught, a limit on file size fails the write instead of killing the process.
        _ = flag::register(SIGXFSZ, Arc::default());
    }

    /// Starts the thread, which a run that never waits can do without.
    pub fn watch() {
        static STARTED: Once = Once::new();
        STARTED.call_once(|| {
            let watched = ending()
                .iter()
                .copied()
                .chain(CAN_STOP.then_some(SIGTSTP))
                .chain([SIGCONT, SIGWINCH]);
            let Ok(mut signals) = Signals::new(watched) else { return };
            _ = std::thread::Builder::new().spawn(move || signals.forever().for_each(handle));
        });
    }

    fn handle(signal: i32) {
        match signal {
            SIGCONT => SCREEN_IS_STALE.store(true, SeqCst),
            SIGTSTP if WAITING.load(SeqCst) => suspend_if_asked(),
            SIGTSTP | SIGWINCH => {}
            _ => {
                let is_stalled = || {
                    std::thread::sleep(STALLED_READER_TIMEOUT);
                    WRITING.load(SeqCst) && is_interrupted()
                };
                if WAITING.load(SeqCst) || WRITING.load(SeqCst) && is_stalled() {
                    modes::given_back(|| _ = emulate_default_handler(signal));
                }
            }
        }
        if let Some((_, ringer)) = ALARM.get() {
            _ = (&*ringer).write(&[0]);
        }
    }

    /// Sleeps until the terminal has input, and then returns true; or until the time is up, a
    /// signal has come or the terminal has gone. crossterm's own wait would outlast those two.
    pub fn wait_for_input(timeout: Option<Duration>) -> io::Result<bool> {
        let Some((alarm, _)) = ALARM.get() else {
            let pair = UnixStream::pair()?;
            pair.1.set_nonblocking(true)?;
            _ = ALARM.set(pair);
            // A signal may have come before there was anything to ring.
            return Ok(false);
        };
        let stdin = io::stdin();
        let mut sources = [PollFd::new(&stdin, PollFlags::IN), PollFd::new(alarm, PollFlags::IN)];
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        match poll(&mut sources, timeout.as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => {}
            Err(error) => return Err(error.into()),
        }
        if !sources[1].revents().is_empty() {
            _ = (&*alarm).read(&mut [0; 64]);
            return Ok(false);
        } else if sources[0].revents().intersects(PollFlags::HUP | PollFlags::ERR)
            && !is_interrupted()
        {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        Ok(sources[0].revents() == PollFlags::IN)
    }

    pub fn suspend_if_asked() {
        suspend(is_asked_to_suspend, || ());
    }

    /// For Ctrl-Z as a key. It stops whatever started perim too, as the terminal itself would.
    pub fn suspend_job() {
        suspend(
            || *CAN_STOP,
            || _ = rustix::process::kill_current_process_group(rustix::process::Signal::TSTP),
        );
    }

    fn suspend(is_wanted: fn() -> bool, first: fn()) {
        // Both threads may hear of one signal.
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock();
        if is_wanted() {
            modes::given_back(|| {
                first();
                _ = emulate_default_handler(SIGTSTP);
            });
            ASKED_TO_STOP.store(false, SeqCst);
            SCREEN_IS_STALE.store(true, SeqCst);
        }
    }
}

#[cfg(not(unix))]
mod system {
    use super::*;

    pub fn ending() -> &'static [i32] {
        &[SIGINT, SIGTERM]
    }

    /// A read from a pipe would outlast Ctrl-C.
    pub fn install() {
        let code = Exit::Signal(SIGINT as u8).code().into();
        _ = flag::register_conditional_shutdown(SIGINT, code, Arc::clone(&WAITING));
    }

    pub fn watch() {}

    pub fn suspend_if_asked() {}

    pub fn suspend_job() {}

    /// In raw mode Ctrl-C is a key, so only input ends the wait.
    pub fn wait_for_input(timeout: Option<std::time::Duration>) -> std::io::Result<bool> {
        ratatui::crossterm::event::poll(timeout.unwrap_or(std::time::Duration::from_secs(3_600)))
    }
}
