"""Are a problem's cases valid, distinct and reproducible?"""

import os
import random
import subprocess
import sys
from collections.abc import Iterator

import msgspec

from judge import cache
from judge.authoring.check import Check, checked
from judge.authoring.redraw import drawn_digest
from judge.errors import JudgeError, UserError
from judge.problem.cases import case_for
from judge.problem.making import from_bounds
from judge.problem.model import CaseSpec, Problem, Recipe
from judge.values.domain import all_parameters, states_bounds, unbounded

MIN_DISTINCT_SHARE = 0.5  # of a generated set's calls


def check_cases(problem: Problem, case_specs: list[CaseSpec], seed: int) -> Iterator[Check]:
    digests: dict[str, str] = {}
    owners: dict[str, str] = {}
    repeats, calls = [], 0
    for case_spec in case_specs:
        try:
            case = case_for(problem, case_spec, seed)
        except UserError as error:
            yield Check("failed", "valid cases", str(error))
            return
        calls += len(case.calls)
        digests[case_spec.name] = digest = cache.digest(case.calls)
        if isinstance(recipe := case_spec.content, Recipe) and from_bounds(problem, recipe):
            # Its calls differ already, and those whose answers were too great have been left out.
            digests[case_spec.name] = drawn_digest(problem, case_spec, seed)
            continue
        if (owner := owners.setdefault(digest, case_spec.name)) != case_spec.name:
            repeats.append(f"{case_spec.place}: `{case_spec.name}` repeats `{owner}`")
        if (distinct := len(set(case.calls))) < MIN_DISTINCT_SHARE * len(case.calls):
            repeats.append(
                f"{case_spec.place}: only {distinct:,} of the {len(case.calls):,} calls "
                f"of `{case_spec.name}` differ; lower `count`, or vary the shape more"
            )
    yield Check("ok", "valid cases", f"{len(case_specs):,} cases, {calls:,} calls")
    lacking = unbounded(problem.signature)
    if lacking and any(map(states_bounds, all_parameters(problem.signature))):
        yield Check("skipped", "cases from bounds", f"`{lacking[0]}` has no bounds")
    yield checked("distinct cases", "\n".join(repeats), "no case repeats another")
    if generated := [one for one in case_specs if isinstance(one.content, Recipe)]:
        again = _drawn_elsewhere(problem, generated, seed)
        faults = [
            f"{case_spec.place}: `{case_spec.name}` differs from run to run; "
            "draw only from `rng`, and never iterate over a set"
            for case_spec, digest in zip(generated, again, strict=True)
            if digest != digests[case_spec.name]
        ]
        yield checked("reproducible cases", "\n".join(faults), "the same bytes in a new process")


def _drawn_elsewhere(problem: Problem, case_specs: list[CaseSpec], seed: int) -> list[str]:
    """A digest of each case, drawn without the cache and under another order of sets."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", "judge.authoring.redraw"],
        input=msgspec.msgpack.encode((problem, case_specs, seed)),
        env=os.environ | {"PYTHONHASHSEED": str(random.randrange(2**32))},
        capture_output=True,
        check=False,
    )
    if done.returncode:
        raise JudgeError(f"cannot draw the cases again: {done.stderr.decode()[-500:]}")
    return done.stdout.decode().split()
