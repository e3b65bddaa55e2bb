//! Whether a program on pipes is waiting for its input.

use std::fs::File;
use std::io::{Read, Seek};

use crate::procfs;

/// Remembers which thread reads, so that asking again costs one look.
#[derive(Default)]
pub struct InputWait(Option<Thread>);

struct Thread {
    /// It holds `running`, or the number of a system call and its arguments.
    call: File,
    is_main: bool,
}

impl InputWait {
    /// `None` where the system does not tell.
    pub fn is_waiting(&mut self, pid: u32) -> Option<bool> {
        if let Some(waits) = self.0.as_mut().and_then(Thread::is_waiting) {
            return Some(waits);
        }
        let (mut pending, mut answer) = (vec![pid], None);
        while let Some(pid) = pending.pop() {
            for folder in procfs::threads(pid) {
                let Ok(call) = File::open(folder.join("syscall")) else { continue };
                let mut thread = Thread { call, is_main: folder.ends_with(pid.to_string()) };
                answer = answer.max(thread.is_waiting());
                if answer == Some(true) {
                    self.0 = Some(thread);
                    return answer;
                }
                pending.extend(procfs::children(&folder));
            }
        }
        answer
    }
}

impl Thread {
    fn is_waiting(&mut self) -> Option<bool> {
        let mut bytes = [0; 256];
        self.call.rewind().ok()?;
        let length = self.call.read(&mut bytes).ok()?;
        let words: Vec<_> = str::from_utf8(&bytes[..length]).ok()?.split(' ').collect();
        let [number, first, _, _, fourth, ..] = words[..] else { return Some(false) };
        Some(is_wait_for_input(number.parse().ok()?, [first, fourth], self.is_main))
    }
}

/// A runtime's other threads poll all the time, for reasons of their own.
fn is_wait_for_input(call: std::ffi::c_long, [first, fourth]: [&str; 2], is_main: bool) -> bool {
    // An event loop with a timer pending still has work to do. A distant one is the runtime's own,
    // such as that of Node's garbage collector.
    const NEAR_MS: u64 = 250;
    let timeout_ms = u64::from_str_radix(fourth.trim_start_matches("0x"), 16);
    let has_no_timer = is_main && timeout_ms.is_ok_and(|timeout| timeout > NEAR_MS);
    // A `select` or a `poll` that watches nothing is only a pause.
    let watches = is_main && first != "0x0";
    match call {
        libc::SYS_read | libc::SYS_readv => first == "0x0",
        libc::SYS_epoll_pwait => has_no_timer,
        libc::SYS_ppoll | libc::SYS_pselect6 => watches,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_epoll_wait => has_no_timer,
        #[cfg(target_arch = "x86_64")]
        libc::SYS_poll | libc::SYS_select => watches,
        _ => false,
    }
}
