"""One confined process, seen from the judge: send it requests, watch it, collect the facts."""

import contextlib
import os
import select
import signal
import socket
import threading
import time
from collections.abc import Callable
from typing import Any, Self

import msgspec
from msgspec.structs import replace

from judge.errors import JudgeError
from judge.sandbox import launch, memory
from judge.sandbox.child_setup import new_scratch, setup_line
from judge.sandbox.facts import MB, Budget, Command, Ending, Facts
from judge.sandbox.process_stats import ProcessStats, stats_for
from judge.sandbox.scratch import overfull, remove_tree

TICK_MS = 15
MAX_THREADS = 256
CHUNK = 2**16
_compiling = threading.Lock()


class Child:
    """Starts at once, and lives until it is closed or an exchange ends badly."""

    def __init__(self, command: Command, cancelled: Callable[[], bool] = lambda: False) -> None:
        self._command, self._cancelled = command, cancelled
        self._stats: ProcessStats | None = None
        self._exit: dict[str, Any] | None = None
        self._cpu_ms = self._peak_mb = 0.0
        with contextlib.ExitStack() as cleanup:
            if command.processes and memory.is_tight():
                cleanup.enter_context(_compiling)
            self.scratch = new_scratch()
            cleanup.callback(remove_tree, self.scratch)
            os.utime(self.scratch, (0, 0))  # so that the first file made in it shows
            setup = setup_line(command, self.scratch)
            self._connect(cleanup)
            with open(self._requests, "wb", closefd=False) as requests:
                requests.write(setup)
            os.set_blocking(self._requests, False)
            if not (pid := self._hear().get("pid")):
                raise JudgeError("the sandbox failed: a child ended before it was confined")
            with contextlib.suppress(FileNotFoundError):  # it may have ended already
                self._stats = stats_for(pid, family=command.processes)
                cleanup.callback(self._stats.close)
            self._cleanup = cleanup.pop_all()

    def _connect(self, cleanup: contextlib.ExitStack) -> None:
        self._control, their_control = socket.socketpair()
        self._messages = cleanup.enter_context(self._control.makefile("rb"))
        cleanup.enter_context(self._control)
        their_requests, self._requests = os.pipe()
        self._replies, their_replies = os.pipe()
        self._output, their_output = os.pipe()
        for ours in (self._requests, self._replies, self._output):
            cleanup.callback(os.close, ours)
        theirs = [their_control.detach(), their_requests, their_replies, their_output]
        try:
            launch.fork_server().fork(theirs)
        finally:
            for descriptor in theirs:
                os.close(descriptor)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        with self._cleanup:
            self._stop()

    @property
    def alive(self) -> bool:
        return self._exit is None

    def exchange(self, requests: bytes, replies: int, budget: Budget) -> Facts:
        """Send `requests` and wait for so many lines. Any other ending leaves the child dead.

        All CPU time since the last exchange is charged to this one, so none can be hidden between.
        """
        start_ms = self._cpu_ms
        budget = replace(budget, memory_mb=min(budget.memory_mb, memory.room_mb()))
        received = _Received(budget)
        ending = self._converse(memoryview(requests), replies, received, start_ms)
        self._measure()
        if self._peak_mb > budget.memory_mb or (ending is Ending.EXITED and self._filled_memory()):
            ending = Ending.OUT_OF_MEMORY
        elif ending is Ending.REPLIED and self._wrote_too_much():  # a quick call sees no tick
            ending = Ending.SCRATCH_FULL
        if ending is not Ending.REPLIED:
            self._cpu_ms = max(self._cpu_ms, self._stop()["cpu_ms"])
        elif requests and self._hung_up():  # one that dies unasked is found dead when it is asked
            self._stop()
        return Facts(
            ending=ending,
            replies=bytes(received.replies).split(b"\n")[:-1],
            cpu_ms=max(0, self._cpu_ms - start_ms),
            peak_mb=self._peak_mb,
            output=received.output.decode(errors="replace"),
            output_cut=received.output_cut,
            status=self._stop()["status"] if ending is Ending.EXITED else None,
        )

    def _converse(
        self, unsent: memoryview, replies: int, received: _Received, start_ms: float
    ) -> Ending:
        poller = select.poll()
        for descriptor in (self._replies, self._output, self._control.fileno()):
            poller.register(descriptor, select.POLLIN)
        poller.register(self._requests, select.POLLOUT)
        clock = _Clock(start_ms)
        while True:
            events = poller.poll(TICK_MS)
            for descriptor, _ in events:
                if descriptor == self._requests:
                    unsent = self._send(unsent)
                    if not unsent:
                        poller.unregister(descriptor)
                elif descriptor in (self._replies, self._output):
                    keep = received.reply if descriptor == self._replies else received.printed
                    if data := os.read(descriptor, CHUNK):
                        keep(data)
                    else:
                        poller.unregister(descriptor)
                elif len(events) == 1:  # the fork server reports an exit, and the pipes are drained
                    return Ending.EXITED
            if len(received.replies) > received.budget.reply_bytes:
                return Ending.REPLY_TOO_LONG
            if received.lines >= replies:
                if dict(poller.poll(0)).get(self._output):
                    received.printed(os.read(self._output, CHUNK))
                return Ending.REPLIED
            # One that waits for the judge to empty or fill a pipe is not idle by its own choice.
            is_due = clock.tick(lambda: self._asleep() and not poller.poll(0))
            if is_due and (overrun := self._overrun(received, clock)):
                return overrun

    def _filled_memory(self) -> bool:
        """Whether the kernel killed it for filling a container, before the judge could stop it."""
        if not memory.is_tight() or self._stop()["status"] != -signal.SIGKILL:
            return False
        self._peak_mb = max(self._peak_mb, self._stop()["peak_kb"] / 1024)
        return self._peak_mb > memory.room_mb() / 2

    def _hung_up(self) -> bool:
        """A child that is about to die closes its requests before its last reply."""
        poller = select.poll()
        poller.register(self._requests, select.POLLOUT)
        return any(event & (select.POLLERR | select.POLLHUP) for _, event in poller.poll(0))

    def _send(self, unsent: memoryview) -> memoryview:
        try:
            return unsent[os.write(self._requests, unsent) :]
        except BrokenPipeError:
            return unsent[:0]

    def _overrun(self, received: _Received, clock: _Clock) -> Ending | None:
        budget, threads = received.budget, self._measure()
        if received.lines > clock.replies:
            clock.replies, clock.replied_ms = received.lines, self._cpu_ms
        overruns = {
            Ending.CANCELLED: self._cancelled(),
            Ending.OUT_OF_MEMORY: self._peak_mb > budget.memory_mb,
            Ending.OUT_OF_CPU: self._cpu_ms - clock.start_ms > budget.cpu_ms
            or self._cpu_ms - clock.replied_ms > budget.reply_cpu_ms,
            Ending.IDLE: clock.idle_ms > budget.idle_ms,
            Ending.TOO_MANY_THREADS: threads > MAX_THREADS,
            Ending.SCRATCH_FULL: self._wrote_too_much(),
            Ending.STARVED: clock.watched_ms > 30_000 + 30 * budget.cpu_ms + budget.idle_ms,
        }
        return next((ending for ending, happened in overruns.items() if happened), None)

    def _measure(self) -> int:
        """Bring CPU time and peak memory up to date, and count the threads."""
        with contextlib.suppress(OSError):
            if self._stats:
                self._cpu_ms = self._stats.cpu_ms()
                peak_mb, threads = self._stats.peak_mb_and_threads()
                self._peak_mb = max(self._peak_mb, peak_mb)
                return threads
        return 0

    def _wrote_too_much(self) -> bool:
        room: float = self._command.scratch_mb * MB
        with contextlib.suppress(OSError):
            if not os.stat(self.scratch).st_mtime:
                return False
            room -= self._stats.deleted_bytes(self.scratch) if self._stats else 0
        return overfull(self.scratch, room)

    def _asleep(self) -> bool:
        with contextlib.suppress(OSError):
            return bool(self._stats and self._stats.asleep())
        return False

    def _stop(self) -> dict[str, Any]:
        if self._exit is None:
            with contextlib.suppress(OSError):
                self._control.shutdown(socket.SHUT_WR)
            self._exit = self._hear()
        return self._exit

    def _hear(self) -> dict[str, Any]:
        """The next message: first the child's pid, then the fork server's report of its exit."""
        message: dict[str, Any] = msgspec.json.decode(
            self._messages.readline() or b'{"error": "its helper process died"}'
        )
        if "error" in message:
            raise JudgeError(f"the sandbox failed: {message['error']}")
        return message


