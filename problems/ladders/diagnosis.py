"""Telling mistakes apart by what a solution does. Naming none is better than naming a wrong one."""

import itertools
import math
from random import Random

from judge.problem.rules import Args, Observation, Slowness

from . import diamonds, letter_diagnosis
from .fork_diagnosis import Forks, of_forks
from .graph import levels, neighbours_among, shortest_path
from .meeting_diagnosis import meets_too_early
from .visit_diagnosis import Count, counts_visits

EVIDENCE = 3  # wrong answers needed before a pattern in them means anything
MAX_LADDERS_TRIED = 500
DIAMONDS = 50  # half of them for each end of a search


def of_lengths(observations: list[Observation]) -> str | None:
    """For answers that count the words of a ladder, with 0 for none."""
    solvable = [seen for seen in observations if seen.expected]
    if always_off_by(-1, solvable):
        return "counts-steps"
    # A solution may make a mistake of each sort. The first wrong answer is the one to explain.
    first = next(seen for seen in observations if not seen.right)
    if phantoms := [seen for seen in observations if not seen.right and not seen.expected]:
        searches = sum(seen.right and seen.expected > 2 for seen in solvable) >= EVIDENCE
        mistake = _of_phantoms(phantoms, observations) if searches or first.expected else None
        if not mistake or not first.expected:
            return mistake
    wrong = [seen for seen in solvable if not seen.right]
    if len(wrong) < EVIDENCE or any(_count(seen.actual) < 0 for seen in wrong):
        return None
    unlisted = [seen for seen in solvable if seen.args[0] not in seen.args[2]]
    if _gives_up_without_begin(wrong, unlisted, solvable):
        return "begin-word-required"
    if letter_diagnosis.misses_some(solvable):
        return "alphabet-incomplete"
    counts = (
        Count(begin, neighbours_among(words), seen.expected - 1, _count(seen.actual) - 1)
        for seen in solvable
        for begin, _, words in [seen.args]
    )
    return "counts-visits" if counts_visits(counts) else _of_miscounts(wrong, solvable)


def always_off_by(error: int, solvable: list[Observation]) -> bool:
    """It takes routes of several lengths to tell this from an answer that is often the same."""
    return len({seen.expected for seen in solvable}) >= EVIDENCE and all(
        _count(seen.actual) == seen.expected + error for seen in solvable
    )


def _of_phantoms(wrong: list[Observation], observations: list[Observation]) -> str | None:
    """For answers other than 0 where there is no ladder."""
    searched = [seen for seen in observations if not seen.expected and seen.args[1] in seen.args[2]]
    given = [seen.actual for seen in searched if not seen.right]
    # Where only some get the value and it could be a length, it may have found a false ladder.
    if len(given) >= EVIDENCE and len(set(map(repr, given))) == 1:
        return "no-ladder-value" if len(given) == len(searched) or _count(given[0]) < 2 else None
    reached = (0 < _length_if_end_were_listed(seen.args) <= _count(seen.actual) for seen in wrong)
    return "end-word-unchecked" if len(wrong) >= EVIDENCE and all(reached) else None


def _count(actual: object) -> int:
    return actual if type(actual) is int else -1


def _length_if_end_were_listed(args: Args) -> int:
    begin, end, words = args
    return len(shortest_path(begin, end, neighbours_among([*words, end])))


def _gives_up_without_begin(
    wrong: list[Observation], unlisted: list[Observation], solvable: list[Observation]
) -> bool:
    hard = [seen for seen in unlisted if seen.expected > 2]
    return (
        all(seen.actual == 0 and seen.args[0] not in seen.args[2] for seen in wrong)
        and not any(seen.right for seen in hard)
        and any(seen.right and seen.expected > 2 for seen in solvable)
    )


def _of_miscounts(wrong: list[Observation], solvable: list[Observation]) -> str | None:
    """It always finds a ladder, and counts it rightly wherever there is no choice of way."""
    errors = {seen.actual - seen.expected for seen in wrong}
    if any(seen.actual == 0 or not _branches(seen.args) for seen in wrong) or max(errors) < 1:
        return None
    if min(errors) < 0:  # levels that run together are counted too high or too low
        corridors = [seen for seen in solvable if seen.expected > 3 and not _branches(seen.args)]
        return "not-shortest" if len(corridors) >= EVIDENCE else None
    if errors != {1}:
        return "not-shortest" if goes_the_long_way(wrong) else None
    rare = len(wrong) < len(solvable) / 8
    return "meets-too-early" if rare and meets_too_early(wrong) else None


def goes_the_long_way(wrong: list[Observation]) -> bool:
    """The answers are the lengths of real ladders, and some owe nothing to a triangle of words.

    A sound search that overlooks some neighbours goes round two sides of a triangle too.
    """
    # A listed begin word may be passed through twice.
    checked = [seen for seen in wrong if seen.args[0] not in seen.args[2]]
    return all(map(_may_be_a_ladder, checked)) and not all(map(_passes_triangle, wrong))


def _may_be_a_ladder(seen: Observation) -> bool:
    """False if no ladder has as many words as the answer says. The search for one may give up."""
    begin, end, words = seen.args
    neighbours = neighbours_among(words)
    ladders = [[begin]]
    for _ in range(MAX_LADDERS_TRIED):
        if not ladders:
            return False
        ladder = ladders.pop()
        if ladder[-1] == end and len(ladder) == seen.actual:
            return True
        if ladder[-1] != end and len(ladder) < seen.actual:
            ladders += [[*ladder, word] for word in neighbours(ladder[-1]) if word not in ladder]
    return True


def _passes_triangle(seen: Observation) -> bool:
    begin, end, words = seen.args
    neighbours = neighbours_among(words)
    steps = itertools.pairwise(shortest_path(begin, end, neighbours))
    return any(set(neighbours(word)) & set(neighbours(other)) for word, other in steps)


def _branches(args: Args) -> bool:
    begin, _, words = args
    return any(len(level) > 1 for level in levels(begin, neighbours_among(words)))


def of_slowness(evidence: Slowness) -> str | None:
    cost, work = evidence.cost, evidence.hot_work()
    if not math.isfinite(cost("islands", size=8, length=3)):
        return None  # where there is a cycle, it does not end at all
    islands, chain = (evidence.draw(shape, size=48, length=3) for shape in ("islands", "chain"))
    if evidence.explodes(islands, beside=chain):
        return "exhaustive-search"
    if work in ("list-search", "comparison") and _quadratic_on_chains(evidence):
        return "list-membership" if work == "list-search" else "all-pairs"
    found = of_forks(evidence, _forks(evidence))
    return found or ("list-membership" if work == "list-search" else None)


def _quadratic_on_chains(evidence: Slowness) -> bool:
    """On a chain each word is reached once, so only a scan of the list can slow a search."""
    short, long = (evidence.cost("chain", size=size, length=8) for size in (150, 600))
    if long == math.inf or long > 2 * short:
        return True
    # In a quick language, warming up hides the square until the chain is longer still.
    return evidence.cost("chain", size=2400, length=8) > 2 * long


def _forks(evidence: Slowness) -> Forks:
    corridor = evidence.draw("chain", size=3 * DIAMONDS, length=6)
    letters = "".join(sorted(set("".join(corridor[2]))))
    begin, end, words = diamonds.braid(Random(1), 3 * DIAMONDS, 6, letters)
    middle = list(levels(begin, neighbours_among(words)))[DIAMONDS]
    cut = [word for word in words if word not in middle]
    return Forks(corridor, [begin, end, words], [begin, end, cut])
