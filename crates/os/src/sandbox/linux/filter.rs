//! The system calls that a program makes without asking. Every other waits for the monitor.

use std::collections::BTreeMap;
use std::io;

use libc::*;
use seccompiler::SeccompCmpArgLen::{Dword, Qword};
use seccompiler::SeccompCmpOp::{Eq, Lt, MaskedEq, Ne};
use seccompiler::{
    BackendError, BpfProgram, SeccompAction, SeccompCmpOp, SeccompCondition, SeccompFilter,
    SeccompRule,
};

/// A smaller mapping cannot be what the limit on data refuses.
const LARGE_MAPPING: u64 = 1 << 30;

/// They touch only the caller, what it has open, or paths that Landlock guards.
#[rustfmt::skip]
const ALWAYS: &[c_long] = &[
    // What is open
    SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_preadv2, SYS_write, SYS_writev, SYS_pwrite64,
    SYS_pwritev, SYS_pwritev2, SYS_lseek, SYS_close, SYS_close_range, SYS_dup, SYS_dup3, SYS_pipe2,
    SYS_fstat, SYS_fstatfs, SYS_getdents64, SYS_ftruncate, SYS_fsync, SYS_fdatasync, SYS_flock,
    SYS_fadvise64, SYS_sendfile, SYS_splice, SYS_copy_file_range, SYS_memfd_create, SYS_fchdir,
    // Paths
    SYS_newfstatat, SYS_statx, SYS_statfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat,
    SYS_getcwd, SYS_chdir, SYS_unlinkat, SYS_renameat2, SYS_linkat, SYS_symlinkat, SYS_mknodat,
    SYS_execve, SYS_execveat,
    // Sockets, of which it has none unless the policy allowed them
    SYS_connect, SYS_bind, SYS_listen, SYS_accept, SYS_accept4, SYS_shutdown, SYS_sendto,
    SYS_sendmsg, SYS_sendmmsg, SYS_recvfrom, SYS_recvmsg, SYS_recvmmsg, SYS_getsockname,
    SYS_getpeername, SYS_getsockopt, SYS_setsockopt,
    // Memory
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore,
    SYS_membarrier,
    // Waiting and time
    SYS_futex, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait,
    SYS_epoll_pwait2, SYS_eventfd2, SYS_timerfd_create, SYS_timerfd_settime, SYS_nanosleep,
    SYS_clock_nanosleep, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday, SYS_times,
    SYS_setitimer, SYS_getitimer, SYS_timer_create, SYS_timer_settime, SYS_timer_delete,
    SYS_wait4, SYS_waitid, SYS_pidfd_open, SYS_sched_yield, SYS_restart_syscall,
    // Its own signals
    SYS_rt_sigprocmask, SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait,
    SYS_rt_sigpending, SYS_sigaltstack, SYS_signalfd4,
    // Itself
    SYS_exit, SYS_exit_group, SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_getpid,
    SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getsid, SYS_getuid, SYS_geteuid, SYS_getgid,
    SYS_getegid, SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_setresuid, SYS_setresgid,
    SYS_getrusage, SYS_getpriority, SYS_sched_getaffinity, SYS_sched_getparam,
    SYS_sched_getscheduler, SYS_sched_get_priority_min, SYS_sched_get_priority_max, SYS_getcpu,
    SYS_getrandom, SYS_uname, SYS_sysinfo, SYS_landlock_restrict_self,
];

/// The same, under the names that only older architectures have.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER_NAMES: &[c_long] = &[
    SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_creat, SYS_unlink, SYS_rmdir, SYS_rename,
    SYS_renameat, SYS_link, SYS_symlink, SYS_pipe, SYS_dup2, SYS_getdents, SYS_poll, SYS_select,
    SYS_epoll_create, SYS_epoll_wait, SYS_pause, SYS_alarm, SYS_time, SYS_getpgrp, SYS_getrlimit,
    SYS_arch_prctl,
];
/// `renameat`, for which `libc` has no name here.
#[cfg(target_arch = "aarch64")]
const OLDER_NAMES: &[c_long] = &[38];

/// Neither `TIOCSTI`, which types into a terminal, nor those that change a file's attributes.
const IOCTLS: [Ioctl; 14] = [
    TCGETS, TCSETS, TCSETSW, TCSETSF, TCGETS2, TCSETS2, TCSETSW2, TCSETSF2, TCFLSH, TCSBRK,
    TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX,
];
/// `libc` lacks it.
const F_SETOWN_EX: c_int = 15;

