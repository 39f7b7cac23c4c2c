"""Calling a function in a process of its own, so that it can neither stall nor crash the judge.

A parser or a regular expression cannot be interrupted, and a knotted file can keep one busy for
years. This is no sandbox: the function is trusted, and only its time and memory are bounded.
"""

import contextlib
import gc
import importlib._bootstrap
import os
import pickle
import resource
import select
import signal
import sys
import threading
import warnings
from collections.abc import Callable
from typing import BinaryIO, NoReturn

from judge.descriptors import close_all_but
from judge.errors import JudgeError

BYTES_PER_PROCESS = 2**22  # of requests; a new process then sheds whatever they left in caches
STARVED_SECONDS = 60  # beyond its CPU time


class Overrun(Exception):
    """The function needed more time, memory or depth than it may have. The text says which."""


class Bounded:
    """A fork that is made on first use, and again after an overrun. It takes one call at a time."""

    def __init__(self, seconds: float, memory_mb: int = 1024) -> None:
        self._seconds, self._memory_mb, self._lock = seconds, memory_mb, threading.Lock()
        self._pid = self._sent = 0

    def close(self) -> None:
        self._stop()

    def start(self, prepare: Callable[[], object]) -> None:
        """Fork now, so that the process can `prepare` for its first call on another core."""
        with self._lock:
            if not self._pid:
                self._start(prepare)

    def call[T](self, function: Callable[..., T], *args: object, seconds: float = 0) -> T:
        """The function, its arguments and what it returns or raises must be picklable."""
        seconds = seconds or self._seconds
        request = pickle.dumps((function, args, seconds))
        with self._lock:
            if self._sent > BYTES_PER_PROCESS:
                self._stop()
            if not self._pid:
                self._start()
            self._sent += len(request)
            try:
                value, error = self._exchange(request, seconds)
            except EOFError, BrokenPipeError, pickle.UnpicklingError:
                raise _cause_of_death(self._stop(), seconds) from None
            except BaseException:
                self._stop()
                raise
            if isinstance(error, Overrun):
                self._stop()
        if error:
            raise error
        return value  # type: ignore[return-value]

    def _exchange(self, request: bytes, seconds: float) -> tuple[object, BaseException | None]:
        self._requests.write(request)
        self._requests.flush()
        poller = select.poll()
        poller.register(self._replies, select.POLLIN)
        if not poller.poll(1000 * (seconds + STARVED_SECONDS)):
            raise JudgeError("a process of the judge gave no answer: the machine may be too busy")
        reply: tuple[object, BaseException | None] = pickle.load(self._replies)
        return reply

    def _start(self, prepare: Callable[[], object] = tuple) -> None:
        their_requests, requests = os.pipe()
        replies, their_replies = os.pipe()
        # The warning is about locks that other threads hold. The fork needs only those of imports.
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            self._pid, self._sent = os.fork(), 0
        if not self._pid:
            os.close(requests)  # where few files may be open, this leaves room for one more
            _serve(their_requests, their_replies, self._memory_mb, prepare)
        os.close(their_requests)
        os.close(their_replies)
        self._requests: BinaryIO = open(requests, "wb")  # noqa: SIM115
        self._replies: BinaryIO = open(replies, "rb")  # noqa: SIM115

    def _stop(self) -> int:
        pid, self._pid = self._pid, 0
        if not pid:
            return 0
        os.kill(pid, signal.SIGKILL)
        for pipe in (self._requests, self._replies):
            with contextlib.suppress(OSError):
                pipe.close()
        return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def _cause_of_death(status: int, seconds: float) -> Exception:
    if status == -signal.SIGKILL:
        return JudgeError("something killed a process of the judge: memory may be short")
    if status == -signal.SIGPROF:
        return Overrun(f"takes more than {seconds:g} s")
    return Overrun("is nested too deeply")


def _serve(incoming: int, outgoing: int, memory_mb: int, prepare: Callable[[], object]) -> NoReturn:
    """Ends when the judge does, which closes the pipe."""
    try:
        gc.freeze()  # the judge's garbage may have finalisers, which are not ours to run
        signal.signal(signal.SIGINT, signal.SIG_IGN)
        signal.signal(signal.SIGPROF, signal.SIG_DFL)
        _abandon_imports()
        _keep_only(incoming, outgoing)
        _limit_memory(memory_mb)
        prepare()
        with open(incoming, "rb") as requests, open(outgoing, "wb") as replies:
            while True:
                function, args, seconds = pickle.load(requests)
                signal.setitimer(signal.ITIMER_PROF, seconds)
                replies.write(_outcome(function, args, memory_mb))
                replies.flush()
    finally:
        os._exit(0)


def _abandon_imports() -> None:
    """A fork has none of the other threads, so an import that one had begun would never end."""
    for name, module in list(sys.modules.items()):
        if getattr(getattr(module, "__spec__", None), "_initializing", False):
            del sys.modules[name]
    importlib._bootstrap._module_locks.clear()  # type: ignore[attr-defined]


def _keep_only(*kept: int) -> None:
    """Whoever waits for one of the judge's pipes to close must not wait for this process."""
    close_all_but({0, 1, 2, *kept})
    nothing = os.open(os.devnull, os.O_RDWR)
    for standard in {0, 1, 2}.difference(kept):
        os.dup2(nothing, standard)


def _limit_memory(memory_mb: int) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with contextlib.suppress(OSError, ValueError), open("/proc/self/statm") as sizes:
        most = int(sizes.read().split()[0]) * resource.getpagesize() + memory_mb * 2**20
        resource.setrlimit(resource.RLIMIT_AS, (most, most))


def _outcome(function: Callable[..., object], args: tuple[object, ...], memory_mb: int) -> bytes:
    error: Exception
    try:
        return pickle.dumps((function(*args), None))
    except MemoryError:
        error = Overrun(f"takes more than {memory_mb:,} MB")
    except RecursionError:
        error = Overrun("is nested too deeply")
    except Exception as raised:
        error = raised
    return pickle.dumps((None, error))
