"""Running work side by side: cases, files, checks and a pile's orders all go through here."""

import queue
import threading
from collections.abc import Callable, Generator, Iterable
from typing import Any, cast

WAITING_PER_SLOT = 4  # results that may be ready before the caller takes them


def as_finished[T, R](
    work: Callable[[T], R], items: Iterable[T], slots: int, stop: threading.Event | None = None
) -> Generator[tuple[int, R]]:
    """Each item's position and result. An error in `work` is raised here.

    Once the generator ends or is closed, nothing more starts, and `stop` tells what still runs.
    """
    stop, numbered, taking = stop or threading.Event(), enumerate(items), threading.Lock()
    room = threading.Semaphore(WAITING_PER_SLOT * slots)
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()

    def serve() -> None:
        try:
            while room.acquire() and not stop.is_set():
                with taking:
                    position, item = next(numbered)
                finished.put((position, work(item)))
        except BaseException as error:
            finished.put(error)

    try:
        if slots == 1:
            yield from ((position, work(item)) for position, item in numbered)
            return
        for _ in range(slots):
            threading.Thread(target=serve, daemon=True).start()
        running = slots
        while running:
            if isinstance(result := finished.get(), StopIteration):
                running -= 1
            elif isinstance(result, BaseException):
                raise result
            else:
                yield result
                room.release()
    finally:
        stop.set()
        room.release(slots)


def in_background[R](work: Callable[[], R]) -> Callable[[], R]:
    """Start `work` now. The function returned waits for its result, or raises its error."""
    outcome: list[Any] = []

    def run() -> None:
        try:
            outcome.append(work())
        except BaseException as error:
            outcome.append(error)

    def wait() -> R:
        thread.join()
        if isinstance(outcome[0], BaseException):
            raise outcome[0]
        return cast(R, outcome[0])

    thread = threading.Thread(target=run, daemon=True)
    thread.start()
    return wait


def in_order[T, R](
    work: Callable[[T], R], items: Iterable[T], slots: int, stop: threading.Event | None = None
) -> Generator[R]:
    """The same, but each result waits for those of the items before it."""
    ready: dict[int, R] = {}
    results, wanted = as_finished(work, items, slots, stop), 0
    try:
        for position, result in results:
            ready[position] = result
            while wanted in ready:
                yield ready.pop(wanted)
                wanted += 1
    finally:
        results.close()


class SpareCores:
    """Idle cores. Each file that is being judged has one core of its own, and borrows these."""

    def __init__(self, count: int) -> None:
        self._count, self._changed = count, threading.Condition()

    def add(self) -> None:
        with self._changed:
            self._count += 1
            self._changed.notify_all()

    def share_out[T](self, take: Callable[[list[T]], T | None], work: Callable[[T], None]) -> None:
        """Whenever a core is free, `work` on the item that `take` gives, which is told those that
        are running. It ends when none is running and none is given, or with an error of `work`."""
        running: list[T] = []
        errors: list[BaseException] = []

        def serve(item: T) -> None:
            try:
                work(item)
            except BaseException as error:
                errors.append(error)
            with self._changed:
                running.remove(item)
                self._count += bool(running)
                self._changed.notify_all()

        with self._changed:
            while not errors:
                if (self._count or not running) and (item := take(running)) is not None:
                    threading.Thread(target=serve, args=[item], daemon=True).start()
                    self._count -= bool(running)
                    running.append(item)
                elif running:
                    self._changed.wait()
                else:
                    return
        raise errors[0]
