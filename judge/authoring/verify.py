"""Proving a problem sound."""

import threading
from collections.abc import Collection, Iterator
from pathlib import Path

from msgspec.structs import replace

from judge.authoring import solutions
from judge.authoring.brute_force import check_brute_force
from judge.authoring.cases import check_cases
from judge.authoring.check import Check
from judge.authoring.mutants import check_mutants
from judge.parallel import in_order
from judge.problem.model import Problem
from judge.problem.places import is_bundled
from judge.runner.settings import Settings
from judge.runner.watcher import Until
from judge.sandbox.launch import require_protections

EXPECTATIONS = {
    "references": solutions.references,
    "mistakes": solutions.mistakes,
    "examples": solutions.examples,
}
PARTS = ("cases", *EXPECTATIONS, "mutants")


def verify(problem: Problem, settings: Settings, only: Collection[str] = ()) -> Iterator[Check]:
    parts = only or _usual_parts(problem, settings)
    require_protections(trust=settings.trust)
    all_big = all(group.big or group.open for group in map(problem.group_of, problem.case_specs))
    settings = replace(settings, quick=settings.quick and not all_big)
    expectations = {
        part: list(find(problem)) for part, find in EXPECTATIONS.items() if part in parts
    }
    if "cases" in parts:
        for check in check_cases(problem, settings.select(problem), settings.seed):
            yield check
            if check.outcome == "failed" and check.subject == "valid cases":
                return
    if "references" in parts and problem.spec.brute_force:
        yield check_brute_force(problem, problem.case_specs, settings.seed)
    # Side by side, each on one core: a second would only start cases after the one that fails.
    alone = replace(settings, jobs=1, explain=False)
    over = threading.Event()
    yield from in_order(
        lambda expectation: solutions.check_solution(
            problem, expectation, alone, Until(over.is_set)
        ),
        [*found for found in expectations.values()],
        settings.jobs,
        over,
    )
    for part, found in expectations.items():
        if not found:
            yield Check("skipped", part, "there are none")
    if "mutants" in parts:
        strict = bool(only) or problem.spec.equivalent_mutants is not None
        yield from check_mutants(problem, settings, strict=strict)


def _usual_parts(problem: Problem, settings: Settings) -> Collection[str]:
    """Mutants take the longest, and those of a bundled problem are known to be rejected."""
    borrowed = not is_bundled(Path(problem.path)) and all(
        is_bundled(Path(reference.file)) for reference in problem.spec.references
    )
    return PARTS[:-1] if settings.quick or borrowed else PARTS
