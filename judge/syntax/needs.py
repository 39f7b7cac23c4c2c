"""Telling a file's demos and tests from the top-level statements that its solution needs."""

from collections import defaultdict
from collections.abc import Collection, Iterable
from typing import NamedTuple


class Statement(NamedTuple):
    binds: Collection[str]  # the names that it defines
    changes: Collection[str]  # those whose values it may alter
    reads: Collection[str]
    is_demo: bool  # it calls the solution, runs tests, reads input or imports what is not there


def needed(statements: list[Statement], roots: Iterable[str]) -> set[int]:
    """The positions of those that make the `roots` what they are."""
    makers = defaultdict(list)
    for at, statement in enumerate(statements):
        for name in {*statement.binds, *statement.changes}:
            makers[name].append(at)
    names, found = list(roots), set[int]()
    for name in names:
        for at in set(makers.pop(name, ())) - found:
            found.add(at)
            names += statements[at].reads
    return found


def demos(statements: list[Statement], kept: set[int]) -> set[int]:
    """The positions of the demos that are not `kept`, and of whatever leans on them.

    Any other statement stays, since it may have an effect that no name shows.
    """
    still_bound = {*statements[at].binds for at in kept}
    readers = defaultdict(list)
    for at, statement in enumerate(statements):
        for name in statement.reads:
            readers[name].append(at)
    found = [at for at, statement in enumerate(statements) if statement.is_demo and at not in kept]
    for at in found:
        for name in set(statements[at].binds) - still_bound:
            found += [reader for reader in readers.pop(name, ()) if reader not in kept]
    return set(found)
