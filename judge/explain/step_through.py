"""The step-through: a Python solution's run on its failing input, line by line.

It is a run of its own, after the verdict. The solution could forge what its harness reports, so
every event is checked and cut to size.
"""

import itertools
from collections.abc import Callable, Sequence
from typing import Literal

import msgspec
from msgspec import Struct
from msgspec.structs import replace

from judge.model import Counterexample, Trace, TraceStep, cut
from judge.problem.model import Case
from judge.runner.built import BuiltSolution
from judge.runner.session import Attempt
from judge.runner.submission import shortened
from judge.sandbox.facts import MB, Ending

LIMIT_MS = 1000
FIRST_STEPS, LAST_STEPS = 200, 40
MAX_VARIABLES, MAX_NAME, MAX_TEXT = 12, 60, 300
MAX_LOOP = 16  # steps in one turn of a loop that may be folded
TURNS_BEFORE, LEAST_FOLDED = 2, 4


class _Event(Struct, array_like=True):
    """See `judge.python_harness.tracer`."""

    kind: Literal["call", "line", "raise", "return", "yield", "leave"]
    line: int
    text: str
    variables: dict[str, str]


def trace_of(
    built: BuiltSolution, example: Counterexample, cancelled: Callable[[], bool]
) -> Trace | None:
    """None in another language, or if this run does not fail as the example says."""
    if not built.traceable or example.earlier_calls:
        return None
    case = Case([msgspec.json.encode(example.args)], [None], 0)
    with built.session(cancelled, mode="trace") as session:
        attempt = session.attempt(case, LIMIT_MS, 2 * MB)
    answered = attempt.facts.ending is Ending.REPLIED
    if attempt.loading or (answered and not _fails_alike(attempt, example)):
        return None
    steps, has_returned = _steps(attempt.facts.output, built.source.text.count("\n") + 1)
    complete = answered and has_returned and not attempt.facts.output_cut
    steps = _folded(steps)
    if not complete:
        steps = steps[:FIRST_STEPS]
    elif len(steps) > FIRST_STEPS + LAST_STEPS + 1:
        steps[FIRST_STEPS:-LAST_STEPS] = [_gap(steps[FIRST_STEPS:-LAST_STEPS])]
    return Trace(list(map(_clipped, steps)), complete) if steps else None


def _fails_alike(attempt: Attempt, example: Counterexample) -> bool:
    ruling = attempt.ruling
    if example.verdict.exhausted:
        return True
    errors = {failure.error if failure else "" for failure in (ruling.failure, example.failure)}
    return len(errors) == 1 and shortened(ruling.actual) == example.actual


def _steps(output: str, last_line: int) -> tuple[list[TraceStep], bool]:
    """The steps, and whether every call that began has ended."""
    steps: list[TraceStep] = []
    lines: list[int] = []  # where each call under way is
    for text in output.split("\n")[:-1]:
        try:
            event = msgspec.json.decode(text, type=_Event)
        except msgspec.DecodeError, RecursionError:
            return steps, False
        if not 0 <= event.line <= last_line or not (lines or event.kind == "call"):
            return steps, False
        if event.kind == "call":
            steps.append(TraceStep("call", event.line, len(lines), event.text, event.variables))
            lines.append(event.line)
            continue
        depth = len(lines) - 1
        if event.variables or event.kind not in ("line", "leave"):
            # What an event reports is the work of the line before it, which may have made calls.
            if steps[-1].depth != depth or steps[-1].kind not in ("line", "resume"):
                steps.append(TraceStep("resume", lines[-1], depth))
            steps[-1] = replace(steps[-1], variables=steps[-1].variables | event.variables)
        if event.kind == "line":
            lines[-1] = event.line or lines[-1]
            steps.append(TraceStep("line", lines[-1], depth))
        elif event.kind != "leave":
            steps[-1] = replace(steps[-1], kind=event.kind, text=event.text)
        if event.kind in ("return", "yield", "leave"):
            lines.pop()
    return steps, not lines


def _folded(steps: list[TraceStep]) -> list[TraceStep]:
    """Where a loop takes the same way many times, only its first turns and its last are kept."""
    places = [(step.kind, step.line, step.depth) for step in steps]
    kept, at = [], 0
    while at < len(steps):
        for size in range(1, MAX_LOOP + 1):
            turns = _repeats(places, at, size) - TURNS_BEFORE - 1
            if turns >= LEAST_FOLDED and steps[at].kind == "line":
                start = at + TURNS_BEFORE * size
                kept += steps[at:start]
                at = start + turns * size
                kept.append(replace(_gap(steps[start:at]), turns=turns))
                break
        kept.append(steps[at])
        at += 1
    return kept


def _repeats(places: Sequence[object], at: int, size: int) -> int:
    """How many times in a row the `size` places from `at` come."""
    turn = places[at : at + size]
    return next(
        n for n in itertools.count(1) if places[at + n * size : at + (n + 1) * size] != turn
    )


def _gap(steps: list[TraceStep]) -> TraceStep:
    """One step for many. If they all lie in one call, it has what they changed in the end."""
    depth = steps[0].depth
    stays = all(
        step.depth > depth or (step.depth == depth and step.kind in ("line", "resume", "gap"))
        for step in steps
    )
    variables: dict[str, str] = {}
    for step in steps if stays else ():
        for name, value in step.variables.items() if step.depth == depth else ():
            # A new value replaces what was said of its items, such as `dp[3]`.
            variables = {k: v for k, v in variables.items() if not k.startswith(f"{name}[")}
            variables[name] = value
    skipped = sum(step.skipped or 1 for step in steps)
    return TraceStep("gap", steps[0].line, depth, variables=variables, skipped=skipped)


def _clipped(step: TraceStep) -> TraceStep:
    shown = itertools.islice(step.variables.items(), MAX_VARIABLES)
    return replace(
        step,
        text=cut(step.text, MAX_TEXT),
        variables={cut(name, MAX_NAME): cut(value, MAX_TEXT) for name, value in shown},
        more_variables=max(0, len(step.variables) - MAX_VARIABLES),
    )
