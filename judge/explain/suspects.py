"""Ruling out a problem's known mistakes, by holding their answers against the solution's."""

import contextlib
import functools
from pathlib import Path
from typing import Any

import msgspec

from judge import cache
from judge.problem import code, references
from judge.problem.dependencies import files_used_by
from judge.problem.model import Problem
from judge.problem.rules import Observation
from judge.python_harness.driver import Reply
from judge.values.codec import Misfit, read_answer
from judge.values.compare import same_answer

SECONDS = 5  # for one known mistake's answers to a batch of calls
LEAST_CACHED = 10  # calls: fewer are quick to answer, and seldom asked for again


class Suspects:
    """The known mistakes that have answered every call so far as the solution did."""

    def __init__(self, problem: Problem) -> None:
        self._problem = problem
        mistakes = problem.spec.mistakes.items()
        self._left = [(name, file) for name, mistake in mistakes for file in mistake.files]

    def __bool__(self) -> bool:
        return bool(self._left)

    def only_one(self) -> str | None:
        names = {name for name, _ in self._left}
        return names.pop() if len(names) == 1 else None

    def keep_alike(self, seen: list[Observation]) -> None:
        if seen:
            self._left = [(name, file) for name, file in self._left if self._is_alike(file, seen)]

    def _is_alike(self, file: str, seen: list[Observation]) -> bool:
        calls = [msgspec.json.encode(observation.args) for observation in seen]
        return all(
            mark != "!" and is_alike(self._problem, observation, _given(mark, text))
            for observation, (mark, text) in zip(seen, self._replies(file, calls), strict=True)
        )

    def _replies(self, file: str, calls: list[bytes]) -> list[Reply]:
        signature = self._problem.signature

        def run() -> list[Reply]:
            return references.run(file, signature, calls, may_raise=True, seconds=SECONDS).replies

        if len(calls) < LEAST_CACHED:
            return run()
        key = cache.digest(_digest(file, code.generation), signature, calls)
        return cache.cached("mistakes", key, list[Reply], run)


@functools.cache
def _digest(file: str, generation: int) -> str:
    """Like the code itself, it is read once in each generation."""
    return cache.digest([used.read_bytes() for used in files_used_by([Path(file)])])


def _given(mark: str, text: str) -> Any:
    return None if mark == "#" else msgspec.json.decode(text.partition("\t")[0])


def is_alike(problem: Problem, seen: Observation, given: Any) -> bool:
    """Whether `given` is the answer that the solution gave, as the problem compares answers."""
    if given == seen.actual:
        return True
    with contextlib.suppress(Misfit):  # answers of the wrong type are alike only if equal
        call = msgspec.json.encode(seen.args)
        one, other = (
            read_answer(problem.signature, call, msgspec.json.encode(answer))
            for answer in (given, seen.actual)
        )
        return same_answer(problem.signature, problem.spec.compare, seen.args, one, other)
    return False
