"""Following a run from outside, and calling it off."""

from collections.abc import Callable

from judge.model import SubmissionResult, Verdict
from judge.problem.model import CaseSpec


class Watcher:
    """Follows a run, and may call it off. Its methods are called from several threads."""

    def started(self, name: str, case_specs: list[CaseSpec]) -> None:
        """These cases of the named file are about to be tried."""

    def finished(self, case_spec: CaseSpec, verdict: Verdict) -> None:
        """One case is over."""

    def decided(self, result: SubmissionResult) -> None:
        """The verdict is known. The result has no explanation yet."""

    def explaining(self) -> None:
        """Work on the explanation begins."""

    def cancelled(self) -> bool:
        return False


class Cancelled(Exception):
    """The watcher called the run off."""


class Until(Watcher):
    """Calls the run off once it `is_over`, and passes everything on to any `watcher`."""

    def __init__(self, is_over: Callable[[], bool], watcher: Watcher | None = None) -> None:
        self._is_over, self._watcher = is_over, watcher or Watcher()

    def started(self, name: str, case_specs: list[CaseSpec]) -> None:
        self._watcher.started(name, case_specs)

    def finished(self, case_spec: CaseSpec, verdict: Verdict) -> None:
        self._watcher.finished(case_spec, verdict)

    def decided(self, result: SubmissionResult) -> None:
        self._watcher.decided(result)

    def explaining(self) -> None:
        self._watcher.explaining()

    def cancelled(self) -> bool:
        return self._is_over() or self._watcher.cancelled()
