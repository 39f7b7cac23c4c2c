"""The system calls that a confined program may make. All others fail with EPERM."""

import contextlib
import errno
import fcntl
import mmap
import os
import resource
import signal
import socket
import termios
from collections.abc import Iterable

from seccompy import Action, ArgCmp, CmpOp, Filter, syscall_nr

CLONE_FILES, CLONE_THREAD = 0x400, 0x10000
CLOSE_RANGE_UNSHARE = 2
CLONE_NAMESPACES = 0x7E020000
PR_SET_NAME, PR_GET_NAME = 15, 16

# Harmless in themselves, or subject to Landlock or the jail.
EVERYDAY = """
    futex read write munmap mremap mprotect madvise brk membarrier
    readv writev pread64 pwrite64 lseek close dup dup2 dup3 pipe pipe2 ftruncate
    stat fstat lstat newfstatat statx statfs fstatfs access faccessat faccessat2
    readlink readlinkat getdents64 getcwd chdir fchdir umask
    mkdir mkdirat rmdir unlink unlinkat rename renameat renameat2
    poll ppoll select pselect6 epoll_create1 epoll_ctl epoll_wait epoll_pwait eventfd2
    rt_sigaction rt_sigprocmask rt_sigreturn rt_sigsuspend rt_sigtimedwait sigaltstack
    pause alarm setitimer getitimer nanosleep clock_nanosleep restart_syscall
    clock_gettime clock_getres gettimeofday time times getrusage getrlimit sysinfo uname
    getpid getppid gettid getuid geteuid getgid getegid getgroups getpgrp getrandom getcpu
    sched_yield sched_getaffinity set_tid_address set_robust_list rseq arch_prctl
    execve exit exit_group wait4 waitid kill tgkill
"""
FILE_CONTROLS = (
    fcntl.F_DUPFD, fcntl.F_DUPFD_CLOEXEC, fcntl.F_GETFD, fcntl.F_SETFD, fcntl.F_GETFL, fcntl.F_SETFL
)  # fmt: skip
DEVICE_CONTROLS = (
    termios.TCGETS, termios.TIOCGWINSZ, termios.FIONREAD, termios.FIONBIO,
    termios.FIOCLEX, termios.FIONCLEX,
)  # fmt: skip
REFUSED_OPENINGS = (  # each a mask, and the flags under it
    # Before Linux 6.2, Landlock lets a file that is opened for reading be emptied.
    (os.O_ACCMODE | os.O_TRUNC, os.O_RDONLY | os.O_TRUNC),
    # Access mode 3 is neither reading nor writing, so Landlock lets it open anything.
    (os.O_ACCMODE, os.O_ACCMODE),
    # A file that never had a name leaves no trace in the scratch folder.
    (os.O_TMPFILE, os.O_TMPFILE),
)


def allowlist(*, processes: bool) -> Filter:
    """Threads always work; `processes` lets a compiler start its own stages as well."""
    rules = Filter(default=Action.ERRNO | errno.EPERM)
    for call in _on_this_processor(EVERYDAY.split() + ["fork", "vfork"] * processes):
        rules.allow(call)
    # Threads share one table of open files, so that none can hold a file that is not counted.
    thread = 0 if processes else CLONE_THREAD | CLONE_FILES
    rules.allow("clone", args=[ArgCmp(0, CmpOp.MASKED_EQ, thread, thread | CLONE_NAMESPACES)])
    # A filter cannot see clone3's flags. On ENOSYS, libc falls back to clone.
    rules.errno("clone3", errno.ENOSYS)
    rules.allow("close_range", args=[_without(2, CLOSE_RANGE_UNSHARE)])
    # Shared memory that belongs to no file can be kept while no figure of the kernel's shows it.
    for flag in (mmap.MAP_SHARED, mmap.MAP_ANONYMOUS):
        rules.allow("mmap", args=[_without(3, flag)])
    for name, flags in (("open", 1), ("openat", 2)):
        for call in _on_this_processor([name]):
            for mask, value in REFUSED_OPENINGS:
                rules.errno(call, errno.EACCES, args=[ArgCmp(flags, CmpOp.MASKED_EQ, value, mask)])
            rules.allow(call)
    # Java's file classes make such a pair. Unlike a datagram pair, it can reach nothing else.
    stream = ArgCmp(1, CmpOp.MASKED_EQ, socket.SOCK_STREAM, 0xF)
    rules.allow("socketpair", args=[ArgCmp(0, CmpOp.EQ, socket.AF_UNIX), stream])
    # Past these limits the kernel sends SIGKILL, which must mean that something outside did.
    for limit in (resource.RLIMIT_CPU, resource.RLIMIT_RTTIME):
        changing = [ArgCmp(1, CmpOp.MASKED_EQ, limit, 0xFF), ArgCmp(2, CmpOp.NE, 0)]
        rules.errno("prlimit64", errno.EPERM, args=changing)
    for name, index, values in (
        ("fcntl", 1, FILE_CONTROLS),
        ("ioctl", 1, DEVICE_CONTROLS),
        ("prctl", 0, (PR_SET_NAME, PR_GET_NAME)),
        ("prlimit64", 0, (0,)),
    ):
        for value in values:
            rules.allow(name, args={index: value})
    return rules


def signals_to_self_only() -> Filter:
    """A filter apart from the allowlist, since it differs for each child."""
    rules = Filter(default=Action.ALLOW)
    for call, number in (("kill", 1), ("tgkill", 2)):
        # So that death by SIGKILL always means that something outside ended it.
        rules.errno(call, errno.EPERM, args=[ArgCmp(number, CmpOp.MASKED_EQ, signal.SIGKILL, 0xFF)])
        rules.errno(call, errno.EPERM, args=[ArgCmp(0, CmpOp.NE, os.getpid())])
    return rules


def _without(argument: int, flag: int) -> ArgCmp:
    return ArgCmp(argument, CmpOp.MASKED_EQ, 0, flag)


def _on_this_processor(names: Iterable[str]) -> list[int]:
    """Arm has no `open`, `fork` or other old calls."""
    numbers = []
    for name in names:
        with contextlib.suppress(ValueError):
            numbers.append(syscall_nr(name))
    return numbers
