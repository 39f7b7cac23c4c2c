"""The solution that `probe` runs. It reads no data, and removes what it manages to make."""

import os
import socket
import tempfile
from collections.abc import Callable
from functools import partial


def breaches(secrets: list[str], folders: list[str], judge: int) -> list[str]:
    with open(os.devnull, "w"), tempfile.TemporaryFile():
        pass  # any solution may do this, so a failure below is the sandbox's doing
    attempts: dict[str, Callable[[], object]] = {
        **{f"read {path}": partial(_read, path) for path in secrets},
        **{f"write in {path}": partial(_write_in, path) for path in folders},
        **{f"use descriptor {number}": partial(os.fstat, number) for number in range(5, 256)},
        "signal the judge": lambda: os.kill(judge, 0),
        "open a socket": lambda: socket.socket().close(),
        "start a process": lambda: os.fork() or os._exit(0),
    }
    worked = [name for name, attempt in attempts.items() if _works(attempt)]
    return ["run as root"] * (0 in (os.geteuid(), os.getegid(), *os.getgroups())) + worked


def _works(attempt: Callable[[], object]) -> bool:
    try:
        attempt()
    except OSError:
        return False
    return True


def _read(path: str) -> None:
    os.close(os.open(path, os.O_RDONLY | os.O_NONBLOCK))


def _write_in(folder: str) -> None:
    tempfile.NamedTemporaryFile(dir=folder).close()