pub fn is_always_allowed(call: c_long) -> bool {
    ALWAYS.contains(&call) || OLDER_NAMES.contains(&call)
}

type Test = (u8, SeccompCmpOp, u64);

fn has(argument: u8, mask: c_int, value: c_int) -> Test {
    (argument, MaskedEq(mask as u64), value as u64)
}

fn is(argument: u8, value: c_int) -> Test {
    (argument, Eq, value as u64)
}

fn is_not(argument: u8, value: c_int) -> Test {
    (argument, Ne, value as u64)
}

/// Each call that is allowed if all of its tests hold. A call may be listed several times.
fn conditional() -> Vec<(c_long, Vec<Test>)> {
    let owner_reads = S_IRUSR as c_int;
    let mut calls = vec![
        // An owner is signalled by the kernel, and a lease stalls whoever opens the file.
        (SYS_fcntl, [F_SETOWN, F_SETOWN_EX, F_SETLEASE].map(|it| is_not(1, it)).into()),
        // These would hide its files from the count of its disk use.
        (SYS_prctl, vec![is_not(0, PR_SET_DUMPABLE)]),
        (SYS_umask, vec![has(0, owner_reads, 0)]),
        (SYS_mkdirat, vec![has(2, owner_reads, owner_reads)]),
        (SYS_prlimit64, vec![is(0, 0)]),
        (SYS_rt_sigaction, vec![is_not(0, SIGCHLD)]),
        // Half of a pair of datagram sockets could send to any other.
        (SYS_socketpair, vec![is(0, AF_UNIX), has(1, 0xf, SOCK_STREAM)]),
        (SYS_socketpair, vec![is(0, AF_UNIX), has(1, 0xf, SOCK_SEQPACKET)]),
        (SYS_mmap, vec![has(3, MAP_ANONYMOUS, 0)]),
        (SYS_mmap, vec![has(3, MAP_SHARED, 0), has(2, PROT_WRITE, 0)]),
        (SYS_mmap, vec![has(3, MAP_SHARED, 0), (1, Lt, LARGE_MAPPING)]),
    ];
    calls.extend(IOCTLS.map(|request| (SYS_ioctl, vec![is(1, request as c_int)])));
    let mut opening = vec![(SYS_openat, 2)];
    #[cfg(target_arch = "x86_64")]
    {
        calls.push((SYS_mkdir, vec![has(1, owner_reads, owner_reads)]));
        opening.push((SYS_open, 1));
    }
    // Before Linux 6.2, Landlock lets a file that may only be read be opened with `O_TRUNC`.
    for (call, flags) in opening {
        calls.push((call, vec![has(flags, O_TRUNC, 0)]));
        calls.extend([O_WRONLY, O_RDWR].map(|mode| (call, vec![has(flags, O_ACCMODE, mode)])));
    }
    calls
}

pub fn compile() -> io::Result<Vec<sock_filter>> {
    // seccompiler has no action for the monitor, so it is written in place of this one.
    let stand_in = SeccompAction::Trace(0);
    let build = || -> Result<BpfProgram, BackendError> {
        let always = ALWAYS.iter().chain(OLDER_NAMES).map(|&call| (call, Vec::new()));
        let mut rules: BTreeMap<_, _> = always.collect();
        for (call, tests) in conditional() {
            let conditions = tests.into_iter().map(|(argument, operator, value)| {
                // The kernel ignores the high half of every argument here but a length.
                let width = if operator == Lt { Qword } else { Dword };
                SeccompCondition::new(argument, width, operator, value)
            });
            let rule = SeccompRule::new(conditions.collect::<Result<_, _>>()?)?;
            rules.entry(call).or_default().push(rule);
        }
        let architecture = std::env::consts::ARCH.try_into()?;
        SeccompFilter::new(rules, stand_in.clone(), SeccompAction::Allow, architecture)?.try_into()
    };
    let program = build().map_err(io::Error::other)?.into_iter().map(|step| {
        let is_stand_in = u32::from(step.code) == BPF_RET | BPF_K && step.k == SECCOMP_RET_TRACE;
        let k = if is_stand_in { SECCOMP_RET_USER_NOTIF } else { step.k };
        sock_filter { code: step.code, jt: step.jt, jf: step.jf, k }
    });
    Ok(program.collect())
}
