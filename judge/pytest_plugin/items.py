"""A solution's groups of cases, as tests."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pytest
from msgspec.structs import replace

from judge.api import run_task
from judge.errors import NotSupported, UserError
from judge.model import SubmissionResult
from judge.problem.model import Case
from judge.report.brief import standing, surprise
from judge.report.github import inert
from judge.report.terminal import describe
from judge.report.text import printable
from judge.repository.selection import Task


class SolutionFile(pytest.File):
    def __init__(self, *, found: list[Task | UserError], **node: Any) -> None:
        super().__init__(**node)
        self.add_marker("judge")
        self._found = found

    def collect(self) -> Iterator[pytest.Item | pytest.Collector]:
        for task in self._found:
            if isinstance(task, UserError):
                yield Unreadable.from_parent(self, name="read", error=task)
            else:
                language = "" if task.job.source.cell else task.job.source.language
                name = "-".join(filter(None, [task.job.problem.name, language, task.version]))
                yield Solution.from_parent(self, name=name, task=task)


class Solution(pytest.Collector):
    """A file as a solution to one problem."""

    def __init__(self, *, task: Task, **node: Any) -> None:
        super().__init__(**node)
        self._task = task

    def collect(self) -> Iterator[pytest.Item]:
        task, problem = self._task, self._task.job.problem
        if task.known_failure or any(verdict.failed for verdict in task.expected):
            yield OnPurpose.from_parent(self, name="expected-verdict", task=task)
            return
        case_specs = [p for p in task.job.settings.select(problem) if not problem.group_of(p).open]
        for group in dict.fromkeys(case_spec.group for case_spec in case_specs):
            yield Group.from_parent(self, name=group, task=task)


class Judging(pytest.Item):
    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.nodeid.replace("::", " ")


class Unreadable(Judging):
    def __init__(self, *, error: UserError, **node: Any) -> None:
        super().__init__(**node)
        self._error = error

    def runtest(self) -> None:
        raise _failure(str(self._error))


class TaskItem(Judging):
    def __init__(self, *, task: Task, **node: Any) -> None:
        super().__init__(**node)
        self._task = task


class OnPurpose(TaskItem):
    """`[tool.judge]` or the baseline expects a failure of the whole file, so there is one test."""

    def runtest(self) -> None:
        result = _run(self._task, explain=False)
        if not result.as_expected:
            raise _failure(f"{standing(result)}: {surprise(result)}\n{result.summary}")
        if result.verdict.failed:
            pytest.xfail(standing(result))


class Group(TaskItem):
    """Its outcome does not depend on which other tests run, or in which worker."""

    def runtest(self) -> None:
        result = _run(self._task, groups=(self.name,), cases=self._earlier_in_process())
        if result.first_failure and result.first_failure.group != self.name:
            result = _run(self._task, groups=(self.name,))  # that was another test's failure
        if result.verdict.failed:
            explanation = describe(replace(result, summary="", partial=""))
            raise _failure(f"{result.verdict.label}. {result.summary}\n\n{explanation}")

    def _earlier_in_process(self) -> tuple[str, ...]:
        """Written cases share a process in `judge run`, and state left by one can fail the next."""
        job = self._task.job
        written = [
            case_spec
            for case_spec in job.settings.select(job.problem)
            if type(case_spec.content) is Case
        ]
        groups = [case_spec.group for case_spec in written]
        first = groups.index(self.name) if self.name in groups else 0
        return tuple(case_spec.name for case_spec in written[:first])


def _run(task: Task, **changes: Any) -> SubmissionResult:
    job = replace(task.job, settings=replace(task.job.settings, **changes))
    try:
        return run_task(replace(task, job=job))
    except UserError as error:
        if task.is_found and isinstance(error, NotSupported):
            pytest.skip(f"the judge does not run {error.dialect}")
        raise _failure(str(error)) from None


def _failure(text: str) -> BaseException:
    return pytest.fail.Exception(inert(printable(text)), pytrace=False)
