"""The source files under a folder, less what is ignored, hidden or installed."""

import contextlib
import functools
import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import Any

lazy from pathspec import GitIgnoreSpec

from judge.discovery.sources import DOCUMENTS
from judge.files import as_text, read_limited
from judge.languages import SUFFIXES
from judge.repository.git import answer, names
from judge.repository.other_languages import OTHER_CODE
from judge.repository.project import MAX_BYTES, repository_top

INSTALLED = {"node_modules", "site-packages", "dist-packages", "__pycache__", "__MACOSX"}
ENVIRONMENT_MARKS = ("pyvenv.cfg", "conda-meta")
Ignores = tuple[tuple[str, "GitIgnoreSpec"], ...]  # each with its folder, the innermost first


def source_files(folder: str, notes: list[str]) -> list[str]:
    """Sorted, each path starting with `folder`. Adds to `notes` what could not be searched."""
    return sorted(_files("" if folder == "." else os.path.join(folder, ""), notes))


def _files(prefix: str, notes: list[str]) -> Iterator[str]:
    """Git is exact and fast, but lists nothing outside a repository or in an ignored folder."""
    folder = Path(prefix)
    listing = repository_top(folder.resolve()) and answer(
        folder, "ls-files", "-z", "--cached", "--others", "--exclude-standard"
    )
    if not listing or listing == "./\0":
        yield from _walk(prefix, notes)
        return

    @functools.cache
    def is_searched(inner: str) -> bool:
        outer, _, name = inner.rpartition("/")
        return not inner or (is_searched(outer) and _is_own(prefix + inner, name))

    for relative in names(listing):
        inner, _, name = relative.rpartition("/")
        path = prefix + relative
        if _is_source(name) and is_searched(inner):
            if os.path.lexists(path):
                yield path
        elif os.path.isdir(path) and not os.path.islink(path) and is_searched(relative.rstrip("/")):
            yield from _files(os.path.join(path, ""), notes)  # a repository within this one


def _walk(top: str, notes: list[str]) -> Iterator[str]:
    pending: list[tuple[str, Ignores]] = [(top, ())]
    while pending:
        prefix, ignores = pending.pop()
        try:
            entries = list(os.scandir(prefix or "."))
        except OSError as error:
            notes.append(f"Could not search {prefix or '.'}: {error.strerror}.")
            continue
        if any(entry.name == ".gitignore" and entry.is_file() for entry in entries):
            ignores = ((prefix, _ignore_rules(Path(prefix, ".gitignore"))), *ignores)
        for entry in entries:
            path = prefix + entry.name
            if entry.is_dir(follow_symlinks=False):
                if _is_own(path, entry.name) and not _is_ignored(f"{path}/", ignores):
                    pending.append((f"{path}/", ignores))
            elif _is_source(entry.name) and not _is_ignored(path, ignores):
                yield path


def _is_source(name: str) -> bool:
    suffix = suffix_of(name)
    is_known = suffix in SUFFIXES or suffix in OTHER_CODE or suffix in DOCUMENTS
    return is_known and not name.startswith(".") and not name.endswith(".d.ts")


def suffix_of(path: str) -> str:
    return path[path.rfind(".") :].lower()


def _is_own(path: str, name: str) -> bool:
    if name.startswith(".") or name in INSTALLED:
        return False
    return not any(os.access(f"{path}/{mark}", os.F_OK) for mark in ENVIRONMENT_MARKS)


def _ignore_rules(file: Path) -> GitIgnoreSpec:
    patterns: list[Any] = []
    for line in as_text(read_limited(file, MAX_BYTES)).split("\n"):
        with contextlib.suppress(ValueError, re.error):  # git passes over such a line too
            patterns += GitIgnoreSpec.from_lines([line]).patterns
    return GitIgnoreSpec(patterns)


def _is_ignored(path: str, ignores: Ignores) -> bool:
    for prefix, rules in ignores:
        if (ignored := rules.check_file(path.removeprefix(prefix)).include) is not None:
            return ignored
    return False
