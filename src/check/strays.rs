//! Children that left their process group, and so outlived the kill at the end of their case.
//! Only Linux has a way to find them.

/// While it lives, orphans of judged programs become our children. Dropping it kills them.
pub struct StrayCatcher {
    #[cfg(target_os = "linux")]
    /// A shell can hand down children of its own, which are not ours to kill.
    inherited: Vec<rustix::process::Pid>,
}

#[cfg(not(target_os = "linux"))]
impl StrayCatcher {
    pub fn start() -> Self {
        Self {}
    }
}

#[cfg(target_os = "linux")]
mod linux {
    use std::fs;

    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid,
    };

    use super::StrayCatcher;

    /// Killing a stray orphans its own children, so the sweep repeats, but not for ever.
    const MAX_SWEEPS: usize = 100;

    fn children() -> Vec<Pid> {
        let threads = fs::read_dir("/proc/self/task").into_iter().flatten().flatten();
        let lists = threads.flat_map(|thread| fs::read_to_string(thread.path().join("children")));
        let pids = lists.collect::<String>();
        pids.split_whitespace().filter_map(|pid| Pid::from_raw(pid.parse().ok()?)).collect()
    }

    impl StrayCatcher {
        pub fn start() -> Self {
            _ = set_child_subreaper(Some(getpid()));
            Self { inherited: children() }
        }
    }

    impl Drop for StrayCatcher {
        fn drop(&mut self) {
            for _ in 0..MAX_SWEEPS {
                let mut strays = children();
                strays.retain(|&pid| {
                    !self.inherited.contains(&pid) && kill_process(pid, Signal::KILL).is_ok()
                });
                if strays.is_empty() {
                    break;
                }
                strays.into_iter().for_each(|pid| _ = waitpid(Some(pid), WaitOptions::empty()));
            }
            _ = set_child_subreaper(None);
        }
    }
}
