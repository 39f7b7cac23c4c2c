"""Naming work that is done again and again, in a solution that ran out of time, memory or stack."""

import itertools
from collections.abc import Callable

from judge.explain import experiment, traces
from judge.explain.general import Named
from judge.languages.probing import tracing
from judge.languages.probing.tracing import Traced
from judge.model import Verdict
from judge.problem.model import Case, Problem
from judge.runner.built import BuiltSolution
from judge.runner.schedule import SMALL_BYTES
from judge.runner.session import Attempt

MAX_TRACES = 4  # of calls that do not finish
MAX_SMALL_CASES = 20
SEARCH_TOPICS = {"graphs", "grids", "bfs", "dfs"}


def name_repeats(
    built: BuiltSolution,
    failures: list[Attempt],
    small_cases: Callable[[], list[Case]],
    cancelled: Callable[[], bool],
) -> Named | None:
    """`failures` are the suite's failing call and, if there is one, the smallest."""
    built = experiment.without_prints(built)
    entries = [function.name for function in built.entry.called]
    if not (traced := experiment.rewritten(tracing.traced, built, entries)):
        return None
    failure, whole = failures[0], failures[0].question.case
    may_revisit = _may_revisit(built.problem, traced)
    if failure.ruling.overflowed and not may_revisit:
        return None
    if not (copy := experiment.rebuilt(built, traced.text)):
        return None
    with copy.session(cancelled, mode="shallow" * failure.ruling.overflowed) as session:
        first = experiment.trace(copy, session, failure.deciding_call)
        if may_revisit:
            others = _others(failures, small_cases) if len(failures) > 1 else []
            attempts = itertools.chain(
                [first], (experiment.trace(copy, session, c) for c in others)
            )
            for attempt in itertools.islice(filter(_is_endless, attempts), MAX_TRACES):
                if found := _no_visited_set(built, traced, attempt, failure):
                    return found
        if failure.ruling.overflowed:
            return None
        if not first.verdict.failed and len(whole.calls) > 1:  # its calls were slow only together
            first = experiment.trace(copy, session, whole)
    events = experiment.events(first)
    if put := traces.repeated_put(events, traced):
        return _counted(built, "repeated-expansion", "state was expanded", *put)
    if (call := traces.repeated_call(events, traced)) and _passes_memoised(
        built, entries, [whole, *small_cases()], cancelled
    ):
        return _counted(built, "no-memo", "call was made", *call)
    return None


def _others(failures: list[Attempt], small_cases: Callable[[], list[Case]]) -> list[Case]:
    """An input that has only one state, as the smallest often does, shows too little."""
    cases = [*(failure.deciding_call for failure in failures), *small_cases()[:MAX_SMALL_CASES]]
    return list({case.calls[0]: case for case in cases if len(case.calls) == 1}.values())[1:]


def _may_revisit(problem: Problem, traced: Traced) -> bool:
    """Whether a trace could show `no-visited-set`. A cycle in a tree or a linked list cannot: it is
    of the solution's own making."""
    types = [problem.signature.returns, *(each.type for each in problem.signature.parameters)]
    has_nodes = any(kind.leaf.kind in ("TreeNode", "ListNode") for kind in types)
    return not has_nodes and (traced.has_queue or (bool(traced.branching) and _is_search(problem)))


def _is_search(problem: Problem) -> bool:
    """Elsewhere a recursion that goes round, such as a binary search, lacks a base case."""
    return not problem.spec.topics or not SEARCH_TOPICS.isdisjoint(problem.spec.topics)


def _is_endless(attempt: Attempt) -> bool:
    """On a big case, even a sound search may outlast the trace."""
    is_stopped = attempt.verdict.failed and attempt.verdict is not Verdict.WRONG_ANSWER
    return is_stopped and len(attempt.question.case.calls[0]) <= SMALL_BYTES


def _no_visited_set(
    built: BuiltSolution, traced: Traced, attempt: Attempt, failure: Attempt
) -> Named | None:
    events = experiment.events(attempt)
    site = traces.returning_put(events, traced)
    if site is None and _is_search(built.problem):
        site = traces.cycling_call(events, traced)
    if site is None:
        return None
    line = experiment.own_line(failure) if failure.ruling.overflowed else None
    return Named("no-visited-set", line or experiment.line_at(built, site))


def _passes_memoised(
    built: BuiltSolution, entries: list[str], cases: list[Case], cancelled: Callable[[], bool]
) -> bool:
    """Backtracking repeats its arguments too, but there a remembered result is a wrong one."""
    rewrite = experiment.rewritten(tracing.memoised, built, entries)
    if not (copy := rewrite and experiment.rebuilt(built, rewrite.text)):
        return False
    with copy.session(cancelled) as session:
        return experiment.passes(copy, session, cases)


def _counted(built: BuiltSolution, mistake: str, what: str, site: int, times: int) -> Named:
    evidence = f"On the failing case, the same {what} at least {times:,} times."
    return Named(mistake, experiment.line_at(built, site), evidence)
