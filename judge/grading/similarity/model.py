"""What is compared, and what comes of it."""

from collections.abc import Callable
from pathlib import PurePosixPath

from msgspec import Struct

from judge.languages import SUFFIXES
from judge.problem.model import Problem


class Work(Struct, frozen=True):
    """One person's file for one problem."""

    name: str
    page: str  # their report is reports/PAGE
    team: tuple[str, ...]  # equal for the members of one group hand-in; may be empty otherwise
    problem: Problem | None  # files whose problem is unknown are compared with each other
    path: str
    read: Callable[[], str]  # the text, which waits on disk
    language: str = ""  # of code in a note or notebook, where the suffix does not say


class Pair(Struct, frozen=True):
    a: str
    b: str
    score: float  # 0 to 1
    problem: str


class HandIn(Struct, frozen=True, eq=False):
    """One file, from one person or from all the members of a group."""

    works: list[Work]

    @property
    def language(self) -> str:
        work = self.works[0]
        return work.language or SUFFIXES.get(PurePosixPath(work.path).suffix.lower(), "")

    @property
    def problem(self) -> str:
        return problem.name if (problem := self.works[0].problem) else ""


class Match(Struct, frozen=True):
    a: HandIn
    b: HandIn
    score: float
    shared: Callable[[], dict[int, float]]  # the phrases of both, each with its weight
