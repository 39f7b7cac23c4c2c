"""The failures that a repository has already, so that its check fails only on new ones."""

import os
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from judge.discovery.sources import shown_path
from judge.errors import JudgeError, UserError
from judge.files import as_text, read_limited, write_atomically
from judge.model import SubmissionResult, Verdict
from judge.repository.project import nearest_file

NAME = ".judge-baseline.json"
MAX_BYTES = 32 * 2**20
Key = tuple[str, str, str, str]


class KnownFailure(Struct, frozen=True, order=True, omit_defaults=True):
    """A file that cannot be read has only a `path`, which starts at the baseline's folder."""

    path: str
    problem: str = ""
    language: str = ""
    version: str = ""
    verdict: str = ""  # for people to read: any failure is the same failure
    partial: bool = False  # found in a run of only some cases

    @property
    def key(self) -> Key:
        return self.path, self.problem, self.language, self.version

    def covers(self, result: SubmissionResult) -> bool:
        """Whether the result settles it: it still fails, or is mended.

        A pass settles nothing if only some cases ran, as they may just miss the failure.
        """
        if result.verdict is Verdict.ACCEPTED:
            return self.partial or not result.partial
        return result.verdict is not Verdict.JUDGE_ERROR


class Stored(Struct, frozen=True):
    baseline: Literal[1]
    failures: list[KnownFailure]


class Baseline:
    """The nearest one at or above the working folder. A new one goes in that folder."""

    def __init__(self) -> None:
        found = nearest_file(NAME)
        self.file = found or Path(NAME).absolute()
        self._failures = {one.key: one for one in _read(found)} if found else {}

    def __len__(self) -> int:
        return len(self._failures)

    def find(
        self, path: str, problem: str = "", language: str = "", version: str = ""
    ) -> KnownFailure | None:
        if not self._failures:
            return None
        return self._failures.get((self._relative(path), problem, language, version))

    def record(self, results: list[SubmissionResult], unreadable: list[str]) -> None:
        """Write the baseline. An entry that this run did not settle stays while its file does."""
        failures = {
            key: one
            for key, one in self._failures.items()
            if os.path.lexists(self.file.parent / one.path)
        }
        for result in results:
            found = KnownFailure(
                self._relative(result.path),
                *(result.problem, result.language, result.version),
                result.verdict.value,
                bool(result.partial),
            )
            failures.pop(KnownFailure(found.path).key, None)  # it can be read now
            if result.verdict is Verdict.ACCEPTED or result.verdict in result.expected_verdicts:
                if found.key in failures and failures[found.key].covers(result):
                    del failures[found.key]
            elif result.verdict is not Verdict.JUDGE_ERROR:
                failures[found.key] = found
        for path in filter(os.path.lexists, unreadable):
            found = KnownFailure(self._relative(path))
            failures[found.key] = found
        self._failures = failures
        self._write()

    def _write(self) -> None:
        """A line for each failure, so that changes merge well."""
        lines = b",".join(b"\n" + msgspec.json.encode(f) for f in sorted(self._failures.values()))
        try:
            write_atomically(self.file, b'{"baseline": 1, "failures": [%b\n]}\n' % lines)
        except OSError as error:
            raise JudgeError(f"cannot write {self.file}: {error.strerror}") from None

    def _relative(self, path: str) -> str:
        return shown_path(os.path.relpath(path, self.file.parent))


def _read(file: Path) -> list[KnownFailure]:
    text = as_text(read_limited(file, MAX_BYTES))
    try:
        return msgspec.json.decode(text, type=Stored).failures if text.strip() else []
    except (ValueError, RecursionError) as error:
        _, _, at = str(error).rstrip(")").partition("(byte ")
        line = f":{text.encode()[: int(at)].count(10) + 1}" if at.isdigit() else ""
        hint = "Mend it, or delete it and run `judge run . --write-baseline` again."
        place = os.path.relpath(file) + line
        raise UserError(
            f"this is no baseline that the judge can read: {error}", hint, place
        ) from None
