//! The Landlock rules: which paths a program may read, and where it may write.

use std::path::{Path, PathBuf};
use std::sync::LazyLock;
use std::{fs, io};

use landlock::{
    ABI, Access, AccessFs, BitFlags, PathBeneath, PathFd, Ruleset, RulesetAttr, RulesetCreated,
    RulesetCreatedAttr, RulesetError, Scope, make_bitflags, path_beneath_rules,
};

use crate::command::{Command, Permission};

/// The newest whose rights are named here. An older kernel enforces those that it knows, and the
/// seccomp filter stands in for the rest.
const RIGHTS: ABI = ABI::V6;

/// Not all of `/usr` or `/opt`, where people keep work, nor `/proc`, which tells of every process.
const SYSTEM: [&str; 30] = [
    "/bin",
    "/sbin",
    "/lib",
    "/lib32",
    "/lib64",
    "/usr/bin",
    "/usr/sbin",
    "/usr/lib",
    "/usr/lib32",
    "/usr/lib64",
    "/usr/libexec",
    "/usr/include",
    "/usr/share",
    "/usr/local/bin",
    "/usr/local/lib",
    "/usr/local/lib64",
    "/usr/local/libexec",
    "/usr/local/include",
    "/usr/local/share",
    "/nix/store",
    "/gnu/store",
    "/home/linuxbrew/.linuxbrew/Cellar",
    "/etc/ssl/certs",
    "/etc/ssl/openssl.cnf",
    "/etc/pki/ca-trust",
    "/proc/cpuinfo",
    "/proc/meminfo",
    "/sys/devices/system/cpu",
    "/dev/random",
    "/dev/urandom",
];
/// How the names start of those settings in `/etc` that libraries and languages read.
const SETTINGS: [&str; 9] = [
    "ld.so",
    "ld-musl",
    "localtime",
    "terminfo",
    "mime.types",
    "crypto-policies",
    "java",
    "python",
    "perl",
];
const SINKS: [&str; 2] = ["/dev/null", "/dev/zero"];
/// For looking a host up.
const NETWORK: [&str; 6] = [
    "/etc/resolv.conf",
    "/etc/hosts",
    "/etc/host.conf",
    "/etc/nsswitch.conf",
    "/etc/gai.conf",
    "/etc/services",
];

const DEVICE: BitFlags<AccessFs> = make_bitflags!(AccessFs::{ReadFile | WriteFile | IoctlDev});

/// Opened once, since every case needs them.
static SYSTEM_HANDLES: LazyLock<Vec<PathFd>> = LazyLock::new(|| {
    let settings = fs::read_dir("/etc").into_iter().flatten().flatten().filter(|entry| {
        SETTINGS.iter().any(|start| entry.file_name().to_string_lossy().starts_with(start))
    });
    let paths = SYSTEM.iter().map(PathBuf::from).chain(settings.map(|entry| entry.path()));
    paths.flat_map(PathFd::new).collect()
});

pub fn ruleset(
    command: &Command,
    writable: &Path,
    terminal: Option<&Path>,
) -> io::Result<RulesetCreated> {
    let (all, read) = (AccessFs::from_all(RIGHTS), AccessFs::from_read(RIGHTS));
    let build = || -> Result<_, RulesetError> {
        let mut rules = Ruleset::default().handle_access(all)?.scope(Scope::Signal)?.create()?;
        if command.confinement.allows(Permission::Files) {
            // Being in a domain at all keeps it out of other processes' memory and environment.
            return rules.add_rules(path_beneath_rules(["/"], all));
        }
        for handle in SYSTEM_HANDLES.iter() {
            rules = rules.add_rule(PathBeneath::new(handle, read))?;
        }
        if command.confinement.allows(Permission::Network) {
            rules = rules.add_rules(path_beneath_rules(NETWORK, read))?;
        }
        // A program reopens its terminal as `/dev/stdin`.
        let devices = SINKS.iter().map(Path::new).chain(terminal);
        let own = all & !make_bitflags!(AccessFs::{MakeChar | MakeBlock});
        rules
            .add_rules(path_beneath_rules(&command.readable, read))?
            .add_rules(path_beneath_rules(devices, DEVICE))?
            .add_rules(path_beneath_rules([writable], own))
    };
    build().map_err(io::Error::other)
}
