"""A problem's own code, on inputs that shrinking made up and that its author never tried.

It may raise or hang on one, such as an empty grid. That input is then left out, with a note.
"""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import msgspec

from judge.bounded import Overrun
from judge.errors import UserError
from judge.explain.guard import Guard
from judge.model import Picture
from judge.problem.code import authors_code, rules_of
from judge.problem.making import make_case
from judge.problem.model import Case, Problem
from judge.problem.references import authors_process
from judge.problem.rules import Args, Invalid, Rules
from judge.problem.spec import Spec
from judge.values.domain import is_bounded
from judge.values.observed import observed
from judge.values.shrink import with_fewer_parts, with_simpler_parts
from judge.values.validate import check_bounds

SECONDS = 5


class ProblemCode:
    def __init__(self, problem: Problem, guard: Guard) -> None:
        self._spec, self._guard, self._rules = problem.spec, guard, rules_of(problem.spec)

    def case(self, calls: list[Args]) -> Case | None:
        with self._guard.step(), contextlib.suppress(Invalid):
            return make_case(self._spec, calls, SECONDS)
        return None

    def explain(self, args: Args, expected: Any) -> str:
        return (self._call(_explain, args, expected) or "") if self._has("explain") else ""

    def picture(self, args: Args) -> Picture | None:
        picture: Picture | None = self._call(_picture, args) if self._has("picture") else None
        return picture

    def smaller_than(self, failing: Args) -> Callable[[Args], Iterator[Args]]:
        """What to try in place of `failing`, and then of each smaller case that fails too."""
        stated = self._spec.signature
        assert stated
        # Rules that offer smaller cases know best what may change, unless bounds say so.
        rewrite = not self._has("smaller") or is_bounded(stated)
        signature = observed(stated, failing) if rewrite else stated

        def smaller(args: Args) -> Iterator[Args]:
            yield from self._own_smaller(args)
            yield from with_fewer_parts(stated, args)
            for simpler in with_simpler_parts(signature, args) if rewrite else ():
                with contextlib.suppress(ValueError):
                    check_bounds(signature, simpler)
                    yield simpler

        return smaller

    def _has(self, method: str) -> bool:
        return getattr(type(self._rules), method) is not getattr(Rules, method)

    def _own_smaller(self, args: Args) -> Iterator[Args]:
        try:
            yield from self._rules.smaller(args)
        except Exception as error:
            self._guard.note(error)

    def _call(self, function: Callable[..., object], *args: object) -> Any:
        file = self._spec.rules
        with self._guard.step(), authors_process() as process:
            try:
                return process.call(_as_author, file, function, self._spec, *args, seconds=SECONDS)
            except Overrun as overrun:
                raise UserError(
                    f"on a shrunk input, the problem's code {overrun}", place=file
                ) from None
        return None


def _as_author(file: str, function: Callable[..., object], *args: object) -> object:
    with authors_code(file):
        return function(*args)


def _explain(spec: Spec, args: Args, expected: Any) -> str | None:
    why: str | None = msgspec.convert(rules_of(spec).explain(args, expected), str | None)
    return why


def _picture(spec: Spec, args: Args) -> Picture | None:
    """A record checks no types when it is made, and a page must be able to draw it."""
    drawn = rules_of(spec).picture(args)
    return None if drawn is None else msgspec.convert(msgspec.to_builtins(drawn), Picture)
