"""Following a run from outside, and calling it off."""

import threading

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
    """Passes everything on, and calls the run off once `over` is set."""

    def __init__(self, over: threading.Event, watcher: Watcher) -> None:
        self._over, self._watcher = over, watcher

    def started(self, name: str, case_specs: list[CaseSpec]) -> None:
        self._watcher.started(name, case_specs)

    def finished(self, case_spec: CaseSpec, verdict: Verdict) -> None:
        self._watcher.finished(case_spec, verdict)

    def decided(self, result: SubmissionResult) -> None:
        self._watcher.decided(result)

    def explaining(self) -> None:
        self._watcher.explaining()

    def cancelled(self) -> bool:
        return self._over.is_set() or self._watcher.cancelled()
