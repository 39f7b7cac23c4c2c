"""Naming a mistake by mending it in a copy, which must then do better on the failing calls."""

import re
from collections.abc import Callable

from judge.explain import experiment
from judge.explain.general import Named
from judge.languages.probing import mending
from judge.languages.probing.rewriting import Rewrite
from judge.model import Verdict
from judge.problem.model import Case
from judge.runner.built import BuiltSolution
from judge.runner.session import Attempt
from judge.values.types import Type

# What an error says when a list is used as a set.
SET_METHOD = (
    r"'list' object has no attribute '(add|discard|update|union|\w*(difference|intersection)\w*)'"
    r"|unsupported operand.*('list' and 'set'|'set' and 'list')|\.(has|add|delete) is not a func"
)
SYMPTOM = r"\b(None|null|undefined|no value|empty items?|nan|NaN|inf|Infinity)\b|\.\d{9}|^\d{10}"
GREAT_NUMBER = r"\d{5}"
LIMIT = r"(?i)M(AX|IN)_?(VALUE|INT)|(INT|LONG)(32|64)?_M(AX|IN)|numeric_limits"
RUNNING_BEST = r"(?m)\w :?= [\w.]++(?=[;,]|$)"  # as in `best = INT_MIN;`
PRODUCT = r"[\w\])] ?\*=? ?[a-zA-Z(]"


