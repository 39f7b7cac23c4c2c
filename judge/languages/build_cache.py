"""Keeping what compilers make: a folder for each build, named by a digest of what went in."""

import contextlib
import fcntl
import functools
import os
import threading
from collections import defaultdict
from collections.abc import Callable, Iterator
from pathlib import Path

from msgspec.structs import replace

from judge import cache
from judge.errors import JudgeError
from judge.languages.base import Unbuildable
from judge.languages.toolchain import Files, stage, write_files
from judge.sandbox.scratch import remove_tree

Make = Callable[[], Files | Unbuildable]
SEAL = ".seal"
KEPT_BYTES = 2**30
SHOWN_CHARACTERS = 4000
_making: defaultdict[str, threading.Lock] = defaultdict(threading.Lock)
_uncached: dict[str, Path] = {}


def built_harness(language: str, key: str, make: Make) -> Path:
    """It holds nothing of any solution and is too big to copy, so it is read where it lies."""
    folder = _cached(key, make)
    if isinstance(folder, Unbuildable):
        cause = folder.output.strip()[:1000] or folder.summary
        raise JudgeError(f"the {language} compiler cannot build the judge's harness: {cause}")
    return folder


def built_solution(key: str, make: Make) -> Path | Unbuildable:
    """A private copy, so that a run leaves no trace that a later one could see."""
    folder = _cached(key, make)
    if isinstance(folder, Unbuildable):
        return replace(folder, output=folder.output[:SHOWN_CHARACTERS])
    files = map(Path, _files_in(folder))
    return stage({str(file.relative_to(folder)): file.read_bytes() for file in files})


def _cached(key: str, make: Make) -> Path | Unbuildable:
    make = functools.cache(make)
    with _making[key]:
        if not (key in _uncached and _uncached[key].exists()):
            with contextlib.suppress(OSError):  # a full or read-only disk costs speed, not the run
                return _stored(cache.folder() / "built" / key, make)
            if isinstance(files := make(), Unbuildable):
                return files
            _uncached[key] = stage(files)
        return _uncached[key]


def _stored(folder: Path, make: Make) -> Path | Unbuildable:
    cache.folder().mkdir(mode=0o700, parents=True, exist_ok=True)
    folder.parent.mkdir(exist_ok=True)
    # Another judge waits, and does not build it again. Keys share locks, so that they stay few.
    with folder.with_name(f"lock-{folder.name[:2]}").open("ab") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        seal = folder / SEAL
        if not seal.exists() or seal.read_bytes() != _seal(folder):
            if isinstance(files := make(), Unbuildable):
                return files
            _prune_once(folder.parent)
            remove_tree(str(folder))
            write_files(folder, files)
            seal.write_bytes(_seal(folder))
        folder.touch()
    return folder.resolve()


def _files_in(folder: str | Path) -> Iterator[os.DirEntry[str]]:
    for entry in sorted(os.scandir(folder), key=lambda entry: entry.name):
        if entry.is_dir():
            yield from _files_in(entry.path)
        elif entry.name != SEAL:
            yield entry


def _seal(folder: Path) -> bytes:
    """Changes when any file does. Reading them all would take longer than a build."""
    files = _files_in(folder)
    return cache.digest([(f.name, f.stat().st_size, f.stat().st_mtime_ns) for f in files]).encode()


@functools.cache
def _prune_once(builds: Path) -> None:
    """Those that were used last stay."""
    kept = 0
    for folder in sorted(filter(Path.is_dir, builds.iterdir()), key=os.path.getmtime, reverse=True):
        kept += sum(file.stat().st_size for file in _files_in(folder))
        if kept > KEPT_BYTES:
            remove_tree(str(folder))
