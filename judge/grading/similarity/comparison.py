"""Comparing a pile: each problem's files with each other, a language at a time."""

import contextlib
import functools
import heapq
import itertools
import statistics
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from msgspec import Struct

from judge.bounded import Overrun
from judge.errors import JudgeError, UserError
from judge.grading.similarity.model import HandIn, Match, Pair, Work
from judge.grading.similarity.phrases import fingerprint
from judge.grading.similarity.scoring import Index
from judge.languages import SUFFIXES, language_named
from judge.languages.bounds import read
lazy from judge.grading.similarity.page import similarity_page

MOST_PAIRS = 10_000  # every pair of 141 people
SECONDS = 2  # to read one file
RELATIVES = {"typescript": "javascript"}  # without its types, one is the other


class Comparison(Struct, frozen=True):
    pairs: list[Pair]  # of people, most alike first
    matches: list[Match]  # the same, of hand-ins
    compared: int
    typical: float  # the median, over hand-ins, of each one's highest score
    unread: list[tuple[HandIn, str]]  # each with the cause

    def page(self, pile: str) -> str:
        return similarity_page(pile, self.matches, self.compared, self.typical, self.unread)


def compare(works: Sequence[Work]) -> Comparison:
    groups: dict[tuple[str, str], dict[HandIn, Sequence[int]]] = defaultdict(dict)
    unread = []
    for hand_in in _hand_ins(works):
        text, language = hand_in.works[0].read, hand_in.language
        try:
            phrases = read(fingerprint, text(), language, seconds=SECONDS)
            groups[hand_in.problem, RELATIVES.get(language, language)][hand_in] = phrases
        except Overrun as overrun:
            unread.append((hand_in, f"reading it {overrun}"))
        except Exception as error:  # whatever one file sets off, the grades are written
            unread.append((hand_in, f"the judge failed to read it: {error!r}"))
    highest = {hand_in: 0.0 for group in groups.values() for hand_in in group}

    def noted(match: Match) -> Match:
        for hand_in in (match.a, match.b):
            highest[hand_in] = max(highest[hand_in], match.score)
        return match

    found = (noted(match) for group in groups.values() for match in _matches(group))
    matches = heapq.nlargest(MOST_PAIRS, found, key=lambda match: match.score)
    pairs = (
        Pair(a.name, b.name, match.score, match.a.problem)
        for match in matches
        for a, b in itertools.product(match.a.works, match.b.works)
    )
    typical = statistics.median(highest.values()) if highest else 0
    return Comparison(
        list(itertools.islice(pairs, MOST_PAIRS)), matches, len(highest), typical, unread
    )


def _hand_ins(works: Sequence[Work]) -> list[HandIn]:
    """Those that are source code, by name, so that the order of grading changes nothing."""
    teams: dict[object, list[Work]] = defaultdict(list)
    for number, work in enumerate(sorted(works, key=lambda work: (work.name, work.page))):
        teams[work.team or number, work.problem and work.problem.name].append(work)
    return [hand_in for hand_in in map(HandIn, teams.values()) if hand_in.language]


def _matches(group: dict[HandIn, Sequence[int]]) -> Iterator[Match]:
    hand_ins = list(group)
    if len(hand_ins) < 2:
        return
    index = Index(list(group.values()), *_public_code(hand_ins))
    for score, a, b in index.scores():
        shared = functools.partial(index.shared, a, b)
        yield Match(hand_ins[a], hand_ins[b], round(score, 6), shared)


def _public_code(hand_ins: list[HandIn]) -> tuple[list[Sequence[int]], list[Sequence[int]]]:
    """The fingerprints of the problem's starters and of its references, in these files' languages.

    In a small pile, only the references show what the textbook solution is.
    """
    starters, references = [], []
    languages = {hand_in.language for hand_in in hand_ins}
    if problem := hand_ins[0].works[0].problem:
        with contextlib.suppress(Overrun, JudgeError, UserError, OSError):
            for language in languages:
                text = language_named(language).starter(problem.signature, "")
                starters.append(read(fingerprint, text, language))
            for file in (Path(reference.file) for reference in problem.spec.references):
                if (language := SUFFIXES.get(file.suffix, "")) in languages:
                    text = file.read_text(encoding="utf-8-sig", errors="replace")
                    references.append(read(fingerprint, text, language))
    return starters, references
