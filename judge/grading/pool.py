"""Carrying out orders. Each, here or on a cluster, goes to a worker process that is free.

So jobs do not share one interpreter lock, and a worker that dies takes only its own order with it.
"""

import contextlib
import socket
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from multiprocessing.connection import Connection

import msgspec
from msgspec import Struct

from judge.grading.orders import Reply
from judge.sandbox.launch import require_protections

PATIENCE_SECONDS = 1800  # every case has limits of its own, so this only guards against a hang
ORDERS_PER_WORKER = 250  # what it has built is cleared away only when it ends
EARLY_WORKERS = 2  # few, since a regrade may need none


class Pool(Struct, frozen=True):
    perform: Callable[[bytes], bytes]  # from an encoded `Order` to an encoded `Reply`
    slots: int


class Worker:
    def __init__(self) -> None:
        ours, theirs = socket.socketpair()
        with theirs:
            # -P keeps the working folder, which may be the pile, off the import path.
            self.process = subprocess.Popen(
                [sys.executable, "-P", "-m", "judge.grading.worker", str(theirs.fileno())],
                pass_fds=[theirs.fileno()],
                stdin=subprocess.DEVNULL,
                stdout=subprocess.DEVNULL,
                start_new_session=True,
            )
        self._connection = Connection(ours.detach())
        self.orders = 0

    def ask(self, order: bytes) -> bytes:
        self.orders += 1
        cause = f"its worker did not finish in {PATIENCE_SECONDS // 60} minutes"
        try:
            self._connection.send_bytes(order)
            if self._connection.poll(PATIENCE_SECONDS):
                return self._connection.recv_bytes()
        except EOFError, OSError:
            cause = "its worker process died. The machine may be short of memory."
        self.stop()
        return msgspec.json.encode(Reply(failure=cause))

    def stop(self) -> None:
        self.process.kill()
        self.process.wait()


class Workers:
    """As many workers as there are orders under way."""

    def __init__(self) -> None:
        self._workers: set[Worker] = set()
        self._idle: list[Worker] = []
        self._dismissed = False
        self._lock = threading.Lock()

    def start(self, count: int) -> None:
        """These get ready while the grader reads the pile."""
        self._idle = [Worker() for _ in range(count)]
        self._workers.update(self._idle)

    def perform(self, order: bytes) -> bytes:
        with self._lock:
            if self._dismissed:
                raise RuntimeError("the workers were dismissed")
            worker = self._idle.pop() if self._idle else None
            if worker and (worker.orders >= ORDERS_PER_WORKER or worker.process.poll() is not None):
                worker.stop()
                self._workers.remove(worker)
                worker = None
            self._workers.add(worker := worker or Worker())
        try:
            return worker.ask(order)
        finally:
            self._idle.append(worker)

    def dismiss(self) -> None:
        with self._lock:
            self._dismissed = True
        for worker in self._workers:
            worker.stop()


@contextlib.contextmanager
def local_pool(jobs: int, *, trust: bool) -> Iterator[Pool]:
    workers = Workers()
    try:
        workers.start(min(jobs, EARLY_WORKERS))
        require_protections(trust=trust)
        yield Pool(workers.perform, jobs)
    finally:
        workers.dismiss()
