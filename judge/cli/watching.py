"""`judge run PATH --watch`"""

import contextlib
import time
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from msgspec.structs import replace

from judge import cache
from judge.api import run_task, with_expectations
from judge.cli import warn
from judge.cli.live_report import LiveReport
from judge.cli.one_edit import point_at_line, will_search
from judge.cli.outputs import Outputs, exit_status
from judge.cli.progress import WIPE, Progress, is_live, watching_progress
from judge.errors import NotSupported, UserError
from judge.files import read_limited
from judge.model import Results, SubmissionResult
from judge.practice.history import record, record_edit
from judge.practice.saves import Saves
from judge.problem.places import MAX_FILE_BYTES
from judge.report.terminal import Pen, describe_for, headline
from judge.report.text import printable
from judge.repository.selection import Task
from judge.runner.watcher import Cancelled

WAITING = "Waiting for a save. Ctrl-C stops."
Key = tuple[str, ...]  # a file, a problem, and which of the file's solutions to it


def watch(
    make_tasks: Callable[[], list[Task]], paths: Sequence[Path], outputs: Outputs, open_report: bool
) -> int:
    """Judge on each save until Ctrl-C, and return the exit status of the last finished run."""
    files = {path for path in paths if not path.is_dir()}
    folders = [path for path in paths if path.is_dir()]
    rounds = Rounds(outputs, open_report)
    tasks = make_tasks()  # a wrong call fails now; later, a bad save only waits for the next
    for task in tasks:
        task.job.settings.select(task.job.problem)
    with contextlib.suppress(KeyboardInterrupt), contextlib.closing(rounds):
        while True:
            with Saves(files | _inputs(tasks), folders) as saves:
                tasks = _judge_each_save(make_tasks, saves, rounds)
    outputs.say("")
    return rounds.status


def _judge_each_save(
    make_tasks: Callable[[], list[Task]], saves: Saves, rounds: Rounds
) -> list[Task]:
    """Returns when the tasks have come to depend on a file that is not being watched."""
    while True:
        try:
            tasks = make_tasks()
            rounds.problem_code |= _problem_code(tasks)
            if not saves.covers(_inputs(tasks)):
                return tasks
            rounds.judge(tasks, saves.pending.is_set)
        except Cancelled:
            rounds.say("Saved again: starting over.")
        except UserError as error:
            warn(error)
            rounds.say(WAITING)
        saves.wait()
        _require_same_code(rounds.problem_code)


def _problem_code(tasks: list[Task]) -> dict[str, str]:
    sources = (*task.job.problem.sources.items() for task in tasks)
    return {file: digest for file, digest in sources if file.endswith(".py")}


def _require_same_code(digests: dict[str, str]) -> None:
    """A problem's Python is imported once. Going on would cache its old answers as the new."""
    for file, digest in digests.items():
        if cache.digest(read_limited(Path(file), MAX_FILE_BYTES)) != digest:
            raise UserError("the problem's own code has changed", "Start --watch again.", file)


def _inputs(tasks: list[Task]) -> set[Path]:
    """The specs and imported files on which the results depend."""
    specs = {Path(file) for task in tasks for file in task.job.problem.sources}
    return specs | {
        Path(task.path).parent / name for task in tasks for name in task.job.source.companions
    }


