"""Making cases: arguments, with the reference's answers and the effort that they take."""

import contextlib
import functools
import random
import re
from collections.abc import Iterable, Iterator
from typing import Any

import msgspec
from msgspec.structs import replace

from judge import cache
from judge.bounded import Overrun
from judge.errors import UserError
from judge.problem import references
from judge.problem.code import authors_code, rules_of
from judge.problem.model import BOUNDS_SHAPE, Case, CaseSpec, Problem, Recipe
from judge.problem.rules import Args, Invalid, Rules
from judge.problem.spec import Reference, Spec
from judge.python_harness.driver import HUGE_INT
from judge.values.codec import Misfit, read_answer, typed_args, wanted_by
from judge.values.domain import INTEGERS, is_bounded
from judge.values.signature import Signature
from judge.values.validate import check_bounds
lazy from judge.problem.stock import drawn

MAX_CASE_BYTES = 64 * 2**20
MAX_ANSWER_BYTES = 2 * 2**20  # for all of a case's calls, beyond twice their input
LONG_NUMBER = re.compile(r"-?\d{10,}")
MAX_SECONDS = 600  # for making one case
SMALL_SIZE = 7
STEPS_PER_ITEM = 10
SET_UP_MS = 2  # for each drawn call: a sound solution may fill tables as big as the bounds allow


def make_case(spec: Spec, calls: Iterable[Args], seconds: float = 0) -> Case:
    """Raises `Invalid` if the statement does not allow a call. `seconds` bounds each reference."""
    rules = rules_of(spec)
    return _answered(spec, (_allowed(spec, rules, args) for args in calls), seconds)


def _allowed(spec: Spec, rules: Rules, args: Args) -> Args:
    assert spec.signature
    try:
        args = typed_args(spec.signature, args)
    except ValueError as error:
        raise Invalid(f"the arguments do not fit the signature: {error}") from None
    try:
        check_bounds(spec.signature, args)
    except ValueError as error:
        raise Invalid(str(error)) from None
    rules.validate(args)
    return args


def _answered(spec: Spec, calls: Iterable[Args], seconds: float = 0) -> Case:
    signature, rules = spec.signature, rules_of(spec)
    assert signature
    lines, efforts = [], []
    for args in calls:
        lines.append(msgspec.json.encode(args))
        efforts.append(rules.effort(args))
    # Without a count of steps, the slowest sound approach sets the time limit.
    timed = _timed_at_once(spec) if None in efforts else []
    runs = [
        references.run(reference.file, signature, lines, seconds=seconds)
        for reference in timed or spec.references[:1]
    ]
    if is_bounded(signature):
        _check_sizes(signature, lines, runs[0].replies)
    expected = [
        read_reply(spec.references[0].file, signature, *pair)
        for pair in zip(lines, runs[0].replies, strict=True)
    ]
    costs = max((run.cpu_ms for run in runs), key=sum) if timed else [e or 0 for e in efforts]
    if not timed:
        return Case(lines, expected, sum(costs), hardest=_hardest(costs))
    lacks_slow = timed != spec.references
    return Case(lines, expected, 0, sum(costs), _hardest(costs), lacks_slow=lacks_slow)


def _timed_at_once(spec: Spec) -> list[Reference]:
    return [one for at, one in enumerate(spec.references) if not (at and one.slow)]


def _hardest(costs: list[float]) -> float:
    return max(costs) / total if (total := sum(costs)) else 1


def with_slow_references(problem: Problem, case: Case) -> Case:
    """They may take seconds, which only a solution that is as slow should have to wait for."""

    def slowest() -> list[float]:
        slow = [one.file for one in problem.spec.references if one.slow]
        runs = [references.run(file, problem.signature, case.calls) for file in slow]
        return max((run.cpu_ms for run in runs), key=sum)

    costs = cache.cached("timings", cache.digest(problem.code, case.calls), list[float], slowest)
    if sum(costs) > case.reference_ms:
        case = replace(case, reference_ms=sum(costs), hardest=_hardest(costs))
    return replace(case, lacks_slow=False)


class _TooGreat(Invalid):
    """The answers to the calls at these `positions` are more than a solution could return."""

    def __init__(self, positions: set[int]) -> None:
        super().__init__("the answer is too long, or too great for the type that is returned")
        self.positions = positions


def _check_sizes(signature: Signature, calls: list[bytes], replies: list[tuple[str, str]]) -> None:
    """Bounds on the input seldom bound the answer. Statements promise that it fits its type."""
    span = INTEGERS.get(signature.answer.leaf.kind)
    room, positions = MAX_ANSWER_BYTES + 2 * sum(map(len, calls)), set()
    for at, (mark, text) in enumerate(replies):
        overflows = span and (
            HUGE_INT in text
            or not all(span[0] <= int(n[:30]) <= span[1] for n in LONG_NUMBER.findall(text))
        )
        if (mark == "=" and len(text) > room) or (overflows and "\t" not in text):
            positions.add(at)
        else:
            room -= len(text)
    if positions:
        raise _TooGreat(positions)