class Mends:
    """`failures` are the suite's failing call and the smallest one; `passed` are small cases."""

    def __init__(
        self,
        built: BuiltSolution,
        failures: list[Attempt],
        passed: list[Case],
        cancelled: Callable[[], bool],
    ) -> None:
        self._built, self._failures, self._passed = built, failures, passed
        self._cancelled, self._signature = cancelled, built.problem.signature
        self._cases = [failure.deciding_call for failure in failures]

    def mistake(self) -> Named | None:
        """The cheapest first. Each builds a copy only if the text has a place for its mistake."""
        tests = [self._list_as_set, self.not_in_place, self._digit_as_number]
        tests += [self._identity, self._overflow, self._wrong_type]
        return next(filter(None, (test() for test in tests)), None) if self._recurs() else None

    def _recurs(self) -> bool:
        """A call that failed by chance, or after another one, might pass in any copy."""
        if len(self._failures) > 1:  # the smallest has failed in a process of its own
            return True
        with self._built.session(self._cancelled) as session:
            again = experiment.run(self._built, session, self._cases[0])
        return again.verdict is self._failures[0].verdict

    def _list_as_set(self) -> Named | None:
        raised = self._failures[-1].ruling.raised
        if not (raised and re.search(SET_METHOD, raised.message)):
            return None
        positions = self._positions(lambda kind: kind.depth == 1)
        rewrite = self._rewritten(mending.as_set, self._built.entry.name, positions)
        if not self._is_mended(self._tried(rewrite)):
            return None
        return Named("list-as-set", experiment.own_line(self._failures[-1]))

    def not_in_place(self) -> Named | None:
        signature = self._signature
        if not signature.changes or not signature.answer.depth:
            return None
        at = signature.position(signature.changes)
        position = at - len(signature.passed)
        rewrite = self._rewritten(mending.in_place, self._built.entry.name, position)
        if not (rewrite and (tried := self._tried(rewrite))):
            return None
        # The result may be wrong as well. It is still lost, if only the copy changes the argument.
        given = experiment.arguments(self._cases[-1])[at]
        again = tried[len(self._cases) - 1]
        was_lost = again.verdict is Verdict.WRONG_ANSWER and (
            self._failures[-1].ruling.actual == given != again.ruling.actual
        )
        if not (was_lost or self._is_mended(tried)):
            return None
        return Named("not-in-place", self._line(rewrite.sites[0]))

    def _digit_as_number(self) -> Named | None:
        positions = self._positions(lambda kind: kind.leaf.kind in ("char", "string"))
        if not positions or not re.search(rb'"[^",\d]*+\d', self._cases[-1].calls[0]):
            return None
        rewrite = self._rewritten(mending.digits_as_text, self._built.entry.name, positions)
        if not (rewrite and self._is_mended(self._tried(rewrite))):
            return None
        return Named("digit-as-number", self._line(rewrite.sites[0]))

    def _identity(self) -> Named | None:
        tried = self._tried(self._rewritten(mending.by_value))
        if not self._is_mended(tried) or not (sites := _mended_sites(tried[len(self._cases) - 1])):
            return None
        return Named("compares-identity", self._line(sites[0]))

    def _overflow(self) -> Named | None:
        """Stopping at the limit mends a sentinel, but not a sum. There the overflow must change the
        answer, and be absent from some case that passes. If it is meant, as in a hash, then doing
        without it spoils a case that passes, or changes nothing."""
        tried = self._tried(self._rewritten(mending.saturated)) if self._may_overflow() else []
        failing, passing = tried[: len(self._cases)], tried[len(self._cases) :]
        if not tried or not all(map(_mended_sites, failing)):
            return None
        before, after = self._failures[-1], failing[-1]
        is_cause = self._is_mended(tried) or (
            (before.verdict, before.ruling.actual) != (after.verdict, after.ruling.actual)
            and not after.verdict.exhausted
            and not any(each.verdict.failed for each in passing)
            and not all(map(_mended_sites, passing))
        )
        return Named("overflow", self._line(_mended_sites(after)[0])) if is_cause else None

    def _may_overflow(self) -> bool:
        """A great number shows, a limit is stored, or the input is enough for a great product."""
        text, case = self._built.source.text, self._cases[-1]
        given = case.calls[0].decode()
        answers = [case.expected, *(failure.ruling.actual for failure in self._failures)]
        return bool(
            re.search(GREAT_NUMBER, given + repr(answers))
            or re.search(LIMIT, re.sub(RUNNING_BEST, "", text))
            or (re.search(PRODUCT, text) and re.search(r"\d\d|(\d,){9}", given))
        )

    def _wrong_type(self) -> Named | None:
        """No value, an infinite one or a rounding error is more often a symptom than a cause."""
        if not (wrong := self._failures[-1].ruling.wrong_type) or not wrong.wanted:
            return None
        evidence, entry = f"It must be {wrong.wanted}.", self._built.entry
        if not re.search(SYMPTOM, wrong.value):
            return Named("wrong-type", None, evidence)
        if self._signature.changes or not self._signature.function:
            return None
        if experiment.rewritten(mending.lacks_return, self._built, entry.name):
            return Named("wrong-type", entry.line, f"{evidence} This function returns nothing.")
        return None

    def _positions(self, wanted: Callable[[Type], bool]) -> list[int]:
        passed = self._signature.passed if self._signature.function else []
        return [at - len(passed) for at, parameter in enumerate(passed) if wanted(parameter.type)]

    def _rewritten(self, mend: Callable[..., Rewrite | None], *args: object) -> Rewrite | None:
        return experiment.rewritten(mend, self._built, *args)

    def _tried(self, rewrite: Rewrite | None) -> list[Attempt]:
        """On the failing calls, and then on the cases that passed. Empty if it cannot be built."""
        if self._cancelled() or not (
            copy := rewrite and experiment.rebuilt(self._built, rewrite.text)
        ):
            return []
        with copy.session(self._cancelled) as session:
            tried = [experiment.run(copy, session, case) for case in self._cases]
            if any(each.verdict.exhausted or each.loading for each in tried):
                return []
            return tried + [experiment.run(copy, session, case) for case in self._passed]

    def _is_mended(self, tried: list[Attempt]) -> bool:
        return bool(tried) and all(each.verdict is Verdict.ACCEPTED for each in tried)

    def _line(self, site: int) -> int:
        return experiment.line_at(self._built, site)


def _mended_sites(attempt: Attempt) -> list[int]:
    return [event.site for event in experiment.events(attempt) if event.kind == "mend"]
