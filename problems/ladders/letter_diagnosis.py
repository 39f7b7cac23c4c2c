"""Whether answers are those of a search that never tries certain letters.

Answers count the words of a ladder, with 0 for none.
"""

import functools
import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator

from judge.problem.rules import Observation

from .graph import distances, neighbours_among, shortest_path

MAX_MISSING = 3
MIN_BLAMED = 3  # wrong answers for each missing letter
PASSING_PER_FAILING = 3  # of cases that need it: a search from both ends often gets round it
BLAMING = 30  # wrong answers that choose the next letter


class _Case:
    """An observed answer, and what a search would answer without some letters."""

    def __init__(self, seen: Observation) -> None:
        self.begin, self.end, self.words = seen.args
        self.expected, self.is_right = seen.expected, seen.right
        self.given: float = seen.actual or math.inf

    @functools.cached_property
    def _steps(self) -> Callable[[str], dict[str, tuple[str, str]]]:
        """Gives a word's neighbours, each with the letter that goes and the one that comes."""
        among = neighbours_among([self.begin, *self.words])
        return functools.cache(lambda word: {other: _change(word, other) for other in among(word)})

    @functools.cached_property
    def ladder(self) -> list[str]:
        return shortest_path(self.begin, self.end, self._steps)

    def at_best(self, letters: set[str]) -> float:
        """A search from each end, and the two meet in the luckiest place."""

        def allowed(word: str) -> list[str]:
            return [other for other, (_, new) in self._steps(word).items() if new not in letters]

        out, back = distances(self.begin, allowed), distances(self.end, allowed)
        return min((out[word] + back[word] + 1 for word in out if word in back), default=math.inf)

    def at_worst(self, letters: set[str]) -> float:
        """With only the steps that a search can take in either direction."""

        def allowed(word: str) -> list[str]:
            return [other for other, both in self._steps(word).items() if letters.isdisjoint(both)]

        steps = itertools.pairwise(self.ladder)
        if all(letters.isdisjoint(self._steps(word)[other]) for word, other in steps):
            return len(self.ladder) or math.inf
        return len(shortest_path(self.begin, self.end, allowed)) or math.inf


def misses_some(solvable: list[Observation]) -> bool:
    """Blames letters, the likeliest first, until every wrong answer is accounted for."""
    cases = list(map(_Case, solvable))
    if any(case.given < case.expected for case in cases):  # fewer letters shorten no ladder
        return False
    wrong = [case for case in cases if not case.is_right]
    missing: set[str] = set()
    while wrong and len(missing) < MAX_MISSING:
        blamed = Counter(
            letter
            for case in wrong[:BLAMING]
            for letter in sorted(set("".join(case.ladder)) - missing)
            if case.given <= case.at_worst(missing | {letter})
        )
        [(letter, count)] = blamed.most_common(1) or [("", 0)]
        if count < MIN_BLAMED or not _often_fails_without({letter}, cases):
            return False
        missing.add(letter)
        wrong = [case for case in wrong if case.given > case.at_worst(missing)]
    return not wrong and _misses(missing, cases)


def misses(letters: set[str], solvable: list[Observation]) -> bool:
    """No answer is worse than the lack of these letters explains, and none is better."""
    return _misses(letters, list(map(_Case, solvable)))


def _misses(letters: set[str], cases: list[_Case]) -> bool:
    return _often_fails_without(letters, cases) and all(
        case.at_best(letters) <= case.given <= case.at_worst(letters) for case in cases
    )


def _often_fails_without(letters: set[str], cases: list[_Case]) -> bool:
    def needing(cases: Iterable[_Case]) -> Iterator[_Case]:
        having = (case for case in cases if letters & set(case.begin + "".join(case.words)))
        return (case for case in having if case.at_worst(letters) > case.expected)

    failing = len(list(needing(case for case in cases if not case.is_right)))
    allowed, passing = PASSING_PER_FAILING * failing, [case for case in cases if case.is_right]
    # Most cases pass, and searching them is the slow part, so it stops at one too many.
    return len(passing) <= allowed or not any(itertools.islice(needing(passing), allowed, None))


def _change(word: str, other: str) -> tuple[str, str]:
    return next(pair for pair in zip(word, other, strict=True) if pair[0] != pair[1])
