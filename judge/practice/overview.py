"""The catalog as a candidate browses it: narrowed by filters, and arranged by track."""

from collections import Counter
from collections.abc import Callable, Iterable

from judge.errors import UserError
from judge.problem.catalog import slug_of
from judge.problem.model import Header

DIFFICULTIES = ["easy", "medium", "hard"]
FILTERS: dict[str, Callable[[Header], Iterable[str]]] = {
    "track": lambda problem: problem.tracks,
    "topic": lambda problem: problem.topics,
    "difficulty": lambda problem: [problem.difficulty],
}


def choices(problems: list[Header], kind: str) -> list[str]:
    """What the filter of this kind can be given."""
    if kind == "difficulty":
        return DIFFICULTIES
    return track_names(problems) if kind == "track" else topic_names(problems)


def track_names(problems: list[Header]) -> list[str]:
    """Word Ladder's first, and then the longest."""
    sizes = Counter(*problem.tracks for problem in problems)
    leading = {*problem.tracks for problem in problems if problem.fallback}
    return sorted(sizes, key=lambda track: (track not in leading, -sizes[track], track))


def topic_names(problems: list[Header]) -> list[str]:
    return sorted({*problem.topics for problem in problems})


def chosen(problems: list[Header], kind: str, typed: Iterable[str]) -> list[str]:
    """The choices that were meant: `Blind 75` is `blind-75`."""
    known, meant = choices(problems, kind), []
    for name in typed:
        if not (same := [choice for choice in known if slug_of(choice) == slug_of(name)]):
            raise UserError(f"there is no {kind} `{name}`", f"Choose from: {', '.join(known)}.")
        meant += same
    return meant


def narrowed(problems: list[Header], filters: dict[str, list[str]]) -> list[Header]:
    """Those that have one of the choices of each filter that has any."""
    return [
        problem
        for problem in problems
        if all(
            not some or set(some) & set(FILTERS[kind](problem)) for kind, some in filters.items()
        )
    ]


def by_track(problems: list[Header], tracks: list[str]) -> dict[str, list[Header]]:
    """Each track that has problems, in its own order. Those that are in none are under ""."""
    found = {track: _in_order(problems, track) for track in tracks}
    found[""] = [problem for problem in problems if not problem.tracks]
    return {track: members for track, members in found.items() if members}


def _in_order(problems: list[Header], track: str) -> list[Header]:
    """One that gives no position comes after those that do."""
    members = [problem for problem in problems if track in problem.tracks]
    return sorted(members, key=lambda problem: problem.tracks[track] or float("inf"))
