"""Naming the mistake behind a wrong answer, from the solution's answers to many small cases."""

from collections.abc import Callable, Iterator

import msgspec

from judge.explain.experiment import first_calls
from judge.explain.general import Named
from judge.explain.suspects import Suspects, is_alike
from judge.model import Verdict
from judge.problem.cases import case_for
from judge.problem.code import rules_of
from judge.problem.model import PUBLIC_SEED, Case, CaseSpec, Problem, Recipe
from judge.problem.rules import Observation, Rules
from judge.runner.built import BuiltSolution
from judge.runner.schedule import SMALL_BYTES
from judge.runner.session import Attempt, Session
from judge.runner.verdict import rule_on_reply

FIRST_CALLS, MOST_CALLS = 120, 500  # from each generated set
ENOUGH_WRONG = 10  # answers among the first calls, or the rest are made too
TELLING = 4  # wrong answers of a batch
REPEATED = 20  # wrong answers that are asked for again
MIN_OBSERVED = 20
MAX_WRITTEN = 200


def name_wrong_answers(
    built: BuiltSolution,
    case_specs: list[CaseSpec],
    failure: Attempt,
    cancelled: Callable[[], bool],
) -> Named | None:
    """The known mistake that answers as the solution does, or else the one that the rules see.

    `failure` is the smallest known. Most problems' rules look for none, and then the search ends
    when no known mistake is left.
    """
    problem, rules = built.problem, rules_of(built.problem.spec)
    diagnoses, suspects = type(rules).diagnose is not Rules.diagnose, Suspects(problem)
    with built.session(cancelled) as session:
        answers, batches = _Answers(built, session), []
        for batch in answers.in_batches(case_specs, failure):
            batches.append(batch)
            # A few wrong answers rule out most mistakes, which then need not answer all the rest.
            suspects.keep_alike([seen for seen in batch if not seen.right][:TELLING])
            if not (suspects or diagnoses):
                return None
        if not answers.wrong:
            return None
        for batch in batches:
            suspects.keep_alike(batch)
        # Answers to a few calls, where it raised or hung on the rest, may match by chance.
        mistake = suspects.only_one() if answers.are_enough else None
        if not mistake and len({repr(observation.actual) for observation in answers.seen}) > 1:
            mistake = rules.diagnose(answers.seen)
        return Named(mistake) if isinstance(mistake, str) and answers.repeat() else None


def small_cases(problem: Problem, case_specs: list[CaseSpec]) -> list[Case]:
    """The written ones, and then the start of each generated set."""
    return _written(problem, case_specs) + list(_parts(problem, case_specs, 0, MOST_CALLS))


class _Answers:
    """What the solution has answered so far."""

    def __init__(self, built: BuiltSolution, session: Session) -> None:
        self._built, self._session = built, session
        self._asked: list[Case] = []
        self._by_call: dict[bytes, Observation] = {}
        self._has_stopped = False  # a call hung or exited, as the next ones may well do

    @property
    def seen(self) -> list[Observation]:
        return list(self._by_call.values())

    @property
    def wrong(self) -> list[Observation]:
        return [observation for observation in self.seen if not observation.right]

    @property
    def are_enough(self) -> bool:
        """Fewer will do only if the problem has no more small cases, and it answered them all."""
        asked = {*case.calls for case in self._asked}
        return len(self._by_call) >= MIN_OBSERVED or self._by_call.keys() == asked

    def in_batches(
        self, case_specs: list[CaseSpec], failure: Attempt
    ) -> Iterator[list[Observation]]:
        """The cheapest first. No batch is generated or run before the caller asks for it."""
        problem = self._built.problem
        if len((failing := failure.deciding_call).calls[0]) <= SMALL_BYTES:
            is_whole = len(failure.question.case.calls) == 1
            yield self._noted(failing, failure) if is_whole else self._ask([failing])
        yield self._ask(_written(problem, case_specs))
        for start, stop in ((0, FIRST_CALLS), (FIRST_CALLS, MOST_CALLS)):
            for part in _parts(problem, case_specs, start, stop):
                if self._has_stopped:
                    break
                yield self._ask([part])
            if len(self.wrong) >= ENOUGH_WRONG:
                return
            self._has_stopped = False

    def repeat(self) -> bool:
        """Whether it gives its wrong answers again. One that answers by chance may look like any
        mistake."""
        wrong = self.wrong[:REPEATED]
        case = Case(
            [msgspec.json.encode(observation.args) for observation in wrong],
            [observation.expected for observation in wrong],
            sum(case.effort for case in self._asked),
            sum(case.reference_ms for case in self._asked),
        )
        again = _observations(case, self._session.attempt(case, self._built.limit_ms(case)))
        return len(again) == len(wrong) and all(
            is_alike(self._built.problem, before, after.actual)
            for before, after in zip(wrong, again.values(), strict=True)
        )

    def _ask(self, cases: list[Case]) -> list[Observation]:
        observed = []
        for case in cases:
            if not self._has_stopped:
                attempt = self._session.attempt(case, self._built.limit_ms(case))
                observed += self._noted(case, attempt)
        return observed

    def _noted(self, case: Case, attempt: Attempt) -> list[Observation]:
        observed = _observations(case, attempt)
        self._asked.append(case)
        self._by_call |= observed
        self._has_stopped = len(attempt.facts.replies) < len(case.calls)
        return list(observed.values())


def _observations(case: Case, attempt: Attempt) -> dict[bytes, Observation]:
    """By call. One that raises tells nothing."""
    observed = {}
    for at, (call, line) in enumerate(zip(case.calls, attempt.facts.replies, strict=False)):
        ruling = rule_on_reply(line, at, attempt.question)
        if ruling.verdict in (Verdict.ACCEPTED, Verdict.WRONG_ANSWER):
            args, is_right = msgspec.json.decode(call), not ruling.verdict.failed
            observed[call] = Observation(args, case.expected[at], ruling.actual, is_right)
    return observed


def _written(problem: Problem, case_specs: list[CaseSpec]) -> list[Case]:
    cases = [one.content for one in case_specs if not problem.group_of(one).open]
    small = [case for case in cases if isinstance(case, Case) and len(case.calls[0]) <= SMALL_BYTES]
    return small[:MAX_WRITTEN]


def _parts(problem: Problem, case_specs: list[CaseSpec], start: int, stop: int) -> Iterator[Case]:
    """Those calls of each small set. Its seed is the public one, for which they may be cached."""
    for case_spec in case_specs:
        recipe, group = case_spec.content, problem.group_of(case_spec)
        if (
            not isinstance(recipe, Recipe)
            or recipe.count <= max(1, start)
            or group.big
            or group.open
        ):
            continue
        case = case_for(problem, first_calls(case_spec, stop), PUBLIC_SEED)
        if calls := case.calls[start:stop]:
            share = len(calls) / len(case.calls)
            effort, reference_ms = case.effort * share, case.reference_ms * share
            yield Case(calls, case.expected[start:stop], effort, reference_ms, call_ms=case.call_ms)
