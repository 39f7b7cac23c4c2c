"""The judge's handle on its fork server: one for each process, started on first use."""

import atexit
import contextlib
import functools
import importlib.util
import os
import resource
import socket
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
lazy import json

from judge.errors import JudgeError, UserError
from judge.sandbox import libraries
from judge.sandbox.scratch import remove_tree
lazy from judge.sandbox import jail, memory

# A fixed hash seed makes a solution that walks a set behave the same in every run.
ENVIRONMENT = {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1", "LANG": "C.UTF-8", "MALLOC_ARENA_MAX": "2"}
Abilities = tuple[list[str], str]  # the protections in force or, if there are none, why not
STACK_MB = 100  # the most that a Python solution may ask for
# It lies inside the standard library, which a Python solution may read.
SHARED_PACKAGES = os.path.realpath(os.path.join(os.path.dirname(os.__file__), "site-packages"))
BOOT = """
import gc, sys
gc.disable()
sys.path += sys.argv[3:]
from judge.sandbox.fork_server import serve
serve(*sys.argv[1:3])
"""


class ForkServer:
    def __init__(self, temporary: str | None = None) -> None:
        self.workspace = os.path.realpath(tempfile.mkdtemp(prefix="judge-", dir=temporary))
        self._socket, theirs = socket.socketpair()
        needed = filter(None, map(importlib.util.find_spec, ("judge", "landlockpy", "seccompy")))
        paths = [os.path.dirname(os.path.dirname(package.origin or "")) for package in needed]
        self._sending = threading.Lock()
        searched = libraries.loaded_by_python() if libraries.SEARCH_PATH in os.environ else []
        with theirs, _roomy_stack():
            self._process = subprocess.Popen(
                [sys.executable, "-SP", "-c", BOOT, self.workspace, _unused_packages(), *paths],
                stdin=theirs.fileno(),
                stdout=subprocess.DEVNULL,
                env=ENVIRONMENT | libraries.environment_for(searched),
                cwd="/",
                start_new_session=True,
            )
        atexit.register(self._close)
        memory.sacrifice_first(self._process.pid)

    @property
    def alive(self) -> bool:
        return self._process.poll() is None

    @functools.cached_property
    def abilities(self) -> Abilities:
        with self._socket.makefile("rb") as file:
            greeting = file.readline()
        if not greeting:
            raise JudgeError("the sandbox's helper process did not start")
        told = json.loads(greeting)
        return told["protections"], told["obstacle"]

    def fork(self, descriptors: list[int]) -> None:
        """Returns once they have arrived: macOS can lose a descriptor that is closed sooner."""
        with _lock:
            _ = self.abilities  # the greeting comes before any receipt
        with self._sending:
            socket.send_fds(self._socket, [b"!"], descriptors)
            with contextlib.suppress(ConnectionError):  # the caller finds that it has died
                self._socket.recv(1)

    def _close(self) -> None:
        self._socket.close()
        self._process.wait()
        remove_tree(self.workspace)  # in case the fork server was killed


def _unused_packages() -> str:
    """Python's shared packages, unless the judge imports from them, as a solution then may too."""
    is_used = any(f"{os.path.realpath(p)}/".startswith(f"{SHARED_PACKAGES}/") for p in sys.path)
    return "" if is_used else SHARED_PACKAGES


@contextlib.contextmanager
def _roomy_stack() -> Iterator[None]:
    """Python measures the stack as it starts, and never uses more."""
    soft, hard = resource.getrlimit(resource.RLIMIT_STACK)
    with contextlib.ExitStack() as restore:
        with contextlib.suppress(ValueError):  # macOS refuses: see `fork_server._set_limits`
            wanted = STACK_MB * 2**20
            resource.setrlimit(
                resource.RLIMIT_STACK, (hard if 0 <= hard < wanted else wanted, hard)
            )
            restore.callback(resource.setrlimit, resource.RLIMIT_STACK, (soft, hard))
        yield


_lock = threading.RLock()
_fork_server: ForkServer | None = None


def fork_server() -> ForkServer:
    global _fork_server
    with _lock:
        if _fork_server is None or not _fork_server.alive:
            _fork_server = ForkServer()
        return _fork_server


def start_early() -> None:
    """Let the fork server start up while the judge still imports. A failure shows on first use."""
    with contextlib.suppress(OSError):
        fork_server()


def abilities() -> Abilities:
    if jail.current():
        return jail.PROTECTIONS, ""
    with _lock:
        return fork_server().abilities


def require_protections(*, trust: bool) -> list[str]:
    """The protections in force. `trust` accepts having none; it never switches any off."""
    protections, obstacle = abilities()
    if not protections and not trust:
        raise UserError(
            f"the sandbox is not available: {obstacle}",
            "If you trust the code, pass --trust or, for `judge run` and pytest, set "
            "JUDGE_TRUST=1. It then runs with your rights, under time and memory limits only.",
        )
    return protections


def new_folder() -> str:
    """A private folder that is removed when the judge ends."""
    return tempfile.mkdtemp(dir=fork_server().workspace)