class Rounds:
    """Judges what has changed since the last round."""

    def __init__(self, outputs: Outputs, open_report: bool) -> None:
        self.status = 130
        self.problem_code: dict[str, str] = {}
        self._outputs, self._to_open = outputs, open_report
        self._live = LiveReport(outputs) if open_report else None
        self._stream = outputs.stream
        self._tasks: dict[Key, Task] = {}
        self._results: dict[Key, SubmissionResult] = {}
        self._last_failed: dict[Key, str] = {}
        self._unsearched: set[Key] = set()  # for `one-edit`; a save may put a search off
        self._first_round = True

    def close(self) -> None:
        if self._live:
            self._live.close()

    def say(self, text: str) -> None:
        self._outputs.say(Pen.for_stream(self._stream).ink(text, dim=True))

    def judge(self, tasks: list[Task], outdated: Callable[[], bool]) -> None:
        keyed = {(t.path, t.job.problem.name, t.job.source.language, t.version): t for t in tasks}
        self._outputs.say("")
        self.say(f"── {time.strftime('%H:%M:%S')} ──")
        for key, task in keyed.items():
            # With one file, even a save that changed nothing deserves an answer.
            if len(keyed) == 1 or self._tasks.get(key) != task:
                self._judge(key, task, outdated, briefly=self._first_round and len(keyed) > 1)
        self._first_round = False
        judged = [key for key in keyed if key in self._results]
        self._write(judged)
        for key in filter(self._unsearched.__contains__, judged):
            shown = self._results[key]
            self._results[key] = point_at_line(
                keyed[key], shown, self._outputs, outdated, headed=len(keyed) > 1
            )
            record_edit(self._results[key])
            self._unsearched.remove(key)
            if self._results[key] != shown:
                self._write(judged)
        self._outputs.say(printable(f"Report: {self._outputs.index}"))
        self.say(WAITING)

    def _judge(self, key: Key, task: Task, outdated: Callable[[], bool], *, briefly: bool) -> None:
        early = EarlyVerdict(task, self._outputs, outdated)
        watcher = early if key in self._results else Progress(outdated)
        try:
            result = self._last_failure_first(task, self._last_failed.get(key), watcher)
        except NotSupported as error:
            if not task.is_found:
                raise
            self._tasks[key] = task
            self._results.pop(key, None)
            self.say(f"Passed over {task.path}: the judge does not run {error.dialect}.")
            return
        is_attempt = not briefly and self._tasks.get(key) != task
        self._tasks[key], self._results[key] = task, result
        self._unsearched.add(key)
        if failure := result.first_failure:
            self._last_failed[key] = failure.name
        elif not result.verdict.failed:  # a typo must not make it forget
            self._last_failed.pop(key, None)
        lines = record(Results(submissions=[result])) if is_attempt else []
        searching = will_search(task, result, self._outputs)
        first, _, rest = describe_for(self._stream, result, next_step=not searching).partition("\n")
        if not early.is_shown:
            self._outputs.say(first)
        if not briefly:
            self._outputs.say("\n".join([rest, "", *lines]))

    def _write(self, keys: Iterable[Key]) -> None:
        results = Results(submissions=[self._results[key] for key in keys])
        (self._live or self._outputs).write(results)
        self.status = exit_status(results)
        if self._to_open:
            self._to_open = False
            self._outputs.open()

    def _last_failure_first(
        self, task: Task, last_failed: str | None, watcher: Progress
    ) -> SubmissionResult:
        """While the case that failed last time still fails, there is no need to try the rest."""
        job = task.job
        chosen = {case_spec.name for case_spec in job.settings.select(job.problem)}
        if last_failed and {last_failed} < chosen and job.settings.stop_after == "failure":
            alone = replace(job, settings=replace(job.settings, groups=(), cases=(last_failed,)))
            result = self._run(replace(task, job=alone), watcher)
            if result.first_failure:
                return replace(result, partial="Only the case that failed last time was tried.")
        return self._run(task, watcher)

    def _run(self, task: Task, watcher: Progress) -> SubmissionResult:
        with watching_progress(self._outputs.to_stderr, watcher):
            result = run_task(task, watcher)
        if watcher.cancelled():
            raise Cancelled
        return result


class EarlyVerdict(Progress):
    """After a save, shows a failure's first line at once. Explaining it takes much longer."""

    def __init__(self, task: Task, outputs: Outputs, outdated: Callable[[], bool]) -> None:
        super().__init__(outdated)
        self._task, self._outputs, self.is_shown = task, outputs, False

    def decided(self, result: SubmissionResult) -> None:
        if result.first_failure and not self.cancelled():
            stream, self.is_shown = self._outputs.stream, True
            line = headline(with_expectations(self._task, result), Pen.for_stream(stream))
            self._outputs.say(WIPE * is_live(stream) + line)
