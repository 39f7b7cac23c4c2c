"""Landlock, which decides what files a child may read and write.

The rules are the same on every kernel. What later versions of Landlock added, seccomp denies too:

    ABI 3     truncating a file          no `truncate`, and O_TRUNC only where writing is checked
    ABI 4, 10 TCP and UDP                no `socket`
    ABI 5     controlling a device       only a few harmless `ioctl` requests
    ABI 6     signals                    `kill` and `tgkill` only to the process itself
    ABI 6, 9  Unix sockets               no `socket`, `connect` or `sendmsg`

Importing this module raises ImportError or OSError where Landlock is unavailable.
"""

import errno
import os
from collections.abc import Iterable, Iterator

import landlockpy
from landlockpy import AccessFS, Ruleset

READ_FILE = AccessFS.READ_FILE | AccessFS.EXECUTE
READ = READ_FILE | AccessFS.READ_DIR
WRITE = (
    AccessFS.READ_FILE | AccessFS.READ_DIR | AccessFS.WRITE_FILE | AccessFS.TRUNCATE
    | AccessFS.MAKE_REG | AccessFS.MAKE_DIR | AccessFS.REMOVE_FILE | AccessFS.REMOVE_DIR
)  # fmt: skip

# The binding looks up libc on first use, which must come before any file is out of reach.
_abi = landlockpy.abi_version()
if not _abi:
    raise OSError(errno.ENOSYS, "this kernel has no Landlock (Linux 5.13 or later, enabled)")

PROTECTIONS = [f"Landlock (ABI {_abi})", "seccomp allowlist", "no privileges", "resource limits"]


def restrict(readable: list[str], hidden: list[str], scratch: str) -> None:
    """Restrict this process, which must have one thread, for good. No path may hold a link."""
    with Ruleset(
        handled_fs=landlockpy.fs_for_abi(_abi),
        handled_net=landlockpy.net_for_abi(_abi),
        scoped=landlockpy.scope_for_abi(_abi),
        best_effort=False,  # which would drop, in silence, whatever the kernel lacks
    ) as files:
        for path, access in _grants(readable, hidden):
            files.allow_path(path, access)
        files.allow_path(scratch, WRITE)
        files.allow_path(os.devnull, AccessFS.READ_FILE | AccessFS.WRITE_FILE)
        files.restrict()


def _grants(paths: Iterable[str], hidden: list[str]) -> Iterator[tuple[str, AccessFS]]:
    """Landlock only grants whole trees, so a tree with a hidden part is granted piece by piece."""
    for path in paths:
        if not os.path.isdir(path):
            if os.path.exists(path):
                yield path, READ_FILE
        elif any(secret.startswith(path + os.sep) for secret in hidden):
            yield path, AccessFS.READ_DIR
            for part in os.scandir(path):
                if part.is_file(follow_symlinks=False):
                    yield part.path, READ_FILE
                elif part.is_dir(follow_symlinks=False) and part.path not in hidden:
                    yield from _grants([part.path], hidden)
        else:
            yield path, READ