def retimed(spec: Spec, case: Case) -> Case:
    """With the references' time as it is now, if that is less. A busy machine inflates it."""
    assert spec.signature
    timed = _timed_at_once(spec) if case.lacks_slow else spec.references
    runs = [references.run(each.file, spec.signature, case.calls) for each in timed]
    return replace(case, reference_ms=min(case.reference_ms, max(sum(run.cpu_ms) for run in runs)))


def read_reply(file: str, signature: Signature, call: bytes, reply: tuple[str, str]) -> Any:
    """The answer of one of the problem's own solutions."""
    mark, text = reply
    with contextlib.suppress(Misfit, OverflowError):
        if mark == "=":
            answer = read_answer(signature, call, text.partition("\t")[0].encode())
            msgspec.msgpack.encode(answer)  # refuses integers beyond 64 bits, as the cache would
            return answer
    given = text.rpartition("\t")[2]
    given = msgspec.json.decode(given) if mark != "=" or "\t" in text else given
    what = f"a broken structure ({given})" if mark == "#" else given[:200]
    raise UserError(
        f"the reference must return {wanted_by(signature)}, but it gave {what}",
        references.given(signature, call),
        file,
    )


def from_bounds(problem: Problem, recipe: Recipe) -> bool:
    return recipe.shape == BOUNDS_SHAPE and is_bounded(problem.signature)


def draw(problem: Problem, recipe: Recipe, name: str, seed: int) -> Iterator[Args]:
    """The arguments of each call of a generated case."""
    # A text seed is hashed with SHA-512, so PYTHONHASHSEED plays no part.
    rng, rules = random.Random(f"{seed} {name}"), rules_of(problem.spec)
    if from_bounds(problem, recipe):
        check = functools.partial(_allowed, problem.spec, rules)
        yield from drawn(problem.signature, rules, recipe, rng, check)
        return
    for call in range(recipe.count):
        args = rules.generate(recipe.shape, rng, **recipe.parameters)
        if not call and len(msgspec.json.encode(args)) * recipe.count > MAX_CASE_BYTES:
            raise Invalid(f"it would take over {MAX_CASE_BYTES >> 20} MB; lower `count` or `size`")
        yield list(args)


def make_apart(problem: Problem, case_spec: CaseSpec, seed: int) -> Case:
    """In a process of its own: Python's threads could make only one case at a time."""
    without_cases = replace(problem, case_specs=[])  # which may be large, and are not needed
    try:
        with references.authors_process() as process:
            return process.call(_make_listed, without_cases, case_spec, seed, seconds=MAX_SECONDS)
    except Overrun as overrun:
        cause = f"making case `{case_spec.name}` {overrun}"
        raise UserError(cause, "Check its generator and its size.", case_spec.place) from None


def _make_listed(problem: Problem, case_spec: CaseSpec, seed: int) -> Case:
    assert isinstance(case_spec.content, Recipe)
    with authors_code(case_spec.place, f"case `{case_spec.name}`"):
        return make_generated(problem, case_spec.content, case_spec.name, seed)


def make_generated(problem: Problem, recipe: Recipe, name: str, seed: int) -> Case:
    if from_bounds(problem, recipe):
        return _with_leeway(problem, recipe, _with_answers_that_fit(problem, recipe, name, seed))
    case = make_case(problem.spec, draw(problem, recipe, name, seed))
    return _with_leeway(problem, recipe, case) if is_bounded(problem.signature) else case


def _with_leeway(problem: Problem, recipe: Recipe, case: Case) -> Case:
    """A reference may leave all its work to `sorted` or `set`. Doing it by hand is sound too."""
    size = recipe.parameters.get("size")
    items = sum(min(size, len(call)) if isinstance(size, int) else 0 for call in case.calls)
    steps = 0 if problem.signature.methods else STEPS_PER_ITEM * items
    return replace(case, effort=case.effort + steps, call_ms=SET_UP_MS)


def _with_answers_that_fit(problem: Problem, recipe: Recipe, name: str, seed: int) -> Case:
    """Other calls are left out. If that is all of them, smaller ones are drawn."""
    calls = list(draw(problem, recipe, name, seed))
    try:
        return _answered(problem.spec, calls)
    except UserError as error:
        hint = f"{error.hint} That is in `{name}`, which was drawn from the bounds."
        raise UserError(error.cause, hint.strip(), error.place) from None
    except _TooGreat as refused:
        if calls := [args for at, args in enumerate(calls) if at not in refused.positions]:
            return _answered(problem.spec, calls)
        size, layout, values = (recipe.parameters[key] for key in ("size", "layout", "values"))
        less: dict[str, Any] = {"size": size // 2} if values == "few" else {"values": "few"}
        if not size:
            if not layout and values == "few":
                raise
            less = {"size": SMALL_SIZE, "layout": "", "values": "few"}
        recipe = replace(recipe, parameters=recipe.parameters | less)
        return _with_answers_that_fit(problem, recipe, name, seed)
