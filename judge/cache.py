"""A disk cache by content hash. Anything damaged or missing is simply made again."""

import contextlib
import functools
import hashlib
import os
import threading
import zlib
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import msgspec
import platformdirs

from judge.files import write_atomically
from judge.version import build

BYTES_PER_KIND = 512 * 2**20
_making: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)


def folder() -> Path:
    return platformdirs.user_cache_path("interview-judge")


def digest(*parts: object) -> str:
    return hashlib.sha256(msgspec.msgpack.encode(parts)).hexdigest()[:32]


def _path(kind: str, key: str) -> Path:
    return folder().joinpath(kind, digest(build(), key))


def _checksum(data: bytes) -> bytes:
    return zlib.crc32(data).to_bytes(4)


def has(kind: str, key: str) -> bool:
    return os.path.exists(_path(kind, key))


def load[T](kind: str, key: str, shape: type[T]) -> T | None:
    with contextlib.suppress(OSError, msgspec.DecodeError):
        stored = _path(kind, key).read_bytes()
        if stored[:4] == _checksum(data := stored[4:]):
            return msgspec.msgpack.decode(data, type=shape)
    return None


def store(kind: str, key: str, value: object) -> None:
    """A full or read-only disk costs speed, not the run."""
    data = msgspec.msgpack.encode(value)
    with contextlib.suppress(OSError):
        folder().mkdir(mode=0o700, parents=True, exist_ok=True)
        path = _path(kind, key)
        path.parent.mkdir(exist_ok=True)
        _prune_once(path.parent)
        write_atomically(path, _checksum(data) + data)


def cached[T](kind: str, key: str, shape: type[T], make: Callable[[], T]) -> T:
    with _making[key]:
        value = load(kind, key, shape)
        if value is None:
            value = make()
            store(kind, key, value)
        return value


@functools.cache
def _prune_once(kind: Path) -> None:
    kept = 0
    for entry in sorted(os.scandir(kind), key=lambda entry: -entry.stat().st_mtime):
        kept += entry.stat().st_size
        if kept > BYTES_PER_KIND:
            os.unlink(entry)
