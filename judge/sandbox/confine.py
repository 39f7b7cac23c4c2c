"""What a child does to itself, for good, before it runs anything. It must have only one thread.

Importing this module raises ImportError or OSError where seccomp is unavailable.
"""

import ctypes
import errno
import os
import signal

import seccompy

from judge.sandbox import syscalls
from judge.sandbox.libc import checked, libc

PR_SET_PDEATHSIG = 1
CAPABILITY_VERSION_3 = 0x20080522

# The binding looks up libc on first use, which must come before any file is out of reach.
if not seccompy.supported():
    raise OSError(errno.ENOSYS, "this kernel has no seccomp filters")

_allowlists = {processes: syscalls.allowlist(processes=processes) for processes in (False, True)}
_ = [allowlist.program for allowlist in _allowlists.values()]  # compiled once, for every child


def enter_jail(root: str, user: int) -> None:
    """The working folder must lie inside `root`, or it would be a way out."""
    os.chroot(root)
    os.setgroups([])
    os.setresgid(user, user, user)
    os.setresuid(user, user, user)


def give_up_privileges(*, processes: bool) -> None:
    """This comes last: a change of user would cancel the signal at the fork server's death."""
    checked(libc.prctl(PR_SET_PDEATHSIG, signal.SIGKILL, 0, 0, 0))
    header, no_capabilities = (ctypes.c_uint32 * 2)(CAPABILITY_VERSION_3), (ctypes.c_uint32 * 6)()
    checked(libc.capset(header, no_capabilities))
    syscalls.signals_to_self_only().load()
    _allowlists[processes].load()
