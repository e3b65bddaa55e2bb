//! Sees to it that no program and no scratch file outlives the judge, however the judge ends.

use std::collections::BTreeSet;
use std::fs::File;
use std::io::{self, Seek, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use tempfile::TempDir;

use super::strays::StrayCatcher;

/// Waits for the judge's end of a pipe to close, which not even SIGKILL can prevent.
const WATCHDOG: &str = r#"read _; read groups < "$1/groups"
for group in $groups; do kill -s KILL -- "-$group"; done; rm -rf "$1""#;

pub struct Warden {
    /// The running process groups, and the file from which the watchdog would read them.
    groups: Mutex<(BTreeSet<u32>, File)>,
    watchdog: Option<Child>,
    _strays: StrayCatcher,
    root: TempDir,
}

/// A running process group.
pub struct Ward<'a>(&'a Warden, u32);

impl Warden {
    pub fn new() -> io::Result<Self> {
        let root = tempfile::Builder::new().prefix("perim-").tempdir()?;
        let groups = Mutex::new((BTreeSet::new(), File::create(root.path().join("groups"))?));
        let _strays = StrayCatcher::start();
        let mut command = Command::new("/bin/sh");
        command.args(["-c", WATCHDOG, "sh"]).arg(root.path());
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        // Windows has no such shell, and needs none: a job object ends with its owner.
        Ok(Self { groups, watchdog: command.spawn().ok(), _strays, root })
    }

    pub fn scratch(&self) -> io::Result<TempDir> {
        tempfile::Builder::new().prefix("run-").tempdir_in(self.root.path())
    }

    pub(super) fn watch(&self, group: u32) -> Ward<'_> {
        self.edit(|groups| groups.insert(group));
        Ward(self, group)
    }

    fn edit(&self, change: impl FnOnce(&mut BTreeSet<u32>) -> bool) {
        let Ok(mut guard) = self.groups.lock() else { return };
        let (groups, file) = &mut *guard;
        change(groups);
        // Only the first line is read, so what a longer one left behind does no harm.
        let line = groups.iter().map(|group| format!("{group} ")).collect::<String>() + "\n";
        _ = file.rewind().and_then(|()| file.write_all(line.as_bytes()));
    }
}

impl Drop for Ward<'_> {
    fn drop(&mut self) {
        self.0.edit(|groups| groups.remove(&self.1));
    }
}

impl Drop for Warden {
    fn drop(&mut self) {
        if let Some(watchdog) = &mut self.watchdog {
            _ = watchdog.kill();
            _ = watchdog.wait();
        }
    }
}
