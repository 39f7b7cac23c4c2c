"""Running a solution again, or a rewritten copy of it, and reading what its probes report."""

import itertools
from collections.abc import Callable
from typing import Any, NamedTuple

import msgspec
from msgspec.structs import replace

from judge.bounded import Overrun
from judge.languages.base import Unbuildable
from judge.languages.bounds import read
from judge.model import Verdict
from judge.problem.model import Case, CaseSpec, Problem, Recipe
from judge.runner.built import BuiltSolution, prepare
from judge.runner.schedule import Suite
from judge.runner.session import Attempt, Session
from judge.runner.settings import Settings
from judge.runner.watcher import Until
from judge.sandbox.facts import MB

Tried = list[tuple[CaseSpec, Attempt]]

SLOWDOWN = 4  # that probes may cause, beyond the time limit
TRACE_MS = 600
OUTPUT_BYTES = 4 * MB


class Event(NamedTuple):
    """See `judge.languages.probing`."""

    kind: str
    site: int
    values: list[str]


def rewritten[T](rewrite: Callable[..., T], built: BuiltSolution, *args: object) -> T | None:
    """Calls a function of `judge.languages.probing` on the solution's text."""
    try:
        return read(rewrite, built.language.name, built.source.text, *args)
    except Overrun:
        return None


def rebuilt(built: BuiltSolution, text: str) -> BuiltSolution | None:
    """With the same entry point, though its line may have moved."""
    source, entry = replace(built.source, text=text), built.entry.label
    before, after = (built.language.functions(each) for each in (built.source, source))
    if isinstance(before, Unbuildable) or isinstance(after, Unbuildable):
        return None
    if not built.entry.members:
        old, new = ([f.line for f in each if f.label == entry] for each in (before, after))
        if len(old) != len(new):
            return None
        entry += f":{new[old.index(built.entry.line)]}"
    copy = prepare(source, built.language, built.problem, entry)
    if isinstance(copy, Unbuildable):
        return None
    return replace(copy, await_overflow=built.await_overflow)


def without_prints(built: BuiltSolution) -> BuiltSolution:
    """Only its text changes: it is for rewriting further."""
    text = built.language.without_prints(built.source.text)
    return replace(built, source=replace(built.source, text=text))


def public_cases(problem: Problem) -> list[CaseSpec]:
    """Those that count and hold no secret, provided that the public seed generates them."""
    return [
        case_spec
        for case_spec in problem.case_specs
        if not (group := problem.group_of(case_spec)).open
        if isinstance(case_spec.content, Recipe) or not group.hidden
    ]


def first_calls(case_spec: CaseSpec, most: int) -> CaseSpec:
    """A generated set, cut short. It begins with the same calls as the whole set."""
    if not isinstance(recipe := case_spec.content, Recipe):
        return case_spec
    return replace(case_spec, content=replace(recipe, count=min(recipe.count, most)))


def run_cases(
    built: BuiltSolution,
    case_specs: list[CaseSpec],
    settings: Settings,
    cancelled: Callable[[], bool],
) -> Tried:
    """As a suite of their own, which shows in nobody's progress."""
    attempts = Suite(built, case_specs, settings, Until(cancelled)).run()
    return [(one, attempt) for one, attempt in zip(case_specs, attempts, strict=True) if attempt]


def arguments(case: Case) -> list[Any]:
    return msgspec.json.decode(case.calls[0], type=list[Any])


def run(built: BuiltSolution, session: Session, case: Case) -> Attempt:
    return session.attempt(case, SLOWDOWN * built.limit_ms(case), OUTPUT_BYTES)


def trace(built: BuiltSolution, session: Session, case: Case) -> Attempt:
    """Where each step is slow, the trace is shorter."""
    return session.attempt(case, TRACE_MS + built.language.warm_up_ms, OUTPUT_BYTES)


def passes(built: BuiltSolution, session: Session, cases: list[Case]) -> bool:
    return all(run(built, session, case).verdict is Verdict.ACCEPTED for case in cases)


def events(attempt: Attempt) -> list[Event]:
    """A solution can print these lines itself, so they sway nothing but its own explanation."""
    *lines, _unfinished = attempt.facts.output.split("\n")
    rows = (line.split("\t") for line in lines if line.startswith("@probe\t"))
    return [
        Event(row[1], int(row[2]), row[3:])
        for row in itertools.islice(rows, 200_000)
        if len(row) > 2 and row[2].isdecimal() and len(row[2]) < 10
    ]


def own_line(attempt: Attempt) -> int | None:
    """Where it raised, if that is in the solution's own file."""
    failure = attempt.ruling.failure
    return failure.line if failure and not failure.file else None


def line_at(built: BuiltSolution, site: int) -> int:
    return built.source.text.count("\n", 0, site) + 1