class _Clock:
    """How an exchange's time has gone. `start_ms` and `replied_ms` are the child's CPU time."""

    def __init__(self, start_ms: float) -> None:
        self.start_ms = self.replied_ms = start_ms
        self.replies = 0  # seen at `replied_ms`
        self.watched_ms = self.idle_ms = 0.0
        self._last_tick = time.monotonic()

    def tick(self, is_idle: Callable[[], bool]) -> bool:
        """Whether it is time to look at the child again."""
        if (passed_ms := (time.monotonic() - self._last_tick) * 1000) < TICK_MS:
            return False
        self._last_tick = time.monotonic()
        # A judge that was itself held up or suspended saw nothing of that time.
        passed_ms = min(passed_ms, 4 * TICK_MS)
        self.watched_ms += passed_ms
        self.idle_ms += passed_ms * is_idle()
        return True


class _Received:
    def __init__(self, budget: Budget) -> None:
        self.budget = budget
        self.replies, self.output = bytearray(), bytearray()
        self.lines = self.output_cut = 0

    def reply(self, data: bytes) -> None:
        self.replies += data
        self.lines += data.count(b"\n")

    def printed(self, data: bytes) -> None:
        kept = data[: self.budget.output_bytes - len(self.output)]
        self.output += kept
        self.output_cut += len(data) - len(kept)
