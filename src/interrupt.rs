//! Ctrl-C and its kin. While there is work to save, a signal only raises a flag.

use std::sync::atomic::Ordering::SeqCst;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use signal_hook::consts::signal::*;
use signal_hook::flag;

use crate::failure::Exit;

static RECEIVED: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static WAITING: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

#[cfg(unix)]
const ENDING: [i32; 3] = [SIGINT, SIGTERM, SIGHUP];
#[cfg(not(unix))]
const ENDING: [i32; 2] = [SIGINT, SIGTERM];

pub fn install() {
    // Where a handler cannot be set, the signal kills the process, which a save survives.
    for signal in ENDING {
        _ = flag::register_conditional_default(signal, Arc::clone(&WAITING));
        _ = flag::register_usize(signal, Arc::clone(&RECEIVED), signal as usize);
    }
    // Once this is caught, a limit on file size fails the write instead of killing the process.
    #[cfg(unix)]
    let _ = flag::register(SIGXFSZ, Arc::default());
}

pub fn received() -> Option<Exit> {
    match RECEIVED.load(SeqCst) {
        0 => None,
        signal => Some(Exit::Signal(signal as u8)),
    }
}

/// Ctrl-C stops a command but not the REPL. Any other signal stays raised.
pub fn forget_ctrl_c() {
    _ = RECEIVED.compare_exchange(SIGINT as usize, 0, SeqCst, SeqCst);
}

/// Blocks in `wait`, when everything is saved and a signal may simply end the process.
/// Gives `None` if one has already come.
pub fn while_waiting<T>(wait: impl FnOnce() -> T) -> Option<T> {
    WAITING.store(true, SeqCst);
    let result = received().is_none().then(wait);
    WAITING.store(false, SeqCst);
    result
}
