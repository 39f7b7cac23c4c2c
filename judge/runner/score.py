"""A score from 0 to 100 by the spec's group weights, with the working that adds up to it.

No time goes into it, only verdicts. It falls in one of two bands, so that a solution with a wrong
answer stays below one that is right but slow.
"""

import itertools
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

from msgspec.structs import replace

from judge.model import CaseResult, Points, Rule, SubmissionResult, Verdict
from judge.problem.model import Problem
from judge.runner.schedule import shares_process

# Both are shares of what the groups that are not big are worth together.
WRONG_AT_MOST = 0.6
SLOW_AT_LEAST = 0.7
GUESS_CREDIT = 0.1


class Score(NamedTuple):
    value: float | None  # None where the judge failed
    working: list[Points]


def scored(problem: Problem, result: SubmissionResult) -> SubmissionResult:
    """Out of the cases that the result lists. One that was skipped earns nothing."""
    value, working = _added_up(list(_lines(problem, result.cases)))
    return replace(result, score=value, working=working)


def total(results: list[SubmissionResult]) -> Score:
    """An assignment's score, of which each problem is an equal share."""
    share, lines = 1 / len(results), []
    for result in results:
        if (value := result.score) is None:
            return Score(None, [])
        lines.append(Points(Rule.PROBLEM, share * value, share * 100, result.title, figure=value))
    return _added_up(lines)


def overruled(judged: Score, value: float, reason: str) -> Score:
    """The judge's own working stays, and one more line leads from it to staff's score."""
    value = round(value, 2)
    line = Points(Rule.STAFF, round(value - (judged.value or 0), 2), figure=value, reason=reason)
    return Score(value, [*judged.working, line])


def _lines(problem: Problem, cases: list[CaseResult]) -> Iterator[Points]:
    groups = problem.spec.groups
    cases = [case for case in cases if not groups[case.group].open]
    by_group = {name: [case for case in cases if case.group == name] for name in groups}
    points = _shares({name: groups[name].weight for name in groups if by_group[name]})
    worth = {name: possible / len(by_group[name]) for name, possible in points.items()}
    written = {case_spec.name for case_spec in problem.case_specs if shares_process(case_spec)}
    counted = []
    for name, possible in points.items():
        own = by_group[name]
        passed = [case for case in own if case.verdict is Verdict.ACCEPTED]
        yield Points(Rule.GROUP, worth[name] * len(passed), possible, name, len(passed), len(own))
        # Which cases a slow solution just passes is down to noise, so speed counts by the group.
        is_slow = any(case.verdict.exhausted for case in own)
        kept = [case for case in passed if case.name in written or not is_slow]
        if lost := len(passed) - len(kept):
            yield Points(Rule.SPEED, -worth[name] * lost, name=name, passed=lost)
        counted += kept

    earned = sum(worth[case.group] for case in counted)
    small = sum(possible for name, possible in points.items() if not groups[name].big)
    if any(case.verdict.failed and not case.verdict.exhausted for case in cases):
        discount, cap = (1 - GUESS_CREDIT) * _best_guess(counted, worth), WRONG_AT_MOST * small
        yield Points(Rule.GUESS, -discount, figure=GUESS_CREDIT)
        yield Points(Rule.CAP, (earned - discount) * (cap / 100 - 1), figure=cap)
    elif {case.verdict for case in cases if case.name in written} == {Verdict.ACCEPTED}:
        # Even the slowest right solution passes the small written cases.
        floor = SLOW_AT_LEAST * small
        yield Points(Rule.FLOOR, max(0, floor - earned), figure=floor)


def _shares(weights: dict[str, float]) -> dict[str, float]:
    """Of 100. Groups that all weigh nothing share it equally."""
    whole = sum(weights.values())
    return {name: 100 * w / whole if whole else 100 / len(weights) for name, w in weights.items()}


def _best_guess(passed: list[CaseResult], worth: dict[str, float]) -> float:
    """The most of these cases' points that one constant answer would have earned too."""
    by_answer: defaultdict[str, float] = defaultdict(float)
    for case in passed:
        if case.calls == 1:
            by_answer[repr(case.expected)] += worth[case.group]
    return max(by_answer.values(), default=0)


def _added_up(exact: list[Points]) -> Score:
    """The score has one decimal and each line two. A last line makes up the difference."""
    value = round(sum(line.earned for line in exact) + 1e-9, 1)  # a half goes up, as by hand
    # Rounding the running total makes thirds 33.33, 33.34 and 33.33, which add up to 100.
    totals = [round(x, 2) for x in itertools.accumulate((p.possible for p in exact), initial=0.0)]
    lines = []
    for line, (before, after) in zip(exact, itertools.pairwise(totals), strict=True):
        possible = round(after - before, 2)
        earned = round(line.earned * (possible / line.possible if line.possible else 1), 2)
        if earned or line.rule in (Rule.GROUP, Rule.PROBLEM):
            figure = round(line.figure, 2)
            lines.append(replace(line, earned=earned, possible=possible, figure=figure))
    if rest := round(value - sum(line.earned for line in lines), 2):
        lines.append(Points(Rule.ROUNDING, rest))
    return Score(value, lines)
