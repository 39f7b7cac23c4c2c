"""A read-only view of every disk, for the fork server and all that it forks.

Landlock lets a reader change a file's access time, and any process can look that time up, even
days later. So one process could leave a message for another, but not on a read-only mount.
"""

import contextlib
import ctypes
import os
from collections.abc import Iterator

from judge.sandbox.libc import checked, libc

CLONE_NEWNS, CLONE_NEWUSER = 0x20000, 0x10000000
MS_RDONLY, MS_BIND, MNT_DETACH = 1, 0x1000, 2
SYS_MOUNT_SETATTR, MOUNT_ATTR_RDONLY = 442, 1
AT_FDCWD, AT_RECURSIVE = -100, 0x8000


@contextlib.contextmanager
def read_only_but(workspace: str) -> Iterator[bool]:
    """Yields whether the system allows it. Afterwards the working folder is `workspace`'s parent,
    as it is outside the view, from where the workspace can be removed."""
    outside = os.open(os.path.dirname(workspace), os.O_PATH)
    allowed = _works(workspace)
    if allowed:
        _enter(workspace)
    try:
        yield allowed
    finally:
        libc.umount2(os.fsencode(workspace), MNT_DETACH)
        os.fchdir(outside)


def cover(folder: str) -> bool:
    """Make the folder look empty within the view. Returns whether that worked."""
    return not libc.mount(b"none", os.fsencode(folder), b"tmpfs", ctypes.c_ulong(MS_RDONLY), None)


def uncover(folder: str) -> None:
    """For this process alone."""
    checked(libc.unshare(CLONE_NEWNS))
    checked(libc.umount2(os.fsencode(folder), MNT_DETACH))


def _works(workspace: str) -> bool:
    """Tried in a fork, as some systems refuse only half-way, from where there is no way back."""
    if pid := os.fork():
        return not os.waitpid(pid, 0)[1]
    try:
        _enter(workspace)
        os._exit(0)
    finally:
        os._exit(1)


def _enter(workspace: str) -> None:
    user, group, place = os.geteuid(), os.getegid(), os.fsencode(workspace)
    checked(libc.unshare(CLONE_NEWUSER | CLONE_NEWNS))
    identity = {"setgroups": "deny", "uid_map": f"{user} {user} 1", "gid_map": f"{group} {group} 1"}
    for name, text in identity.items():
        with open(f"/proc/self/{name}", "w") as file:
            file.write(text)
    checked(libc.mount(place, place, None, ctypes.c_ulong(MS_BIND), None))
    _change_mount(b"/", AT_RECURSIVE, add=MOUNT_ATTR_RDONLY)
    _change_mount(place, 0, remove=MOUNT_ATTR_RDONLY)


def _change_mount(path: bytes, flags: int, *, add: int = 0, remove: int = 0) -> None:
    change = (ctypes.c_uint64 * 4)(add, remove)  # struct mount_attr
    size = ctypes.c_size_t(ctypes.sizeof(change))
    checked(libc.syscall(SYS_MOUNT_SETATTR, AT_FDCWD, path, flags, change, size))
