"""In place of Landlock, for a judge that runs as root: a chroot, and a user that owns nothing.

The jail is a temporary folder with a copy of each file that a child may read, at the same path.
Nothing else exists in it, not even /proc, so no file of the machine needs its permissions changed.
It takes no mounts and no namespaces, which containers refuse.

All children share one jail and one user. Their own folders have random names, in folders that
cannot be listed, so none can find another's.
"""

import contextlib
import fcntl
import functools
import glob
import json
import os
import shutil
import stat
import tempfile
from collections.abc import Iterable, Iterator

from judge.sandbox.facts import RANDOM_DEVICES
from judge.sandbox.libraries import SYSTEM_FOLDERS

VARIABLE = "JUDGE_JAIL"  # so that worker processes use it too
USER = 65432  # also its group. Debian and Ubuntu give this number to no account
PROTECTIONS = ["chroot", "separate user", "seccomp allowlist", "no privileges", "resource limits"]
SCRATCH = "/.scratch"
UNLISTABLE, READABLE = 0o711, 0o755
# What a linker needs, and what libc loads when a thread is cancelled.
C_RUNTIME = "ld-* *crt*.o libc.* libc_* libm.* libmvec.* libpthread.* libgcc_s.* libstdc++.*"
# These folders can hold gigabytes. Of each, only these parts are copied, and files that are named.
PARTS = dict.fromkeys(SYSTEM_FOLDERS, C_RUNTIME)
PARTS |= {"/usr/bin": "", "/usr/lib": "gcc clang", "/usr/libexec": "gcc"}


class Jail:
    def __init__(self, root: str, private: list[str]) -> None:
        self.root = root
        library = glob.escape(os.path.dirname(os.path.realpath(os.__file__)))
        bulky = glob.glob(f"{library}/test") + glob.glob(f"{library}/config-*")  # half of Python
        self._left_out = {*private, *bulky}
        self._copied: set[str] = set()

    def new_scratch(self) -> str:
        scratch = tempfile.mkdtemp(dir=self.root + SCRATCH)
        os.chown(scratch, USER, USER)
        return scratch

    def admit(self, readable: Iterable[str], hidden: list[str], workspace: str) -> None:
        """Copy these files and trees in, but for any `hidden` parts of the trees.

        Runtimes are copied once. What lies in the judge's `workspace` may have changed since.
        """
        self._left_out.update(hidden)
        with _locked(self.root):
            for path in readable:
                if path in self._copied or not os.path.exists(path):
                    continue
                real = self._make_way(path)
                if real not in self._copied:
                    self._copy_needed(real)
                if not real.startswith(workspace + os.sep):
                    self._copied |= {path, real}

    def _make_way(self, path: str) -> str:
        """Copy the links and make the folders that lead to `path`. Returns its real path."""
        here = os.sep
        for name in path.split(os.sep):
            step = os.path.normpath(os.path.join(here, name))
            if os.path.islink(step):
                self._copy(step)
                step = self._make_way(os.path.join(here, os.readlink(step)))
            elif os.path.isdir(step) and not os.path.exists(self.root + step):
                _make_folder(self.root + step, UNLISTABLE)
            here = step
        return here

    def _copy_needed(self, real: str) -> None:
        if real not in PARTS:
            self._copy(real)
        for pattern in PARTS.get(real, "").split():
            for part in filter(os.path.exists, glob.glob(os.path.join(real, pattern))):
                self._copy(self._make_way(part))

    def _copy(self, path: str) -> None:
        """No folder above `path` is a link, so nothing is ever written outside the jail."""
        found, copy = os.lstat(path), self.root + path
        if stat.S_ISDIR(found.st_mode):
            _make_folder(copy, READABLE)
            for name in os.listdir(path):
                if (part := os.path.join(path, name)) not in self._left_out:
                    self._copy(part)
        elif stat.S_ISLNK(found.st_mode) and not os.path.lexists(copy):
            os.symlink(os.readlink(path), copy)
        elif stat.S_ISREG(found.st_mode) and not _is_current(copy, found):
            shutil.copyfile(path, copy)
            os.chmod(copy, READABLE)
            os.utime(copy, ns=(found.st_atime_ns, found.st_mtime_ns))  # or bytecode looks stale


def _is_current(copy: str, original: os.stat_result) -> bool:
    try:
        found = os.stat(copy)
    except FileNotFoundError:
        return False
    return (found.st_size, found.st_mtime_ns) == (original.st_size, original.st_mtime_ns)


def _make_folder(path: str, mode: int) -> None:
    with contextlib.suppress(FileExistsError):
        os.mkdir(path)
    os.chmod(path, mode)  # whatever the umask


@contextlib.contextmanager
def _locked(folder: str) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX)
        yield
    finally:
        fcntl.flock(descriptor, fcntl.LOCK_UN)  # a fork may hold the descriptor too
        os.close(descriptor)


@contextlib.contextmanager
def opened(root: str, private: Iterable[str]) -> Iterator[None]:
    """Meanwhile every child is confined to the empty folder `root`, here and in new workers.

    What is `private` stays out of it, even where it lies inside a runtime's own tree.
    """
    for folder in ("", "/dev", SCRATCH):
        _make_folder(root + folder, UNLISTABLE)
    for device in (os.devnull, *RANDOM_DEVICES):
        os.mknod(root + device, stat.S_IFCHR, os.stat(device).st_rdev)
        os.chmod(root + device, 0o666 if device == os.devnull else 0o444)
    os.environ[VARIABLE] = json.dumps([root, [os.path.realpath(path) for path in private]])
    try:
        yield
    finally:
        del os.environ[VARIABLE]


def current() -> Jail | None:
    return _described_by(os.environ[VARIABLE]) if VARIABLE in os.environ else None


@functools.cache
def _described_by(text: str) -> Jail:
    return Jail(*json.loads(text))


def search_path(readable: Iterable[str]) -> str:
    """For LD_LIBRARY_PATH. Without /proc, the loader cannot find libraries beside a program."""
    folders = (os.path.dirname(file) for file in readable if ".so" in os.path.basename(file))
    return os.pathsep.join(dict.fromkeys(one for one in folders if one not in SYSTEM_FOLDERS))
