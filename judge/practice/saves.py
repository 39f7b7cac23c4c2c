"""Noticing that a solution was saved."""

import os
import threading
from collections.abc import Iterable
from pathlib import Path
from typing import Self

import watchfiles

from judge.discovery.sources import DOCUMENTS
from judge.errors import JudgeError
from judge.languages import SUFFIXES

SETTLE_MS = 15  # an editor's save is several events, so a change is reported after this pause


class Saves:
    """Sets `pending` when one of `files`, or any source file under `folders`, changes."""

    def __init__(self, files: Iterable[Path], folders: Iterable[Path]) -> None:
        self.pending = threading.Event()
        self._files = {form for f in files for form in (f.resolve(), f.parent.resolve() / f.name)}
        self._folders = {folder.resolve() for folder in folders}
        self._stop, self._error = threading.Event(), ""
        self._threads: list[threading.Thread] = []
        self._ordinary = watchfiles.DefaultFilter()

    def __enter__(self) -> Self:
        # Many editors save by replacing the file, so it is the folder that has to be watched.
        parents = {file.parent for file in self._files if file.parent.is_dir()}
        for roots, recursive in ((parents, False), (self._folders, True)):
            if roots:
                ready = threading.Event()
                thread = threading.Thread(
                    target=self._listen, args=[roots, recursive, ready], daemon=True
                )
                self._threads.append(thread)
                thread.start()
                ready.wait()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop.set()
        for thread in self._threads:
            thread.join()

    def covers(self, files: Iterable[Path]) -> bool:
        return all(self._matters(file.resolve()) for file in files)

    def wait(self) -> None:
        self.pending.wait()
        self.pending.clear()
        if self._error:
            raise JudgeError(f"cannot watch for saves: {self._error}")

    def _matters(self, path: Path) -> bool:
        return path in self._files or (
            path.suffix.lower() in (*SUFFIXES, *DOCUMENTS)
            and any(
                self._ordinary(watchfiles.Change.modified, os.path.relpath(path, folder))
                for folder in self._folders.intersection(path.parents)
            )
        )

    def _listen(self, roots: set[Path], recursive: bool, ready: threading.Event) -> None:
        try:
            for changes in watchfiles.watch(
                *roots,
                watch_filter=lambda change, path: self._matters(Path(path)),
                step=SETTLE_MS,
                stop_event=self._stop,
                rust_timeout=SETTLE_MS,
                yield_on_timeout=True,  # the first yield proves that no save can be missed
                recursive=recursive,
                ignore_permission_denied=True,
            ):
                ready.set()
                if changes:
                    self.pending.set()
        except (OSError, RuntimeError) as error:
            self._error = str(error)
            self.pending.set()
        finally:
            ready.set()
