//! Children that left their process group, and so outlived the kill at the end of their case.
//! Only Linux has a way to find them.

/// While any lives, orphans of judged programs become our children. The last to go kills them.
pub struct StrayCatcher(());

#[cfg(not(target_os = "linux"))]
impl StrayCatcher {
    pub fn start() -> Self {
        Self(())
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::sync::Mutex;

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    use super::StrayCatcher;
    use crate::process::activity::children;

    /// Killing a stray orphans its own children, so the sweep repeats, but not for ever.
    const MAX_SWEEPS: usize = 100;

    /// How many catchers live, and the children from before the first, which are not ours to kill.
    static CATCHING: Mutex<(usize, Vec<u32>)> = Mutex::new((0, Vec::new()));

    impl StrayCatcher {
        pub fn start() -> Self {
            if let Ok(mut catching) = CATCHING.lock() {
                if catching.0 == 0 {
                    _ = set_child_subreaper(Some(getpid()));
                    catching.1 = children(std::process::id());
                }
                catching.0 += 1;
            }
            Self(())
        }
    }

    impl Drop for StrayCatcher {
        fn drop(&mut self) {
            let Ok(mut catching) = CATCHING.lock() else { return };
            catching.0 -= 1;
            if catching.0 > 0 {
                return;
            }
            for _ in 0..MAX_SWEEPS {
                let strays: Vec<_> = (children(std::process::id()).into_iter())
                    .filter(|child| !catching.1.contains(child))
                    .filter_map(|child| Pid::from_raw(child as i32))
                    .filter(|&pid| kill_process(pid, Signal::KILL).is_ok())
                    .collect();
                if strays.is_empty() {
                    break;
                }
                strays.into_iter().for_each(|pid| _ = waitpid(Some(pid), WaitOptions::empty()));
            }
            _ = set_child_subreaper(None);
        }
    }
}
