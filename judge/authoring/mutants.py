"""Mutation testing: do the cases reject every small slip in a problem's references?"""

import json
import operator
import re
import threading
from collections.abc import Iterator
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from judge.api import run_job
from judge.authoring.check import Check
from judge.discovery.sources import read_source
from judge.errors import JudgeError
from judge.languages.python.mutations import Mutation, mutations
from judge.model import Verdict
from judge.parallel import in_order
from judge.problem.model import Problem
from judge.problem.spec import Reference
from judge.runner.job import Job
from judge.runner.settings import Settings
from judge.runner.watcher import Until

TOKEN = re.compile(r"\s*(?:[\w.]+|[-+*/%<>=!&|^]+|\S)")
NONE = "it has no operator, number or statement to change"
ADVICE = (
    "Add a case that rejects each. If one is right on every allowed input, "
    "copy its line under `equivalent_mutants:` in the spec, with the reason."
)


class Mutant(NamedTuple):
    name: str
    mutation: Mutation
    verdict: Verdict


def check_mutants(problem: Problem, settings: Settings, *, strict: bool) -> Iterator[Check]:
    """A mutant that passes is a warning, or with `strict` a failure."""
    listed = problem.spec.equivalent_mutants or {}
    unused = set(listed)
    for reference in problem.spec.references:
        mutants = _judged_mutants(problem, reference, settings)
        # Whether a slower mutant passes can depend on the machine, so such a one may be listed.
        right = [m for m in mutants if not m.verdict.failed or m.verdict.exhausted]
        unused -= {mutant.name for mutant in right}
        missed = [m for m in right if not m.verdict.failed and not listed.get(m.name)]
        equivalent = sum(bool(listed.get(mutant.name)) for mutant in right)
        detail = f"{len(mutants) - equivalent - len(missed)} rejected, {equivalent} equivalent"
        subject = f"mutants of {Path(reference.file).name}"
        if not missed:
            yield Check("ok", subject, detail) if mutants else Check("skipped", subject, NONE)
            continue
        lines = [f"{json.dumps(m.name)}:  # line {m.mutation.line}" for m in missed]
        detail = "\n".join([f"{detail}, {len(missed)} passed. {ADVICE}", *lines])
        yield Check("failed" if strict else "warning", subject, detail)
    if unused:
        fault = "these are rejected, or are no mutants of the references. Take them off the list."
        lines = [fault, *map(json.dumps, sorted(unused))]
        yield Check("failed", "equivalent_mutants", "\n".join(lines))


def _judged_mutants(problem: Problem, reference: Reference, settings: Settings) -> list[Mutant]:
    source, over = read_source(Path(reference.file)), threading.Event()
    listed = problem.spec.equivalent_mutants or {}

    def judged(mutation: Mutation) -> Mutant:
        name = _name(source.text, mutation)
        # A slow reference takes seconds on each big case, and so would each of its mutants.
        quick = reference.slow or (settings.quick and name in listed)
        own = replace(settings, jobs=1, explain=False, quick=quick, await_overflow=False)
        job = Job("mutant", replace(source, text=mutation.text), problem, own)
        result = run_job(job, Until(over.is_set))
        if result.verdict is Verdict.JUDGE_ERROR:
            raise JudgeError(f"a mutant of {reference.file}: {result.summary}")
        return Mutant(name, mutation, result.verdict)

    return list(in_order(judged, mutations(source.text), settings.jobs, over))


def _name(original: str, mutation: Mutation) -> str:
    """The lines that change, with the change marked: `while low {{< => <=}} high:`."""
    before, after = original.split("\n"), mutation.text.split("\n")
    start, end = _shared_ends(before, after)
    old, new = (_tokens(lines[start : len(lines) - end]) for lines in (before, after))
    start, end = _shared_ends(old, new)
    was, now = ("".join(tokens[start : len(tokens) - end]) for tokens in (old, new))
    head, tail = "".join(old[:start]), "".join(old[len(old) - end :])
    space = " " * (was or now).startswith(" ")
    return f"{head}{space}{{{{{was.strip()} => {now.strip()}}}}}{tail}".strip()


def _tokens(lines: list[str]) -> list[str]:
    """Each with the space before it. Comments and the kind of quotes play no part in a name."""
    code = "".join(" " + line.partition("  #")[0].strip() for line in lines)
    return TOKEN.findall(code.replace('"', "'"))


def _shared_ends(one: list[str], other: list[str]) -> tuple[int, int]:
    """How many items they share at the start, and how many more at the end."""
    start = _shared_start(one, other)
    return start, _shared_start(one[start:][::-1], other[start:][::-1])


def _shared_start(one: list[str], other: list[str]) -> int:
    return sum(takewhile(bool, map(operator.eq, one, other, strict=False)))
