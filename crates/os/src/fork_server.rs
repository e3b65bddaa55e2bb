//! A Python interpreter that has started once, and forks for each script.
//!
//! A fork is perim's own child, with its own group, limits, streams and Landlock rules, so nothing
//! else tells it from a program that was started afresh. The server's input is a socket. It says
//! its process id when it is ready. A request has the number of files attached, the folder, the
//! script and each `NAME=VALUE`, parted by zeros; the files are the three streams and the rules, if
//! any. The reply is the fork's id once it is confined, or 0.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{self, IoSlice};
use std::mem::MaybeUninit;
use std::os::fd::{AsFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::process;
use std::sync::Mutex;
use std::time::Duration;

use perim_run::Limits;
use rustix::io::retry_on_intr;
use rustix::net::sockopt::{Timeout, set_socket_timeout};
use rustix::net::{
    AddressFamily, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags, SocketFlags,
    SocketType, recv, sendmsg, socketpair,
};
use rustix::process::Pid;

use crate::child::Child;
use crate::command::{Command, Confinement, Directory, Permission, Writable};
use crate::process::ProcessGroup;
use crate::sandbox::{Guard, Sandbox};

const SERVER: &str = include_str!("fork_server.py");
const REPLY_TIME: Duration = Duration::from_secs(30);

/// One for each way in which an interpreter is started. `None` is one that cannot serve.
#[derive(Default)]
pub struct ForkServers(Mutex<BTreeMap<String, Option<ForkServer>>>);

impl ForkServers {
    /// Lends the server for a command to `fork`. `None` if the command must be started afresh.
    pub fn with<T>(
        &self,
        command: &Command,
        spawn: impl FnOnce(&Command, OwnedFd) -> io::Result<Child>,
        fork: impl FnOnce(&ForkServer) -> io::Result<T>,
    ) -> Option<io::Result<T>> {
        command.python_script.as_ref()?;
        let Command { program, arguments, variables, confinement, limits, .. } = command;
        let key = format!("{:?}", (program, arguments, variables, confinement, limits));
        let mut servers = self.0.lock().ok()?;
        let server = servers.entry(key).or_insert_with(|| ForkServer::start(command, spawn).ok());
        let forked = fork(server.as_ref()?);
        if forked.is_err() {
            // Its reply may yet come, and be taken for the next one.
            *server = None;
        }
        Some(forked)
    }
}

pub struct ForkServer {
    control: OwnedFd,
    server: Child,
}

impl ForkServer {
    /// Starts the interpreter of `command`, by handing `spawn` a command and its input. It fails
    /// for an interpreter that cannot serve, such as one built without `ctypes`.
    fn start(
        command: &Command,
        spawn: impl FnOnce(&Command, OwnedFd) -> io::Result<Child>,
    ) -> io::Result<Self> {
        let (control, theirs) =
            socketpair(AddressFamily::UNIX, SocketType::SEQPACKET, SocketFlags::CLOEXEC, None)?;
        set_socket_timeout(&control, Timeout::Recv, Some(REPLY_TIME))?;
        let flags = libc::c_long::from(libc::CLONE_PARENT | libc::SIGCHLD);
        let numbers = [libc::SYS_clone, flags, libc::SYS_landlock_restrict_self];
        let mut server = command.clone().args(["-c", SERVER]).args(numbers.map(|n| n.to_string()));
        server.python_script = None;
        (server.directory, server.writable) = (Directory::Writable, Writable::Scratch);
        // A fork can only narrow what its server has.
        let memory_mib = command.limits.memory_mib.max(Limits::WIDE.memory_mib);
        server.limits = Limits { memory_mib, ..Limits::WIDE };
        if let Confinement::Sandbox(permissions) = &mut server.confinement {
            permissions.insert(Permission::Files);
        }
        let started = Self { control, server: spawn(&server, theirs)? };
        if command.confinement != Confinement::Unconfined && started.server.guard().is_none() {
            return Err(io::ErrorKind::Unsupported.into());
        }
        started.reply().map(|_| started)
    }

    /// Runs the script of `command`, with the folder and the variables that `program` has.
    pub fn fork(
        &self,
        program: &process::Command,
        command: &Command,
        streams: &[OwnedFd; 3],
        sandbox: Option<&Sandbox>,
    ) -> io::Result<(ProcessGroup, Option<Guard>)> {
        let confined = sandbox.zip(self.server.guard());
        let confined = confined.map(|(sandbox, server)| sandbox.for_next_fork(server, command));
        let (guard, ruleset) = confined.transpose()?.unzip();
        let ruleset = ruleset.flatten();
        let files: Vec<_> = streams.iter().chain(&ruleset).map(AsFd::as_fd).collect();

        let folder =
            program.get_current_dir().map_or_else(std::env::current_dir, |it| Ok(it.into()))?;
        let script = command.python_script.as_deref().ok_or(io::ErrorKind::InvalidInput)?;
        let mut fields = vec![files.len().to_string().into_bytes()];
        fields.extend([&*folder, script].map(|path| path.as_os_str().as_bytes().to_vec()));
        let variable = |(name, value): (&OsStr, Option<&OsStr>)| {
            Some([name.as_bytes(), value?.as_bytes()].join(&b'='))
        };
        fields.extend(program.get_envs().filter_map(variable));

        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(4))];
        let mut attached = SendAncillaryBuffer::new(&mut space);
        attached.push(SendAncillaryMessage::ScmRights(&files));
        let request = fields.join(&0);
        sendmsg(&self.control, &[IoSlice::new(&request)], &mut attached, SendFlags::NOSIGNAL)?;
        Ok((ProcessGroup::led_by(self.reply()?), guard))
    }

    fn reply(&self) -> io::Result<Pid> {
        let mut reply = [0; 16];
        let (length, _) = retry_on_intr(|| recv(&self.control, &mut reply, RecvFlags::empty()))?;
        let id = str::from_utf8(&reply[..length]).ok().and_then(|id| id.parse::<u32>().ok());
        let id = id.and_then(|id| Pid::from_raw(id.try_into().ok()?));
        id.ok_or(io::ErrorKind::ConnectionAborted.into())
    }
}
