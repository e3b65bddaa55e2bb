//! Fetches a plug-in from a git repository. Git is the user's own program, with the user's own
//! credentials, and is told to run nothing of the repository's.

use std::io;
use std::path::{Path, PathBuf};
use std::time::Duration;

use perim_api::{Arg, Message, msg, refuse};
use perim_engine::{CommandError, Result};
use perim_os::{Budget, Confinement, Ending, Runner, Supervisor, Tool, Writable, cause};

use crate::contents::{MAX_MIB, too_large};

const TIME: Duration = Duration::from_secs(300);
/// Not `ext`, nor any other helper, which would make a command of the URL.
const PROTOCOLS: &str = "file:git:http:https:ssh";
const CLONE: &str = "clone";

/// With a scheme, or as `user@host:path`.
pub fn is_url(text: &str) -> bool {
    let is_remote = |(start, _): (&str, &str)| start.contains('@') && !start.contains('/');
    text.contains("://") || text.split_once(':').is_some_and(is_remote)
}

pub fn is_bare_repository(folder: &Path) -> bool {
    folder.join("HEAD").is_file() && folder.join("objects").is_dir()
}

/// The default branch, in the supervisor's temporary folder.
pub fn clone(url: &str, supervisor: &Supervisor, is_interrupted: fn() -> bool) -> Result<PathBuf> {
    let failed =
        |why: Message| CommandError::file(refuse!("git-failed", url = Arg::excerpt(url), why));
    let cannot_start = |error: io::Error| {
        failed(msg!("plugin-cannot-start", program = "git", cause = cause(&error)))
    };
    let is_wanted = || !is_interrupted();
    let git =
        Tool::find("git", supervisor.folder(), supervisor, &is_wanted).map_err(cannot_start)?;
    // A relative `core.hooksPath` of the user's would lead into the clone.
    let settings = ["-c", "core.hooksPath=/dev/null", "-c", "core.fsmonitor=false"];
    let options = ["--quiet", "--depth=1", "--template=", "--no-local", "--no-recurse-submodules"];
    let mut command =
        git.command().args(settings).args(["clone"]).args(options).args(["--", url, CLONE]);
    command.confinement = Confinement::Unconfined;
    command.writable = Writable::At(supervisor.folder().to_owned());
    // The files, their packed form, and a block for each.
    command.limits.disk_mib = 3 * MAX_MIB;
    command.set("GIT_ALLOW_PROTOCOL", PROTOCOLS);
    // It has no terminal on which to ask for a password.
    command.set("GIT_TERMINAL_PROMPT", "0");
    command.variables.extend(["GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"].map(|it| (it, None)));
    let budget = Budget { time: TIME, is_wanted: &is_wanted };
    let output =
        Runner::new(supervisor, &command).run("", Duration::ZERO, budget).map_err(cannot_start)?;
    match output.ending {
        _ if output.succeeded() => Ok(supervisor.folder().join(CLONE)),
        Ending::Exceeded(_) => Err(too_large(url).into()),
        Ending::TimedOut => Err(failed(msg!("git-silent", seconds = TIME.as_secs()))),
        Ending::Abandoned => Err(failed(msg!("plugin-interrupted"))),
        Ending::DiskFull => Err(failed(msg!("io-full"))),
        _ => {
            let fatal = output.err.lines().find_map(|line| line.strip_prefix("fatal: "));
            let line = fatal.or(output.err.lines().next()).unwrap_or_default();
            Err(failed(Message::verbatim(line.chars().take(400).collect::<String>())))
        }
    }
}
