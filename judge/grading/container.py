"""Confining solutions in an autograder's container, which starts as root and may lack Landlock."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from judge.problem.model import Problem
from judge.sandbox.launch import require_protections


@contextmanager
def confinement(
    submission: Path, results: Path, out: Path, problems: Sequence[Problem]
) -> Iterator[None]:
    """Enter before anything is read, written or started. Raises unless solutions are confined."""
    require_protections(trust=False)
    yield
