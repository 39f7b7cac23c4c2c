"""The finding `one-edit`: the line where one small change makes a solution pass the small cases."""

import contextlib
import difflib
import itertools
import threading
import time
from collections.abc import Iterator

from msgspec.structs import replace

from judge.bounded import Overrun
from judge.explain.edit_trials import QuickCall, Trials, quick_call, quick_call_from
from judge.explain.guard import Guard
from judge.explain.problem_code import ProblemCode
from judge.languages import language_for, part_of
from judge.languages.base import Function, Unbuildable
from judge.languages.bounds import read
from judge.model import Finding, SubmissionResult
from judge.parallel import in_background, in_order
from judge.problem.cases import case_for
from judge.problem.model import CaseSpec, Problem
from judge.runner.built import BuiltSolution
from judge.runner.job import Job
from judge.runner.submission import prepare_confined
from judge.runner.watcher import Cancelled, Until, Watcher
from judge.syntax.edits.editor import Editor, Focus
from judge.syntax.edits.style import Edit

BATCH = 40  # edits in one program
VERIFYING_SECONDS = 4  # more, for an edit that is being verified when the time is up
POLL_SECONDS = 0.05


def with_one_edit(
    job: Job, result: SubmissionResult, watcher: Watcher, seconds: float | None, *, show: bool
) -> SubmissionResult:
    guard, over, findings = Guard(), threading.Event(), []
    deadline = time.monotonic() + (seconds or language_for(job.source).edit_seconds)
    assert result.first_failure
    [failed] = [one for one in job.problem.case_specs if one.name == result.first_failure.name]

    def search() -> tuple[str, Edit] | None:
        try:
            return _first_mending(job, result, failed, deadline, Until(over.is_set, watcher))
        finally:
            over.set()

    outcome = in_background(search)  # a compiler cannot be called off, but it can be left behind
    try:
        while not (over.wait(POLL_SECONDS) or watcher.cancelled()):
            if time.monotonic() > deadline + VERIFYING_SECONDS:
                return result
    finally:
        over.set()
    if watcher.cancelled():
        raise Cancelled
    with guard.step(), contextlib.suppress(Overrun):
        if found := outcome():
            findings = [_finding(*found, job.problem, failed, show=show)]
    return replace(result, findings=result.findings + findings, notes=result.notes + guard.notes)


def _first_mending(
    job: Job, result: SubmissionResult, failed: CaseSpec, deadline: float, watcher: Watcher
) -> tuple[str, Edit] | None:
    """The likeliest edit that passes, with the text that it is made in."""
    problem, built = job.problem, prepare_confined(job)
    if isinstance(built, Unbuildable):
        return None
    if not (failing := _failing_call(built, result, failed, job.settings.seed, watcher)):
        return None
    editor: Editor = part_of(built.language.name, "editor").EDITOR
    text, edits = read(editor.edits, job.source.text, _focus(built, result))
    cases = [
        one
        for one in problem.case_specs
        if one is failed or not (problem.group_of(one).big or problem.group_of(one).open)
    ]
    trials = Trials(job, text, editor.style, failing, cases, deadline, watcher)
    tried = in_order(trials.first_mending, _batches(edits), job.settings.jobs)
    with contextlib.closing(tried):
        return next(((text, edit) for edit in tried if edit), None)


def _failing_call(
    built: BuiltSolution, result: SubmissionResult, failed: CaseSpec, seed: int, watcher: Watcher
) -> QuickCall | None:
    """The smallest that is known. None if it fails only now and then, when any edit might pass."""
    case = None
    if example := result.counterexample:
        case = ProblemCode(built.problem, Guard()).case([example.args])
        if case and example.verdict.exhausted:  # that it hangs has been seen more than once
            return quick_call(built, case)
    case = case or case_for(built.problem, failed, seed)
    with built.session(watcher.cancelled) as session:
        attempt = session.attempt(case, built.limit_ms(case))
    return (
        quick_call_from(built, attempt) if attempt.verdict.failed and not attempt.loading else None
    )


def _focus(built: BuiltSolution, result: SubmissionResult) -> Focus:
    functions = built.language.functions(built.source)
    listed: list[Function] = [] if isinstance(functions, Unbuildable) else functions
    assert result.first_failure
    failure = (result.counterexample or result.first_failure).failure
    return Focus(
        entry_lines=[entry.line for entry in built.entry.called],
        others={one.line: one.name for one in listed if not one.name.startswith("__")},
        error_line=failure.line if failure and not failure.file else 0,
        hot_line=result.hot_lines[0].line if result.hot_lines else 0,
    )


def _batches(edits: list[Edit]) -> Iterator[list[Edit]]:
    """An edit outside any function's body needs a program of its own."""
    for some in itertools.batched(edits, BATCH, strict=False):
        yield [edit for edit in some if edit.body]
        yield from ([edit] for edit in some if not edit.body)


def _finding(text: str, edit: Edit, problem: Problem, failed: CaseSpec, *, show: bool) -> Finding:
    line = f"line {edit.line}"
    title, change = f"Likely a slip on {line}", f"one small change to {line}"
    hint = f"Follow the failing input through {line}. What should happen there?"
    if edit.adds_a_line:
        title, change = f"Likely a step missing after {line}", f"one more line after {line}"
        hint = f"Follow the failing input as far as {line}. What is left undone?"
    big = [case_spec for case_spec in problem.case_specs if problem.group_of(case_spec).big]
    is_big = problem.group_of(failed).big
    passed = "every small case" + " and the big one that failed" * is_big
    caveat = f" It was not tried on the {'other ' * is_big}big cases, and may fail them."
    return Finding(
        id="one-edit",
        line=edit.line,
        title=title,
        message=f"With {change}, a copy of your code passes {passed}."
        + caveat * any(case_spec is not failed for case_spec in big),
        hint="Why does the change work? Make it, and run the file again."
        if show
        else f"{hint} To see the change, run again with --show-edit.",
        edit=_difference(text, edit.made_in(text)) if show else "",
    )


def _difference(before: str, after: str) -> str:
    """The lines that go, marked `-`, and those that come, marked `+`, between their neighbours."""
    lines = list(difflib.unified_diff(before.split("\n"), after.split("\n"), n=1, lineterm=""))
    return "\n".join("…" if line.startswith("@@") else line for line in lines[3:] if line.strip())
