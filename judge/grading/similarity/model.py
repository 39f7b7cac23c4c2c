"""What is compared, and what comes of it."""

from collections.abc import Callable

from msgspec import Struct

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
