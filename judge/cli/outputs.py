"""Where a command's results go."""

import contextlib
import os
import stat
import sys
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import TextIO
lazy import webbrowser

import click
from msgspec import Struct

from judge.errors import JudgeError, UserError
from judge.model import Results, Verdict
from judge.report.folder import PAGES, check_writable, make_folder, results_json, write_output
from judge.report.github import inert, inert_data
from judge.report.text import printable
lazy from judge.report.html import pages
lazy from judge.report.junit import junit_xml

STDOUT, STDERR = 1, 2


class Outputs(Struct, frozen=True):
    out: Path
    json_file: str | None = None
    junit: Path | None = None
    edit_seconds: float | None = None  # for finding `one-edit`, if not the language's usual time
    show_edit: bool = False

    @property
    def index(self) -> Path:
        return self.out / "index.html"

    @property
    def to_stderr(self) -> bool:
        """Whether messages go there, so that standard output holds the JSON or XML alone."""
        return any(standard_stream(path) == STDOUT for path, _ in self._asked())

    @property
    def stream(self) -> TextIO:
        return sys.stderr if self.to_stderr else sys.stdout

    def _asked(self) -> Iterator[tuple[Path, Callable[[Results], bytes]]]:
        if self.json_file:
            yield Path(self.json_file), results_json
        if self.junit:
            yield Path(self.junit), junit_xml

    def check(self) -> None:
        """Fail before judging, not after."""
        record = (self.out / "results.json", results_json)
        check_places([(self.index, None), record, *self._asked()])

    def say(self, text: str) -> None:
        click.echo(inert(text), err=self.to_stderr)

    def write(self, results: Results) -> None:
        make_folder(self.out)
        for path, render in self._asked():
            deliver(path, render(results))
        write_output(self.out / "results.json", results_json(results))
        written = set()
        for name, page in pages(results):
            write_output(self.out / name, page.encode())
            written.add(self.out / name)
        self._remove_pages_but(written)

    def open(self) -> None:
        if not webbrowser.open(self.index.resolve().as_uri()):
            self.say(printable(f"Found no browser. Open {self.index.resolve()} yourself."))

    def _remove_pages_but(self, kept: set[Path]) -> None:
        """An earlier run's pages would show verdicts that no longer hold."""
        for path in set((self.out / PAGES).glob("*.html")) - kept:
            with contextlib.suppress(UserError, OSError):
                if path.stat().st_size:
                    check_writable(path)
                    path.unlink()


def check_places(wishes: Iterable[tuple[Path, object]]) -> None:
    """Each place must be writable. It may be named twice only for the same kind of output."""
    taken: dict[object, object] = {}
    for path, kind in wishes:
        if not is_stream(path):
            check_writable(path)
        place = standard_stream(path) or path.resolve()
        if taken.setdefault(place, kind) is not kind and place != Path(os.devnull):
            raise UserError("two outputs would go here", "Give each its own file.", str(path))


def standard_stream(path: Path) -> int | None:
    """Standard output or error, if `path` is `-` or leads to one, as /dev/stdout does."""
    if str(path) == "-":
        return STDOUT
    for descriptor in (STDOUT, STDERR) if str(path) != os.devnull else ():
        with contextlib.suppress(OSError):
            if os.path.samestat(path.stat(), os.fstat(descriptor)):
                return descriptor
    return None


def is_stream(path: Path) -> bool:
    """Such a thing is written into, and never replaced."""
    if standard_stream(path):
        return True
    mode = path.stat().st_mode if os.path.exists(path) else 0
    return stat.S_ISFIFO(mode) or stat.S_ISCHR(mode)


def deliver(path: Path, data: bytes) -> None:
    if descriptor := standard_stream(path):
        click.echo(inert_data(data), sys.stdout if descriptor == STDOUT else sys.stderr, nl=False)
    elif is_stream(path):
        try:
            path.write_bytes(data)
        except OSError as error:
            raise JudgeError(f"cannot write {path}: {error.strerror}") from None
    else:
        write_output(path, data)


def exit_status(results: Results) -> int:
    if any(result.verdict is Verdict.JUDGE_ERROR for result in results.submissions):
        return 3
    if any(not file.in_baseline for file in results.unjudged):
        return 2
    return int(not all(result.as_expected for result in results.submissions))
