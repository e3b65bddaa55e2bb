//! A shell waits for perim to end, and then tidies up.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Seek, Write};
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

/// Waits for perim's end of a pipe to close, which not even SIGKILL can prevent.
const SCRIPT: &str = r#"read _; read groups < "$1/groups"
for group in $groups; do kill -s KILL -- "-$group"; done; rm -rf "$1""#;

pub struct Watchdog {
    /// The running process groups, and the file from which the script would read them.
    groups: Mutex<(BTreeSet<u32>, File)>,
    /// Absent where there is no such shell.
    shell: Option<Child>,
    folder: PathBuf,
}

impl Watchdog {
    pub fn start() -> io::Result<Self> {
        // Other users of the machine have no business with students' work.
        let private = fs::Permissions::from_mode(0o700);
        let temporary = tempfile::Builder::new().permissions(private).prefix("perim-").tempdir()?;
        let mut list = File::create(temporary.path().join("groups"))?;
        // Taking its block now keeps the list writable on a disk that fills up.
        list.write_all(b"\n")?;
        let folder = temporary.path().canonicalize()?;
        _ = temporary.keep();
        let mut command = Command::new("/bin/sh");
        command.args(["-c", SCRIPT, "sh"]).arg(&folder).process_group(0);
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::null());
        Ok(Self {
            groups: Mutex::new((BTreeSet::new(), list)),
            shell: command.spawn().ok(),
            folder,
        })
    }

    /// The temporary folder that it removes.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    pub fn watch(&self, group: u32) {
        self.edit(|groups| groups.insert(group));
    }

    pub fn forget(&self, group: u32) {
        self.edit(|groups| groups.remove(&group));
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

impl Drop for Watchdog {
    fn drop(&mut self) {
        let is_removed = fs::remove_dir_all(&self.folder).is_ok();
        if let Some(shell) = &mut self.shell {
            // Otherwise it has its turn: `rm` copes with folders nested to any depth.
            if is_removed {
                _ = shell.kill();
            }
            _ = shell.wait();
        }
    }
}
